//! Finds the change of one cell that makes a puzzle hardest.

use std::cmp::Reverse;

use super::analysis::{Analysis, Grade};
use super::parts::{IdleParts, idle_parts};
use crate::search::budget::Budget;
use crate::search::solver::{Limit, Verdict, solve};
use crate::{Cell, Game, Level, Position};

/// The most work for each search of one changed board, so that the others get their turn.
const WORK_PER_CHANGE: u64 = 40_000_000;

/// A change of one cell, and the puzzle that it makes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The cell to change.
    pub position: Position,
    /// What it becomes. [`Cell::Snake`] means that the head moves there.
    pub cell: Cell,
    /// The figures after the change. Its par is proven, and its grade and detours are known.
    pub analysis: Analysis,
    /// The ways of the puzzle before the change, if it can be won and they are known.
    pub ways_before: Option<u64>,
    /// The rules and pieces that are not proven to matter after the change.
    pub idle: IdleParts,
    /// How many other changes were too large to judge, or were not reached before the stop.
    pub undecided: usize,
}

impl Change {
    /// Whether the puzzle is proven to have more ways after the change than before.
    pub fn adds_ways(&self) -> bool {
        match (self.ways_before, self.analysis.ways) {
            (Some(before), Some(after)) => after > before,
            _ => false,
        }
    }

    /// Each part that is not proven to matter is a flaw, and so is having more ways.
    fn flaws(&self) -> usize {
        self.idle.proven.len() + self.idle.undecided.len() + usize::from(self.adds_ways())
    }

    fn is_better_than(&self, other: Option<&Self>) -> bool {
        let rank = |change: &Self| (Reverse(change.flaws()), Difficulty::of(&change.analysis));
        Some(rank(self)) > other.map(rank)
    }
}

/// Tries every change of one cell, and gives the one that makes the puzzle hardest: the highest
/// grade, then the most detours, then the longest par, then the fewest ways. It adds no piece, and
/// a snake with a drawn body stays as it is.
///
/// Among the changes that make the puzzle harder, those with the fewest flaws come first. It is a
/// flaw to [add ways](Change::adds_ways), and so is each part that is left [idle](Change::idle).
///
/// `None` if it found none that makes the puzzle harder than it is. For a puzzle that cannot be
/// won, any change that allows a win counts. When stopped, it gives the best so far.
pub fn hardest_change(level: &Level, keep_going: impl FnMut() -> bool) -> Option<Change> {
    seek_hardest_change(level, |_| {}, keep_going)
}

/// [`hardest_change`], which also hands `on_harder` each change that is the best so far.
pub fn seek_hardest_change(
    level: &Level,
    mut on_harder: impl FnMut(&Change),
    mut keep_going: impl FnMut() -> bool,
) -> Option<Change> {
    let unchanged = analyse_if_harder(level, None, &mut keep_going).ok()?;
    let mut to_beat = unchanged.as_ref().map(Difficulty::of);
    let ways_before = unchanged.and_then(|analysis| analysis.ways);
    let mut undecided = count_changes(level);
    let mut best = None;
    for (position, cell) in changes(level) {
        let mut builder = level.to_builder();
        builder.set_cell(position, cell).ok()?;
        let Ok(changed) = builder.build() else {
            undecided -= 1;
            continue;
        };
        let harder = match analyse_if_harder(&changed, to_beat, &mut keep_going) {
            Ok(harder) => harder,
            Err(Limit::Cancelled) => break,
            Err(_) => continue,
        };
        undecided -= 1;
        let Some(analysis) = harder else {
            continue;
        };
        let mut change = Change {
            position,
            cell,
            analysis,
            ways_before,
            idle: IdleParts::default(),
            undecided,
        };
        // Each part costs a search, so they are judged only if the change could still be the best.
        if change.is_better_than(best.as_ref()) {
            let par = change.analysis.solution.moves.len();
            let goes_on = |work| work < WORK_PER_CHANGE && keep_going();
            change.idle = idle_parts(&changed, Some(par), goes_on);
        }
        if change.is_better_than(best.as_ref()) {
            if change.flaws() == 0 {
                to_beat = Some(Difficulty::of(&change.analysis));
            }
            on_harder(&change);
            best = Some(change);
        }
    }
    best.map(|change| Change {
        undecided,
        ..change
    })
}

/// What a cell may become. Moving the head would take a drawn body off the board.
fn new_cells(level: &Level) -> &'static [Cell] {
    if level.body().is_empty() {
        &[Cell::Wall, Cell::Food, Cell::Empty, Cell::Snake]
    } else {
        &[Cell::Wall, Cell::Food, Cell::Empty]
    }
}

/// Each cell off the snake in reading order, with each other thing that it may become.
fn changes(level: &Level) -> impl Iterator<Item = (Position, Cell)> {
    let board = level.board();
    let cols = board.cols();
    (0..board.rows() * cols)
        .map(move |index| Position::new(index / cols, index % cols))
        .filter(move |&position| board[position] != Cell::Snake)
        .flat_map(move |position| new_cells(level).iter().map(move |&cell| (position, cell)))
        .filter(move |&(position, cell)| board[position] != cell)
}

/// The number of [`changes`], which would take too long to step through on a huge board.
fn count_changes(level: &Level) -> usize {
    let board = level.board();
    let off_snake = board.rows() * board.cols() - level.snake().count();
    let already_there = [Cell::Wall, Cell::Food, Cell::Empty].map(|cell| board.count(cell.into()));
    off_snake * new_cells(level).len() - already_there.iter().sum::<usize>()
}

/// Sorts from easy to hard, by its fields in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Difficulty {
    grade: Option<Grade>,
    detours: Option<u32>,
    par: usize,
    ways: Reverse<u64>,
}

impl Difficulty {
    fn of(analysis: &Analysis) -> Self {
        Self {
            grade: analysis.grade,
            detours: analysis.detours,
            par: analysis.solution.moves.len(),
            ways: Reverse(analysis.ways.unwrap_or(u64::MAX)),
        }
    }
}

/// The figures of `level`, if it can be won and is harder than `to_beat`.
fn analyse_if_harder(
    level: &Level,
    to_beat: Option<Difficulty>,
    keep_going: &mut impl FnMut() -> bool,
) -> Result<Option<Analysis>, Limit> {
    let game = Game::new(level);
    let mut is_stopped = !keep_going();
    let mut goes_on = |work| {
        is_stopped = is_stopped || !keep_going();
        !is_stopped && work < WORK_PER_CHANGE
    };
    let mut analysis = Analysis::new(solve(&game, |progress| goes_on(progress.work)));
    if analysis.solution.verdict == Verdict::Shortest {
        _ = analysis.add_grade(&game, &mut Budget::new(|spent| goes_on(spent.work)));
    }
    let is_graded = analysis.detours.is_some();
    // Ways only break ties, so they are counted only if a single way would make this the hardest.
    let with_one_way = Difficulty {
        ways: Reverse(1),
        ..Difficulty::of(&analysis)
    };
    if is_graded && Some(with_one_way) > to_beat {
        _ = analysis.add_ways(&game, &mut Budget::new(|spent| goes_on(spent.work)));
    }

    if is_stopped {
        Err(Limit::Cancelled)
    } else if is_graded {
        let is_harder = Some(Difficulty::of(&analysis)) > to_beat;
        Ok(is_harder.then_some(analysis))
    } else if analysis.solution.verdict == Verdict::Unsolvable {
        Ok(None)
    } else {
        Err(Limit::Memory)
    }
}
