//! The lists that the typed game shows in place of the board, a page at a time.

use super::legend::MARKS;
use super::words::{HELP, HELP_AT_TERMINAL};
use crate::catalog::pack::Pack;
use crate::os::terminal_info::TerminalInfo;
use crate::playthrough::Playthrough;
use crate::playthrough::scores::Scores;
use crate::playthrough::tally::chapter_heading;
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
    pub fn of_help(play: &Playthrough) -> Self {
        let words = HELP.lines().chain(HELP_AT_TERMINAL.lines()).chain([""]);
        let mut story = play.attempt.rules();
        story.push(MARKS.to_owned());
        story.push(play.attempt.note());
        if let Some(nudge) = play.nudge_given() {
            story.push(format!("hint: {nudge}"));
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

    pub fn of_levels(play: &Playthrough) -> Self {
        let here = play.index();
        let mut rows = Vec::new();
        for (index, member) in play.pack.members.iter().enumerate() {
            let pointer = if here == Some(index) { ">" } else { " " };
            rows.push([
                format!("{pointer} {:>2}", member.number),
                clipped(&member.title, 40),
                play.scores.standing(&member.summary).mark().to_owned(),
            ]);
        }
        Self {
            heading: match play.tally() {
                Some(tally) => format!("Levels: {tally}"),
                None => "Levels".to_owned(),
            },
            lines: under_chapters(aligned(&rows), &play.pack, &play.scores),
            offer: "Type play and a number or a title. ",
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

/// `lines`, one for each member of `pack`, with a heading above each chapter.
pub fn under_chapters(mut lines: Vec<String>, pack: &Pack, scores: &Scores) -> Vec<String> {
    // The last heading goes in first, so that it does not move the lines before it.
    for (index, chapter) in pack.chapters.iter().enumerate().rev() {
        lines.insert(chapter.members.start, chapter_heading(pack, index, scores));
    }
    lines
}

fn page_length() -> usize {
    TerminalInfo::now().height.saturating_sub(2).max(1)
}
