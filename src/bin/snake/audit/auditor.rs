//! The checks that puzzles and arenas share.

use snake::grade::Solved;
use snake::level::Key;
use snake::solver::Reason;
use snake::{Cell, Food, Game, Level};

use super::report::{About, Answer, Audit, Concern};
use crate::catalog::diagnostic::Severity;
use crate::text::counted;
use snake::playout::{SearchStatus, Shortfall};

/// How many cells with the same fault are pointed at.
pub(super) const MOST_CELLS_SHOWN: usize = 20;

pub(super) struct Auditor<'a> {
    pub(super) level: &'a Level,
    pub(super) game: Game,
    pub(super) keep_going: &'a dyn Fn(SearchStatus) -> bool,
    pub(super) solved: Option<Solved>,
    concerns: Vec<Concern>,
}

impl<'a> Auditor<'a> {
    pub(super) fn new(level: &'a Level, keep_going: &'a dyn Fn(SearchStatus) -> bool) -> Self {
        Self {
            level,
            game: Game::new(level),
            keep_going,
            solved: None,
            concerns: Vec::new(),
        }
    }

    pub(super) fn finish(self, answer: Answer) -> Audit {
        Audit {
            objective: self.objective(),
            answer,
            solved: self.solved,
            concerns: self.concerns,
        }
    }

    pub(super) fn raise(&mut self, about: About, severity: Severity, message: impl Into<String>) {
        self.concerns.push(Concern {
            about,
            severity,
            message: message.into(),
        });
    }

    pub(super) fn has_raised(&self, about: About) -> bool {
        self.concerns.iter().any(|concern| concern.about == about)
    }

    /// How many cells of this kind the level has at move 0.
    pub(super) fn count(&self, cell: Cell) -> usize {
        self.level.board().positions_of(cell).count()
    }

    fn objective(&self) -> String {
        let goal = self.game.rules().goal.map(|goal| goal as usize);
        if self.game.rules().food != Food::Fixed {
            return match goal {
                Some(goal) if goal < self.game.room() => format!("reach a score of {goal}"),
                _ => "fill the board".to_owned(),
            };
        }
        let food = self.count(Cell::Food);
        let eat = match goal {
            Some(goal) if goal < food => format!("eat {goal} of {}", counted(food, "food")),
            _ => format!("eat {}", counted(food, "food")),
        };
        let exit = match self.count(Cell::Exit) {
            0 => return eat,
            1 => "the exit",
            _ => "an exit",
        };
        match food {
            0 => format!("reach {exit}"),
            _ => format!("{eat}, then reach {exit}"),
        }
    }

    pub(super) fn check_goal(&mut self) {
        let Some(goal) = self.game.rules().goal else {
            return;
        };
        let is_puzzle = self.game.rules().food == Food::Fixed;
        let most = if is_puzzle {
            self.count(Cell::Food) - self.walled_off(Cell::Food).count()
        } else {
            self.game.room() - 1
        };
        if goal as usize <= most {
            return;
        }
        let consequence = if !is_puzzle {
            "the score of a full board, so only filling the board wins"
        } else if self.count(Cell::Exit) > 0 {
            "the food within reach, so it can never be reached"
        } else {
            "the food within reach, so only eating all the food wins"
        };
        let message = format!("the goal of {goal} is above {most}, {consequence}");
        self.raise(About::Option(Key::Goal), Severity::Error, message);
    }

    /// Holds the par against the fewest moves that a win can take, and against a win.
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
        } else if let Some(found) = found
            && found < par
        {
            let moves = counted(found, "move");
            let message = format!("par {par} can be beaten: there is a win in {moves}");
            self.raise(About::Option(Key::Par), Severity::Warning, message);
        }
    }

    pub(super) fn report_lost(&mut self, reason: &Reason) {
        let has_moves = !self.level.moves().is_empty();
        let about = match reason.position() {
            Some(position) => About::Cell(position),
            None if has_moves => About::Option(Key::Moves),
            None => About::Cell(self.level.start()),
        };
        let subject = if has_moves {
            "the game cannot be won after these moves"
        } else {
            "this puzzle cannot be won"
        };
        self.raise(about, Severity::Error, format!("{subject}: {reason}"));
    }

    pub(super) fn report_limit(&mut self, limit: &Shortfall, consequence: &str) {
        let mut message = format!("{limit}, so {consequence}");
        if let Shortfall::OutOfTime = limit {
            message += "; a higher --time-limit may settle it";
        }
        self.raise(About::Level, Severity::Warning, message);
    }
}
