//! The rules and pieces of a puzzle that make no difference, in words.

use snake::grade::{IdleParts, Part, Solved};
use snake::solver::Verdict;
use snake::{Cell, Level, Position};

use super::report::{About, Concern};
use crate::catalog::diagnostic::Severity;
use crate::text::counted;
use snake::playout::in_words;

/// How many parts get a note of their own.
const MOST_NAMED: usize = 20;

/// A note on each rule and piece of `level` that does not matter, or that the search could not
/// judge. There are none without a proven par.
pub fn idle_parts(
    level: &Level,
    solved: &Solved,
    keep_going: impl FnMut() -> bool,
) -> Vec<Concern> {
    if !has_proven_par(level, solved) {
        return Vec::new();
    }
    let idle = solved.idle_parts(keep_going);
    let mut notes = Vec::new();
    for &part in idle.proven.iter().take(MOST_NAMED) {
        notes.push(note(about(part), why_idle(part, &idle)));
    }
    if idle.proven.len() > MOST_NAMED {
        let more = counted(idle.proven.len() - MOST_NAMED, "more piece");
        notes.push(note(About::Level, format!("the same goes for {more}")));
    }
    let undecided = match idle.undecided[..] {
        [] => return notes,
        [part] => format!("{} matters", name(part)),
        ref parts => format!("{} of the rules and pieces matter", parts.len()),
    };
    let message = format!("the search ended before it knew whether {undecided}");
    notes.push(note(About::Level, message));
    notes
}

/// The name of each rule and piece that does not matter. It gives `None`, and never an empty list,
/// where one of them may be idle without a proof of it. An arena, which is not `solved`, has none.
pub fn idle_names(
    level: &Level,
    solved: Option<&Solved>,
    keep_going: impl FnMut() -> bool,
) -> Option<Vec<String>> {
    let Some(solved) = solved else {
        return Some(Vec::new());
    };
    if !has_proven_par(level, solved) {
        return None;
    }
    let idle = solved.idle_parts(keep_going);
    let is_known = !idle.proven.is_empty() || idle.undecided.is_empty();
    is_known.then(|| idle.proven.into_iter().map(name).collect())
}

/// After some moves, the fewest from there on is not the level's par.
fn has_proven_par(level: &Level, solved: &Solved) -> bool {
    solved.solution().verdict == Verdict::Shortest && level.moves().is_empty()
}

fn note(about: About, message: String) -> Concern {
    Concern {
        about,
        severity: Severity::Note,
        message,
    }
}

fn about(part: Part) -> About {
    match part {
        Part::Rule(key) => About::Option(key),
        Part::Plate(position) | Part::Gate(position) => About::Cell(position),
        _ => About::Level,
    }
}

pub fn name(part: Part) -> String {
    match part {
        Part::Rule(key) => format!("`{key}`"),
        Part::Body => "the drawn body".to_owned(),
        Part::Exits => "the exit".to_owned(),
        Part::Plate(position) => format!("the plate at {}", in_words(position)),
        Part::Gate(position) => format!("the gate at {}", in_words(position)),
        _ => "a piece".to_owned(),
    }
}

fn why_idle(part: Part, idle: &IdleParts) -> String {
    let reason = match part {
        Part::Rule(_) => return format!("the par does not depend on {}", name(part)),
        Part::Body => "a head that grows as long has the same par",
        Part::Exits => "a shortest way to eat, then a plain walk, wins in par",
        Part::Gate(gate) => why_gate_is_idle(gate, idle),
        _ => "the par is the same without it",
    };
    format!("{} does not matter: {reason}", name(part))
}

fn why_gate_is_idle(gate: Position, idle: &IdleParts) -> &'static str {
    let keeps_par = |cell| idle.gate_replacements.contains(&(gate, cell));
    match (keeps_par(Cell::Empty), keeps_par(Cell::Wall)) {
        (true, true) => "floor and a wall both have the same par",
        (true, false) => "floor has the same par",
        (false, _) => "a wall has the same par",
    }
}
