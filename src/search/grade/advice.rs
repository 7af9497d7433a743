//! What an author can do about a puzzle: drop a rule, change a cell, or see how near a win is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::analysis::{Analysis, Grade};
use super::states::{MAX_STATES, States};
use crate::level::Key;
use crate::search::budget::Budget;
use crate::search::solver::{Limit, Verdict, solve};
use crate::{Cell, Food, Game, Level, Position};

/// The most work for each search of one changed board, so that the others get their turn.
const WORK_PER_CHANGE: u64 = 40_000_000;

/// The rules that the par does not depend on: with its default, each is proven to give the same.
pub fn idle_rules(level: &Level, mut keep_going: impl FnMut() -> bool) -> Vec<Key> {
    let mut par = |level: &Level| {
        let solution = solve(&Game::new(level), |_| keep_going());
        (solution.verdict == Verdict::Shortest).then_some(solution.moves.len())
    };
    let Some(with_all) = par(level) else {
        return Vec::new();
    };
    let is_idle = |&key: &Key| {
        let mut builder = level.to_builder();
        builder.clear_option(key);
        builder.rules() != level.rules()
            && builder
                .build()
                .is_ok_and(|level| par(&level) == Some(with_all))
    };
    [Key::Tail, Key::Edges, Key::Goal, Key::Length]
        .into_iter()
        .filter(is_idle)
        .collect()
}

/// The highest score that can be reached in a puzzle, which shows how near a hopeless one is to
/// a win. `None` if it is unknown, or if food respawns.
pub fn most_food(game: &Game, mut keep_going: impl FnMut() -> bool) -> Option<u32> {
    if game.rules().food != Food::Fixed {
        return None;
    }
    let food = || game.board().positions_of(Cell::Food);
    let to_win = (game.score() + food().count() as u32).min(game.rules().goal.unwrap_or(u32::MAX));
    let within_reach = game.score() + food().filter(|&at| !game.is_cut_off(at)).count() as u32;
    let ceiling = match solve(game, |_| keep_going()).verdict {
        Verdict::Shortest | Verdict::Won => return Some(to_win),
        Verdict::Unsolvable => within_reach.min(to_win.saturating_sub(1)),
        Verdict::GaveUp => return None,
    };
    let mut budget = Budget::new(|_| keep_going());
    let mut states = States::new(game, MAX_STATES);
    let (search, mut most) = (states.new_search(), game.score());
    // A best-first search, which goes on from the highest score.
    let mut pending = BinaryHeap::from([(most, Reverse(States::START))]);
    while let Some((score, Reverse(id))) = pending.pop() {
        most = most.max(score);
        if most >= ceiling {
            break;
        }
        for next in states.successors(id, &mut budget).ok()? {
            if states.visit(next, search) {
                pending.push((
                    game.score() + states.eaten(next).count_ones(),
                    Reverse(next),
                ));
            }
        }
    }
    Some(most)
}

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
    /// How many other changes were too large to judge, or were not reached before the stop.
    pub undecided: usize,
}

/// Tries every change of one cell, and gives the one that makes the puzzle hardest: the highest
/// grade, then the most detours, then the longest par, then the fewest ways.
///
/// `None` if it found none that makes the puzzle harder than it is. For a puzzle that cannot be
/// won, any change that allows a win counts. When stopped, it gives the best so far.
pub fn hardest_change(level: &Level, mut keep_going: impl FnMut() -> bool) -> Option<Change> {
    let (rows, cols) = (level.board().rows(), level.board().cols());
    let positions = (0..rows * cols).map(|index| Position::new(index / cols, index % cols));
    let changes = positions
        .filter(|&position| position != level.start())
        .flat_map(|position| {
            [Cell::Wall, Cell::Food, Cell::Empty, Cell::Snake].map(|cell| (position, cell))
        })
        .filter(|&(position, cell)| level.board().get(position) != Some(cell));

    let unchanged = analyse_if_harder(level, None, &mut keep_going);
    let mut to_beat = unchanged.ok()?.as_ref().map(difficulty);
    let (mut best, mut undecided) = (None, 3 * (rows * cols - 1));
    for (position, cell) in changes {
        let mut builder = level.to_builder();
        let changed = builder
            .set_cell(position, cell)
            .and_then(|()| builder.build());
        match changed.map_or(Ok(None), |level| {
            analyse_if_harder(&level, to_beat, &mut keep_going)
        }) {
            Ok(harder) => {
                undecided -= 1;
                if let Some(analysis) = harder {
                    to_beat = Some(difficulty(&analysis));
                    best = Some((position, cell, analysis));
                }
            }
            Err(Limit::Cancelled) => break,
            Err(_) => {}
        }
    }
    best.map(|(position, cell, analysis)| Change {
        position,
        cell,
        analysis,
        undecided,
    })
}

/// Sorts from easy to hard.
type Hardness = (Option<Grade>, Option<u32>, usize, Reverse<u64>);

fn difficulty(analysis: &Analysis) -> Hardness {
    let (par, ways) = (
        analysis.solution.moves.len(),
        analysis.ways.unwrap_or(u64::MAX),
    );
    (analysis.grade, analysis.detours, par, Reverse(ways))
}

/// The figures of `level`, if it can be won and is harder than `to_beat`.
fn analyse_if_harder(
    level: &Level,
    to_beat: Option<Hardness>,
    keep_going: &mut impl FnMut() -> bool,
) -> Result<Option<Analysis>, Limit> {
    let game = Game::new(level);
    let mut is_stopped = !keep_going();
    let mut goes_on = |work| {
        is_stopped = is_stopped || !keep_going();
        !is_stopped && work < WORK_PER_CHANGE
    };
    let mut analysis = Analysis::of(solve(&game, |progress| goes_on(progress.work)));
    if analysis.solution.verdict == Verdict::Shortest {
        _ = analysis.add_grade(&game, &mut Budget::new(|spent| goes_on(spent.work)));
    }
    // Ways only break ties, so they are counted only if one way would be enough.
    let (grade, detours, par, _) = difficulty(&analysis);
    if detours.is_some() && Some((grade, detours, par, Reverse(1))) > to_beat {
        _ = analysis.add_ways(&game, &mut Budget::new(|spent| goes_on(spent.work)));
    }
    match detours {
        _ if is_stopped => Err(Limit::Cancelled),
        Some(_) => Ok((Some(difficulty(&analysis)) > to_beat).then_some(analysis)),
        None if analysis.solution.verdict == Verdict::Unsolvable => Ok(None),
        None => Err(Limit::Memory),
    }
}
