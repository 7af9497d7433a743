//! Drawing the snake's body, by leading its tail away from the head.

use snake::{Cell, Direction, Position};

use super::draft::{Edit, Step, snake_of};
use super::state::{Editor, Focus};

impl Editor {
    /// Gives the arrows and the mouse to the body.
    pub(super) fn begin_body(&mut self) {
        match self.tail() {
            Some(tail) => {
                self.cursor = tail;
                self.gesture = Step::New;
                self.focus = Focus::Body;
            }
            None => self.warn("A body starts at the head. Paint that first, with 1."),
        }
    }

    /// Leads the tail one cell on, or back where it came from. It says whether the tail moved.
    pub(super) fn lead(&mut self, direction: Direction) -> bool {
        let level = &self.draft.level;
        let snake: Vec<_> = snake_of(level).collect();
        let Some((&tail, before_tail)) = snake.split_last() else {
            return false;
        };
        let Some(next) = level
            .board()
            .neighbour(tail, direction, level.rules().edges)
        else {
            self.warn("The body can cross an edge only where the edges wrap.");
            return false;
        };
        if before_tail.last() == Some(&next) {
            self.end_body_at(next);
            return true;
        }
        if level.board().get(next) != Some(Cell::Empty) {
            self.warn("The body can lie only on empty cells.");
            return false;
        }
        let mut body = level.body().to_vec();
        body.push(next);
        self.cursor = next;
        self.continue_gesture(Edit::Body(body))
    }

    /// Leads the tail to `target`, or as far towards it as the way is free.
    pub(super) fn lead_to(&mut self, target: Position) {
        while let Some(tail) = self.tail()
            && tail != target
            && self.lead(towards(tail, target))
        {}
    }

    /// Takes the last cell off the body.
    pub(super) fn shorten_body(&mut self) {
        let snake: Vec<_> = snake_of(&self.draft.level).collect();
        if let [.., new_tail, _] = snake[..] {
            self.end_body_at(new_tail);
        }
    }

    /// Makes a cell of the snake its tail.
    pub(super) fn end_body_at(&mut self, tail: Position) {
        let level = &self.draft.level;
        let kept = snake_of(level).position(|cell| cell == tail);
        if let Some(kept) = kept {
            self.continue_gesture(Edit::Body(level.body()[..kept].to_vec()));
            self.cursor = tail;
        }
    }

    fn tail(&self) -> Option<Position> {
        let level = &self.draft.level;
        level.body().last().copied().or(level.start())
    }
}

/// The step from `from` towards `to`, along the axis on which they are further apart.
fn towards(from: Position, to: Position) -> Direction {
    let is_vertical = from.row.abs_diff(to.row) > from.col.abs_diff(to.col);
    if is_vertical && to.row < from.row {
        Direction::Up
    } else if is_vertical {
        Direction::Down
    } else if to.col < from.col {
        Direction::Left
    } else {
        Direction::Right
    }
}
