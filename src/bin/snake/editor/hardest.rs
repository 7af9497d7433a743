//! The search for the change of one cell that makes the puzzle hardest, and its offer.

use snake::grade::{Change, Part, seek_hardest_change};
use snake::{Cell, Food, Level, LevelBuilder};

use super::review::SEARCH_TIME;
use crate::audit::explain::figures;
use crate::audit::idle::name;
use crate::os::deadline::Deadline;
use crate::os::worker::{Outbox, Worker};
use crate::text::counted;
use snake::playout::in_words;

enum Update {
    BestSoFar(Change),
    Finished(Option<Change>),
}

#[derive(Default)]
pub struct HardestChange {
    seeker: Worker<Update>,
    /// The best change so far, which Enter applies.
    pub offer: Option<Change>,
    /// What the screen says of the search, or nothing if there is none.
    pub report: String,
}

impl HardestChange {
    pub fn seek(&mut self, draft: &LevelBuilder) {
        self.report = match draft.build() {
            Ok(level) if level.rules().food == Food::Fixed => {
                match self.seeker.start(move |outbox| search(&level, outbox)) {
                    Ok(()) => "Trying every change of one cell. None is harder so far.".to_owned(),
                    Err(error) => error.to_string(),
                }
            }
            Ok(_) => "Only a puzzle can be made harder.".to_owned(),
            Err(error) => format!("It cannot be made harder yet: {error}."),
        };
    }

    /// Ends the search, and gives the change that was on offer.
    pub fn cancel(&mut self) -> Option<Change> {
        self.seeker.cancel();
        self.report.clear();
        self.offer.take()
    }

    pub fn is_busy(&self) -> bool {
        self.seeker.is_busy()
    }

    /// Takes in what the search has found.
    pub fn poll(&mut self) {
        while let Some(update) = self.seeker.poll() {
            match update {
                Update::BestSoFar(change) => {
                    self.report = format!("Best so far: {}  Still searching...", offer(&change));
                    self.offer = Some(change);
                }
                Update::Finished(Some(change)) => {
                    self.report = format!("Hardest: {}", offer(&change));
                    if change.undecided > 0 {
                        let others = counted(change.undecided, "other change");
                        self.report += &format!("  ({others} undecided)");
                    }
                    self.offer = Some(change);
                }
                Update::Finished(None) => {
                    self.report = "No change of one cell was found that makes it harder.".into();
                }
            }
        }
    }
}

fn search(level: &Level, outbox: &Outbox<Update>) {
    let deadline = Deadline::after(SEARCH_TIME);
    let hardest = seek_hardest_change(
        level,
        |change| _ = outbox.send(Update::BestSoFar(change.clone())),
        || outbox.is_wanted() && !deadline.has_passed(),
    );
    _ = outbox.send(Update::Finished(hardest));
}

fn offer(change: &Change) -> String {
    let what = match change.cell {
        Cell::Snake => "the head",
        Cell::Food => "food",
        Cell::Wall => "a wall",
        _ => "an empty cell",
    };
    format!(
        "{what} at {} gives par {}; {}.{}  Enter applies it.",
        in_words(change.position),
        change.analysis.solution.moves.len(),
        figures(&change.analysis),
        flaws(change)
    )
}

/// A sentence for each thing that speaks against `change`, with two spaces before it.
fn flaws(change: &Change) -> String {
    let mut text = String::new();
    if change.adds_ways()
        && let Some(before) = change.ways_before
    {
        text += &format!("  It raises the ways from {before}.");
    }
    if let Some(parts) = first_and_count(&change.idle.proven) {
        text += &format!("  With it, {parts} will not matter.");
    }
    if let Some(parts) = first_and_count(&change.idle.undecided) {
        text += &format!("  With it, {parts} may not matter.");
    }
    text
}

fn first_and_count(parts: &[Part]) -> Option<String> {
    match *parts {
        [] => None,
        [part] => Some(name(part)),
        [first, second] => Some(format!("{} and {}", name(first), name(second))),
        [first, ..] => Some(format!(
            "{} and {} other parts",
            name(first),
            parts.len() - 1
        )),
    }
}
