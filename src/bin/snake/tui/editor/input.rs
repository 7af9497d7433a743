//! What the editor's keys and the mouse do.

use std::mem;
use std::ops::ControlFlow;
use std::time::Instant;

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use snake::{Cell, Position};

use super::draft::{Axis, Edit};
use super::options::{OptionForm, Response};
use super::state::{Editor, Focus};
use crate::os::worker;
use crate::tui::app::App;
use crate::tui::keys::key_name;

impl App for Editor {
    const USES_MOUSE: bool = true;

    fn draw(&mut self, frame: &mut Buffer) {
        match &mut self.focus {
            Focus::Trial(page) => page.draw(frame),
            _ => self.draw_editor(frame),
        }
    }

    fn handle(&mut self, input: &Event, now: Instant) -> ControlFlow<()> {
        let name = key_name(input);
        match (
            mem::replace(&mut self.focus, Focus::Board),
            name.as_deref(),
            input,
        ) {
            (Focus::Trial(mut page), ..) => {
                if page.handle(input, now).is_continue() {
                    self.focus = Focus::Trial(page);
                }
            }
            (Focus::Board, _, &Event::Mouse(mouse)) => self.use_mouse(mouse),
            (Focus::Board, Some(name), _) => self.press(name),
            (Focus::Options(form), Some(name), _) => self.press_in_form(form, name),
            (Focus::AskingToSave, Some("y" | "Y" | "Ctrl-S"), _) => self.save(false, true),
            (Focus::AskingToSave, Some("n" | "N"), _) => self.has_quit = true,
            (Focus::AskingToOverwrite { then_quits }, Some("y" | "Y"), _) => {
                self.save(true, then_quits)
            }
            // Any other key withdraws the question.
            (_, Some(_), _) => {}
            (focus, None, _) => self.focus = focus,
        }
        if self.has_quit {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn tick(&mut self, now: Instant) {
        self.last_tick = now;
        self.update_review();
        if let Some(offer) = self.review.poll() {
            self.cursor = self
                .review
                .offer
                .as_ref()
                .map_or(self.cursor, |change| change.position);
            self.message = Some(offer);
        }
        if let Focus::Trial(page) = &mut self.focus {
            page.tick(now);
        }
    }

    fn wake_at(&self) -> Option<Instant> {
        match &self.focus {
            Focus::Trial(page) => page.wake_at(),
            _ => self.review.is_busy().then(|| self.last_tick + worker::POLL),
        }
    }

    fn pause(&mut self) {
        if let Focus::Trial(page) = &mut self.focus {
            page.pause();
        }
    }
}

impl Editor {
    fn press(&mut self, name: &str) {
        let (Position { row, col }, offer) = (self.cursor, self.review.offer.take());
        let (page, across) = (
            self.board.view.rows.len() as isize,
            self.board.view.cols.len() as isize,
        );
        self.message = None;
        match name {
            "Up" => self.move_cursor(-1, 0),
            "Down" => self.move_cursor(1, 0),
            "Left" => self.move_cursor(0, -1),
            "Right" => self.move_cursor(0, 1),
            "PageUp" => self.move_cursor(-page, 0),
            "PageDown" => self.move_cursor(page, 0),
            "Home" => self.move_cursor(0, -across),
            "End" => self.move_cursor(0, across),
            "0" | "_" | "." => self.paint(Cell::Empty),
            "1" | "@" => self.paint(Cell::Snake),
            "2" | "$" => self.paint(Cell::Food),
            "3" | "x" | "X" => self.paint(Cell::Wall),
            "Space" => self.paint(self.brush),
            "r" | "R" => {
                _ = self.edit(
                    Edit::Insert(Axis::Row, row + usize::from(name == "r")),
                    false,
                )
            }
            "c" | "C" => {
                _ = self.edit(
                    Edit::Insert(Axis::Column, col + usize::from(name == "c")),
                    false,
                )
            }
            "-" => _ = self.edit(Edit::Remove(Axis::Row, row), false),
            "|" => _ = self.edit(Edit::Remove(Axis::Column, col), false),
            "z" | "Backspace" | "y" => {
                let has_changed = if name == "y" {
                    self.draft.redo()
                } else {
                    self.draft.undo()
                };
                self.message =
                    (!self.note_change(has_changed)).then(|| "There are no more steps.".to_owned());
            }
            "o" => self.focus = Focus::Options(OptionForm::default()),
            "s" => self.shows_solution = !self.shows_solution,
            "p" => self.try_out(),
            "h" => {
                self.update_review();
                self.message = Some(self.review.seek_hardest());
            }
            "Enter" => offer
                .into_iter()
                .for_each(|change| _ = self.edit(Edit::Paint(change.position, change.cell), false)),
            "Ctrl-S" => self.save(false, false),
            "q" if self.is_modified() => self.focus = Focus::AskingToSave,
            "q" => self.has_quit = true,
            _ => {}
        }
    }

    fn paint(&mut self, cell: Cell) {
        self.brush = cell;
        self.edit(Edit::Paint(self.cursor, cell), false);
    }

    fn press_in_form(&mut self, mut form: OptionForm, name: &str) {
        self.message = None;
        // Saving takes in the value that is being typed.
        let is_save = name == "Ctrl-S";
        match form.press(
            if is_save && form.typing.is_some() {
                "Enter"
            } else {
                name
            },
            &self.draft.level,
        ) {
            Response::Close => return,
            Response::Apply(edit) => {
                if self.edit(edit, false) {
                    form.typing = None;
                }
            }
            Response::Stay => {}
        }
        self.focus = Focus::Options(form);
        if is_save && self.message.is_none() {
            self.save(false, false);
        }
    }

    /// The left button paints with the brush and the right one erases. A drag is one step to undo.
    fn use_mouse(&mut self, mouse: MouseEvent) {
        let target = self.board.cell_at(mouse.column, mouse.row);
        let (button, from) = match mouse.kind {
            MouseEventKind::ScrollUp => return self.move_cursor(-3, 0),
            MouseEventKind::ScrollDown => return self.move_cursor(3, 0),
            MouseEventKind::Down(button) => {
                self.has_dragged = false;
                (button, None)
            }
            MouseEventKind::Drag(button) => (button, self.pointer),
            _ => return,
        };
        self.pointer = target;
        let Some(to) = target else { return };
        let (from, cell) = (
            from.unwrap_or(to),
            if button == MouseButton::Left {
                self.brush
            } else {
                Cell::Empty
            },
        );
        // A fast drag skips cells, so the line between two reports is filled in.
        let steps = from
            .row
            .abs_diff(to.row)
            .max(from.col.abs_diff(to.col))
            .max(1);
        for step in 1..=steps {
            let between =
                |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
            self.cursor = Position::new(between(from.row, to.row), between(from.col, to.col));
            self.has_dragged |= self.edit(Edit::Paint(self.cursor, cell), self.has_dragged);
        }
    }
}
