//! How many of a pack's levels a player has solved.

use std::fmt;

use super::pack::{Member, Pack};
use super::results::{Results, Standing};
use super::view::against_par;
use crate::text::counted;

/// The count over the levels that a pack asks the player to win.
#[derive(Debug, Default)]
pub struct Tally {
    levels: usize,
    solved: usize,
    in_par: usize,
    /// How many solved levels have a par. `moves` and `par` are sums over these.
    with_par: usize,
    moves: u64,
    par: u64,
}

impl Results {
    /// The line above the chapter at `index` in a list: "Chapter 2: Caves (1 of 8 solved)".
    pub fn chapter_heading(&self, pack: &Pack, index: usize) -> Option<String> {
        let chapter = pack.chapters().get(index)?;
        let heading = format!("Chapter {}: {}", index + 1, chapter.name);
        Some(match self.tally(&pack.members()[chapter.members.clone()]) {
            Some(tally) => format!("{heading} ({tally})"),
            None => heading,
        })
    }

    /// How many of `members` are solved, or `None` if none of them asks for a win.
    pub fn tally(&self, members: &[Member]) -> Option<Tally> {
        let mut tally = Tally::default();
        for member in members.iter().filter(|member| member.is_task) {
            let level = &member.summary;
            let standing = self.standing(level);
            tally.levels += 1;
            tally.solved += usize::from(standing != Standing::Unsolved);
            tally.in_par += usize::from(standing == Standing::InPar);
            if let Some(moves) = self.best_win(level)
                && let Some(par) = level.par
            {
                tally.with_par += 1;
                tally.moves = tally.moves.saturating_add(moves);
                tally.par = tally.par.saturating_add(par);
            }
        }
        (tally.levels > 0).then_some(tally)
    }
}

impl Tally {
    pub(super) fn is_complete(&self) -> bool {
        self.solved == self.levels
    }

    /// The levels solved and their best wins against par, such as
    /// "3 levels solved! In all, 7 moves, 2 over par 5."
    pub(super) fn achievement(&self) -> String {
        let solved = format!("{} solved!", counted(self.solved, "level"));
        let moves = against_par(self.moves, self.par) + ".";
        match self.with_par {
            0 => solved,
            count if count == self.solved => format!("{solved} In all, {moves}"),
            1 => format!("{solved} The one with a par took {moves}"),
            count => format!("{solved} The {count} with a par took {moves}"),
        }
    }
}

/// Such as "3 of 8 solved, 1 in par".
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} solved", self.solved, self.levels)?;
        if self.in_par > 0 {
            write!(f, ", {} in par", self.in_par)?;
        }
        Ok(())
    }
}
