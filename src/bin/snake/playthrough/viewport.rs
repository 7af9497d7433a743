//! The part of a board that fits in a window.

use std::ops::Range;

use snake::{Game, Position};

/// The rows and columns of the board that are shown.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Viewport {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Viewport {
    /// At most `rows` by `cols` cells, with the head as near the middle as the edges allow.
    pub fn around_head(game: &Game, rows: usize, cols: usize) -> Self {
        let (board, head) = (game.board(), game.head());
        Self {
            rows: centred(head.row, rows, board.rows()),
            cols: centred(head.col, cols, board.cols()),
        }
    }

    /// At most `rows` by `cols` cells, moved from this view only as far as keeps the head well
    /// inside. A view that holds still is easier to play in, and costs nothing to draw.
    pub fn follow_head(&self, game: &Game, rows: usize, cols: usize) -> Self {
        let (board, head) = (game.board(), game.head());
        Self {
            rows: followed(&self.rows, head.row, rows, board.rows()),
            cols: followed(&self.cols, head.col, cols, board.cols()),
        }
    }

    pub fn is_whole(&self, game: &Game) -> bool {
        self.rows.len() == game.board().rows() && self.cols.len() == game.board().cols()
    }

    /// The positions of each shown row.
    pub fn lines(&self) -> impl Iterator<Item = impl Iterator<Item = Position>> {
        self.rows
            .clone()
            .map(|row| self.cols.clone().map(move |col| Position::new(row, col)))
    }
}

fn followed(before: &Range<usize>, head: usize, room: usize, side: usize) -> Range<usize> {
    let shown = room.clamp(1, side);
    if before.len() != shown || !before.contains(&head) {
        return centred(head, room, side);
    }
    let margin = shown / 3;
    let first = before.start.clamp(
        (head + margin + 1).saturating_sub(shown),
        head.saturating_sub(margin),
    );
    let first = first.min(side - shown);
    first..first + shown
}

fn centred(middle: usize, room: usize, side: usize) -> Range<usize> {
    let shown = room.clamp(1, side);
    let first = middle.saturating_sub(shown / 2).min(side - shown);
    first..first + shown
}
