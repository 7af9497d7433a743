//! The cells that walls cut off from the snake.

use snake::{Cell, Food, Position};

use super::auditor::{Auditor, MOST_CELLS_SHOWN};
use super::report::About;
use crate::catalog::diagnostic::Severity;
use crate::text::counted;

impl Auditor<'_> {
    /// The cells of this kind that walls cut off from the start.
    pub(super) fn walled_off(&self, cell: Cell) -> impl Iterator<Item = Position> {
        let cells = self.game.board().positions_of(cell);
        cells.filter(|&position| self.game.is_cut_off(position))
    }

    pub(super) fn check_walled_off_food(&mut self) {
        let severity = match self.game.rules().food {
            Food::Fixed => Severity::Error,
            _ => Severity::Warning,
        };
        let message = "this food is walled off; expected a way to it from the head";
        self.point_at_walled_off(Cell::Food, severity, message);
    }

    pub(super) fn check_walled_off_floor(&mut self) {
        let Some(first) = self.walled_off(Cell::Empty).next() else {
            return;
        };
        let cells = counted(self.walled_off(Cell::Empty).count(), "empty cell");
        let message =
            format!("{cells} walled off from the head, starting here; open a way or write 3");
        self.raise(About::Cell(first), Severity::Warning, message);
    }

    /// These are only warnings. Where one of them loses the puzzle, the solver has said so.
    pub(super) fn check_walled_off_pieces(&mut self) {
        for (piece, message) in [
            (Cell::Exit, "this exit is walled off from the head"),
            (Cell::Plate, "this plate is walled off, so no gate can open"),
            (Cell::Gate, "this gate is walled off from the head"),
        ] {
            self.point_at_walled_off(piece, Severity::Warning, message);
        }
    }

    fn point_at_walled_off(&mut self, cell: Cell, severity: Severity, message: &str) {
        let shown: Vec<Position> = self.walled_off(cell).take(MOST_CELLS_SHOWN).collect();
        for position in shown {
            if !self.has_raised(About::Cell(position)) {
                self.raise(About::Cell(position), severity, message);
            }
        }
    }
}
