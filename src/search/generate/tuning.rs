//! The settings of the search in `design.rs`.

use super::request::{Piece, Request, SHORTEST_BODY};
use crate::search::grade::Grade;

pub(super) struct Tuning {
    /// The search goes on for this much work to improve a puzzle that it has found.
    pub wanted_work: u64,
    /// A board with more states than this is dropped, because many small boards are worth more
    /// than one large one.
    pub first_capacity: usize,
    /// That limit doubles when it has dropped this many starting boards in a row.
    pub drops_to_double: u32,
    /// A change that loses this many points is kept half of the time.
    pub temperature: i64,
    /// A board of a higher grade is dropped, which is quicker than to measure it.
    pub highest_grade: Option<Grade>,
    /// The most cells of a drawn body, less the head.
    pub longest_body: usize,
    pub most_plates: usize,
}

impl Tuning {
    pub fn of(request: &Request) -> Self {
        if request.pieces.is_empty() {
            return Self {
                wanted_work: 40_000_000,
                first_capacity: 1000,
                drops_to_double: 1,
                temperature: 2,
                highest_grade: None,
                longest_body: 0,
                most_plates: 0,
            };
        }
        // Most gates that matter force a detour, and so do most long bodies. So an easy or medium
        // puzzle with a gate is rare, and is found sooner with the smallest pieces.
        let needs_direct_win = matches!(request.grade, Some(Grade::Easy | Grade::Medium));
        let is_rare = needs_direct_win && request.pieces.contains(&Piece::Gate);
        Self {
            wanted_work: 80_000_000,
            first_capacity: if is_rare { 400 } else { 1000 },
            drops_to_double: 12,
            temperature: 4,
            highest_grade: request.grade,
            longest_body: if is_rare { SHORTEST_BODY } else { 6 },
            most_plates: if is_rare { 1 } else { 2 },
        }
    }
}
