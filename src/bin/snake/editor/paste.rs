//! What pasted text does. It is a field's text or a new drawing, and never a row of commands.

use anyhow::{Result, anyhow};
use snake::level::{Fault, Findings, Key, LoadError, Warning};
use snake::{Food, Level};

use super::draft::{Edit, copy_options};
use super::file::TEXT_OPTIONS;
use super::par::ParSource;
use super::state::{Editor, Focus};
use crate::os::events::Input;
use crate::text::{clipped, counted};
use crate::tui::app::PASTE_REFUSED;

/// How many columns of a refusal are left for the loader's reason.
const ROOM_FOR_REASON: usize = 120;

impl Editor {
    pub(super) fn paste(&mut self, text: &str) {
        self.message = None;
        self.stroke = None;
        self.hardest.cancel();
        match &mut self.focus {
            Focus::Options(form) if form.is_typing() => form.paste(text),
            // A number that was meant for an option, such as 100, would also load as a board.
            Focus::Options(_) => {
                self.warn("The paste is ignored: no field is open. Enter opens one.");
            }
            Focus::Question(_) | Focus::Walkthrough => self.warn(PASTE_REFUSED),
            _ => {
                self.focus = Focus::Board;
                if let Err(reason) = self.paste_drawing(text) {
                    let reason = clipped(&reason.to_string(), ROOM_FOR_REASON);
                    self.warn(&format!("The paste is ignored: {reason}"));
                }
            }
        }
    }

    pub(super) fn refuse_long_paste(&mut self) {
        let mebibytes = Input::LONGEST_PASTE >> 20;
        self.warn(&format!(
            "The paste is ignored: it is larger than {mebibytes} MiB."
        ));
    }

    /// Puts `text` in the draft's place. A bare board takes the draft's options. A level brings
    /// its own, and takes only the texts that it lacks.
    fn paste_drawing(&mut self, text: &str) -> Result<()> {
        let loaded = Level::load(text).map_err(|error| reason_of(&error))?;
        let mut pasted = loaded.level.to_builder();
        pasted.clear_option(Key::Moves);
        pasted.clear_option(Key::Saved);

        let old = &self.draft.level;
        let is_given = |&key: &Key| loaded.place_of_option(key).is_some();
        let has_options = Key::ALL.iter().any(is_given);
        if has_options {
            for key in TEXT_OPTIONS {
                if !is_given(&key) {
                    pasted.set_option(key, &old.option(key).unwrap_or_default())?;
                }
            }
        } else {
            copy_options(old, &mut pasted)?;
            // Without options, only a piece makes the food fixed.
            if loaded.level.rules().food == Food::Fixed {
                pasted.set_option(Key::Food, Food::Fixed.name())?;
            }
        }
        if pasted == *old {
            self.say("The pasted board is the one that is there already.");
            self.warn_of_paste(&loaded.warnings);
            return Ok(());
        }

        let what = if has_options {
            "a level, with its own rules and par"
        } else if pasted.rules().food != old.rules().food {
            "a board with a piece, so the food is now fixed"
        } else {
            "a board"
        };
        let par_source = if has_options {
            ParSource::of_loaded(&pasted)
        } else {
            self.draft.par_source.clone()
        };
        self.say(&format!("Pasted {what}. Ctrl-Z takes it back."));
        self.edit(Edit::Replace(Box::new(pasted), par_source));
        self.warn_of_paste(&loaded.warnings);
        Ok(())
    }

    /// Shows the loader's first warning in place of the usual message, and counts the rest.
    fn warn_of_paste(&mut self, warnings: &Findings<Warning>) {
        let Some(first) = warnings.listed().first() else {
            return;
        };
        let count = counted(warnings.listed().len() + warnings.unlisted(), "warning");
        let warning = clipped(&first.what.to_string(), ROOM_FOR_REASON);
        let line = first.place.line;
        self.warn(&format!("Pasted, with {count}. Line {line}: {warning}"));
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
