//! The settings of the search in `design.rs`.

use std::ops::RangeInclusive;

use super::request::{Piece, Request, SHORTEST_BODY};
use super::score::Target;
use crate::search::grade::{Grade, Intricacy};

/// A longer par makes a puzzle more tiring, not better.
const LONG_PAR: usize = 45;

pub(super) struct Tuning {
    pub target: Target,
    /// The search goes on for this much work to improve a puzzle that it has found.
    pub wanted_work: u64,
    /// A board with more states than this is dropped, because many small boards are worth more
    /// than one large one.
    pub first_capacity: usize,
    /// That limit doubles when it has dropped this many starting boards in a row.
    pub drops_to_double: u32,
    /// It never passes this, which is also the limit while needless walls and food are removed.
    pub last_capacity: usize,
    /// A change that loses this many points is kept half of the time.
    pub temperature: i64,
    /// A run starts afresh after this many changes without a new best score.
    pub patience: usize,
    /// A board of a higher grade is dropped, which is quicker than to measure it.
    pub highest_grade: Option<Grade>,
    /// The cells of a drawn body, less the head. One that runs out of room may be shorter.
    pub body_cells: RangeInclusive<usize>,
    pub gates: usize,
    pub plates: RangeInclusive<usize>,
    /// A board with more food than this is dropped.
    pub most_food: usize,
}

impl Tuning {
    pub fn of(request: &Request) -> Self {
        let without_pieces = Self {
            target: Target {
                grade: request.grade,
                pars: 0..=usize::MAX,
                best_pars: LONG_PAR..=usize::MAX,
                detours: 3,
                intricacy: Intricacy::default(),
                least_intricacy: Intricacy::default(),
                rules_matter: false,
            },
            wanted_work: 40_000_000,
            first_capacity: 1000,
            drops_to_double: 1,
            last_capacity: 200_000,
            temperature: 2,
            patience: 1500,
            highest_grade: None,
            body_cells: SHORTEST_BODY..=6,
            gates: 1,
            plates: 1..=2,
            most_food: usize::MAX,
        };
        if request.pieces.is_empty() {
            return without_pieces;
        }
        let mut tuning = Self {
            wanted_work: 70_000_000,
            drops_to_double: 12,
            temperature: 4,
            highest_grade: request.grade,
            ..without_pieces
        };
        if !request.pieces.contains(&Piece::Gate) {
            return tuning;
        }
        // Most gates that matter force a detour, so a hard puzzle with one takes less work. An easy
        // or medium one is rare, and is found sooner with the smallest pieces.
        if matches!(request.grade, None | Some(Grade::Hard)) {
            tuning.wanted_work = 32_000_000;
            tuning.first_capacity = 600;
            tuning.temperature = 3;
        } else {
            tuning.first_capacity = 400;
            tuning.body_cells = SHORTEST_BODY..=SHORTEST_BODY;
            tuning.plates = 1..=1;
        }
        tuning
    }

    /// The settings for a [`varied`](super::varied()) puzzle, which is to be short and dense.
    pub fn of_varied(request: &Request) -> Self {
        let mut tuning = Self::of(request);
        tuning.target.pars = 12..=40;
        tuning.target.best_pars = 18..=28;
        tuning.target.rules_matter = true;
        tuning.wanted_work = 12_000_000;
        tuning.last_capacity = 4000;
        tuning.patience = 1000;
        tuning.plates = 1..=1;
        if request.grade == Some(Grade::Hard) {
            // A second detour is often just a longer corridor, so only intricacy is rewarded.
            tuning.target.detours = 1;
            tuning.target.least_intricacy = Intricacy {
                crossings: 5,
                gate_passes: 1,
                refusals: 2,
                traps: 3,
                luck: 8,
            };
            tuning.target.intricacy = Intricacy {
                crossings: 9,
                gate_passes: 3,
                refusals: 3,
                traps: 7,
                luck: 14,
            };
            // A win needs moves in which to cross itself, and such a board is slower to find.
            tuning.target.best_pars = 18..=32;
            tuning.wanted_work = 60_000_000;
            tuning.first_capacity = 1000;
            tuning.temperature = 3;
            // A long snake gets in its own way, and a few foods can be held in one's head.
            tuning.body_cells = 4..=8;
            tuning.most_food = 4;
        } else {
            tuning.first_capacity = 400;
            tuning.most_food = 6;
        }
        tuning
    }
}
