//! Whether a puzzle can be won: the solver's verdict.

use snake::solver::{self, Reason, Verdict};

use super::answer::Answer;
use super::audit::Auditor;

impl Auditor<'_> {
    pub(super) fn solve_puzzle(&mut self) -> Answer {
        let solution = solver::solve(&self.game, |search| self.progress.keep_solving(search));
        let played = self.game.moves();
        let (least, found) = (
            played + solution.lower_bound as u64,
            played + solution.moves.len() as u64,
        );
        let answer = match solution.verdict {
            Verdict::Shortest => Answer::Fewest(found),
            Verdict::Won => Answer::Between(least, found),
            Verdict::Unsolvable => Answer::Unwinnable,
            Verdict::GaveUp => Answer::Unknown,
        };
        match (answer, solution.reason) {
            (_, Some(Reason::WalledOff(_))) => {}
            (_, Some(reason)) => self.report_lost(reason.position(), &reason),
            (Answer::Fewest(_), _) => self.check_par(found, Some(found)),
            (Answer::Between(..), _) => {
                self.report_out_of_time("before it proved the fewest moves");
                self.check_par(least, Some(found));
            }
            _ => {
                self.report_out_of_time("before it found a win");
                self.check_par(least, None);
            }
        }
        answer
    }
}
