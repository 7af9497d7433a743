//! The checks that puzzles and arenas share.

use snake::level::Key;
use snake::solver::Reason;
use snake::{Cell, Direction, Food, Game, Level, Position};

use super::report::{About, Answer, Audit, Concern};
use crate::catalog::diagnostic::Severity;
use crate::playthrough::playout::{SearchStatus, Shortfall};
use crate::text::counted;

/// How many pieces of walled-off food are pointed at.
const MOST_FOOD_SHOWN: usize = 20;

pub(super) struct Auditor<'a> {
    pub(super) level: &'a Level,
    pub(super) game: Game,
    pub(super) keep_going: &'a dyn Fn(SearchStatus) -> bool,
    pub(super) win: Option<Vec<Direction>>,
    concerns: Vec<Concern>,
}

impl<'a> Auditor<'a> {
    pub(super) fn new(level: &'a Level, keep_going: &'a dyn Fn(SearchStatus) -> bool) -> Self {
        Self {
            level,
            game: Game::new(level),
            keep_going,
            win: None,
            concerns: Vec::new(),
        }
    }

    pub(super) fn finish(self, answer: Answer) -> Audit {
        Audit {
            objective: self.objective(),
            answer,
            win: self.win,
            concerns: self.concerns,
        }
    }

    pub(super) fn raise(&mut self, about: About, severity: Severity, message: String) {
        self.concerns.push(Concern {
            about,
            severity,
            message,
        });
    }

    /// The cells of this kind that walls cut off from the start.
    fn cut_off(&self, cell: Cell) -> impl Iterator<Item = Position> {
        self.game
            .board()
            .positions_of(cell)
            .filter(|&position| self.game.is_cut_off(position))
    }

    pub(super) fn check_walled_off(&mut self) {
        let severity = if self.game.rules().food == Food::Fixed {
            Severity::Error
        } else {
            Severity::Warning
        };
        for food in self
            .cut_off(Cell::Food)
            .take(MOST_FOOD_SHOWN)
            .collect::<Vec<_>>()
        {
            let message = "this food is walled off; expected a way to it from the head";
            self.raise(About::Cell(food), severity, message.to_owned());
        }
        let first_empty = self.cut_off(Cell::Empty).next();
        if let Some(first) = first_empty {
            let cells = counted(self.cut_off(Cell::Empty).count(), "empty cell");
            let message =
                format!("{cells} walled off from the head, starting here; open a way or write 3");
            self.raise(About::Cell(first), Severity::Warning, message);
        }
    }

    fn objective(&self) -> String {
        let food = self.level.board().positions_of(Cell::Food).count() as u64;
        match (
            self.game.rules().food,
            self.game.rules().goal.map(u64::from),
        ) {
            (Food::Fixed, Some(goal)) if goal < food => {
                format!("eat {goal} of {}", counted(food, "food"))
            }
            (Food::Fixed, _) => format!("eat {}", counted(food, "food")),
            (_, Some(goal)) if goal < self.game.room() as u64 => format!("reach a score of {goal}"),
            _ => "fill the board".to_owned(),
        }
    }

    pub(super) fn check_goal(&mut self) {
        let Some(goal) = self.game.rules().goal else {
            return;
        };
        let (most, what, win) = if self.game.rules().food == Food::Fixed {
            let food = self.level.board().positions_of(Cell::Food).count();
            (
                food - self.cut_off(Cell::Food).count(),
                "the food within reach",
                "eating all the food",
            )
        } else {
            (
                self.game.room() - 1,
                "the score of a full board",
                "filling the board",
            )
        };
        if goal as usize > most {
            let message = format!("the goal of {goal} is above {most}, {what}, so only {win} wins");
            self.raise(About::Option(Key::Goal), Severity::Error, message);
        }
    }

    pub(super) fn check_par(&mut self, least: u64, found: Option<u64>) {
        let Some(par) = self.level.par() else {
            return;
        };
        // Moves already played may have been wasted, which is no fault of the par.
        if par < least && self.level.moves().is_empty() {
            let message = format!(
                "par {par} is below the proven fewest; no win takes fewer than {least} moves"
            );
            self.raise(About::Option(Key::Par), Severity::Error, message);
        } else if let Some(found) = found.filter(|&found| found < par) {
            let message = format!(
                "par {par} can be beaten: there is a win in {}",
                counted(found, "move")
            );
            self.raise(About::Option(Key::Par), Severity::Warning, message);
        }
    }

    pub(super) fn report_lost(&mut self, reason: &Reason) -> Answer {
        let (about, subject) = match self.level.moves() {
            [] => (About::Cell(self.level.start()), "this puzzle cannot be won"),
            _ => (
                About::Option(Key::Moves),
                "the game cannot be won after these moves",
            ),
        };
        self.raise(
            reason.position().map_or(about, About::Cell),
            Severity::Error,
            format!("{subject}: {reason}"),
        );
        Answer::Unwinnable
    }

    pub(super) fn report_limit(&mut self, limit: &Shortfall, consequence: &str) {
        let mut message = format!("{limit}, so {consequence}");
        if let Shortfall::OutOfTime = limit {
            message += "; a higher --time-limit may settle it";
        }
        self.raise(About::Level, Severity::Warning, message);
    }
}
