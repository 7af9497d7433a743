//! The turns that a player has asked for and the snake has yet to make.

use std::collections::VecDeque;

use snake::{Cause, Direction, Effect, Game};

/// Enough for a U-turn or a sidestep inside one tick. More would be felt as lag.
const MOST_QUEUED: usize = 2;

#[derive(Debug, Default)]
pub struct Steering {
    turns: VecDeque<Direction>,
}

impl Steering {
    /// Queues a turn. A key that would change nothing is dropped, so a held key builds no backlog.
    pub fn turn(&mut self, direction: Direction, game: &Game) {
        let is_turn = match self.turns.back() {
            Some(&last) => direction != last && direction != last.opposite(),
            None => game.last_move() != Some(direction) && !turns_back(game, direction),
        };
        if is_turn && self.turns.len() < MOST_QUEUED {
            self.turns.push_back(direction);
        }
    }

    /// The move for this tick: the next turn, or else straight on.
    pub fn next_move(&mut self, game: &Game) -> Option<Direction> {
        self.turns.pop_front().or(game.last_move())
    }
}

/// Whether the move would reverse the snake into its own neck. Some snakes can turn back: one of
/// length 1, or of length 2 with a vacating tail.
pub fn turns_back(game: &Game, direction: Direction) -> bool {
    let target = game
        .board()
        .neighbour(game.head(), direction, game.rules().edges);
    let neck = game.snake().nth(1);
    target == neck && game.effect_of(direction) == Some(Effect::Die(Cause::Body))
}
