//! Designs a puzzle of a given grade by simulated annealing: small random changes, each kept if
//! it makes the puzzle better, and now and then if it makes it a little worse.

use super::layout::lay_out;
use super::request::{GenerateError, Request, Spec};
use crate::board::Rng;
use crate::search::budget::Budget;
use crate::search::grade::{Figures, Grade, measure};
use crate::search::solver::Limit;
use crate::{Cell, Direction, Game, Level, Position};

const MOST_CELLS: usize = 1024;
const MOST_WAYS: u64 = 4;

/// A longer par makes a puzzle more tiring, not better.
const LONG_PAR: usize = 45;

/// The first board of a run has no more free cells than this, so that it has few states.
const FIRST_ROOM: usize = 36;

/// The search goes on for this much work to improve a puzzle, and for this much to find one.
const WANTED_WORK: u64 = 40_000_000;
const MOST_WORK: u64 = 800_000_000;

/// A board with more states than this is dropped during the search, because many small boards
/// are worth more than one large one. The limit doubles whenever a first board exceeds it.
const FIRST_CAPACITY: usize = 1000;
const MOST_CAPACITY: usize = 200_000;

/// Removing walls can open a board so far that each check is slow. After this much work, only
/// quick checks are made.
const THOROUGH_WORK: u64 = 200_000_000;

/// A run starts afresh after this many changes without a new best score.
const PATIENCE: usize = 1500;

/// A change that loses this many points is kept half of the time.
const TEMPERATURE: i64 = 2;

