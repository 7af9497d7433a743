//! The lists that the typed game shows in place of the board, a page at a time.

use snake::playthrough::View;

use super::legend::marks;
use super::words::{HELP, HELP_AT_TERMINAL};
use crate::catalog::columns::{numbers, under_chapters};
use crate::os::clipboard::SHARE_CAPTION;
use crate::os::terminal_info::TerminalInfo;
use crate::text::{aligned, clipped, wrapped};

#[derive(Debug)]
pub struct Listing {
    heading: String,
    /// What has yet to be paged past.
    lines: Vec<String>,
    /// What else the prompt offers.
    offer: &'static str,
}

impl Listing {
    /// The words, the rules, the marks on the board, and all of the level's note, which the board
    /// may have left no room for.
    pub fn of_help(view: View<'_>) -> Self {
        let words = HELP.lines().chain(HELP_AT_TERMINAL.lines()).chain([""]);
        let mut story: Vec<_> = view.rules().into_iter().map(|rule| rule.text).collect();
        story.push(marks(view.game().rules().edges));
        story.push(view.note());
        if let Some(hint) = view.authors_hint() {
            story.push(format!("hint: {hint}"));
        }
        let story = story
            .iter()
            .flat_map(|text| wrapped(text, TerminalInfo::now().width - 1));
        Self {
            heading: "Food makes the snake longer. The edge, a wall and its own body kill it."
                .to_owned(),
            lines: words.map(str::to_owned).chain(story).collect(),
            offer: "",
        }
    }

    pub fn of_levels(view: View<'_>) -> Self {
        let here = view.index();
        let mut rows = Vec::new();
        let members = view.pack().members().iter().zip(numbers(view.pack()));
        for (index, (member, number)) in members.enumerate() {
            let pointer = if here == Some(index) { ">" } else { " " };
            rows.push([
                format!("{pointer} {number:>2}"),
                clipped(&member.title, 40),
                view.results().mark(&member.summary).to_owned(),
            ]);
        }
        Self {
            heading: match view.tally() {
                Some(tally) => format!("Levels: {tally}"),
                None => "Levels".to_owned(),
            },
            lines: under_chapters(aligned(&rows), view.pack(), view.results()),
            offer: "Type play and a number or a title. ",
        }
    }

    /// The line is not wrapped here. The terminal wraps it, so that it is copied as one line.
    pub fn of_share(line: String) -> Self {
        Self {
            heading: SHARE_CAPTION.to_owned(),
            lines: vec![String::new(), line, String::new()],
            offer: "",
        }
    }

    pub fn page(&self) -> String {
        let shown = self.lines.iter().take(page_length());
        let lines: String = shown.map(|line| format!("{line}\n")).collect();
        let enter = if self.lines.len() > page_length() {
            "shows more"
        } else {
            "goes back to the board"
        };
        format!("{}\n{lines}{}Enter {enter} > ", self.heading, self.offer)
    }

    /// The listing from its next page on, if it has one.
    pub fn turn_page(mut self) -> Option<Self> {
        self.lines.drain(..self.lines.len().min(page_length()));
        (!self.lines.is_empty()).then_some(self)
    }
}

fn page_length() -> usize {
    TerminalInfo::now().height.saturating_sub(2).max(1)
}
