//! What the editor knows of its level, worked out in the background after each edit.

use std::thread;
use std::time::Duration;

use snake::{Cell, Food, Level, LevelBuilder};

use super::walkthrough::Walkthrough;
use crate::audit::explain::{figures, how_near};
use crate::audit::idle::idle_parts;
use crate::audit::{Answer, Audit, Concern, audit};
use crate::os::deadline::Deadline;
use crate::os::worker::{self, Outbox, Worker};

/// How long one search may take before it settles for what it has.
pub const SEARCH_TIME: Duration = Duration::from_secs(20);
/// How long a key may wait for a search. Most end in a few milliseconds.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

enum Update {
    Verdict(Box<Audit>, Option<Box<Walkthrough>>),
    Figures(String),
    IdleParts(Vec<Concern>),
}

/// The first line below the board.
pub enum VerdictLine {
    /// The puzzle has neither food nor an exit yet.
    Blank,
    Good(String),
    Bad(String),
}

#[derive(Default)]
pub struct Review {
    is_puzzle: bool,
    pub has_food: bool,
    is_blank: bool,
    /// Why the draft is no level.
    fault: Option<String>,
    audit: Option<Box<Audit>>,
    pub walkthrough: Option<Box<Walkthrough>>,
    /// The grade and the ways, or how near a win is.
    figures: Option<String>,
    /// A note on each rule and piece that the par does not depend on.
    idle_parts: Vec<Concern>,
    reviewer: Worker<Update>,
}

impl Review {
    /// Forgets the last review, and begins that of `draft`.
    pub fn restart(&mut self, draft: &LevelBuilder) {
        self.reviewer.cancel();
        self.fault = None;
        self.audit = None;
        self.walkthrough = None;
        self.figures = None;
        self.idle_parts.clear();
        let has = |cell| draft.board().positions_of(cell).next().is_some();
        self.is_puzzle = draft.rules().food == Food::Fixed;
        self.has_food = has(Cell::Food);
        self.is_blank = self.is_puzzle && !self.has_food && !has(Cell::Exit);
        match draft.build() {
            Err(error) => self.fault = Some(format!("not a level yet: {error}")),
            Ok(_) if self.is_blank => {}
            Ok(level) => {
                if let Err(error) = self.reviewer.start(move |outbox| review(&level, outbox)) {
                    self.fault = Some(format!("no verdict: {error}"));
                }
            }
        }
    }

    /// Takes in what is ready.
    pub fn poll(&mut self) {
        while let Some(update) = self.reviewer.poll() {
            match update {
                Update::Verdict(audit, walkthrough) => {
                    self.audit = Some(audit);
                    self.walkthrough = walkthrough;
                }
                Update::Figures(figures) => self.figures = Some(figures),
                Update::IdleParts(notes) => self.idle_parts = notes,
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        self.reviewer.is_busy()
    }

    /// Whether the level can be won, or `None` while the solver is at work.
    pub fn answer(&self) -> Option<Answer> {
        match &self.audit {
            Some(audit) => Some(audit.answer),
            None if self.is_puzzle && self.is_busy() => None,
            None => Some(Answer::Unknown),
        }
    }

    /// Gives the solver a moment to find the answer.
    pub fn await_answer(&mut self) {
        wait_briefly(|| {
            self.poll();
            self.answer().is_some()
        });
    }

    pub fn verdict(&self) -> VerdictLine {
        if let Some(fault) = &self.fault {
            return VerdictLine::Bad(fault.clone());
        }
        if self.is_blank {
            return VerdictLine::Blank;
        }
        let Some(audit) = &self.audit else {
            return VerdictLine::Good("working...".to_owned());
        };
        let mut line = format!("{}: {}", audit.objective, audit.answer);
        match &self.figures {
            Some(figures) => line += &format!("; {figures}"),
            None if self.is_busy() => line += "; working...",
            None => {}
        }
        match audit.answer {
            Answer::Unwinnable => VerdictLine::Bad(line),
            _ => VerdictLine::Good(line),
        }
    }

    /// What `snake check --explain` would point out.
    pub fn concerns(&self) -> impl Iterator<Item = &Concern> {
        let audited = self.audit.iter().flat_map(|audit| &audit.concerns);
        audited.chain(&self.idle_parts)
    }
}

/// Waits until `is_done`, but not for so long that the editor would seem to hang.
pub fn wait_briefly(mut is_done: impl FnMut() -> bool) {
    let deadline = Deadline::after(LONGEST_WAIT);
    while !is_done() && !deadline.has_passed() {
        thread::sleep(worker::POLL);
    }
}

/// Sends the verdict first, because the rest takes several times as long.
fn review(level: &Level, outbox: &Outbox<Update>) {
    let deadline = Deadline::after(SEARCH_TIME);
    let keep_going = || outbox.is_wanted() && !deadline.has_passed();
    let mut audit = audit(level, &|_| keep_going());
    let answer = audit.answer;
    let solved = audit.solved.take();
    let walkthrough = match (&solved, answer) {
        (Some(solved), Answer::Fewest(_) | Answer::Between(..)) => {
            Some(Box::new(Walkthrough::new(level, &solved.solution().moves)))
        }
        _ => None,
    };
    _ = outbox.send(Update::Verdict(Box::new(audit), walkthrough));
    let Some(solved) = solved else {
        return;
    };
    let figures = match answer {
        Answer::Unwinnable => how_near(level, &solved, keep_going),
        _ => figures(&solved.analyse(keep_going)),
    };
    _ = outbox.send(Update::Figures(figures));
    _ = outbox.send(Update::IdleParts(idle_parts(level, &solved, keep_going)));
}
