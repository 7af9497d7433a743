//! What pasted text does. It is a field's text or a new drawing, and never a row of commands.

use anyhow::{Result, anyhow};
use snake::level::{Fault, Key, LoadError};
use snake::{Food, Level, LevelBuilder};

use super::draft::{Edit, copy_options};
use super::file::TEXT_OPTIONS;
use super::par::ParSource;
use super::state::{Editor, Focus};
use crate::os::editable::without_stand_ins;
use crate::os::events::Input;
use crate::text::clipped;
use crate::tui::app::PASTE_REFUSED;

/// How many columns of a refusal are left for the loader's reason.
const ROOM_FOR_REASON: usize = 120;

impl Editor {
    pub(super) fn paste(&mut self, text: &str) {
        self.message = None;
        self.stroke = None;
        self.hardest.cancel();
        match &mut self.focus {
            Focus::Options(form) if form.is_typing() => return form.paste(text),
            Focus::Question(_) | Focus::Walkthrough => return self.warn(PASTE_REFUSED),
            Focus::Options(_) => {}
            _ => self.focus = Focus::Board,
        }
        match self.replacement(&without_stand_ins(text)) {
            Ok((level, _)) if level == self.draft.level => {
                self.say("The pasted board is the one that is there already.");
            }
            Ok((level, par_source)) => {
                let board = level.board();
                self.say(&format!(
                    "Pasted a board of {}x{}. Ctrl-Z takes it back.",
                    board.rows(),
                    board.cols()
                ));
                self.edit(Edit::Replace(Box::new(level), par_source));
            }
            Err(_) if matches!(self.focus, Focus::Options(_)) => {
                self.warn("The paste is ignored: no field is open. Enter opens one.");
            }
            Err(reason) => {
                let reason = clipped(&reason.to_string(), ROOM_FOR_REASON);
                self.warn(&format!("The paste is ignored: {reason}"));
            }
        }
    }

    pub(super) fn refuse_long_paste(&mut self) {
        let mebibytes = Input::LONGEST_PASTE >> 20;
        self.warn(&format!(
            "The paste is ignored: it is larger than {mebibytes} MiB."
        ));
    }

    /// The draft with `text` in its place. A bare board takes the draft's options. A level brings
    /// its own, and takes only the texts that it lacks.
    fn replacement(&self, text: &str) -> Result<(LevelBuilder, ParSource)> {
        let loaded = Level::load(text).map_err(|error| reason_of(&error))?;
        let mut pasted = loaded.level.to_builder();
        pasted.clear_option(Key::Moves);
        pasted.clear_option(Key::Saved);

        let old = &self.draft.level;
        let is_given = |&key: &Key| loaded.place_of_option(key).is_some();
        if !Key::ALL.iter().any(is_given) {
            copy_options(old, &mut pasted)?;
            if loaded.level.rules().food == Food::Fixed {
                pasted.set_option(Key::Food, Food::Fixed.name())?;
            }
            return Ok((pasted, self.draft.par_source.clone()));
        }
        for key in TEXT_OPTIONS {
            if !is_given(&key) {
                pasted.set_option(key, &old.option(key).unwrap_or_default())?;
            }
        }
        let par_source = ParSource::of_loaded(&pasted);
        Ok((pasted, par_source))
    }
}

/// Why pasted text is no level. Text with nothing like a board in it needs no detail.
fn reason_of(error: &LoadError) -> anyhow::Error {
    match error.faults.listed().first() {
        Some(fault) if fault.what != Fault::NoHeader => {
            anyhow!("line {}: {}", fault.place.line, fault.what)
        }
        _ => anyhow!("it is no board. For a title or a note, press o first."),
    }
}
