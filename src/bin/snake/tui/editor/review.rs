//! What the editor knows of its level, worked out in the background after each edit.

use std::thread;
use std::time::Duration;

use snake::grade::{Change, analyse, hardest_change};
use snake::{Cell, Food, Game, Level, LevelBuilder, Position};

use crate::audit::explain::{figures, most_food};
use crate::audit::route::Route;
use crate::audit::{About, Answer, Audit, Concern, audit};
use crate::catalog::diagnostic::Severity;
use crate::os::deadline::Deadline;
use crate::os::worker::{self, Outbox, Worker};
use crate::playthrough::playout::in_words;
use crate::text::counted;

/// How long one search may take before it settles for what it has.
const SEARCH_TIME: Duration = Duration::from_secs(20);
/// How long a save waits for the par. Most are proven in a few milliseconds.
const WAIT_FOR_PAR: Duration = Duration::from_millis(400);

enum Update {
    Verdict(Audit, Option<Box<Route>>),
    Figures(String),
}

#[derive(Default)]
pub struct Review {
    /// The draft as a level, or why it is none.
    pub level: Option<Level>,
    fault: String,
    audit: Option<Audit>,
    pub route: Option<Box<Route>>,
    /// The grade and the ways, or how near a win is.
    figures: Option<String>,
    reviewer: Worker<Update>,
    /// The change that makes the puzzle hardest, while it is on offer.
    pub offer: Option<Change>,
    seeker: Worker<Option<Change>>,
}

impl Review {
    /// Forgets the last review, and begins that of `draft`.
    pub fn restart(&mut self, draft: &LevelBuilder) {
        self.reviewer.cancel();
        self.seeker.cancel();
        (self.level, self.audit, self.route, self.figures, self.offer) = Default::default();
        // A save replaces a puzzle's par, so the old one deserves no concern.
        let mut draft = draft.clone();
        draft.set_par(draft.par().filter(|_| draft.rules().food != Food::Fixed));
        let started = draft
            .build()
            .map_err(anyhow::Error::from)
            .and_then(|level| {
                self.level = Some(level.clone());
                Ok(self.reviewer.start(move |outbox| review(&level, outbox))?)
            });
        self.fault = String::from_iter(started.err().map(|error| error.to_string()));
    }

    /// Begins to look for the hardest change, and says so.
    pub fn seek_hardest(&mut self) -> String {
        let Some(level) = self
            .level
            .clone()
            .filter(|level| level.rules().food == Food::Fixed)
        else {
            return "Only a puzzle with a head can be made harder.".to_owned();
        };
        let seek = move |outbox: &Outbox<_>| {
            let deadline = Deadline::after(SEARCH_TIME);
            _ = outbox.send(hardest_change(&level, || {
                outbox.is_wanted() && !deadline.has_passed()
            }));
        };
        match self.seeker.start(seek) {
            Ok(()) => "Trying every change of one cell...".to_owned(),
            Err(error) => error.to_string(),
        }
    }

    /// Takes in what is ready, and gives the answer of [`Self::seek_hardest`] when it comes.
    pub fn poll(&mut self) -> Option<String> {
        while let Some(finding) = self.reviewer.poll() {
            match finding {
                Update::Verdict(audit, route) => (self.audit, self.route) = (Some(audit), route),
                Update::Figures(figures) => self.figures = Some(figures),
            }
        }
        self.offer = self.seeker.poll()?;
        Some(self.offer.as_ref().map_or(
            "No change of one cell was found that makes it harder.".to_owned(),
            describe,
        ))
    }

    pub fn is_busy(&self) -> bool {
        self.reviewer.is_busy() || self.seeker.is_busy()
    }

    /// The fewest moves, if they are proven now or in a moment.
    pub fn await_par(&mut self) -> Option<u64> {
        let is_puzzle = self.level.as_ref()?.rules().food == Food::Fixed;
        let deadline = Deadline::after(WAIT_FOR_PAR);
        while is_puzzle && self.audit.is_none() && !deadline.has_passed() {
            thread::sleep(worker::POLL);
            self.poll();
        }
        self.audit.as_ref()?.answer.fewest()
    }

    /// The verdict in a line, and whether it is good.
    pub fn verdict(&self) -> (String, bool) {
        let Some(audit) = &self.audit else {
            return match self.fault.as_str() {
                "" => ("working...".to_owned(), true),
                fault => (format!("not a level yet: {fault}"), false),
            };
        };
        let pending = self.reviewer.is_busy().then_some("working...");
        let figures = self
            .figures
            .as_deref()
            .or(pending)
            .map(|figures| format!("; {figures}"));
        let verdict = format!(
            "{}: {}{}",
            audit.objective,
            audit.answer,
            figures.unwrap_or_default()
        );
        (verdict, audit.answer != Answer::Unwinnable)
    }

    /// What `snake check` would say, the errors first.
    pub fn concerns(&self) -> Vec<&Concern> {
        let mut concerns = Vec::from_iter(self.audit.iter().flat_map(|audit| &audit.concerns));
        concerns.sort_by_key(|concern| concern.severity != Severity::Error);
        concerns
    }

    /// The cells that the concerns are about.
    pub fn marked_cells(&self) -> impl Iterator<Item = Position> {
        self.concerns()
            .into_iter()
            .filter_map(|concern| match concern.about {
                About::Cell(position) => Some(position),
                _ => None,
            })
    }
}

/// Sends the verdict first, because the grade takes several times as long.
fn review(level: &Level, outbox: &Outbox<Update>) {
    let deadline = Deadline::after(SEARCH_TIME);
    let keep_going = || outbox.is_wanted() && !deadline.has_passed();
    let audit = audit(level, &|_| keep_going());
    let route = audit
        .win
        .as_ref()
        .map(|win| Box::new(Route::new(level, win)));
    let answer = audit.answer;
    if outbox.send(Update::Verdict(audit, route)).is_continue() && level.rules().food == Food::Fixed
    {
        _ = outbox.send(Update::Figures(match answer {
            Answer::Unwinnable => most_food(level, keep_going),
            _ => figures(&analyse(&Game::new(level), keep_going)),
        }));
    }
}

fn describe(change: &Change) -> String {
    let what = match change.cell {
        Cell::Snake => "The head",
        Cell::Food => "Food",
        Cell::Wall => "A wall",
        _ => "An empty cell",
    };
    let (par, place) = (
        change.analysis.solution.moves.len(),
        in_words(change.position),
    );
    let mut offer = format!(
        "{what} at {place} gives par {par}; {}. Enter applies it.",
        figures(&change.analysis)
    );
    if change.undecided > 0 {
        offer += &format!(" ({} undecided)", counted(change.undecided, "other change"));
    }
    offer
}
