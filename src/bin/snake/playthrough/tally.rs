//! How far a player has come in a pack.

use std::fmt;
use std::sync::Arc;

use super::attempt::against_par;
use super::scores::{Scores, Standing};
use crate::catalog::entry::Entry;
use crate::catalog::pack::Pack;
use crate::text::counted;

/// The pack's levels that are still to be won, in order.
pub fn unsolved<'a>(pack: &'a Pack, scores: &'a Scores) -> impl Iterator<Item = &'a Arc<Entry>> {
    let is_open =
        |entry: &&Arc<Entry>| pack.is_task(entry) && scores.standing(entry) == Standing::Unsolved;
    pack.entries.iter().filter(is_open)
}

/// The count over the levels that a pack asks the player to win.
#[derive(Debug, Default)]
pub struct Tally {
    pub levels: usize,
    pub solved: usize,
    in_par: usize,
    /// The moves of the best wins, and the par, over the solved levels that have a par.
    moves: u64,
    par: u64,
}

impl Tally {
    /// `None` where the pack asks for no win.
    pub fn of(pack: &Pack, scores: &Scores) -> Option<Self> {
        let mut tally = Self::default();
        for entry in pack.entries.iter().filter(|entry| pack.is_task(entry)) {
            let standing = scores.standing(entry);
            tally.levels += 1;
            tally.solved += usize::from(standing != Standing::Unsolved);
            tally.in_par += usize::from(standing == Standing::InPar);
            if let Some((moves, par)) = scores.best_win(entry).zip(entry.level.par()) {
                tally.moves = tally.moves.saturating_add(moves);
                tally.par = tally.par.saturating_add(par);
            }
        }
        (tally.levels > 0).then_some(tally)
    }

    /// What the last win of the pack says.
    pub fn finale(&self) -> String {
        let mut finale = format!(
            "The pack is complete: {} solved!",
            counted(self.levels, "level")
        );
        if self.par > 0 {
            finale += &format!(" In all, {}", against_par(self.moves, self.par));
        }
        finale
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} solved", self.solved, self.levels)?;
        if self.in_par > 0 {
            write!(f, ", {} in par", self.in_par)?;
        }
        Ok(())
    }
}
