//! Which rules and pieces a puzzle's par depends on. One that makes no difference is *idle*.

use super::exits::earliest_plain_walk;
use super::states::{MAX_STATES, States};
use super::ways::wins_in_par;
use crate::level::Key;
use crate::search::budget::Budget;
use crate::search::solver::{Limit, Progress, Verdict, solve};
use crate::{Cell, Game, Level, LevelBuilder, Position};

/// A rule or a piece of a puzzle. Each variant says when it matters. A change that leaves no win
/// counts as a change of the par.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// A rule matters if the par differs with its default.
    Rule(Key),
    /// The drawn body matters if the par differs from that of a head that grows to its length.
    Body,
    /// The exits matter unless there is food, and some shortest win is a shortest way of eating it
    /// and then a walk that passes no gate and is as short as walls alone allow. They are judged
    /// together, so that walk goes to the nearest.
    Exits,
    /// A plate matters if the par differs without it, or if it is the only one.
    Plate(Position),
    /// A gate matters if the par differs both with an empty cell and with a wall in its place.
    Gate(Position),
}

/// The parts of a puzzle that are not proven to matter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct IdleParts {
    /// The parts that are proven not to matter.
    pub proven: Vec<Part>,
    /// The parts on which a search was stopped, or met a limit.
    pub undecided: Vec<Part>,
    /// Each gate in `proven`, with what is proven to give the same par in its place:
    /// [`Cell::Empty`] or [`Cell::Wall`]. A gate for which both do is listed twice.
    pub gate_replacements: Vec<(Position, Cell)>,
}

/// The rules that the par does not depend on: with its default, each is proven to give the same.
pub fn idle_rules(level: &Level, mut keep_going: impl FnMut() -> bool) -> Vec<Key> {
    let solution = solve(&Game::new(level), |_| keep_going());
    if solution.verdict != Verdict::Shortest {
        return Vec::new();
    }
    let par = solution.moves.len();
    let mut judge = SolverJudge {
        keep_going: |_| keep_going(),
    };
    rules_of(level)
        .filter(|&key| test_idle(Part::Rule(key), level, par, &mut judge) == Ok(true))
        .collect()
}

/// Judges each rule and piece of `level`. Without a proven `par`, all are undecided.
/// `keep_going` is told the work of the search that is under way.
pub(super) fn idle_parts(
    level: &Level,
    par: Option<usize>,
    keep_going: impl FnMut(u64) -> bool,
) -> IdleParts {
    let mut judge = SolverJudge { keep_going };
    let mut idle = IdleParts::default();
    for part in rules_of(level).map(Part::Rule).chain(pieces_of(level)) {
        let par = match par {
            Some(par) if (judge.keep_going)(0) => par,
            _ => {
                idle.undecided.push(part);
                continue;
            }
        };
        let answer = match part {
            Part::Gate(gate) => gate_replacements(gate, level, par, &mut judge).map(|cells| {
                idle.gate_replacements
                    .extend(cells.iter().map(|&cell| (gate, cell)));
                !cells.is_empty()
            }),
            _ => test_idle(part, level, par, &mut judge),
        };
        match answer {
            Ok(true) => idle.proven.push(part),
            Ok(false) => {}
            Err(_) => idle.undecided.push(part),
        }
    }
    idle
}

/// The rules of `level` that differ from a puzzle's defaults.
pub(super) fn rules_of(level: &Level) -> impl Iterator<Item = Key> {
    let is_set = |&key: &Key| {
        let mut builder = level.to_builder();
        builder.clear_option(key);
        builder.rules() != level.rules()
    };
    [Key::Tail, Key::Edges, Key::Goal, Key::Length]
        .into_iter()
        .filter(is_set)
}

pub(super) fn pieces_of(level: &Level) -> Vec<Part> {
    let board = level.board();
    let mut pieces = Vec::new();
    if !level.body().is_empty() {
        pieces.push(Part::Body);
    }
    if board.count(Cell::Exit.into()) > 0 {
        pieces.push(Part::Exits);
    }
    pieces.extend(board.positions_of(Cell::Plate).map(Part::Plate));
    pieces.extend(board.positions_of(Cell::Gate).map(Part::Gate));
    pieces
}

