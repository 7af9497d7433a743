//! Gives the searches their turns, each round twice as long as the last, until the best win
//! meets the lower bound.

use super::beam::beam;
use super::bound::{Stage, Tour, spacing_bound};
use super::deepen::{Probe, probe};
use super::effort::{Effort, Stopped};
use super::exhaust::{Exhaustion, exhaust};
use super::forage::Forager;
use super::maze::{Maze, NEVER};
use super::memo::Memo;
use super::survey::Survey;
use super::walker::Walker;
use super::{Reason, Solution, Verdict};
use crate::{Direction, Game};

/// The work that each search gets in the first round.
const FIRST_TURN: u64 = 1 << 12;

/// A wider beam takes too long to sort between two questions to the caller.
const MAX_BEAM_WIDTH: usize = 1 << 15;

/// What has been found out so far. It outlives a search that is stopped.
pub(super) struct Search<'a> {
    effort: Effort<'a>,
    win: Option<Vec<Direction>>,
    best_try: Vec<Direction>,
    reason: Option<Reason>,
    can_exhaust: bool,
}

impl<'a> Search<'a> {
    /// Solves a puzzle that is still being played.
    pub fn solve(game: &Game, effort: Effort<'a>) -> Solution {
        let mut search = Self {
            effort,
            win: None,
            best_try: Vec::new(),
            reason: None,
            can_exhaust: true,
        };
        search.raise_bound(1);
        // Finished or stopped, the answer is whatever has been found.
        let (Ok(()) | Err(Stopped)) = search.run(game);
        search.into_solution()
    }

    fn run(&mut self, game: &Game) -> Result<(), Stopped> {
        let maze = Maze::new(game, &mut self.effort)?;
        let survey = Survey::new(game, &maze, &mut self.effort)?;
        self.reason = survey.obstacle(game, &maze);
        if self.reason.is_some() {
            return Ok(());
        }
        self.raise_bound(survey.needed);
        let mut walker = Walker::new(game, &maze, &mut self.effort)?;
        let mut forager = Forager::new(&survey, maze.cells());
        let outcome = self.take_turns(&mut walker, &survey, &mut forager);
        self.best_try = forager.into_best_try();
        outcome
    }

    fn take_turns(
        &mut self,
        walker: &mut Walker,
        survey: &Survey,
        forager: &mut Forager,
    ) -> Result<(), Stopped> {
        let (maze, head) = (walker.maze, walker.head());
        let mut turn = FIRST_TURN;
        self.find_any_win(walker, survey, None, forager, turn)?;
        if self.is_settled() {
            return Ok(());
        }
        let Some(mut tour) = Tour::new(maze, survey, head, &mut self.effort)? else {
            let bound = spacing_bound(maze, survey, head, &mut self.effort)?;
            self.raise_bound(bound);
            while self.win.is_none() && !self.is_settled() {
                turn = turn.saturating_mul(2);
                self.find_any_win(walker, survey, None, forager, turn)?;
            }
            return Ok(());
        };
        self.take_estimate(tour.estimate(Stage::START, head));
        let mut memo = Memo::default();
        let (mut width, mut beam_work) = (1, 0);
        while !self.is_settled() {
            while beam_work < turn && width <= MAX_BEAM_WIDTH && !self.is_settled() {
                let before = self.effort.work();
                self.shorten(walker, &mut tour, width)?;
                beam_work += self.effort.work() - before;
                width *= 2;
            }
            self.prove(walker, &mut tour, &mut memo, turn)?;
            self.find_any_win(walker, survey, Some(&mut tour), forager, turn / 2)?;
            turn = turn.saturating_mul(2);
        }
        Ok(())
    }

    fn find_any_win(
        &mut self,
        walker: &mut Walker,
        survey: &Survey,
        tour: Option<&mut Tour>,
        forager: &mut Forager,
        work: u64,
    ) -> Result<(), Stopped> {
        if self.win.is_some() || self.is_settled() {
            return Ok(());
        }
        if let Some(win) = forager.run(walker, work, &mut self.effort)? {
            self.keep(win);
        } else if self.can_exhaust {
            match exhaust(walker, survey, tour, work, &mut self.effort)? {
                Exhaustion::Win(win) => self.keep(win),
                Exhaustion::NoWin => self.reason = Some(Reason::Exhausted),
                Exhaustion::OutOfMemory => self.can_exhaust = false,
                Exhaustion::OutOfWork => {}
            }
        }
        Ok(())
    }

    fn shorten(
        &mut self,
        walker: &mut Walker,
        tour: &mut Tour,
        width: usize,
    ) -> Result<(), Stopped> {
        let progress = self.effort.progress;
        // With no win to beat, a beam could circle for ever.
        let generous = (3 * progress.lower_bound + 4 * walker.length()).min(NEVER as usize);
        let to_beat = progress.best.unwrap_or(generous);
        if let Some(win) = beam(walker, tour, width, to_beat, &mut self.effort)? {
            self.keep(win);
        }
        Ok(())
    }

    fn prove(
        &mut self,
        walker: &mut Walker,
        tour: &mut Tour,
        memo: &mut Memo,
        work: u64,
    ) -> Result<(), Stopped> {
        let until = self.effort.work().saturating_add(work);
        while !self.is_settled() {
            let limit = self.effort.progress.lower_bound as u32;
            match probe(walker, tour, memo, limit, until, &mut self.effort)? {
                Probe::Win(win) => self.keep(win),
                Probe::AtLeast(moves) => self.take_estimate(moves),
                Probe::OutOfWork => break,
            }
        }
        Ok(())
    }

    /// Each search is asked only for wins better than the one in hand.
    fn keep(&mut self, win: Vec<Direction>) {
        self.effort.progress.best = Some(win.len());
        self.win = Some(win);
    }

    fn take_estimate(&mut self, moves: u32) {
        if moves >= NEVER {
            self.reason = Some(Reason::Exhausted);
        } else {
            self.raise_bound(moves as usize);
        }
    }

    fn raise_bound(&mut self, moves: usize) {
        let bound = &mut self.effort.progress.lower_bound;
        *bound = moves.max(*bound);
    }

    fn is_settled(&self) -> bool {
        let progress = &self.effort.progress;
        self.reason.is_some() || progress.best == Some(progress.lower_bound)
    }

    fn into_solution(self) -> Solution {
        let progress = self.effort.progress;
        let (verdict, moves) = match self.win {
            Some(win) if win.len() == progress.lower_bound => (Verdict::Shortest, win),
            Some(win) => (Verdict::Won, win),
            None if self.reason.is_some() => (Verdict::Unsolvable, Vec::new()),
            None => (Verdict::GaveUp, self.best_try),
        };
        Solution {
            verdict,
            moves,
            lower_bound: progress.lower_bound,
            searched: progress.searched,
            reason: self.reason,
        }
    }
}
