//! How many of a pack's levels a player has solved.

use std::fmt;

use super::ending::against_par;
use super::scores::{Scores, Standing};
use crate::catalog::pack::{Chapter, Member, Pack};
use crate::text::counted;

/// The index of the pack's first level that is still to be won.
pub fn first_unsolved(pack: &Pack, scores: &Scores) -> Option<usize> {
    pack.members
        .iter()
        .position(|member| is_unsolved(member, scores))
}

pub(super) fn is_unsolved(member: &Member, scores: &Scores) -> bool {
    member.is_task && scores.standing(&member.summary) == Standing::Unsolved
}

/// The line above the chapter at `index` in a list: "Chapter 2: Caves (1 of 8 solved)".
pub fn chapter_heading(pack: &Pack, index: usize, scores: &Scores) -> String {
    let chapter = &pack.chapters[index];
    let heading = format!("Chapter {}: {}", index + 1, chapter.name);
    match Tally::of_chapter(pack, chapter, scores) {
        Some(tally) => format!("{heading} ({tally})"),
        None => heading,
    }
}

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

impl Tally {
    /// `None` where the pack asks for no win.
    pub fn of(pack: &Pack, scores: &Scores) -> Option<Self> {
        Self::of_members(&pack.members, scores)
    }

    pub fn of_chapter(pack: &Pack, chapter: &Chapter, scores: &Scores) -> Option<Self> {
        Self::of_members(&pack.members[chapter.members.clone()], scores)
    }

    fn of_members(members: &[Member], scores: &Scores) -> Option<Self> {
        let mut tally = Self::default();
        for member in members.iter().filter(|member| member.is_task) {
            let level = &member.summary;
            let standing = scores.standing(level);
            tally.levels += 1;
            tally.solved += usize::from(standing != Standing::Unsolved);
            tally.in_par += usize::from(standing == Standing::InPar);
            if let Some(moves) = scores.best_win(level)
                && let Some(par) = level.par
            {
                tally.with_par += 1;
                tally.moves = tally.moves.saturating_add(moves);
                tally.par = tally.par.saturating_add(par);
            }
        }
        (tally.levels > 0).then_some(tally)
    }

    pub fn is_complete(&self) -> bool {
        self.solved == self.levels
    }

    /// The levels solved and their best wins against par, such as
    /// "3 levels solved! In all, 7 moves, 2 over par 5."
    pub fn achievement(&self) -> String {
        let solved = format!("{} solved!", counted(self.solved, "level"));
        let moves = against_par(self.moves, self.par);
        match self.with_par {
            0 => solved,
            count if count == self.solved => format!("{solved} In all, {moves}"),
            1 => format!("{solved} The one with a par took {moves}"),
            count => format!("{solved} The {count} with a par took {moves}"),
        }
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
