//! Designs a puzzle of a given grade, or with given pieces, by simulated annealing: small random
//! changes, each kept if it makes the puzzle better, and now and then if it makes it a little worse.

use super::layout::lay_out;
use super::mutation::mutated;
use super::pieces::add_pieces;
use super::request::{GenerateError, Request, Spec, cells_for};
use super::tuning::Tuning;
use crate::board::Rng;
use crate::search::budget::Budget;
use crate::search::grade::{Figures, Grade, Part, failed_tests, fits_grade, measure};
use crate::search::solver::Limit;
use crate::{Cell, Game, Level};

const MOST_CELLS: usize = 1024;
const MOST_WAYS: u64 = 4;

/// A longer par makes a puzzle more tiring, not better.
const LONG_PAR: usize = 45;

/// What a board's score loses for each test that a piece fails.
const FAILED_TEST_COST: i64 = 20;

/// Until all its pieces matter, a board gains nothing by a longer par than this. A long and tight
/// solution would leave them no room to move.
const MODEST_PAR: usize = 20;

/// The first board of a run has no more free cells than this, so that it has few states.
const FIRST_ROOM: usize = 36;

/// The search gives up after this much work.
const MOST_WORK: u64 = 800_000_000;

/// The work of setting up a board, beyond that for its cells.
const WORK_PER_BOARD: usize = 500;

/// The most states of any board that is judged.
const MOST_CAPACITY: usize = 200_000;

/// Removing walls can open a board so far that each check is slow. After this much work, only
/// quick checks are made.
const THOROUGH_WORK: u64 = 200_000_000;

/// A run starts afresh after this many changes without a new best score.
const PATIENCE: usize = 1500;

