//! Every state that a puzzle can reach, and how likely a player with no plan is to win it.

use std::collections::HashMap;

use snake::{Game, Level, Position, Status};

/// How many more moves the player with no plan makes sure of, after the one that it picks.
const LOOKAHEAD: usize = 5;

/// How many moves that player has.
const MOVES_ALLOWED: usize = 100;

/// The states of a puzzle. The start is the first.
pub struct StateGraph {
    states: Vec<State>,
}

struct State {
    is_won: bool,
    /// The index of the state that each safe move leads to.
    successors: Vec<usize>,
}

impl StateGraph {
    pub fn new(level: &Level) -> Self {
        Self::avoiding(level, |_| false)
    }

    /// The graph without the moves that lead to a state which `is_forbidden`.
    pub fn avoiding(level: &Level, is_forbidden: impl Fn(&Game) -> bool) -> Self {
        let mut games = vec![Game::new(level)];
        let mut indices = HashMap::from([(identity(&games[0]), 0)]);
        let mut states = Vec::new();
        while let Some(game) = games.get(states.len()).cloned() {
            let mut successors = Vec::new();
            for direction in game.safe_moves() {
                let mut next = game.clone();
                next.go_ahead(direction);
                if is_forbidden(&next) {
                    continue;
                }
                let index = *indices.entry(identity(&next)).or_insert(games.len());
                if index == games.len() {
                    games.push(next);
                }
                successors.push(index);
            }
            let is_won = game.status() == Status::Won;
            states.push(State { is_won, successors });
        }
        Self { states }
    }

    pub fn has_win(&self) -> bool {
        self.states.iter().any(|state| state.is_won)
    }

    /// The chance of a win for a player who picks evenly among the moves that look safe.
    pub fn chance_of_winning(&self) -> f64 {
        let looks_safe = self.looks_safe();
        let mut chances = vec![0.0; self.states.len()];
        chances[0] = 1.0;
        let mut won = 0.0;
        for _ in 0..MOVES_ALLOWED {
            let mut next_chances = vec![0.0; self.states.len()];
            for (state, chance) in self.states.iter().zip(chances) {
                let choices = state.successors.iter().filter(|&&next| looks_safe[next]);
                let share = chance / choices.clone().count() as f64;
                for &next in choices {
                    if self.states[next].is_won {
                        won += share;
                    } else {
                        next_chances[next] += share;
                    }
                }
            }
            chances = next_chances;
        }
        won
    }

    /// For each state, whether the snake can win from it or live through the lookahead.
    fn looks_safe(&self) -> Vec<bool> {
        let mut safe = vec![true; self.states.len()];
        for _ in 0..LOOKAHEAD {
            let lasts_longer =
                |state: &State| state.is_won || state.successors.iter().any(|&next| safe[next]);
            safe = self.states.iter().map(lasts_longer).collect();
        }
        safe
    }
}

/// What tells states apart: the order of the snake's cells, and the board with its food.
fn identity(game: &Game) -> (Vec<Position>, String) {
    (game.snake().collect(), game.to_string())
}

#[test]
fn a_trap_lowers_the_chance_only_if_it_is_deeper_than_the_lookahead() {
    let chance = |text: &str| StateGraph::new(&text.parse().unwrap()).chance_of_winning();
    assert_eq!(chance("E @ _ _ _ _ _\nlength: 3"), 1.0);
    assert_eq!(chance("E @ _ _ _ _ _ _\nlength: 3"), 0.5);
}
