//! Gives the searches their turns, each round twice as long as the last, until the best win
//! meets the lower bound.

use super::beam::beam;
use super::bound::{Stage, TourBound, spacing_bound};
use super::budget::{Budget, Stopped};
use super::exhaustive::{Exhaustion, exhaust};
use super::food_map::FoodMap;
use super::graph::{Graph, NEVER};
use super::greedy::Greedy;
use super::iterative_deepening::{Deepening, search_within};
use super::transposition::TranspositionTable;
use super::walker::Walker;
use super::{Reason, Solution, Verdict};
use crate::{Direction, Game};

/// The work that each search gets in the first round.
const FIRST_TURN: u64 = 1 << 12;

/// A wider beam takes too long to sort between two questions to the caller.
const MAX_BEAM_WIDTH: usize = 1 << 15;

/// What has been found out so far. It outlives a search that is stopped.
pub(super) struct Scheduler<'a> {
    budget: Budget<'a>,
    win: Option<Vec<Direction>>,
    best_try: Vec<Direction>,
    reason: Option<Reason>,
    can_exhaust: bool,
}

impl<'a> Scheduler<'a> {
    /// Solves a puzzle that is still being played.
    pub fn solve(game: &Game, budget: Budget<'a>) -> Solution {
        let mut search = Self {
            budget,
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
        let graph = Graph::new(game, &mut self.budget)?;
        let food_map = FoodMap::new(game, &graph, &mut self.budget)?;
        self.reason = food_map.obstacle(game, &graph);
        if self.reason.is_some() {
            return Ok(());
        }
        self.raise_bound(food_map.needed);
        let mut walker = Walker::new(game, &graph, &mut self.budget)?;
        let mut greedy = Greedy::new(&food_map, graph.cells());
        let outcome = self.take_turns(&mut walker, &food_map, &mut greedy);
        self.best_try = greedy.into_best_try();
        outcome
    }

    fn take_turns(
        &mut self,
        walker: &mut Walker,
        food_map: &FoodMap,
        greedy: &mut Greedy,
    ) -> Result<(), Stopped> {
        let (graph, head) = (walker.graph, walker.head());
        let mut turn = FIRST_TURN;
        self.find_any_win(walker, food_map, None, greedy, turn)?;
        if self.is_settled() {
            return Ok(());
        }
        let Some(mut tour) = TourBound::new(graph, food_map, head, &mut self.budget)? else {
            let bound = spacing_bound(graph, food_map, head, &mut self.budget)?;
            self.raise_bound(bound);
            while self.win.is_none() && !self.is_settled() {
                turn = turn.saturating_mul(2);
                self.find_any_win(walker, food_map, None, greedy, turn)?;
            }
            return Ok(());
        };
        self.take_estimate(tour.estimate(Stage::START, head));
        let mut table = TranspositionTable::default();
        let (mut width, mut beam_work) = (1, 0);
        while !self.is_settled() {
            while beam_work < turn && width <= MAX_BEAM_WIDTH && !self.is_settled() {
                let before = self.budget.work();
                self.shorten(walker, &mut tour, width)?;
                beam_work += self.budget.work() - before;
                width *= 2;
            }
            self.prove(walker, &mut tour, &mut table, turn)?;
            self.find_any_win(walker, food_map, Some(&mut tour), greedy, turn / 2)?;
            turn = turn.saturating_mul(2);
        }
        Ok(())
    }

    fn find_any_win(
        &mut self,
        walker: &mut Walker,
        food_map: &FoodMap,
        tour: Option<&mut TourBound>,
        greedy: &mut Greedy,
        work: u64,
    ) -> Result<(), Stopped> {
        if self.win.is_some() || self.is_settled() {
            return Ok(());
        }
        if let Some(win) = greedy.run(walker, work, &mut self.budget)? {
            self.keep(win);
        } else if self.can_exhaust {
            match exhaust(walker, food_map, tour, work, &mut self.budget)? {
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
        tour: &mut TourBound,
        width: usize,
    ) -> Result<(), Stopped> {
        let progress = self.budget.progress;
        // With no win to beat, a beam could circle for ever.
        let generous = (3 * progress.lower_bound + 4 * walker.length()).min(NEVER as usize);
        let to_beat = progress.best.unwrap_or(generous);
        if let Some(win) = beam(walker, tour, width, to_beat, &mut self.budget)? {
            self.keep(win);
        }
        Ok(())
    }

    fn prove(
        &mut self,
        walker: &mut Walker,
        tour: &mut TourBound,
        table: &mut TranspositionTable,
        work: u64,
    ) -> Result<(), Stopped> {
        let until = self.budget.work().saturating_add(work);
        while !self.is_settled() {
            let limit = self.budget.progress.lower_bound as u32;
            match search_within(walker, tour, table, limit, until, &mut self.budget)? {
                Deepening::Win(win) => self.keep(win),
                Deepening::AtLeast(moves) => self.take_estimate(moves),
                Deepening::OutOfWork => break,
            }
        }
        Ok(())
    }

    /// Each search is asked only for wins better than the one in hand.
    fn keep(&mut self, win: Vec<Direction>) {
        self.budget.progress.best = Some(win.len());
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
        let bound = &mut self.budget.progress.lower_bound;
        *bound = moves.max(*bound);
    }

    fn is_settled(&self) -> bool {
        let progress = &self.budget.progress;
        self.reason.is_some() || progress.best == Some(progress.lower_bound)
    }

    fn into_solution(self) -> Solution {
        let progress = self.budget.progress;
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
