//! Whether a puzzle can be won: the solver's verdict.

use std::ops::ControlFlow;

use snake::solver::{Reason, Verdict};

use super::auditor::Auditor;
use super::report::Answer;
use crate::playthrough::playout::{Shortfall, play_out};

impl Auditor<'_> {
    pub(super) fn solve_puzzle(&mut self) -> Answer {
        let (played, mut moves) = (self.game.moves(), Vec::new());
        let note_move = |direction| {
            moves.push(direction);
            ControlFlow::Continue(())
        };
        let plan = play_out(&mut self.game, note_move, self.keep_going);
        let least = played + plan.lower_bound;
        let found =
            matches!(plan.verdict, Verdict::Shortest | Verdict::Won).then(|| self.game.moves());
        self.win = found.map(|_| moves);
        match (plan.shortfall, found) {
            // The walled-off food has been pointed at already.
            (Some(Shortfall::Lost(Reason::WalledOff(_))), _) => return Answer::Unwinnable,
            (Some(Shortfall::Lost(reason)), _) => return self.report_lost(&reason),
            (Some(limit), Some(_)) => self.report_limit(&limit, "the fewest moves are not proven"),
            (Some(limit), None) => self.report_limit(&limit, "no win was found"),
            (None, _) => {}
        }
        self.check_par(least, found);
        match found {
            Some(found) if plan.verdict == Verdict::Shortest => Answer::Fewest(found),
            Some(found) => Answer::Between(least, found),
            None => Answer::Unknown,
        }
    }
}
