//! Gives the searches their turns, each round twice as long as the last, until the best win meets
//! the lower bound.

use std::cell::Cell;

use super::beam::beam;
use super::bound::{Stage, TourBound, spacing_bound};
use super::distances::NEVER;
use super::exhaustive::{Exhaustion, exhaust};
use super::food_map::FoodMap;
use super::greedy::Greedy;
use super::iterative_deepening::{Deepening, search_within};
use super::solution::{Limit, Progress, Reason, Solution, Verdict};
use super::transposition::TranspositionTable;
use super::walker::Walker;
use crate::search::budget::Budget;
use crate::search::graph::Graph;
use crate::{Direction, Food, Game, Status};

/// The work that each search gets in the first round.
const FIRST_TURN: u64 = 1 << 12;

/// With gates, the search of all positions gets this many times the work of the greedy one. Such a
/// level is often lost for a reason that no bound sees, and only that search can prove it.
const EXHAUSTIVE_SHARE_WITH_GATES: u64 = 8;

/// A wider beam takes too long to sort between two questions to the caller.
const MAX_BEAM_WIDTH: usize = 1 << 15;

/// Searches for the shortest win from where `game` stands, for as long as `keep_going` says so and
/// its memory, under 1 GB, lasts.
///
/// Only puzzles are searched. A game in play whose food respawns gets [`Verdict::GaveUp`] and no
/// moves.
pub fn solve(game: &Game, mut keep_going: impl FnMut(&Progress) -> bool) -> Solution {
    let progress = Cell::new(Progress::default());
    let mut scheduler = Scheduler {
        budget: Budget::new(|spent| {
            keep_going(&Progress {
                searched: spent.positions,
                work: spent.work,
                ..progress.get()
            })
        }),
        progress: &progress,
        win: None,
        best_try: Vec::new(),
        reason: None,
        can_exhaust: true,
    };
    let mut limit = None;
    match game.status() {
        Status::Won => scheduler.keep(Vec::new()),
        Status::Dead(_) => scheduler.reason = Some(Reason::AlreadyDead),
        Status::Playing if game.rules().food == Food::Fixed => limit = scheduler.run(game).err(),
        Status::Playing => {}
    }
    scheduler.into_solution(limit)
}

/// What has been found out so far. It outlives a search that is stopped.
struct Scheduler<'a> {
    budget: Budget<'a>,
    /// The best win and the lower bound, which the budget shows to the caller.
    progress: &'a Cell<Progress>,
    win: Option<Vec<Direction>>,
    best_try: Vec<Direction>,
    reason: Option<Reason>,
    can_exhaust: bool,
}

impl Scheduler<'_> {
    fn run(&mut self, game: &Game) -> Result<(), Limit> {
        self.raise_bound(1);
        let graph = Graph::of(game, &mut self.budget)?;
        let food_map = FoodMap::new(game, &graph, &mut self.budget)?;
        self.reason = food_map.obstacle(game, &graph);
        if self.reason.is_some() {
            return Ok(());
        }
        self.raise_bound(food_map.fewest_moves());
        let mut walker = Walker::new(game, &graph, &food_map.gates, &mut self.budget)?;
        let mut greedy = Greedy::new(&food_map, &graph);
        let outcome = self.take_turns(&mut walker, &food_map, &mut greedy);
        self.best_try = greedy.into_best_try();
        outcome
    }

    fn take_turns(
        &mut self,
        walker: &mut Walker,
        food_map: &FoodMap,
        greedy: &mut Greedy,
    ) -> Result<(), Limit> {
        let graph = walker.graph;
        let head = walker.head();
        let mut turn = FIRST_TURN;
        self.find_any_win(walker, food_map, None, greedy, turn)?;
        if self.is_settled() {
            return Ok(());
        }
        let horizon = self.progress.get().best.unwrap_or(usize::MAX);
        let Some(mut tour) = TourBound::new(graph, food_map, head, horizon, &mut self.budget)?
        else {
            let bound = spacing_bound(graph, food_map, head, &mut self.budget)?;
            self.raise_bound(bound);
            while self.win.is_none() && !self.is_settled() {
                turn = turn.saturating_mul(2);
                self.find_any_win(walker, food_map, None, greedy, turn)?;
            }
            return Err(Limit::TooMuchFood);
        };
        self.take_estimate(tour.estimate(Stage::START, head));
        let mut table = TranspositionTable::default();
        let mut width = 1;
        let mut beam_work = 0;
        while !self.is_settled() {
            while beam_work < turn && width <= MAX_BEAM_WIDTH && !self.is_settled() {
                let before = self.budget.work();
                self.shorten(walker, &mut tour, width)?;
                beam_work += self.budget.work() - before;
                // Doubling keeps the work of all earlier beams below that of the next one.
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
    ) -> Result<(), Limit> {
        if self.win.is_some() || self.is_settled() {
            return Ok(());
        }
        if let Some(win) = greedy.run(walker, work, &mut self.budget)? {
            self.keep(win);
        } else if self.can_exhaust {
            let work = if food_map.gates.exist() {
                work.saturating_mul(EXHAUSTIVE_SHARE_WITH_GATES)
            } else {
                work
            };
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
    ) -> Result<(), Limit> {
        let progress = self.progress.get();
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
    ) -> Result<(), Limit> {
        let until = self.budget.work().saturating_add(work);
        while !self.is_settled() {
            let limit = self.progress.get().lower_bound as u32;
            match search_within(walker, tour, table, limit, until, &mut self.budget)? {
                Deepening::Win(win) => self.keep(win),
                Deepening::AtLeast(moves) => self.take_estimate(moves),
                Deepening::OutOfWork => break,
            }
        }
        Ok(())
    }

    /// Stores a win, which is the best so far because each search looks only for shorter ones.
    fn keep(&mut self, win: Vec<Direction>) {
        let best = Some(win.len());
        self.progress.update(|known| Progress { best, ..known });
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
        self.progress.update(|known| Progress {
            lower_bound: known.lower_bound.max(moves),
            ..known
        });
    }

    fn is_settled(&self) -> bool {
        let progress = self.progress.get();
        self.reason.is_some() || progress.best == Some(progress.lower_bound)
    }

    fn into_solution(self, limit: Option<Limit>) -> Solution {
        let progress = self.progress.get();
        let limit = if self.is_settled() { None } else { limit };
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
            searched: self.budget.positions(),
            reason: self.reason,
            limit,
        }
    }
}
