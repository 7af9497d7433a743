//! The sizes, pieces and rules of varied puzzles, and which of them a seed gets.

use super::request::Piece::{self, Body, Exit, Gate};
use crate::board::Rng;
use crate::search::grade::Grade;

use self::Twist::{Goal, Length, TailVacates, ThreePlates, TwoGates, TwoPlates, Wrap};

/// A way in which a puzzle departs from the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Twist {
    TailVacates,
    Wrap,
    Goal,
    Length,
    TwoPlates,
    ThreePlates,
    TwoGates,
}

/// A puzzle's pieces and twists.
pub(super) type Theme = (&'static [Piece], &'static [Twist]);

/// Two piles of `N` cards, which take turns to be shuffled and dealt out, one card to a seed. So
/// any `N + 1` seeds in a row get different cards, in an order that does not repeat.
type Deck<T, const N: usize> = [[T; N]; 2];

const SIZES: Deck<(usize, usize), 6> = [
    [(4, 5), (4, 8), (5, 6), (5, 7), (6, 5), (6, 8)],
    [(4, 6), (4, 7), (5, 5), (5, 8), (6, 6), (6, 7)],
];

/// All of these have a gate, because a puzzle without one seldom upsets a player's first plan.
const HARD_THEMES: Deck<Theme, 7> = [
    [
        (&[Body, Gate], &[TwoPlates]),
        (&[Gate], &[Length, TwoGates]),
        (&[Exit, Gate], &[Length, TwoPlates]),
        (&[Body, Gate], &[TailVacates, TwoPlates]),
        (&[Body, Gate], &[ThreePlates]),
        (&[Body, Exit, Gate], &[]),
        (&[Exit, Gate], &[Length, Wrap]),
    ],
    [
        (&[Gate], &[Length, TwoPlates]),
        (&[Body, Exit, Gate], &[TwoGates]),
        (&[Gate], &[Length, TwoGates, TwoPlates]),
        (&[Gate], &[Length, TwoPlates, Wrap]),
        (&[Body, Gate], &[TwoGates]),
        (&[Gate], &[Length, ThreePlates]),
        (&[Body, Exit, Gate], &[TailVacates]),
    ],
];

/// An easy or medium puzzle has a win without a detour, which few gates allow. These themes have
/// fewer gates, and always food, so that there is an order of meals for a piece to change.
const DIRECT_THEMES: Deck<Theme, 7> = [
    [
        (&[Body], &[]),
        (&[Body], &[Goal]),
        (&[Exit], &[Wrap]),
        (&[Exit], &[Length]),
        (&[Gate], &[]),
        (&[Body, Exit], &[TailVacates]),
        (&[Exit, Gate], &[Goal]),
    ],
    [
        (&[Body], &[Wrap]),
        (&[Body], &[TailVacates]),
        (&[Exit], &[Goal]),
        (&[Gate], &[Length]),
        (&[Body, Exit], &[]),
        (&[Body, Exit], &[Wrap]),
        (&[Exit, Gate], &[]),
    ],
];

/// The rows and columns of the puzzle for `seed`.
pub(super) fn size_for(seed: u64) -> (usize, usize) {
    deal(&SIZES, seed)
}

pub(super) fn theme_for(grade: Grade, seed: u64) -> Theme {
    match grade {
        Grade::Easy | Grade::Medium => deal(&DIRECT_THEMES, seed),
        Grade::Hard => deal(&HARD_THEMES, seed),
    }
}

fn deal<T: Copy, const N: usize>(deck: &Deck<T, N>, seed: u64) -> T {
    let turn = seed / N as u64;
    let mut pile = deck[(turn % 2) as usize];
    // A Fisher-Yates shuffle.
    let mut rng = Rng::new(turn);
    for last in 1..N {
        pile.swap(last, rng.below(last + 1));
    }
    pile[(seed % N as u64) as usize]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn any_seven_seeds_in_a_row_differ_in_size_and_in_theme() {
        for first in 0..1000 {
            let week = first..first + 7;
            let sizes: HashSet<_> = week.clone().map(size_for).collect();
            assert_eq!(sizes.len(), 7, "from {first}");
            for &grade in Grade::ALL {
                let themes: HashSet<_> = week.clone().map(|seed| theme_for(grade, seed)).collect();
                assert_eq!(themes.len(), 7, "{grade} from {first}");
            }
        }
    }

    #[test]
    fn one_day_of_the_week_gets_every_theme_in_time() {
        let theme_in = |week: u64| theme_for(Grade::Hard, 7 * week);
        let themes: HashSet<_> = (0..200).map(theme_in).collect();
        assert_eq!(themes.len(), HARD_THEMES.as_flattened().len());
    }
}
