//! The figures as their definitions state them, on the whole graph of states.

use std::collections::{HashMap, HashSet, VecDeque};

use snake::grade::Grade;
use snake::{Cell, Direction, Game, Level, Position, Status};

pub struct Plain {
    games: Vec<Game>,
    successors: Vec<Vec<usize>>,
}

/// The end of a leg: food is eaten, or an open exit is entered.
struct Meal {
    end: usize,
    cell: Position,
    moves: usize,
}

/// One way to eat next: the state after the meal, and what kind of leg leads there.
struct Leg {
    end: usize,
    is_direct: bool,
    is_greedy: bool,
}

/// A game's state without the moves that led to it: its status, score, snake and food.
fn state_of(game: &Game) -> (Status, u32, Vec<Position>, Vec<Position>) {
    let food = game.board().positions_of(Cell::Food).collect();
    (game.status(), game.score(), game.snake().collect(), food)
}

impl Plain {
    /// `None` if the puzzle has more than `most` states.
    pub fn new(game: &Game, most: usize) -> Option<Self> {
        let mut games = vec![game.clone()];
        let mut successors = Vec::new();
        let mut numbers = HashMap::from([(state_of(game), 0)]);
        while let Some(game) = games.get(successors.len()).cloned() {
            let mut next = Vec::new();
            for direction in game.safe_moves() {
                let mut game = game.clone();
                game.go_ahead(direction);
                next.push(*numbers.entry(state_of(&game)).or_insert_with(|| {
                    games.push(game);
                    games.len() - 1
                }));
            }
            successors.push(next);
            if games.len() > most {
                return None;
            }
        }
        Some(Self { games, successors })
    }

    fn is_won(&self, state: usize) -> bool {
        self.games[state].status() == Status::Won
    }

    pub fn most_food(&self) -> Option<u32> {
        self.games.iter().map(Game::score).max()
    }

    /// Follows every sequence of moves, one move at a time, until some win.
    pub fn par_and_ways(&self) -> Option<(usize, u64)> {
        (0..self.games.len()).find(|&state| self.is_won(state))?;
        let mut paths = HashMap::from([(0, 1)]);
        (0..).find_map(|moves| {
            let wins = paths.iter().filter(|&(&state, _)| self.is_won(state));
            let ways: u64 = wins.map(|(_, count)| count).sum();
            for (state, count) in std::mem::take(&mut paths) {
                for &next in &self.successors[state] {
                    let total: &mut u64 = paths.entry(next).or_default();
                    *total = total.saturating_add(count);
                }
            }
            (ways > 0).then_some((moves, ways))
        })
    }

    /// Whether some win of `par` moves has its exits open after `moves`, and then passes no gate
    /// and takes as few moves as walls alone allow.
    pub fn walks_out_after(&self, moves: usize, par: usize) -> bool {
        let mut layer = HashSet::from([0]);
        for played in 0..par {
            if played == moves {
                layer.retain(|&state| {
                    let game = &self.games[state];
                    game.exits_are_open() && distance_to_an_exit(game) == Some(par - moves)
                });
            } else if played > moves {
                layer.retain(|&state| {
                    let game = &self.games[state];
                    game.level().board()[game.head()] != Cell::Gate
                });
            }
            let next = layer.iter().flat_map(|&state| &self.successors[state]);
            layer = next.copied().collect();
        }
        moves < par && layer.iter().any(|&state| self.is_won(state))
    }

    /// Every state that ends a leg from `start`, with the fewest moves that reach it.
    fn meals(&self, start: usize) -> Vec<Meal> {
        let mut queue = VecDeque::from([(start, 0)]);
        let mut seen = HashSet::from([start]);
        let mut meals = Vec::new();
        while let Some((state, moves)) = queue.pop_front() {
            for &next in &self.successors[state] {
                if !seen.insert(next) {
                    continue;
                }
                if self.games[next].score() > self.games[start].score() || self.is_won(next) {
                    meals.push(Meal {
                        end: next,
                        cell: self.games[next].head(),
                        moves: moves + 1,
                    });
                } else {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        meals
    }

    fn legs(&self, start: usize) -> Vec<Leg> {
        let game = &self.games[start];
        let meals = self.meals(start);
        let distances = distances_around_walls(game);
        let has_pieces = has_pieces(game.level());
        let mut legs = Vec::new();
        for meal in &meals {
            let mut quicker = meals.iter().filter(|other| other.moves < meal.moves);
            legs.push(Leg {
                end: meal.end,
                is_greedy: quicker.clone().next().is_none(),
                is_direct: if has_pieces {
                    meal.moves == distances[&meal.cell]
                } else {
                    quicker.all(|other| other.cell != meal.cell)
                },
            });
        }
        legs
    }

    /// Whether greed always wins from `start`, and the fewest detours of a win from there.
    fn judge(
        &self,
        start: usize,
        known: &mut HashMap<usize, (bool, Option<u32>)>,
    ) -> (bool, Option<u32>) {
        if self.is_won(start) {
            return (true, Some(0));
        } else if let Some(&answer) = known.get(&start) {
            return answer;
        }
        let legs = self.legs(start);
        let mut greed_wins = !legs.is_empty();
        let mut detours = Vec::new();
        for leg in legs {
            let (wins_after, detours_after) = self.judge(leg.end, known);
            greed_wins &= wins_after || !leg.is_greedy;
            detours.extend(detours_after.map(|count| count + u32::from(!leg.is_direct)));
        }
        *known
            .entry(start)
            .or_insert((greed_wins, detours.into_iter().min()))
    }

    pub fn grade_and_detours(&self) -> Option<(Grade, u32)> {
        let (greed_wins, detours) = self.judge(0, &mut HashMap::new());
        let grade = match detours? {
            0 if greed_wins => Grade::Easy,
            0 => Grade::Medium,
            _ => Grade::Hard,
        };
        Some((grade, detours?))
    }
}

fn has_pieces(level: &Level) -> bool {
    let has = |cell| level.board().positions_of(cell).next().is_some();
    !level.body().is_empty() || has(Cell::Exit) || has(Cell::Plate) || has(Cell::Gate)
}

fn distance_to_an_exit(game: &Game) -> Option<usize> {
    let distances = distances_around_walls(game);
    let exits = game.level().board().positions_of(Cell::Exit);
    exits.filter_map(|exit| distances.get(&exit).copied()).min()
}

/// The moves from the head to each cell, if only walls were in the way.
fn distances_around_walls(game: &Game) -> HashMap<Position, usize> {
    let board = game.board();
    let mut distances = HashMap::from([(game.head(), 0)]);
    let mut queue = VecDeque::from([game.head()]);
    while let Some(from) = queue.pop_front() {
        for direction in Direction::ALL {
            if let Some(to) = board.neighbour(from, direction, game.rules().edges)
                && board.get(to) != Some(Cell::Wall)
                && !distances.contains_key(&to)
            {
                distances.insert(to, distances[&from] + 1);
                queue.push_back(to);
            }
        }
    }
    distances
}
