//! What the editor's keys do.

use std::mem;
use std::ops::ControlFlow;
use std::time::Instant;

use ratatui::buffer::Buffer;
use snake::{Direction, Position};

use super::brush::Brush;
use super::draft::{Axis, Edit, Reshape, Transform};
use super::help;
use super::options::{OptionForm, Response};
use super::state::{Departure, Editor, Focus, Question, SaveRequest};
use crate::os::events::{Input, Key};
use crate::os::worker;
use crate::tui::app::App;

impl App for Editor {
    const USES_MOUSE: bool = true;

    fn draw(&mut self, frame: &mut Buffer) {
        match &mut self.focus {
            Focus::Trial(page) => page.draw(frame),
            Focus::Help => help::draw(frame),
            _ => self.draw_editor(frame),
        }
    }

    fn handle_input(&mut self, input: &Input, now: Instant) -> ControlFlow<()> {
        if let Focus::Trial(page) = &mut self.focus {
            // Ctrl-Z is undo in a trial too, and Backspace is the game's key for that.
            let input = match input {
                Input::Key(Key::Ctrl('z')) => &Input::Key(Key::Backspace),
                other => other,
            };
            if page.handle_input(input, now).is_break() {
                self.focus = Focus::Board;
            }
            return ControlFlow::Continue(());
        }
        match input {
            Input::Key(key) => self.press(*key),
            Input::Mouse(mouse) => {
                if let Focus::Board | Focus::Body = self.focus {
                    self.use_mouse(*mouse);
                }
            }
            Input::Paste(text) => self.paste(text),
            Input::PasteTooLong => self.refuse_long_paste(),
            Input::FocusLost => {}
        }
        if self.has_quit {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn takes_ctrl_z(&self) -> bool {
        true
    }

    fn tick(&mut self, now: Instant) {
        self.last_tick = now;
        self.update_review();
        self.review.poll();
        self.hardest.poll();
        if let Some(change) = &self.hardest.offer {
            self.cursor = change.position;
        }
        if let Focus::Trial(page) = &mut self.focus {
            page.tick(now);
        }
    }

    fn wake_at(&self) -> Option<Instant> {
        if let Focus::Trial(page) = &self.focus {
            return page.wake_at();
        }
        let is_waiting =
            self.review.is_busy() || self.hardest.is_busy() || self.draft.par_source.is_pending();
        is_waiting.then(|| self.last_tick + worker::POLL)
    }

    fn pause(&mut self) {
        if let Focus::Trial(page) = &mut self.focus {
            page.pause();
        }
    }
}

impl Editor {
    fn press(&mut self, key: Key) {
        self.message = None;
        self.stroke = None;
        let offer = self.hardest.cancel();
        // The focus goes back to the board, unless the part that has it takes it again.
        match mem::take(&mut self.focus) {
            Focus::Board => match offer {
                Some(change) if key == Key::Enter => {
                    self.edit(Edit::Paint(change.position, change.cell));
                }
                _ => self.press_on_drawing(key),
            },
            Focus::Body => self.press_on_body(key),
            Focus::Walkthrough => self.press_in_walkthrough(key),
            Focus::Options(form) => self.press_in_form(form, key),
            Focus::Question(question) => self.answer(question, key),
            Focus::Help | Focus::Trial(_) => {}
        }
    }

    fn press_on_drawing(&mut self, key: Key) {
        if let Some((down, right)) = self.cursor_move(key) {
            self.is_cursor_from_mouse = false;
            return self.move_cursor(down, right);
        }
        if let Some(reshape) = line_change(key, self.cursor) {
            self.edit(Edit::Reshape(reshape));
            return;
        }
        if let Some(transform) = transform(key) {
            return self.transform(transform);
        }
        match Brush::for_key(key) {
            Some(brush) if self.is_cursor_from_mouse => self.pick(brush),
            Some(brush) => self.paint(brush),
            None => self.run_command(key),
        }
    }

    fn run_command(&mut self, key: Key) {
        match key {
            Key::Char(' ') => self.paint(self.brush),
            Key::Tab => self.pick(self.brush.next()),
            Key::Char('b' | 'B') => self.begin_body(),
            Key::Char('z') | Key::Ctrl('z') | Key::Backspace => self.undo(),
            Key::Char('y') | Key::Ctrl('y') => self.redo(),
            Key::Char('o') => self.focus = Focus::Options(OptionForm::default()),
            Key::Char('s') => self.begin_walkthrough(),
            Key::Char('h') => self.hardest.seek(&self.draft.level),
            Key::Char('p') => self.try_out(),
            Key::Char('?') | Key::F1 => self.focus = Focus::Help,
            Key::Ctrl('s') => self.save(SaveRequest::default()),
            Key::Char('[') => self.ask_to_depart(Departure::Previous),
            Key::Char(']') => self.ask_to_depart(Departure::Next),
            Key::Char('+') => self.ask_to_depart(Departure::New),
            Key::Char('q') => self.ask_to_depart(Departure::Quit),
            Key::Esc => self.shows_route = false,
            Key::Enter => {}
            _ => self.warn(&format!("{key} does nothing here. ? lists the keys.")),
        }
    }

    /// How many rows down and columns to the right `key` moves the cursor, if it does.
    fn cursor_move(&self, key: Key) -> Option<(isize, isize)> {
        let rows_shown = self.board.view.rows.len() as isize;
        let cols_shown = self.board.view.cols.len() as isize;
        Some(match key {
            Key::Arrow(Direction::Up) => (-1, 0),
            Key::Arrow(Direction::Down) => (1, 0),
            Key::Arrow(Direction::Left) => (0, -1),
            Key::Arrow(Direction::Right) => (0, 1),
            Key::PageUp => (-rows_shown, 0),
            Key::PageDown => (rows_shown, 0),
            Key::Home => (0, -cols_shown),
            Key::End => (0, cols_shown),
            _ => return None,
        })
    }

    fn paint(&mut self, brush: Brush) {
        // This comes first, so that a warning about the edit takes its place.
        if let Some(rule) = brush.rule() {
            self.say(rule);
        }
        self.brush = brush;
        self.edit(Edit::Paint(self.cursor, brush.cell));
    }

    fn press_on_body(&mut self, key: Key) {
        match key {
            Key::Arrow(direction) => {
                self.lead(direction);
                self.focus = Focus::Body;
            }
            Key::Backspace => {
                self.shorten_body();
                self.focus = Focus::Body;
            }
            Key::Enter | Key::Esc | Key::Char('b' | 'B' | ' ') => {}
            // A brush's key only picks it, because painting would cut off the tail.
            _ => match Brush::for_key(key) {
                Some(brush) => self.pick(brush),
                None => self.press_on_drawing(key),
            },
        }
    }

    fn begin_walkthrough(&mut self) {
        self.update_review();
        self.review.await_answer();
        if self.review.walkthrough.is_some() {
            self.focus = Focus::Walkthrough;
        } else if self.review.answer().is_none() && self.review.is_busy() {
            self.warn("The search for a win is still running.");
        } else {
            self.warn("Only a puzzle with a known win has a solution to show.");
        }
    }

    fn press_in_walkthrough(&mut self, key: Key) {
        let Some(walkthrough) = &mut self.review.walkthrough else {
            return;
        };
        match key {
            Key::Arrow(Direction::Right) | Key::Char(' ') => walkthrough.step_on(),
            Key::Arrow(Direction::Left) | Key::Backspace => walkthrough.step_back(),
            Key::Arrow(Direction::Down) | Key::PageDown => walkthrough.go_to_next_meal(),
            Key::Arrow(Direction::Up) | Key::PageUp => walkthrough.go_to_previous_meal(),
            Key::Home => walkthrough.go_to(0),
            Key::End => walkthrough.go_to(usize::MAX),
            Key::Enter | Key::Esc | Key::Char('s' | 'q') => {
                walkthrough.go_to(0);
                self.shows_route = key == Key::Enter;
                return;
            }
            Key::Ctrl('s') => {
                walkthrough.go_to(0);
                return self.save(SaveRequest::default());
            }
            _ => self.warn("This is the solution. Esc goes back to editing."),
        }
        self.focus = Focus::Walkthrough;
    }

    fn press_in_form(&mut self, mut form: OptionForm, key: Key) {
        let mut response = form.press(key, &self.draft.level);
        if response == Response::FinishTyping {
            self.finish_typing(&mut form);
            if !form.is_typing() && key != Key::Enter {
                response = form.press(key, &self.draft.level);
            }
        }
        self.focus = Focus::Options(form);
        match response {
            Response::Stay | Response::FinishTyping => {}
            Response::Set(option, text) => _ = self.edit(Edit::Set(option, text)),
            Response::Command => self.run_command(key),
            Response::Close => self.focus = Focus::Board,
        }
    }

    /// Takes the value in the open field. One that is refused stays there, to be corrected.
    fn finish_typing(&mut self, form: &mut OptionForm) {
        let is_accepted = match form.typed() {
            Some((option, text)) => self.edit(Edit::Set(option, text)),
            None => true,
        };
        if is_accepted {
            form.close_field();
        }
    }

    /// Any key that is not an answer withdraws the question.
    fn answer(&mut self, question: Question, key: Key) {
        match (question, key) {
            (Question::SaveBefore(departure), Key::Char('y' | 'Y') | Key::Ctrl('s')) => {
                self.save(SaveRequest {
                    may_overwrite: false,
                    then: Some(departure),
                });
            }
            (Question::SaveBefore(departure), Key::Char('n' | 'N')) => self.depart(departure),
            (Question::Overwrite(request), Key::Char('y' | 'Y')) => self.save(SaveRequest {
                may_overwrite: true,
                ..request
            }),
            _ => {}
        }
    }
}

/// The row or column that `key` adds or removes at `cursor`, if it does.
fn line_change(key: Key, cursor: Position) -> Option<Reshape> {
    Some(match key {
        Key::Char('r') => Reshape::Insert(Axis::Row, cursor.row + 1),
        Key::Char('R') => Reshape::Insert(Axis::Row, cursor.row),
        Key::Char('c') => Reshape::Insert(Axis::Column, cursor.col + 1),
        Key::Char('C') => Reshape::Insert(Axis::Column, cursor.col),
        Key::Char('-') => Reshape::Remove(Axis::Row, cursor.row),
        Key::Char('|') => Reshape::Remove(Axis::Column, cursor.col),
        _ => return None,
    })
}

fn transform(key: Key) -> Option<Transform> {
    Some(match key {
        Key::Char('m') => Transform::Mirror(Axis::Column),
        Key::Char('M') => Transform::Mirror(Axis::Row),
        Key::Char('t') => Transform::RotateRight,
        Key::Char('T') => Transform::RotateLeft,
        Key::ShiftArrow(direction) => Transform::Shift(direction),
        // Some terminals send an arrow the same with Shift as without.
        Key::Char(letter @ ('W' | 'A' | 'S' | 'D')) => {
            Transform::Shift(Direction::from_letter(letter.to_ascii_lowercase())?)
        }
        _ => return None,
    })
}
