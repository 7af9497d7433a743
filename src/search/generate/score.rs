//! What makes one puzzle better than another, in the search of `design.rs`.

use std::ops::RangeInclusive;

use crate::search::grade::{Grade, Intricacy, Part};

const MOST_WAYS: u64 = 4;

/// What a board gains for each detour, crossing, pass of a gate, refusal, trap and bit of luck.
const DETOUR_GAIN: i64 = 10;
const CROSSING_GAIN: i64 = 3;
const GATE_PASS_GAIN: i64 = 6;
const REFUSAL_GAIN: i64 = 6;
const TRAP_GAIN: i64 = 3;
const LUCK_GAIN: i64 = 2;

/// What it loses for each grade between its own and the one wanted, and for each test that a part
/// fails.
const WRONG_GRADE_COST: i64 = 30;
const FAILED_TEST_COST: i64 = 20;

/// Until all its parts matter, a board gains nothing by a longer par than this. A long and tight
/// solution would leave them no room to move.
const MODEST_PAR: usize = 20;

/// All the figures of a puzzle that can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Figures {
    pub par: usize,
    pub ways: u64,
    pub grade: Grade,
    pub detours: u32,
    /// It is measured only if some is wanted.
    pub intricacy: Intricacy,
}

/// The puzzle that is wanted.
pub(super) struct Target {
    /// Without one, any grade will do, and a harder one is better.
    pub grade: Option<Grade>,
    /// No other par will do.
    pub pars: RangeInclusive<usize>,
    /// A board loses a point for each move by which its par is outside this range.
    pub best_pars: RangeInclusive<usize>,
    /// More detours than this gain nothing, and nor does more intricacy.
    pub detours: u32,
    pub intricacy: Intricacy,
    /// No less will do.
    pub least_intricacy: Intricacy,
    /// Whether each rule has to matter, as each piece has to.
    pub rules_matter: bool,
}

impl Target {
    /// Whether a puzzle with these figures will do, if all its parts matter.
    pub fn accepts(&self, figures: Figures) -> bool {
        let has_grade = self.grade.is_none_or(|grade| grade == figures.grade);
        let least = self.least_intricacy;
        let is_intricate = figures.intricacy.capped_at(least) == least;
        has_grade && is_intricate && figures.ways <= MOST_WAYS && self.pars.contains(&figures.par)
    }

    /// The best figures that a board with this par and these ways can turn out to have.
    pub fn at_best(&self, par: usize, ways: u64) -> Figures {
        let grade = self.grade.unwrap_or(Grade::Hard);
        Figures {
            par,
            ways,
            grade,
            detours: if grade == Grade::Hard {
                self.detours
            } else {
                0
            },
            intricacy: self.intricacy,
        }
    }

    /// Whether no puzzle scores more than one with these figures.
    pub fn is_perfect(&self, figures: Figures) -> bool {
        let perfect = self.at_best(*self.best_pars.start(), 1);
        self.score(figures, &[]) == self.score(perfect, &[])
    }

    /// How good a board with these figures is, given the tests that its parts have `failed`.
    pub fn score(&self, mut figures: Figures, failed: &[Part]) -> i64 {
        let excess_par = figures.par.saturating_sub(*self.best_pars.end());
        if !failed.is_empty() {
            // Until every part matters, a longer par and fewer ways count only up to a point.
            figures.par = figures.par.min(MODEST_PAR);
            figures.ways = figures.ways.max(MOST_WAYS);
        }
        let aim = self.grade.unwrap_or(Grade::Hard);
        let miss = (figures.grade as i64 - aim as i64).abs();
        let mut score = figures.par.min(*self.best_pars.start()) as i64 - excess_par as i64;
        if miss == 0 {
            score += DETOUR_GAIN * i64::from(figures.detours.min(self.detours));
            let intricacy = figures.intricacy.capped_at(self.intricacy);
            score += CROSSING_GAIN * i64::from(intricacy.crossings);
            score += GATE_PASS_GAIN * i64::from(intricacy.gate_passes);
            score += REFUSAL_GAIN * i64::from(intricacy.refusals);
            score += TRAP_GAIN * i64::from(intricacy.traps);
            score += LUCK_GAIN * i64::from(intricacy.luck);
        }
        let doubled_log_ways = u128::from(figures.ways).pow(2).ilog2();
        score -= 2 * i64::from(doubled_log_ways);
        score - WRONG_GRADE_COST * miss - FAILED_TEST_COST * failed.len() as i64
    }
}
