//! Whether a puzzle can be won: the solver's verdict.

use std::ops::ControlFlow;

use snake::solver::{Reason, Verdict};

use super::auditor::Auditor;
use super::report::Answer;
use crate::playthrough::planner::play_out;

impl Auditor<'_> {
    pub(super) fn solve_puzzle(&mut self) -> Answer {
        let played = self.game.moves();
        let plan = play_out(
            &mut self.game,
            |_| ControlFlow::Continue(()),
            self.keep_going,
        );
        let (least, found) = (played + plan.lower_bound, self.game.moves());
        let answer = match plan.verdict {
            Verdict::Shortest => Answer::Fewest(found),
            Verdict::Won => Answer::Between(least, found),
            Verdict::Unsolvable => Answer::Unwinnable,
            Verdict::GaveUp => Answer::Unknown,
        };
        match (answer, plan.reason) {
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
