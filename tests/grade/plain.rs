//! The figures as their definitions state them, on the whole graph of states.

use std::collections::{HashMap, HashSet};

use snake::grade::Grade;
use snake::{Direction, Game, Position, Status};

pub struct Plain {
    games: Vec<Game>,
    successors: Vec<Vec<usize>>,
}

/// One way to eat next: the state after the meal, and what kind of leg leads there.
struct Leg {
    end: usize,
    is_direct: bool,
    is_greedy: bool,
}

impl Plain {
    /// `None` if the puzzle has more than `most` states.
    pub fn new(game: &Game, most: usize) -> Option<Self> {
        let (mut games, mut successors) = (vec![game.clone()], Vec::new());
        let mut numbers = HashMap::from([(game.key(), 0)]);
        while let Some(game) = games.get(successors.len()).cloned() {
            let mut next = Vec::new();
            for direction in Direction::ALL
                .into_iter()
                .filter(|_| game.status() == Status::Playing)
            {
                let mut game = game.clone();
                if !matches!(game.go_ahead(direction), Status::Dead(_)) {
                    next.push(*numbers.entry(game.key()).or_insert_with(|| {
                        games.push(game);
                        games.len() - 1
                    }));
                }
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

    fn legs(&self, start: usize) -> Vec<Leg> {
        let (mut queue, mut seen) = (vec![(start, 0)], HashSet::from([start]));
        let mut meals: Vec<(usize, Position, usize)> = Vec::new();
        let mut done = 0;
        while let Some(&(state, moves)) = queue.get(done) {
            for &next in self.successors[state]
                .iter()
                .filter(|&&next| seen.insert(next))
            {
                if self.games[next].score() > self.games[start].score() {
                    meals.push((next, self.games[next].head(), moves + 1));
                } else {
                    queue.push((next, moves + 1));
                }
            }
            done += 1;
        }
        let leg = |&(end, food, moves): &(usize, Position, usize)| Leg {
            end,
            is_direct: !meals.iter().any(|other| other.1 == food && other.2 < moves),
            is_greedy: !meals.iter().any(|other| other.2 < moves),
        };
        meals.iter().map(leg).collect()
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
        let (mut greed_wins, mut detours) = (!legs.is_empty(), Vec::new());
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
            _ if greed_wins => Grade::Easy,
            0 => Grade::Medium,
            _ => Grade::Hard,
        };
        Some((grade, detours?))
    }
}
