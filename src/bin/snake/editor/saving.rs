//! Saving the draft, with the questions and the choice of par that come first.

use anyhow::Result;

use super::draft::Edit;
use super::par::ParChoice;
use super::recovery;
use super::state::{Editor, Focus, Question, SaveRequest};
use crate::os::editable::backup_notice;
use crate::os::streams::tell;
use crate::text::printable;

impl Editor {
    /// Saves, or else asks first where that would overwrite another program's work.
    pub(super) fn save(&mut self, request: SaveRequest) {
        if !request.may_overwrite && !self.file.catch_up_with_disk() {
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
            .text_of(&level.build()?, self.draft.origins.rows())?;
        let mut replaced_pack = None;
        if request.may_overwrite {
            replaced_pack = self.file.back_up_pack()?;
        }
        let backup = self.file.disk.write(&text)?;

        let mut announcement = choice.announcement(self.file.saved.par());
        if let Some(backup) = backup {
            announcement += &format!(" Note: {}.", backup_notice(&backup));
        }
        if let Some(backup) = replaced_pack {
            announcement += &format!(
                " The pack that was on disk is kept as {}.",
                backup.display()
            );
        }
        self.say(&announcement);
        self.file.saved = level;
        self.draft.settle_par(choice.par, choice.source);
        if let Some(departure) = request.then {
            self.depart(departure);
            self.closing_message = self.has_quit.then_some(announcement);
        }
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

    /// Ends the editor, once the screen is back. If it was stopped with unsaved work, even just
    /// the text in a field, that work is kept in a recovery file.
    pub fn close(mut self) -> Result<()> {
        if let Some(message) = &self.closing_message {
            tell(printable(message));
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