/// Whether `part` does not matter, as [`Part`] defines that.
pub(super) fn test_idle(
    part: Part,
    level: &Level,
    par: usize,
    judge: &mut impl Judge,
) -> Result<bool, Limit> {
    let board = level.board();
    match part {
        Part::Rule(key) => {
            let mut changed = level.to_builder();
            changed.clear_option(key);
            judge.has_par(&changed, par)
        }
        Part::Body => judge.has_par(&head_alone(level), par),
        Part::Exits if board.count(Cell::Food.into()) == 0 => Ok(false),
        Part::Exits => {
            let Some(eating) = judge.earliest_plain_walk(&Game::new(level), par)? else {
                return Ok(false);
            };
            let exits = board.positions_of(Cell::Exit);
            judge.has_par(&replaced(level, exits, Cell::Empty), eating)
        }
        Part::Plate(_) if board.count(Cell::Plate.into()) == 1 => Ok(false),
        Part::Plate(plate) => judge.has_par(&replaced(level, [plate], Cell::Empty), par),
        Part::Gate(gate) => Ok(!gate_replacements(gate, level, par, judge)?.is_empty()),
    }
}

/// Which of an empty cell and a wall are proven to give the same par in place of `gate`. A search
/// that met a limit is an error only if the other does not settle that the gate is idle.
fn gate_replacements(
    gate: Position,
    level: &Level,
    par: usize,
    judge: &mut impl Judge,
) -> Result<Vec<Cell>, Limit> {
    let mut cells = Vec::new();
    let mut limit = None;
    for cell in [Cell::Empty, Cell::Wall] {
        match judge.has_par(&replaced(level, [gate], cell), par) {
            Ok(true) => cells.push(cell),
            Ok(false) => {}
            Err(met) => limit = Some(met),
        }
    }
    match limit {
        Some(limit) if cells.is_empty() => Err(limit),
        _ => Ok(cells),
    }
}

/// `level` with `cell` at each of `positions`.
pub(super) fn replaced(
    level: &Level,
    positions: impl IntoIterator<Item = Position>,
    cell: Cell,
) -> LevelBuilder {
    let mut builder = level.to_builder();
    for position in positions {
        // Only a position off the board is refused.
        _ = builder.set_cell(position, cell);
    }
    builder
}

/// `level` without its drawn body, and with a `length` that grows the snake as long.
fn head_alone(level: &Level) -> LevelBuilder {
    let mut rules = level.rules();
    rules.length = rules.length.max(level.snake().count() as u32);
    let mut builder = replaced(level, level.body().iter().copied(), Cell::Empty);
    builder.set_rules(rules);
    builder
}

/// A way to answer the two questions that [`test_idle`] asks.
pub(super) trait Judge {
    /// Whether the shortest win of `game` takes exactly `moves`.
    fn wins_in_exactly(&mut self, game: &Game, moves: usize) -> Result<bool, Limit>;

    /// The answer of [`earliest_plain_walk`] for a game with this `par`.
    fn earliest_plain_walk(&mut self, game: &Game, par: usize) -> Result<Option<usize>, Limit>;

    /// Whether `changed` is still a level, and has this par.
    fn has_par(&mut self, changed: &LevelBuilder, par: usize) -> Result<bool, Limit> {
        match changed.build() {
            Ok(level) => self.wins_in_exactly(&Game::new(&level), par),
            Err(_) => Ok(false),
        }
    }
}

/// Asks the solver, which can take a puzzle of any size.
struct SolverJudge<F> {
    keep_going: F,
}

impl<F: FnMut(u64) -> bool> Judge for SolverJudge<F> {
    fn wins_in_exactly(&mut self, game: &Game, moves: usize) -> Result<bool, Limit> {
        // The search stops as soon as its bounds rule that number out.
        let is_possible = |progress: &Progress| {
            progress.lower_bound <= moves && progress.best.is_none_or(|best| best >= moves)
        };
        let solution = solve(game, |progress| {
            is_possible(progress) && (self.keep_going)(progress.work)
        });
        match solution.verdict {
            Verdict::Shortest => Ok(solution.moves.len() == moves),
            Verdict::Unsolvable => Ok(false),
            Verdict::Won if solution.moves.len() < moves => Ok(false),
            _ if solution.lower_bound > moves => Ok(false),
            _ => Err(solution.limit.unwrap_or(Limit::Cancelled)),
        }
    }

    fn earliest_plain_walk(&mut self, game: &Game, par: usize) -> Result<Option<usize>, Limit> {
        let mut states = States::new(game, MAX_STATES);
        let mut budget = Budget::new(|spent| (self.keep_going)(spent.work));
        wins_in_par(game, &mut states, par, &mut budget)?;
        earliest_plain_walk(&mut states, par, &mut budget)
    }
}
