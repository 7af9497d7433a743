//! Whether a puzzle can be won: the solver's verdict.

use snake::grade::Solved;
use snake::solver::{Reason, Solution, Verdict};

use super::auditor::Auditor;
use super::report::Answer;
use crate::playthrough::playout::{SearchStatus, Shortfall};

impl Auditor<'_> {
    pub(super) fn solve_puzzle(&mut self) -> Answer {
        let solved = Solved::new(self.level, |&progress| {
            (self.keep_going)(SearchStatus::Searching(progress))
        });
        let answer = self.judge_solution(solved.solution());
        self.solved = Some(solved);
        answer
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
