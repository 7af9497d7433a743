//! Puzzles that differ from one seed to the next in their size, their pieces and their rules.

use std::ops::RangeInclusive;

use super::design::design;
use super::request::{GenerateError, Piece, Request};
use crate::board::Rng;
use crate::search::budget::Budget;
use crate::search::grade::{Grade, idle_rules};
use crate::{Edges, Level, Tail};

const PARS: RangeInclusive<u64> = 12..=40;
const SIZES: [(usize, usize); 5] = [(4, 6), (5, 5), (5, 6), (5, 7), (6, 6)];
const PIECES: [&[Piece]; 4] = [
    &[Piece::Body],
    &[Piece::Exit],
    &[Piece::Gate],
    &[Piece::Body, Piece::Exit],
];

/// The puzzle of this grade for `seed`, which is the same on every machine. It has a board of at
/// most 6x8, a proven par from 12 to 40 and at most 4 ways to win in par. It has at least one
/// piece, and all its pieces and rules [matter](crate::grade::Part).
///
/// # Errors
///
/// Only [`GenerateError::Stopped`], if `keep_going` says to stop.
pub fn varied(
    grade: Grade,
    seed: u64,
    mut keep_going: impl FnMut() -> bool,
) -> Result<Level, GenerateError> {
    let mut rng = Rng::new(seed);
    let mut budget = Budget::new(|_| keep_going());
    loop {
        let (rows, cols) = SIZES[rng.below(SIZES.len())];
        let mut request = Request::new(rows, cols);
        request.grade = Some(grade);
        request.pieces = PIECES[rng.below(PIECES.len())].to_vec();
        match rng.below(3) {
            0 => request.rules.tail = Tail::Vacates,
            1 => request.rules.edges = Edges::Wrap,
            _ => {}
        }
        let level = match design(&request, request.spec()?, &mut rng, &mut budget) {
            Ok(level) => level,
            Err(GenerateError::Stopped) => return Err(GenerateError::Stopped),
            Err(_) => continue,
        };
        let has_par = level.par().is_some_and(|par| PARS.contains(&par));
        if has_par && idle_rules(&level, || true).is_empty() {
            return Ok(level);
        }
    }
}
