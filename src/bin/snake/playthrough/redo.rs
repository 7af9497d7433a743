//! The moves that undo and restart took back.

use snake::Direction;

use crate::catalog::entry::Aid;

#[derive(Debug, Default)]
pub struct RedoList {
    /// The next move to redo is the last.
    moves: Vec<Direction>,
    /// The most aid with which any of them was chosen. Redone moves keep it, so that `restart` and
    /// `redo` cannot clear the mark of a hint.
    aid: Aid,
}

impl RedoList {
    pub fn push(&mut self, undone: Direction, aid: Aid) {
        self.aid = if self.moves.is_empty() {
            aid
        } else {
            self.aid.max(aid)
        };
        self.moves.push(undone);
    }

    /// The next move to redo, and the aid that comes back with it.
    pub fn pop(&mut self) -> Option<(Direction, Aid)> {
        Some((self.moves.pop()?, self.aid))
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
