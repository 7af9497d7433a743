//! The moves that undo and restart took back.

use super::assistance::Assistance;
use crate::Direction;

#[derive(Debug, Default)]
pub(super) struct RedoList {
    /// The next move to redo is the last.
    moves: Vec<Direction>,
    /// The most help with which any of them was chosen. Redone moves keep it, so that `restart` and
    /// `redo` cannot clear the mark of a hint.
    assistance: Assistance,
}

impl RedoList {
    pub fn push(&mut self, undone: Direction, assistance: Assistance) {
        self.assistance = if self.moves.is_empty() {
            assistance
        } else {
            self.assistance.max(assistance)
        };
        self.moves.push(undone);
    }

    /// The next move to redo, and the help that comes back with it.
    pub fn pop(&mut self) -> Option<(Direction, Assistance)> {
        Some((self.moves.pop()?, self.assistance))
    }

    /// Keeps the rest of the list while `made` are the moves that redo would have made, and
    /// forgets it at the first that differs.
    #[inline]
    pub fn follow(&mut self, made: &[Direction]) {
        for &direction in made {
            if self.moves.pop() != Some(direction) {
                self.clear();
                return;
            }
        }
    }

    pub fn clear(&mut self) {
        self.moves.clear();
    }
}
