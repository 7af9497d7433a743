//! What the mouse does. All that is done with the button held is one step to undo.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use snake::{Cell, Position};

use super::draft::{Edit, Step};
use super::panel::{Tool, tool_at};
use super::state::{Editor, Focus, Stroke};

/// How many rows a notch of the wheel moves the cursor.
const ROWS_PER_NOTCH: isize = 3;

impl Editor {
    pub(super) fn use_mouse(&mut self, mouse: MouseEvent) {
        let cell = self.board.cell_at(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::ScrollUp => self.move_cursor(-ROWS_PER_NOTCH, 0),
            MouseEventKind::ScrollDown => self.move_cursor(ROWS_PER_NOTCH, 0),
            MouseEventKind::Down(button @ (MouseButton::Left | MouseButton::Right)) => {
                self.message = None;
                self.hardest.cancel();
                self.stroke = None;
                self.gesture = Step::New;
                if let Some(at) = cell {
                    self.press_on_board(button, at);
                } else if let Some(tool) = tool_at(self.panel, mouse.column, mouse.row) {
                    self.take_up(tool);
                }
            }
            MouseEventKind::Drag(MouseButton::Left | MouseButton::Right) => {
                match (cell, self.stroke) {
                    (Some(to), Some(stroke)) => self.drag(stroke, to),
                    (None, Some(Stroke::Paint(cell, _))) => {
                        self.stroke = Some(Stroke::Outside(cell))
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn take_up(&mut self, tool: Tool) {
        match tool {
            Tool::Brush(brush) => {
                self.focus = Focus::Board;
                self.is_cursor_from_mouse = true;
                self.pick(brush);
            }
            Tool::Body => self.begin_body(),
        }
    }

    fn press_on_board(&mut self, button: MouseButton, at: Position) {
        let is_leading = matches!(self.focus, Focus::Body);
        let is_on_snake = self.draft.level.board().get(at) == Some(Cell::Snake);
        self.is_cursor_from_mouse = true;
        self.cursor = at;
        if button == MouseButton::Right {
            self.drag(Stroke::Paint(Cell::Empty, at), at);
        } else if self.draft.level.start() == Some(at) || (is_leading && is_on_snake) {
            self.say("Drag from here to draw the body.");
            self.stroke = Some(Stroke::Hold(at));
        } else if is_leading {
            self.drag(Stroke::Lead, at);
        } else if self.brush.cell == Cell::Snake {
            self.continue_gesture(Edit::Paint(at, Cell::Snake));
            self.stroke = Some(Stroke::Hold(at));
        } else {
            self.drag(Stroke::Paint(self.brush.cell, at), at);
        }
    }

    fn drag(&mut self, stroke: Stroke, to: Position) {
        match stroke {
            Stroke::Paint(cell, from) => {
                // A fast drag skips cells, so the line between two reports is filled in.
                for at in line_between(from, to) {
                    self.continue_gesture(Edit::Paint(at, cell));
                }
                self.cursor = to;
                self.stroke = Some(Stroke::Paint(cell, to));
            }
            Stroke::Outside(cell) => self.drag(Stroke::Paint(cell, to), to),
            Stroke::Hold(held) if held == to => {}
            Stroke::Hold(held) => {
                self.end_body_at(held);
                self.drag(Stroke::Lead, to);
            }
            Stroke::Lead => {
                self.message = None;
                self.lead_to(to);
                self.stroke = Some(Stroke::Lead);
            }
        }
    }
}

/// The cells of a straight line after `from`, up to `to`. It always holds `to`.
fn line_between(from: Position, to: Position) -> impl Iterator<Item = Position> {
    let rows = from.row.abs_diff(to.row);
    let cols = from.col.abs_diff(to.col);
    let steps = rows.max(cols).max(1);
    (1..=steps).map(move |step| {
        let between = |from, to| (from * (steps - step) + to * step + steps / 2) / steps;
        Position::new(between(from.row, to.row), between(from.col, to.col))
    })
}
