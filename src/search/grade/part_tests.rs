//! Tests the parts of one board after another, as the generator changes it.
//!
//! Each test asks for the par of the board without a part. A search for that would take most of the
//! generator's time, so most answers come from the board's own states or from an earlier board.

use super::exits::earliest_plain_walk;
use super::parts::{Judge, Part, pieces_of, replaced, rules_of, test_idle};
use super::states::States;
use super::survey::Survey;
use super::ways::shortest_wins;
use crate::search::budget::{Budget, Cancelled};
use crate::search::solver::Limit;
use crate::{Cell, Direction, Game, Position, Status};

/// How many shortcuts are remembered: about two for each part of a board.
const MOST_SHORTCUTS: usize = 8;

/// The work of copying a game to try a shortcut in it.
const COPYING_WORK: usize = 32;

/// The tests, and what they have learnt from earlier boards.
pub struct PartTests {
    includes_rules: bool,
    /// Wins under par of earlier boards without a part, the latest to be of use first. After a
    /// small change one of them often still wins, which proves that the part still matters.
    shortcuts: Vec<Vec<Direction>>,
}

impl PartTests {
    /// Tests of the pieces, and of the rules too if `includes_rules`.
    pub fn new(includes_rules: bool) -> Self {
        Self {
            includes_rules,
            shortcuts: Vec::new(),
        }
    }

    /// The parts that are not proven to matter, each listed once for each test that it fails. A
    /// gate that a wall could replace counts as failing both of its tests.
    ///
    /// Each search may store `capacity` states.
    pub fn failed(
        &mut self,
        survey: &mut Survey,
        capacity: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Part>, Cancelled> {
        let level = survey.states.level().clone();
        let par = survey.par;
        let mut parts = pieces_of(&level);
        if self.includes_rules {
            parts.extend(rules_of(&level).map(Part::Rule));
        }
        let mut judge = BreadthFirstJudge {
            survey,
            shortcuts: &mut self.shortcuts,
            capacity,
            budget,
        };
        let mut failed = Vec::new();
        for part in parts {
            if let Part::Gate(gate) = part {
                if fails(judge.wins_in_par_without_entering(gate))? {
                    failed.extend([part, part]);
                } else if fails(judge.has_par(&replaced(&level, [gate], Cell::Empty), par))? {
                    failed.push(part);
                }
            } else if fails(test_idle(part, &level, par, &mut judge))? {
                failed.push(part);
            }
        }
        Ok(failed)
    }
}

fn fails(is_idle: Result<bool, Limit>) -> Result<bool, Cancelled> {
    match is_idle {
        Ok(is_idle) => Ok(is_idle),
        Err(Limit::Cancelled) => Err(Cancelled),
        // A part with too many states to judge is not proven to matter.
        Err(_) => Ok(true),
    }
}

/// Judges the parts of the puzzle in `survey`.
struct BreadthFirstJudge<'a, 'b> {
    survey: &'a mut Survey,
    shortcuts: &'a mut Vec<Vec<Direction>>,
    capacity: usize,
    budget: &'a mut Budget<'b>,
}

impl BreadthFirstJudge<'_, '_> {
    /// Whether the par would be the same with a wall on `cell`.
    fn wins_in_par_without_entering(&mut self, cell: Position) -> Result<bool, Limit> {
        let states = &mut self.survey.states;
        let search = states.new_search();
        let mut pending = vec![States::START];
        while let Some(id) = pending.pop() {
            if states.is_won(id) {
                return Ok(true);
            }
            if states.depth(id) == self.survey.par {
                continue;
            }
            for next in states.successors(id, self.budget)? {
                // A shortest win reaches each of its states by a shortest path.
                let is_further = states.depth(next) > states.depth(id);
                if is_further && states.head(next) != cell && states.visit(next, search) {
                    pending.push(next);
                }
            }
        }
        Ok(false)
    }

    /// Whether a remembered shortcut wins `game` in fewer than `moves`.
    fn has_shortcut(&mut self, game: &Game, moves: usize) -> Result<bool, Limit> {
        for index in 0..self.shortcuts.len() {
            let mut trial = game.clone();
            let made = trial.go_along(&self.shortcuts[index]);
            self.budget.spend(COPYING_WORK + 4 * made)?;
            if trial.status() == Status::Won && made < moves {
                self.shortcuts[..=index].rotate_right(1);
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Judge for BreadthFirstJudge<'_, '_> {
    fn wins_in_exactly(&mut self, game: &Game, moves: usize) -> Result<bool, Limit> {
        if self.has_shortcut(game, moves)? {
            return Ok(false);
        }
        let mut states = States::new(game, self.capacity);
        let Some(wins) = shortest_wins(&mut states, moves, None, self.budget)? else {
            return Ok(false);
        };
        if wins.moves < moves
            && let Some(win) = states.ids().rfind(|&id| states.is_won(id))
        {
            self.shortcuts.insert(0, states.moves_to(win));
            self.shortcuts.truncate(MOST_SHORTCUTS);
        }
        Ok(wins.moves == moves)
    }

    fn earliest_plain_walk(&mut self, _: &Game, par: usize) -> Result<Option<usize>, Limit> {
        earliest_plain_walk(&mut self.survey.states, par, self.budget)
    }
}
