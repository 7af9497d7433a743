//! Adds and removes rows and columns, and carries the snake along.

use std::sync::Arc;

use super::error::LevelError;
use super::level::{Level, check_size};
use crate::board::{Board, Cell, Edges, Position, Tile};

/// For each row or column of a new board, its index in the old one, or `None` if it is new.
pub(super) struct Origins(Vec<Option<usize>>);

impl Origins {
    pub(super) fn unchanged(count: usize) -> Self {
        Self((0..count).map(Some).collect())
    }

    pub(super) fn inserted(count: usize, index: usize) -> Result<Self, LevelError> {
        if index > count {
            return Err(LevelError::Outside);
        }
        let mut origins = Self::unchanged(count);
        origins.0.insert(index, None);
        Ok(origins)
    }

    pub(super) fn removed(count: usize, index: usize) -> Result<Self, LevelError> {
        if index >= count {
            return Err(LevelError::Outside);
        }
        let mut origins = Self::unchanged(count);
        origins.0.remove(index);
        Ok(origins)
    }

    /// Where the row or column `old` is now, unless it was removed. None moves by more than one.
    fn new_index(&self, old: usize) -> Option<usize> {
        let mut near = old.saturating_sub(1)..=old + 1;
        near.find(|&new| self.0.get(new) == Some(&Some(old)))
    }
}

/// `level` with these rows and columns. Neither it nor the result need be valid.
pub(super) fn reshaped(level: &Level, rows: &Origins, cols: &Origins) -> Result<Level, LevelError> {
    check_size(rows.0.len(), cols.0.len())?;
    let mut board = Board::empty(rows.0.len(), cols.0.len());
    for (row, &old_row) in rows.0.iter().enumerate() {
        let Some(old_row) = old_row else {
            continue;
        };
        let old_tiles = level.board.row(old_row);
        for (tile, &old_col) in board.row_mut(row).iter_mut().zip(&cols.0) {
            if let Some(old_col) = old_col
                && old_tiles[old_col] != Tile::Snake
            {
                *tile = old_tiles[old_col];
            }
        }
    }

    let snake = moved_snake(level, &board, rows, cols);
    for &position in &snake {
        board.put(position, Cell::Snake);
    }
    let (&start, body) = snake.split_first().unwrap_or((&level.start, &[]));
    Ok(Level {
        board: Arc::new(board),
        start,
        body: body.into(),
        options: level.options.clone(),
    })
}

/// The snake's cells on the new `board`, head first. There are none if the head is gone.
fn moved_snake(level: &Level, board: &Board, rows: &Origins, cols: &Origins) -> Vec<Position> {
    let moved = |old: Position| {
        let row = rows.new_index(old.row)?;
        let col = cols.new_index(old.col)?;
        Some(Position { row, col })
    };
    let is_new = |at: &Position| rows.0[at.row].is_none() || cols.0[at.col].is_none();
    let has_head = level.board.get(level.start) == Some(Cell::Snake);
    let head = match moved(level.start) {
        Some(head) if has_head => head,
        _ => return Vec::new(),
    };

    let mut snake = vec![head];
    let mut last = head;
    for (&old, arrow) in level.body.iter().zip(level.arrows()) {
        let Some(cell) = moved(old) else {
            continue;
        };
        let behind = board.neighbour(last, arrow.opposite(), Edges::Wrap);
        if let Some(bridge) = behind.filter(is_new) {
            snake.push(bridge);
        } else if board
            .direction_between(last, cell, level.rules().edges)
            .is_none()
        {
            break;
        }
        snake.push(cell);
        last = cell;
    }
    snake
}
