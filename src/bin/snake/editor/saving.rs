//! Saving the draft, with the questions and the choice of par that come first.

use anyhow::Result;

use super::draft::{Edit, Step};
use super::file::TEXT_OPTIONS;
use super::par::ParChoice;
use super::recovery;
use super::state::{Editor, Focus, Question, SaveRequest};
use crate::os::editable::converted_from_windows_1252;
use crate::os::streams::tell;

impl Editor {
    /// Saves, or else asks first where that would spoil the file or another program's work.
    pub(super) fn save(&mut self, request: SaveRequest) {
        if !request.may_overwrite && self.file.disk.has_changed() {
            self.focus = Focus::Question(Question::Overwrite(request));
        } else if let Err(error) = self.write(request) {
            self.warn(&format!("Not saved: {error:#}"));
        }
    }

    fn write(&mut self, request: SaveRequest) -> Result<()> {
        let choice = self.choose_par();
        let mut level = self.draft.level.clone();
        level.set_par(choice.par);
        let text = self
            .file
            .text_of(&level.build()?, self.draft.origins.rows());
        if self.file.disk.would_mix_encodings(&text) {
            self.focus = Focus::Question(Question::Convert(request));
            return Ok(());
        }
        self.file.disk.write(&text)?;

        let announcement = choice.announcement(self.file.saved.par());
        self.say(&announcement);
        if request.then_quits {
            self.has_quit = true;
            self.closing_message = Some(announcement);
        }
        self.file.saved = level;
        self.draft.settle_par(choice.par, choice.source);
        Ok(())
    }

    /// The par that a save would write now. It waits a moment for the searches that decide that.
    pub(super) fn choose_par(&mut self) -> ParChoice {
        self.update_review();
        self.review.await_answer();
        self.draft.par_source.await_judgement();
        ParChoice::new(
            &self.draft.level,
            &self.draft.par_source,
            &self.file.saved,
            self.review.answer(),
        )
    }

    pub(super) fn convert_from_windows_1252(&mut self) {
        self.file.convert_from_windows_1252();
        self.gesture = Step::New;
        for key in TEXT_OPTIONS {
            let text = self.draft.level.option(key).unwrap_or_default();
            self.continue_gesture(Edit::Set(key, converted_from_windows_1252(&text)));
        }
    }

    /// Ends the editor, once the screen is back. If it was stopped with unsaved work, even just
    /// the text in a field, that work is kept in a recovery file.
    pub fn close(mut self) -> Result<()> {
        if let Some(message) = &self.closing_message {
            tell(message);
        }
        if self.has_quit {
            return Ok(());
        }
        let typed = match &self.focus {
            Focus::Options(form) => form.typed(),
            _ => None,
        };
        // A value that its option refuses is kept as a comment.
        let mut refused = None;
        if let Some((option, text)) = typed
            && !self.edit(Edit::Set(option, text.clone()))
        {
            refused = Some(format!("{option}: {text}"));
        }
        if self.is_modified() || refused.is_some() {
            recovery::keep(&self.file, &self.draft, refused)?;
        }
        Ok(())
    }
}
