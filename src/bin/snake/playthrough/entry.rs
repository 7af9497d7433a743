//! A level under its name, ready to be played any number of times.

use snake::{Food, Game, Level};

use super::{Best, Playthrough};
use crate::os::printable::{clipped, printable};

/// A comment in a saved game, so that resuming it cannot turn a program's play into a best score.
pub(super) const AIDED_NOTE: &str = "# A script, a hint or the autopilot helped in this game.";

#[derive(Debug, Clone)]
pub struct Entry {
    /// Printable.
    pub name: String,
    pub level: Level,
    /// The name of the puzzle that follows this one in its pack.
    pub next: Option<String>,
    /// The loader's first warnings, for a screen that hides standard error. Printable.
    pub notices: Vec<String>,
    /// Whether anything but a person may have chosen the moves that the level holds.
    aided: bool,
}

impl Entry {
    /// `level`, which was read from `text`.
    pub fn new(name: &str, level: Level, text: &str) -> Self {
        let by_hand = level.moves().is_empty() || (level.is_saved() && !text.contains(AIDED_NOTE));
        Self {
            name: printable(name),
            level,
            next: None,
            notices: Vec::new(),
            aided: !by_hand,
        }
    }

    pub fn is_puzzle(&self) -> bool {
        self.level.rules().food == Food::Fixed
    }

    pub fn start(&self) -> Playthrough {
        self.start_from(&self.level)
    }

    /// Starts with `seed`, unless the level has its own or holds moves.
    pub fn start_with_seed(&self, seed: u64) -> Playthrough {
        let unseeded = self.level.seed().is_none().then(|| self.level.clone());
        match unseeded.and_then(|level| level.with_seed(seed).ok()) {
            Some(level) => self.start_from(&level),
            None => self.start(),
        }
    }

    fn start_from(&self, level: &Level) -> Playthrough {
        Playthrough {
            game: Game::new(level),
            name: self.name.clone(),
            next: self.next.clone(),
            aided: self.aided,
        }
    }

    /// Its entry in a list of levels: name, size, kind, par, title and best result.
    pub fn listing(&self, best: Option<Best>) -> [String; 6] {
        let level = &self.level;
        let kind = match level.rules().goal {
            _ if level.is_saved() => "saved".to_owned(),
            _ if self.is_puzzle() => "puzzle".to_owned(),
            Some(goal) => format!("goal {goal}"),
            None => "arena".to_owned(),
        };
        [
            self.name.clone(),
            format!("{}x{}", level.board().rows(), level.board().cols()),
            kind,
            level
                .par()
                .map(|par| format!("par {par}"))
                .unwrap_or_default(),
            clipped(level.title().unwrap_or_default(), 40),
            best.map(|best| format!("best: {best}")).unwrap_or_default(),
        ]
    }
}

/// Makes each puzzle of a pack lead to the next.
pub fn link_puzzles(pack: &mut [Entry]) {
    let mut next = None;
    for puzzle in pack.iter_mut().rev().filter(|entry| entry.is_puzzle()) {
        puzzle.next = next.replace(puzzle.name.clone());
    }
}
