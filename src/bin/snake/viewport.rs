//! The part of a board that fits in a window.

use std::fmt;
use std::ops::Range;

use snake::{Board, Game, Position};

/// The rows and columns of the board that are shown.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Viewport {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    /// The whole board's rows and columns.
    pub board: (usize, usize),
}

impl Viewport {
    /// A view of at most `rows` by `cols` cells. It moves from this one only as far as it must to
    /// keep the head out of its outer thirds, because a view that holds still is easier to play in
    /// and needs no redrawing. A first view has the head as near the middle as the edges allow.
    pub fn following(&self, game: &Game, rows: usize, cols: usize) -> Self {
        self.moved(game.board(), game.head(), rows, cols, |shown| shown / 3)
    }

    /// [`Self::following`] for an editor's cursor, which may go up to the view's edge, so that the
    /// board does not move under the mouse.
    pub fn showing(&self, board: &Board, cursor: Position, rows: usize, cols: usize) -> Self {
        self.moved(board, cursor, rows, cols, |_| 0)
    }

    /// `margin` gives the cells to keep on each side of `focus`, from the number that are shown.
    fn moved(
        &self,
        board: &Board,
        focus: Position,
        rows: usize,
        cols: usize,
        margin: fn(usize) -> usize,
    ) -> Self {
        Self {
            rows: scrolled(&self.rows, focus.row, rows, board.rows(), margin),
            cols: scrolled(&self.cols, focus.col, cols, board.cols(), margin),
            board: (board.rows(), board.cols()),
        }
    }

    pub fn shows(&self, position: Position) -> bool {
        self.rows.contains(&position.row) && self.cols.contains(&position.col)
    }

    pub fn is_whole(&self) -> bool {
        (self.rows.len(), self.cols.len()) == self.board
    }

    /// The positions of each shown row.
    pub fn lines(&self) -> impl Iterator<Item = impl Iterator<Item = Position>> {
        self.rows
            .clone()
            .map(|row| self.cols.clone().map(move |col| Position::new(row, col)))
    }
}

/// [`Viewport::moved`] along one side of the board, which has `side` cells and `room` to show them.
fn scrolled(
    before: &Range<usize>,
    focus: usize,
    room: usize,
    side: usize,
    margin: fn(usize) -> usize,
) -> Range<usize> {
    let shown = room.clamp(1, side);
    let first = if before.len() == shown {
        let lowest = (focus + margin(shown) + 1).saturating_sub(shown);
        let highest = focus.saturating_sub(margin(shown));
        before.start.clamp(lowest, highest)
    } else {
        focus.saturating_sub(shown / 2)
    };
    let first = first.min(side - shown);
    first..first + shown
}

impl fmt::Display for Viewport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part =
            |shown: &Range<usize>, all| format!("{}-{} of {all}", shown.start + 1, shown.end);
        let rows = part(&self.rows, self.board.0);
        let cols = part(&self.cols, self.board.1);
        write!(f, "(rows {rows}, columns {cols})")
    }
}