pub(super) fn design(
    request: &Request,
    mut spec: Spec,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Level, GenerateError> {
    let cells = spec.rows * spec.cols;
    if cells > MOST_CELLS {
        return Err(GenerateError::TooLargeToDesign { most: MOST_CELLS });
    }
    if request.pieces.is_empty() && request.grade != Some(Grade::Easy) && spec.takes_one_meal() {
        return Err(GenerateError::AlwaysEasy);
    }
    let mut adjustable = vec![Cell::Empty];
    if request.food_cells.is_none() {
        adjustable.push(Cell::Food);
        spec.food = spec.food.min(spec.rules.goal.unwrap_or(0).max(4) as usize);
    }
    if request.wall_cells.is_none() {
        adjustable.push(Cell::Wall);
        let spare = cells - spec.food - 1 - cells_for(&request.pieces);
        spec.walls = (spare * 4 / 9).max(spare.saturating_sub(FIRST_ROOM));
    }
    let tuning = Tuning::of(request);
    let mut designer = Designer {
        grade: request.grade,
        adjustable,
        least_food: match spec.rules.goal {
            Some(goal) => goal as usize,
            // An exit needs no food, but a puzzle goes without only if that is asked for.
            None => spec.food.min(1),
        },
        capacity: tuning.first_capacity,
        drops_in_a_row: 0,
        tuning,
        best: None,
        too_open: 0,
        rng,
        budget,
    };
    while !designer.is_done() {
        let level = lay_out(&spec, designer.rng, designer.budget)?;
        match add_pieces(&level, &request.pieces, &designer.tuning, designer.rng) {
            Some(level) => designer.anneal(level)?,
            // This counts too, so that the search ends where the pieces never fit.
            None => designer.budget.spend(WORK_PER_BOARD)?,
        }
    }
    let Some((level, figures)) = designer.best.take() else {
        return Err(match request.grade {
            Some(grade) if request.pieces.is_empty() => GenerateError::GradeNotFound {
                grade,
                is_too_open: designer.too_open > 0,
            },
            _ => GenerateError::PiecesNotFound,
        });
    };
    let level = designer.simplify(level, figures)?;
    Ok(level.with_par(figures.par as u64))
}

struct Designer<'a, 'b> {
    /// Without one, any grade will do, and a harder one is better.
    grade: Option<Grade>,
    /// The kinds of cell whose number may change.
    adjustable: Vec<Cell>,
    least_food: usize,
    tuning: Tuning,
    /// The most states of a board that is judged now.
    capacity: usize,
    /// How many of the latest starting boards had more.
    drops_in_a_row: u32,
    /// The best puzzle so far that has the grade, few ways and no idle piece.
    best: Option<(Level, Figures)>,
    /// The boards that had too many states, less those that did not.
    too_open: i64,
    rng: &'a mut Rng,
    budget: &'a mut Budget<'b>,
}

/// What a search of all of a board's states shows.
#[derive(PartialEq, Eq)]
enum Trial {
    Winnable(Figures),
    /// It cannot be won, has a cell walled off, lacks food, or is harder than is wanted.
    Faulty,
    TooManyStates,
}

impl Designer<'_, '_> {
    fn is_done(&self) -> bool {
        match self.best {
            Some(_) => self.budget.work() >= self.tuning.wanted_work,
            None => self.budget.work() >= MOST_WORK,
        }
    }

    /// One run of the search, which starts from `level`.
    fn anneal(&mut self, mut level: Level) -> Result<(), GenerateError> {
        let first = match self.try_out(&level)? {
            Trial::Winnable(figures) => figures,
            Trial::Faulty => return Ok(()),
            Trial::TooManyStates => {
                self.note_drop();
                return Ok(());
            }
        };
        self.drops_in_a_row = 0;
        let mut failed = self.test_pieces(&level, first)?;
        let mut score = self.score(first, &failed);
        let mut highest = score;
        let mut since_highest = 0;
        while since_highest < PATIENCE && !self.is_done() {
            since_highest += 1;
            let Some(changed) = mutated(&level, &self.adjustable, &failed, &self.tuning, self.rng)
            else {
                continue;
            };
            let Trial::Winnable(figures) = self.try_out(&changed)? else {
                continue;
            };
            // How many points this change may lose. Each further `temperature` is half as likely.
            // Whole numbers keep a seed's puzzle the same on every platform.
            let slack = self.tuning.temperature * i64::from(self.rng.next_u64().trailing_zeros());
            let beats_best = self.beats_best(figures);
            // Testing the pieces takes several more searches, and can only lower the score.
            if !beats_best && self.score(figures, &[]) + slack < score {
                continue;
            }
            let now_failed = self.test_pieces(&changed, figures)?;
            if beats_best && now_failed.is_empty() {
                self.best = Some((changed.clone(), figures));
            }
            let new_score = self.score(figures, &now_failed);
            if new_score + slack >= score {
                level = changed;
                score = new_score;
                failed = now_failed;
            }
            if score > highest {
                highest = score;
                since_highest = 0;
            }
        }
        Ok(())
    }

    /// Counts a starting board that had too many states, and allows more if that keeps happening.
    fn note_drop(&mut self) {
        self.drops_in_a_row += 1;
        if self.drops_in_a_row == self.tuning.drops_to_double {
            self.drops_in_a_row = 0;
            self.capacity = (2 * self.capacity).min(MOST_CAPACITY);
        }
    }

    /// Whether these figures meet the request, and score higher than those of the best puzzle.
    fn beats_best(&self, figures: Figures) -> bool {
        let has_grade = self.grade.is_none_or(|grade| grade == figures.grade);
        let is_higher = match self.best {
            Some((_, best)) => self.score(figures, &[]) > self.score(best, &[]),
            None => true,
        };
        has_grade && figures.ways <= MOST_WAYS && is_higher
    }

    /// How good a board with these figures is, given the tests that its pieces have `failed`.
    fn score(&self, mut figures: Figures, failed: &[Part]) -> i64 {
        if !failed.is_empty() {
            // Until every piece matters, a longer par and fewer ways count only up to a point.
            figures.par = figures.par.min(MODEST_PAR);
            figures.ways = figures.ways.max(MOST_WAYS);
        }
        let aim = self.grade.unwrap_or(Grade::Hard);
        let miss = (figures.grade as i64 - aim as i64).abs();
        let detours = if miss == 0 { figures.detours.min(3) } else { 0 };
        let doubled_log_ways = u128::from(figures.ways).pow(2).ilog2();
        let par = figures.par.min(LONG_PAR) as i64;
        let gains = par + 10 * i64::from(detours);
        let losses = 30 * miss + 2 * i64::from(doubled_log_ways);
        gains - losses - FAILED_TEST_COST * failed.len() as i64
    }

    fn try_out(&mut self, level: &Level) -> Result<Trial, GenerateError> {
        let game = Game::new(level);
        let board = level.board();
        let cells = board.rows() * board.cols();
        self.budget.spend(WORK_PER_BOARD + 2 * cells)?;
        let is_all_joined = game.room() + board.count(Cell::Wall.into()) == cells;
        if !is_all_joined || board.count(Cell::Food.into()) < self.least_food {
            return Ok(Trial::Faulty);
        }
        let measured = self.measure(&game);
        self.too_open += if measured.is_ok() { -1 } else { 1 };
        match measured {
            Ok(Some(figures)) => Ok(Trial::Winnable(figures)),
            Ok(None) => Ok(Trial::Faulty),
            Err(Limit::Cancelled) => Err(GenerateError::Stopped),
            Err(_) => Ok(Trial::TooManyStates),
        }
    }

    fn measure(&mut self, game: &Game) -> Result<Option<Figures>, Limit> {
        if let Some(grade) = self.tuning.highest_grade
            && !fits_grade(game, grade, self.capacity, self.budget)?
        {
            return Ok(None);
        }
        measure(game, self.capacity, self.budget)
    }

    fn test_pieces(&mut self, level: &Level, figures: Figures) -> Result<Vec<Part>, GenerateError> {
        // A board without its gate or its body has more states.
        let capacity = 2 * self.capacity;
        Ok(failed_tests(level, figures.par, capacity, self.budget)?)
    }

    /// Removes the food and the walls without which all the figures stay the same, and every piece
    /// still matters.
    fn simplify(&mut self, mut level: Level, figures: Figures) -> Result<Level, GenerateError> {
        let thorough_until = self.budget.work() + THOROUGH_WORK;
        let mut removable = self.adjustable.clone();
        removable.retain(|&cell| cell != Cell::Empty);
        loop {
            let before = level.clone();
            for &cell in &removable {
                for position in before.board().positions_of(cell) {
                    self.capacity = if self.budget.work() < thorough_until {
                        MOST_CAPACITY
                    } else {
                        self.tuning.first_capacity
                    };
                    let mut builder = level.to_builder();
                    builder.set_cell(position, Cell::Empty)?;
                    let simpler = builder.build()?;
                    if self.try_out(&simpler)? == Trial::Winnable(figures)
                        && self.test_pieces(&simpler, figures)?.is_empty()
                    {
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
