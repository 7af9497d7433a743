//! The lists that the typed game shows in place of the board, a page at a time.

use super::words::{HELP, HELP_AT_TERMINAL};
use crate::catalog::pack::is_numbered;
use crate::os::terminal_info::TerminalInfo;
use crate::playthrough::Playthrough;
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
    /// The words, and all of the level's note, which the board may have left no room for.
    pub fn of_help(play: &Playthrough) -> Self {
        let words = HELP.lines().chain(HELP_AT_TERMINAL.lines()).chain([""]);
        let story = [play.attempt.briefing(), play.attempt.note()];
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

    pub fn of_levels(play: &Playthrough) -> Self {
        let (pack, here) = (&play.pack, play.pack.position(&play.attempt.entry));
        let rows = pack.entries.iter().enumerate().map(|(index, entry)| {
            let needs_number = !pack.is_built_in && !is_numbered(&entry.name);
            [
                String::from_iter((here == Some(index)).then_some('>')),
                String::from_iter(needs_number.then(|| (index + 1).to_string())),
                clipped(&entry.name, 24),
                clipped(entry.level.title().unwrap_or_default(), 24),
                play.scores.standing(entry).mark().to_owned(),
            ]
        });
        Self {
            heading: play
                .tally()
                .map_or("Levels".to_owned(), |tally| format!("Levels: {tally}")),
            lines: aligned(&Vec::from_iter(rows)),
            offer: "Type play and a number or a name. ",
        }
    }

    pub fn page(&self) -> String {
        let shown = self.lines.iter().take(page_length());
        let lines = String::from_iter(shown.map(|line| format!("{line}\n")));
        let enter = match self.lines.len().saturating_sub(page_length()) {
            0 => "goes back to the board".to_owned(),
            more => format!("shows the other {more}"),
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
