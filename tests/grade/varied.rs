//! The puzzles that the daily and the random level are made of.

use std::cmp::Reverse;
use std::collections::HashSet;

use snake::generate::{GenerateError, varied};
use snake::grade::{Grade, IdleParts, Solved};
use snake::{Cell, Level};

use crate::figures;

/// The puzzles for seven seeds in a row, each of which has been checked with the solver.
fn week(grade: Grade, first_seed: u64) -> Vec<Level> {
    let puzzle = |day| {
        let level = varied(grade, first_seed + day, || true).unwrap();
        assert_is_sound(&level, grade);
        level
    };
    (0..7).map(puzzle).collect()
}

fn assert_is_sound(level: &Level, grade: Grade) {
    let (rows, cols) = size(level);
    assert!(rows <= 6 && cols <= 8, "{level}");
    assert_eq!(level.title(), None);
    assert_ne!(pieces(level), [false; 3], "{level}");
    assert_eq!(&level.to_string().parse::<Level>().unwrap(), level);

    let solved = Solved::new(level, |_| true);
    let (found, _, par, Reverse(ways)) = figures(&solved.analyse(|| true)).unwrap();
    assert_eq!(found, grade, "{level}");
    assert_eq!(level.par(), Some(par as u64), "{level}");
    assert!((12..=40).contains(&par) && ways <= 4, "{level}");
    assert_eq!(solved.idle_parts(|| true), IdleParts::default(), "{level}");
}

fn size(level: &Level) -> (usize, usize) {
    (level.board().rows(), level.board().cols())
}

fn count(level: &Level, cell: Cell) -> usize {
    level.board().positions_of(cell).count()
}

/// Whether there is a body, an exit and a gate.
fn pieces(level: &Level) -> [bool; 3] {
    [
        !level.body().is_empty(),
        count(level, Cell::Exit) > 0,
        count(level, Cell::Gate) > 0,
    ]
}

#[test]
fn a_week_of_puzzles_is_sound_and_no_two_are_alike() {
    for (&grade, first_seed) in Grade::ALL.iter().zip([u64::MAX - 6, 3, 20_000]) {
        let week = week(grade, first_seed);
        let sizes: HashSet<_> = week.iter().map(size).collect();
        assert_eq!(sizes.len(), 7, "{grade}");
        let theme = |level| {
            let counts = [Cell::Plate, Cell::Gate].map(|cell| count(level, cell));
            (pieces(level), counts, level.rules())
        };
        let themes: HashSet<_> = week.iter().map(theme).collect();
        assert_eq!(themes.len(), 7, "{grade}");
    }
}

#[test]
fn a_seed_repeats() {
    let puzzle = || varied(Grade::Hard, 1, || true).unwrap();
    assert_eq!(puzzle(), puzzle());
}

#[test]
fn the_caller_can_stop_it() {
    assert_eq!(
        varied(Grade::Hard, 1, || false),
        Err(GenerateError::Stopped)
    );
}
