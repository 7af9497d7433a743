//! Designs a puzzle of a given grade, or with given pieces, by simulated annealing: small random
//! changes, each kept if it makes the puzzle better, and now and then if it makes it a little worse.

use super::layout::lay_out;
use super::mutation::mutated;
use super::pieces::add_pieces;
use super::request::{GenerateError, Request, Spec, cells_for};
use super::score::Figures;
use super::tuning::Tuning;
use crate::board::Rng;
use crate::search::budget::Budget;
use crate::search::grade::{Grade, Intricacy, Part, PartTests, Survey, fits_grade};
use crate::search::solver::Limit;
use crate::{Cell, Game, Level};

const MOST_CELLS: usize = 1024;

/// The first board of a run has no more free cells than this, so that it has few states.
const FIRST_ROOM: usize = 36;

/// The search gives up after this much work.
const MOST_WORK: u64 = 800_000_000;

/// The work of setting up a board, beyond that for its cells.
const WORK_PER_BOARD: usize = 500;

/// Removing walls can open a board so far that each check is slow. After this much work, only
/// quick checks are made.
const THOROUGH_WORK: u64 = 200_000_000;

pub(super) fn design(
    request: &Request,
    mut spec: Spec,
    tuning: Tuning,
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
        spec.food = spec.food.min(tuning.most_food);
    }
    if request.wall_cells.is_none() {
        adjustable.push(Cell::Wall);
        let spare = cells - spec.food - 1 - cells_for(&request.pieces);
        spec.walls = (spare * 4 / 9).max(spare.saturating_sub(FIRST_ROOM));
    }
    let mut designer = Designer {
        adjustable,
        least_food: match spec.rules.goal {
            Some(goal) => goal as usize,
            // An exit needs no food, but a puzzle goes without only if that is asked for.
            None => spec.food.min(1),
        },
        capacity: tuning.first_capacity,
        drops_in_a_row: 0,
        tests: PartTests::new(tuning.target.rules_matter),
        tuning,
        work_before: budget.work(),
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
    let Some((level, figures)) = designer.best.clone() else {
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
    /// The kinds of cell whose number may change.
    adjustable: Vec<Cell>,
    least_food: usize,
    tuning: Tuning,
    tests: PartTests,
    /// The work that the budget had counted when this search began.
    work_before: u64,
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

/// A board that can be won, and what is known of it.
struct Candidate {
    level: Level,
    figures: Figures,
    /// The tests that its parts fail.
    failed: Vec<Part>,
}

/// What a search of all of a board's states shows.
enum Trial {
    Promising(Box<Candidate>),
    /// It cannot be won, has a cell walled off, has too little or too much food, is harder than is
    /// wanted, or scores too little.
    Rejected,
    TooManyStates,
}

impl Designer<'_, '_> {
    fn is_done(&self) -> bool {
        let work = self.budget.work() - self.work_before;
        let Some((_, best)) = self.best else {
            return work >= MOST_WORK;
        };
        work >= self.tuning.wanted_work || self.tuning.target.is_perfect(best)
    }

    /// One run of the search, which starts from `level`.
    fn anneal(&mut self, level: Level) -> Result<(), GenerateError> {
        let mut current = match self.try_out(level, i64::MIN)? {
            Trial::Promising(first) => first,
            Trial::Rejected => return Ok(()),
            Trial::TooManyStates => {
                self.note_drop();
                return Ok(());
            }
        };
        self.drops_in_a_row = 0;
        let mut score = self.tuning.target.score(current.figures, &current.failed);
        let mut highest = score;
        let mut since_highest = 0;
        while since_highest < self.tuning.patience && !self.is_done() {
            since_highest += 1;
            let Candidate { level, failed, .. } = current.as_ref();
            let Some(changed) = mutated(level, &self.adjustable, failed, &self.tuning, self.rng)
            else {
                continue;
            };
            // How many points this change may lose. Each further `temperature` is half as likely.
            // Whole numbers keep a seed's puzzle the same on every platform.
            let slack = self.tuning.temperature * i64::from(self.rng.next_u64().trailing_zeros());
            let Trial::Promising(changed) = self.try_out(changed, score - slack)? else {
                continue;
            };
            if changed.failed.is_empty() && self.beats_best(changed.figures) {
                self.best = Some((changed.level.clone(), changed.figures));
            }
            let new_score = self.tuning.target.score(changed.figures, &changed.failed);
            if new_score >= score - slack {
                current = changed;
                score = new_score;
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
            self.capacity = (2 * self.capacity).min(self.tuning.last_capacity);
        }
    }

    /// Whether these figures meet the request, and score higher than those of the best puzzle.
    fn beats_best(&self, figures: Figures) -> bool {
        let target = &self.tuning.target;
        let is_higher = match self.best {
            Some((_, best)) => target.score(figures, &[]) > target.score(best, &[]),
            None => true,
        };
        target.accepts(figures) && is_higher
    }

    /// Judges `level`, unless it turns out neither to reach `least_score` nor to beat the best.
    fn try_out(&mut self, level: Level, least_score: i64) -> Result<Trial, GenerateError> {
        let game = Game::new(&level);
        let board = level.board();
        let cells = board.rows() * board.cols();
        self.budget.spend(WORK_PER_BOARD + 2 * cells)?;
        let is_all_joined = game.room() + board.count(Cell::Wall.into()) == cells;
        let food = board.count(Cell::Food.into());
        if !is_all_joined || food < self.least_food || food > self.tuning.most_food {
            return Ok(Trial::Rejected);
        }
        let measured = self.measure(&game, least_score);
        self.too_open += if measured.is_ok() { -1 } else { 1 };
        let (mut survey, figures) = match measured {
            Ok(Some(measured)) => measured,
            Ok(None) => return Ok(Trial::Rejected),
            Err(Limit::Cancelled) => return Err(GenerateError::Stopped),
            Err(_) => return Ok(Trial::TooManyStates),
        };
        // A board without its gate or its body has more states.
        let failed = self
            .tests
            .failed(&mut survey, 2 * self.capacity, self.budget)?;
        let candidate = Candidate {
            level,
            figures,
            failed,
        };
        Ok(Trial::Promising(Box::new(candidate)))
    }

    /// The figures of a promising game. Each is taken to be at its best until it is known, so the
    /// work stops as soon as one of them rules the game out.
    fn measure(
        &mut self,
        game: &Game,
        least_score: i64,
    ) -> Result<Option<(Survey, Figures)>, Limit> {
        if let Some(grade) = self.tuning.highest_grade
            && !fits_grade(game, grade, self.capacity, self.budget)?
        {
            return Ok(None);
        }
        let Some(mut survey) = Survey::new(game, self.capacity, self.budget)? else {
            return Ok(None);
        };
        let mut figures = self.tuning.target.at_best(survey.par, survey.ways);
        let wants_intricacy = figures.intricacy != Intricacy::default();
        if wants_intricacy {
            figures.intricacy.crossings = survey.crossings();
            figures.intricacy.gate_passes = survey.gate_passes();
            figures.intricacy.refusals = survey.refusals();
        }
        if !self.is_promising(figures, least_score) {
            return Ok(None);
        }
        (figures.grade, figures.detours) = survey.grade(self.budget)?;
        if wants_intricacy && self.is_promising(figures, least_score) {
            figures.intricacy.traps = survey.traps(self.budget)?;
        }
        if wants_intricacy && self.is_promising(figures, least_score) {
            figures.intricacy.luck = survey.luck(self.budget)?;
        }
        Ok(self
            .is_promising(figures, least_score)
            .then_some((survey, figures)))
    }

    fn is_promising(&self, figures: Figures, least_score: i64) -> bool {
        self.tuning.target.score(figures, &[]) >= least_score || self.beats_best(figures)
    }

    /// Removes the food and the walls without which all the figures stay the same, and every part
    /// still matters.
    fn simplify(&mut self, mut level: Level, figures: Figures) -> Result<Level, GenerateError> {
        let thorough_until = self.budget.work() + THOROUGH_WORK;
        let score = self.tuning.target.score(figures, &[]);
        let mut removable = self.adjustable.clone();
        removable.retain(|&cell| cell != Cell::Empty);
        loop {
            let before = level.clone();
            for &cell in &removable {
                for position in before.board().positions_of(cell) {
                    self.capacity = if self.budget.work() < thorough_until {
                        self.tuning.last_capacity
                    } else {
                        self.tuning.first_capacity
                    };
                    let mut builder = level.to_builder();
                    builder.set_cell(position, Cell::Empty)?;
                    if let Trial::Promising(simpler) = self.try_out(builder.build()?, score)?
                        && simpler.figures == figures
                        && simpler.failed.is_empty()
                    {
                        level = simpler.level;
                    }
                }
            }
            if level == before {
                return Ok(level);
            }
        }
    }
}
