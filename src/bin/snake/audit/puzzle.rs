//! Whether a puzzle can be won: the solver's verdict.

use snake::grade::Solved;
use snake::solver::{Reason, Solution, Verdict, sealed_gates};

use super::auditor::{Auditor, MOST_CELLS_SHOWN};
use super::report::{About, Answer};
use crate::catalog::diagnostic::Severity;
use snake::playout::{SearchStatus, Shortfall};

impl Auditor<'_> {
    pub(super) fn solve_puzzle(&mut self) -> Answer {
        let solved = Solved::new(self.level, |&progress| {
            (self.keep_going)(SearchStatus::Searching(progress))
        });
        let answer = self.judge_solution(solved.solution());
        // A lost puzzle has its error already, which names any gate that is to blame. After some
        // moves, a gate that cannot open again may have been passed.
        if answer != Answer::Unwinnable && self.level.moves().is_empty() {
            self.check_sealed_gates();
        }
        self.solved = Some(solved);
        answer
    }

    fn check_sealed_gates(&mut self) {
        let gates = sealed_gates(&self.game, || (self.keep_going)(SearchStatus::Proving));
        for &gate in gates.iter().take(MOST_CELLS_SHOWN) {
            let message = "this gate can never open, so it is just a wall; \
                           the snake cannot lie on every plate with its head beside it";
            self.raise(About::Cell(gate), Severity::Warning, message);
        }
    }

    fn judge_solution(&mut self, solution: &Solution) -> Answer {
        match (Shortfall::of(solution), solution.verdict) {
            // The walled-off food has been pointed at already.
            (None | Some(Shortfall::Lost(Reason::WalledOff(_))), _) => {}
            (Some(Shortfall::Lost(reason)), _) => self.report_lost(&reason),
            (Some(limit), Verdict::Won) => {
                self.report_limit(&limit, "the fewest moves are not proven");
            }
            (Some(limit), _) => self.report_limit(&limit, "no win was found"),
        }
        let least = self.game.moves() + solution.lower_bound as u64;
        let found = self.game.moves() + solution.moves.len() as u64;
        match solution.verdict {
            Verdict::Shortest => {
                self.check_par(least, Some(found));
                Answer::Fewest(found)
            }
            Verdict::Won => {
                self.check_par(least, Some(found));
                Answer::Between(least, found)
            }
            Verdict::GaveUp => {
                self.check_par(least, None);
                Answer::Unknown
            }
            Verdict::Unsolvable => Answer::Unwinnable,
        }
    }
}
