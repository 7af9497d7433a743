//! The snake's body: a queue of moves between the tail and the head.
//!
//! [`Snake::slide`] is the step at the heart of the game. It takes the tail to the new head and
//! touches no other cell, so a move costs the same at any length.

use std::collections::VecDeque;

use crate::board::{Board, Direction, Edges, Spot, Tile};
use crate::level::Level;

/// How many moves back undo and saving are sure to reach.
pub(super) const HISTORY: usize = 10_000_000;

/// The snake, which keeps its own tiles on the board up to date.
#[derive(Debug, Clone)]
pub(super) struct Snake {
    ends: Ends,
    length: usize,
    edges: Edges,
    /// The latest moves, oldest first. The last `length - 1` lead from the tail to the head and
    /// so are the body; those before them are the undo history, at one byte a move.
    trail: VecDeque<Direction>,
}

#[derive(Debug, Clone, Copy)]
struct Ends {
    head: Spot,
    tail: Spot,
}

impl Ends {
    /// Takes the tail cell to `target`. The tail leaves first, since `target` may be its cell.
    #[inline]
    fn slide(&mut self, board: &mut Board, target: Spot, next_tail: Spot) {
        board[self.tail] = Tile::Empty;
        board[target] = Tile::Snake;
        *self = Self {
            head: target,
            tail: next_tail,
        };
    }
}

impl Snake {
    /// The snake at move 0. A drawn body is the moves that would have laid it there.
    pub(super) fn new(level: &Level) -> Self {
        let board = level.board();
        let tail = level.body().last().copied().unwrap_or(level.start());
        Self {
            ends: Ends {
                head: board.spot(level.start()),
                tail: board.spot(tail),
            },
            length: 1 + level.body().len(),
            edges: level.rules().edges,
            trail: level.arrows().into_iter().rev().collect(),
        }
    }

    pub(super) fn head(&self) -> Spot {
        self.ends.head
    }

    pub(super) fn tail(&self) -> Spot {
        self.ends.tail
    }

    pub(super) fn length(&self) -> usize {
        self.length
    }

    /// The moves that are still remembered, oldest first.
    pub(super) fn trail(&self) -> &VecDeque<Direction> {
        &self.trail
    }

    /// The snake's spots, head first.
    pub(super) fn spots<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = Spot> + 'a {
        let way_back = self.trail.iter().rev().take(self.length - 1);
        let body = way_back.scan(self.head(), |spot, direction| {
            *spot = board.step(*spot, direction.opposite(), self.edges);
            Some(*spot)
        });
        std::iter::once(self.head()).chain(body)
    }

    /// Moves the head to `target` and leaves the tail where it is.
    pub(super) fn grow(&mut self, board: &mut Board, direction: Direction, target: Spot) {
        self.trail.push_back(direction);
        board[target] = Tile::Snake;
        self.ends.head = target;
        self.length += 1;
    }

    /// Moves the head to `target` and gives up the tail cell.
    #[inline]
    pub(super) fn slide(&mut self, board: &mut Board, direction: Direction, target: Spot) {
        self.trail.push_back(direction);
        let tail_move = self.trail[self.trail.len() - self.length];
        let next_tail = board.step(self.tail(), tail_move, self.edges);
        self.ends.slide(board, target, next_tail);
        if self.trail.len() > self.length + HISTORY {
            self.trail.pop_front();
        }
    }

    /// Slides along `moves` for as long as they lead to empty cells, and says how many did.
    pub(super) fn slide_along(&mut self, board: &mut Board, moves: &[Direction]) -> usize {
        // The tail repeats the head's moves: first those that are the body, then the new ones.
        let (older, newer) = self.trail.as_slices();
        let body_start = self.trail.len() + 1 - self.length;
        let older_body = older.get(body_start..).unwrap_or_default();
        let newer_body = &newer[body_start.saturating_sub(older.len())..];

        let mut done = 0;
        for tail_moves in [older_body, newer_body, moves] {
            let slid = slide_ends(
                &mut self.ends,
                board,
                self.edges,
                &moves[done..],
                tail_moves,
            );
            done += slid;
            if slid < tail_moves.len() {
                break;
            }
        }
        self.trail.extend(&moves[..done]);
        self.trail
            .drain(..self.trail.len().saturating_sub(self.length + HISTORY));
        done
    }

    /// Takes back a [`Self::grow`], and leaves `uncovered` where the head was.
    pub(super) fn undo_grow(&mut self, board: &mut Board, uncovered: Tile) -> Option<Direction> {
        let direction = self.retract_head(board, uncovered)?;
        self.length -= 1;
        Some(direction)
    }

    /// Takes back a [`Self::slide`], unless the tail's last move has been forgotten.
    pub(super) fn undo_slide(&mut self, board: &mut Board) -> Option<Direction> {
        let tail_move = self.trail[self.trail.len().checked_sub(self.length)?];
        let direction = self.retract_head(board, Tile::Empty)?;
        self.ends.tail = board.step(self.tail(), tail_move.opposite(), self.edges);
        board[self.ends.tail] = Tile::Snake;
        Some(direction)
    }

    fn retract_head(&mut self, board: &mut Board, uncovered: Tile) -> Option<Direction> {
        let direction = self.trail.pop_back()?;
        board[self.ends.head] = uncovered;
        self.ends.head = board.step(self.head(), direction.opposite(), self.edges);
        Some(direction)
    }
}

/// The hot loop of a piped game. As a function of its own it keeps all its state in registers.
#[inline(never)]
fn slide_ends(
    ends: &mut Ends,
    board: &mut Board,
    edges: Edges,
    head_moves: &[Direction],
    tail_moves: &[Direction],
) -> usize {
    let mut moved = *ends;
    let mut done = 0;
    for (&head_move, &tail_move) in head_moves.iter().zip(tail_moves) {
        let target = board.step(moved.head, head_move, edges);
        if board[target] != Tile::Empty {
            break;
        }
        let next_tail = board.step(moved.tail, tail_move, edges);
        moved.slide(board, target, next_tail);
        done += 1;
    }
    *ends = moved;
    done
}
