//! The turns that a player has asked for and the snake has yet to make.

use std::collections::VecDeque;

use snake::playthrough::View;
use snake::{Direction, Game};

/// Enough for a U-turn or a sidestep inside one tick. More would be felt as lag.
const MOST_QUEUED: usize = 2;

#[derive(Debug, Default)]
pub struct Steering {
    turns: VecDeque<Direction>,
}

impl Steering {
    /// Queues a turn. A key that would change nothing is dropped, so a held key builds no backlog.
    pub fn turn(&mut self, direction: Direction, view: View<'_>) {
        let is_turn = match self.turns.back() {
            Some(&last) => direction != last && direction != last.opposite(),
            None => view.game().last_move() != Some(direction) && !view.turns_back(direction),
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