pub(super) fn design(
    request: &Request,
    mut spec: Spec,
    grade: Grade,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Level, GenerateError> {
    let cells = spec.rows * spec.cols;
    if cells > MOST_CELLS {
        return Err(GenerateError::TooLargeToGrade { most: MOST_CELLS });
    } else if grade != Grade::Easy && (spec.food == 1 || spec.rules.goal == Some(1)) {
        return Err(GenerateError::AlwaysEasy);
    }
    let mut adjustable = vec![Cell::Empty];
    if request.food_cells.is_none() {
        adjustable.push(Cell::Food);
        spec.food = spec.food.min(spec.rules.goal.unwrap_or(0).max(4) as usize);
    }
    if request.wall_cells.is_none() {
        adjustable.push(Cell::Wall);
        let spare = cells - spec.food - 1;
        spec.walls = (spare * 4 / 9).max(spare.saturating_sub(FIRST_ROOM));
    }
    let mut designer = Designer {
        grade,
        adjustable,
        capacity: FIRST_CAPACITY,
        best: None,
        too_open: 0,
        rng,
        budget,
    };
    while !designer.is_done() {
        let level = lay_out(&spec, designer.rng, designer.budget)?;
        designer.anneal(level)?;
    }
    let is_too_open = designer.too_open > 0;
    let not_found = GenerateError::GradeNotFound { grade, is_too_open };
    let (level, figures) = designer.best.take().ok_or(not_found)?;
    let level = designer.simplify(level, figures)?;
    Ok(level.with_par(figures.par as u64))
}

struct Designer<'a, 'b> {
    grade: Grade,
    /// The kinds of cell whose number may change.
    adjustable: Vec<Cell>,
    capacity: usize,
    /// The best puzzle so far that has the grade and few ways.
    best: Option<(Level, Figures)>,
    /// The boards that had too many states, less those that did not.
    too_open: i64,
    rng: &'a mut Rng,
    budget: &'a mut Budget<'b>,
}

impl Designer<'_, '_> {
    fn is_done(&self) -> bool {
        self.budget.work()
            >= if self.best.is_some() {
                WANTED_WORK
            } else {
                MOST_WORK
            }
    }

    fn anneal(&mut self, mut level: Level) -> Result<(), GenerateError> {
        let Some(first) = self.judge(&level)? else {
            self.capacity = (2 * self.capacity).min(MOST_CAPACITY);
            return Ok(());
        };
        let mut score = self.score(first);
        let (mut highest, mut since_highest) = (score, 0);
        while since_highest < PATIENCE && !self.is_done() {
            since_highest += 1;
            let Some(changed) = self.change(&level) else {
                continue;
            };
            let Some(figures) = self.judge(&changed)? else {
                continue;
            };
            let new_score = self.score(figures);
            let is_best = self
                .best
                .as_ref()
                .is_none_or(|&(_, best)| new_score > self.score(best));
            if figures.grade == self.grade && figures.ways <= MOST_WAYS && is_best {
                self.best = Some((changed.clone(), figures));
            }
            // Whole numbers keep a seed's puzzle the same on every platform.
            let slack = TEMPERATURE * i64::from(self.rng.next_u64().trailing_zeros());
            if new_score + slack >= score {
                (level, score) = (changed, new_score);
            }
            if score > highest {
                (highest, since_highest) = (score, 0);
            }
        }
        Ok(())
    }

    fn score(&self, figures: Figures) -> i64 {
        let miss = (figures.grade as i64 - self.grade as i64).abs();
        let detours = if miss == 0 { figures.detours.min(3) } else { 0 };
        let doubled_log_ways = u128::from(figures.ways).pow(2).ilog2();
        let par = figures.par.min(LONG_PAR) as i64;
        par - 30 * miss + 10 * i64::from(detours) - 2 * i64::from(doubled_log_ways)
    }

    /// `level` with one cell changed or two swapped, unless that changes nothing.
    fn change(&mut self, level: &Level) -> Option<Level> {
        let board = level.board();
        let (one, other) = (self.position_in_reach(level), self.position_in_reach(level));
        let (old, mut builder) = (board[one], level.to_builder());
        let mut new = self.adjustable[self.rng.below(self.adjustable.len())];
        if self.rng.below(2) == 0 || !self.adjustable.contains(&old) {
            new = board[other];
            builder.set_cell(other, old).ok()?;
        }
        builder.set_cell(one, new).ok()?;
        builder.build().ok().filter(|_| new != old)
    }

    /// A random cell that is no wall, or that touches such a cell.
    fn position_in_reach(&mut self, level: &Level) -> Position {
        let board = level.board();
        loop {
            let position =
                Position::new(self.rng.below(board.rows()), self.rng.below(board.cols()));
            let beside =
                Direction::ALL.map(|way| board.neighbour(position, way, level.rules().edges));
            if beside
                .into_iter()
                .flatten()
                .chain([position])
                .any(|at| board[at] != Cell::Wall)
            {
                return position;
            }
        }
    }

    /// The figures of a board that can be won, has no cell walled off, and has food for its goal.
    fn judge(&mut self, level: &Level) -> Result<Option<Figures>, GenerateError> {
        let (game, board) = (Game::new(level), level.board());
        let (cells, count) = (board.rows() * board.cols(), |cell| {
            board.positions_of(cell).count()
        });
        self.budget.spend(500 + 2 * cells)?;
        if game.room() + count(Cell::Wall) < cells
            || count(Cell::Food) < level.rules().goal.unwrap_or(1) as usize
        {
            return Ok(None);
        }
        let figures = measure(&game, self.capacity, self.budget);
        self.too_open += if figures.is_ok() { -1 } else { 1 };
        match figures {
            Err(Limit::Cancelled) => Err(GenerateError::Stopped),
            _ => Ok(figures.ok().flatten()),
        }
    }

    /// Removes the food and the walls without which all the figures stay the same.
    fn simplify(&mut self, mut level: Level, figures: Figures) -> Result<Level, GenerateError> {
        let thorough_until = self.budget.work() + THOROUGH_WORK;
        loop {
            let before = level.clone();
            for cell in self
                .adjustable
                .clone()
                .into_iter()
                .filter(|&cell| cell != Cell::Empty)
            {
                for position in before.board().positions_of(cell) {
                    let is_thorough = self.budget.work() < thorough_until;
                    self.capacity = if is_thorough {
                        MOST_CAPACITY
                    } else {
                        FIRST_CAPACITY
                    };
                    let mut builder = level.to_builder();
                    builder.set_cell(position, Cell::Empty)?;
                    let simpler = builder.build()?;
                    if self.judge(&simpler)? == Some(figures) {
                        level = simpler;
                    }
                }
            }
            if level == before {
                return Ok(level);
            }
        }
    }
}
