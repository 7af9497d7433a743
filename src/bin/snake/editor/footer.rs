//! The lines below the board: the verdict, a question or a message, and what an author should know.

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::Line;
use snake::level::Key;

use super::review::VerdictLine;
use super::state::{Departure, Editor, Focus, Question};
use crate::audit::{About, Concern};
use crate::catalog::diagnostic::Severity;
use crate::text::width_of;
use crate::tui::style::{self, paragraph};

const FIRST_STEPS: &str = "First give the snake an aim: move with the arrows, and paint food \
                           with 2 or an exit with E. Then put walls in its way with 3. This line \
                           will say whether it can be won.";
const LEADING: &str =
    "Drawing the body: the arrows lead the tail away from the head. Enter ends it.";
const OVERFLOW: &str = "There is more. After a save, `snake check --explain` shows it all.";

impl Editor {
    /// The lines that fit in `room`, with the most urgent first.
    pub(super) fn footer(&self, room: Size) -> Vec<Line<'static>> {
        let Size { width, height } = room;
        let height = usize::from(height);
        let dialogue = self.dialogue(width);
        let mut lines = match self.review.verdict() {
            VerdictLine::Blank if matches!(self.focus, Focus::Board) => {
                paragraph(FIRST_STEPS, style::PLAIN, width)
            }
            VerdictLine::Blank => Vec::new(),
            VerdictLine::Good(verdict) => verdict_lines(&verdict, style::HEADING, width),
            VerdictLine::Bad(verdict) => verdict_lines(&verdict, style::ALERT, width),
        };
        // The verdict stands on top, but gives way to what the author has to answer or type.
        lines.truncate(height.saturating_sub(dialogue.len()));
        lines.extend(dialogue);

        let findings = self.findings(width);
        let room_left = height.saturating_sub(lines.len());
        if findings.len() <= room_left {
            lines.extend(findings);
        } else if room_left > 0 {
            lines.extend(findings.into_iter().take(room_left - 1));
            lines.push(Line::styled(OVERFLOW, style::FAINT));
        }
        lines
    }

    /// What the last key led to, and what the next one can do.
    fn dialogue(&self, width: u16) -> Vec<Line<'static>> {
        let mut lines = paragraph(&self.hardest.report, style::ALERT, width);
        if let Some(message) = &self.message {
            lines.extend(paragraph(&message.text, message.style, width));
        }
        match &self.focus {
            Focus::Question(question) => {
                lines.extend(paragraph(wording(*question), style::ALERT, width));
            }
            Focus::Options(form) => lines.extend(form.footer(width)),
            Focus::Body => lines.extend(paragraph(LEADING, style::SNAKE, width)),
            _ => {}
        }
        if let Some(walkthrough) = self.shown_walkthrough() {
            lines.push(walkthrough.letters(width.into()));
            if let Focus::Walkthrough = self.focus {
                lines.extend(paragraph(&walkthrough.progress(), style::SNAKE, width));
            }
        }
        lines
    }

    /// The concerns in words, with the errors first.
    fn findings(&self, width: u16) -> Vec<Line<'static>> {
        let mut concerns: Vec<_> = self.concerns().collect();
        concerns.sort_by_key(|concern| concern.severity != Severity::Error);
        concerns.dedup_by_key(|concern| &concern.message);
        let mut lines = Vec::new();
        for concern in concerns {
            let text = match concern.severity {
                Severity::Note => concern.message.clone(),
                severity => format!("{severity}: {}", concern.message),
            };
            lines.extend(paragraph(&text, style::PLAIN, width));
        }
        lines
    }

    /// What `snake check` would say after a save. Nothing is said of a par that the solver chose,
    /// because a save corrects it.
    pub(super) fn concerns(&self) -> impl Iterator<Item = &Concern> {
        let source = &self.draft.par_source;
        let par_may_stay = !source.is_solver() && !source.is_pending();
        let all = self.review.concerns();
        all.filter(move |concern| par_may_stay || !matches!(concern.about, About::Option(Key::Par)))
    }
}

/// A verdict that is too long for one line breaks before its figures, and not among them.
fn verdict_lines(verdict: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    if width_of(verdict) <= usize::from(width) {
        return paragraph(verdict, style, width);
    }
    let parts = verdict.split_inclusive(';');
    parts
        .flat_map(|part| paragraph(part, style, width))
        .collect()
}

fn wording(question: Question) -> &'static str {
    match question {
        Question::SaveBefore(Departure::Quit) => {
            "Save before quitting? y saves, n drops the changes, Esc goes back."
        }
        Question::SaveBefore(_) => {
            "Save this level first? y saves, n drops the changes, Esc goes back."
        }
        Question::Overwrite(_) => {
            "The file has changed on disk. Overwrite it? y overwrites, Esc goes back."
        }
    }
}
