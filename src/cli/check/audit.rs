//! Whether a level that loads can be won, and what its author should know.

use std::fmt;

use snake::autopilot::{Prospect, prospect};
use snake::level::{Key, Loaded, Place};
use snake::solver::{self, Reason, Verdict};
use snake::{Cell, Food, Game, Position, Status};

use crate::cli::diagnostic::Severity;
use crate::cli::flight::fly;
use crate::cli::progress::Progress;
use crate::printable::counted;

/// How many pieces of walled-off food are pointed at.
const MOST_FOOD_SHOWN: usize = 20;

/// Whether a level can be won from where it stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    /// In this many moves from move 0, and no fewer.
    Fewest(u64),
    /// In a number of moves between these two.
    Between(u64, u64),
    Winnable,
    Unwinnable,
    Unknown,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Fewest(moves) => write!(f, "winnable, fewest moves {moves}"),
            Self::Between(least, most) => write!(f, "winnable, fewest moves {least} to {most}"),
            Self::Winnable => f.write_str("winnable"),
            Self::Unwinnable => f.write_str("unwinnable"),
            Self::Unknown => f.write_str("unknown"),
        }
    }
}

#[derive(Debug)]
pub struct Remark {
    pub place: Place,
    pub severity: Severity,
    pub message: String,
}

#[derive(Debug)]
pub struct Audit {
    pub answer: Answer,
    /// In the order of the text.
    pub remarks: Vec<Remark>,
}

impl Audit {
    pub fn of(loaded: &Loaded<'_>, progress: Progress) -> Self {
        let mut auditor = Auditor {
            loaded,
            game: Game::new(&loaded.level),
            progress,
            remarks: Vec::new(),
        };
        auditor.check_walled_off();
        auditor.check_goal();
        let answer = if loaded.level.rules().food == Food::Fixed {
            auditor.solve_puzzle()
        } else {
            auditor.judge_arena()
        };
        auditor.remarks.sort_by_key(|remark| remark.place.offset);
        Self {
            answer,
            remarks: auditor.remarks,
        }
    }
}

struct Auditor<'a> {
    loaded: &'a Loaded<'a>,
    game: Game,
    progress: Progress,
    remarks: Vec<Remark>,
}

/// What a remark is about.
#[derive(Debug, Clone, Copy)]
enum About {
    Level,
    Cell(Position),
    Option(Key),
}

impl Auditor<'_> {
    fn remark(&mut self, about: About, severity: Severity, message: String) {
        let place = match about {
            About::Level => None,
            About::Cell(position) => self.loaded.place_of_cell(position),
            About::Option(key) => self.loaded.place_of_option(key),
        };
        let place = place.unwrap_or_else(|| self.loaded.place_of_header());
        self.remarks.push(Remark {
            place,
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

    fn check_walled_off(&mut self) {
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
            self.remark(About::Cell(food), severity, message.to_owned());
        }
        let first_empty = self.cut_off(Cell::Empty).next();
        if let Some(first) = first_empty {
            let cells = counted(self.cut_off(Cell::Empty).count() as u64, "empty cell");
            let message =
                format!("{cells} walled off from the head, starting here; open a way or write 3");
            self.remark(About::Cell(first), Severity::Warning, message);
        }
    }

    fn check_goal(&mut self) {
        let Some(goal) = self.game.rules().goal else {
            return;
        };
        let (most, why) = if self.game.rules().food == Food::Fixed {
            let food = self.loaded.level.board().positions_of(Cell::Food).count();
            (
                food - self.cut_off(Cell::Food).count(),
                "the food within reach",
            )
        } else {
            (
                self.game.room() - 1,
                "the score of a snake that fills the board",
            )
        };
        if goal as usize > most {
            let message =
                format!("the goal of {goal} cannot be reached; expected at most {most}, {why}");
            self.remark(About::Option(Key::Goal), Severity::Error, message);
        }
    }

    fn solve_puzzle(&mut self) -> Answer {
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

    fn check_par(&mut self, least: u64, found: Option<u64>) {
        let Some(par) = self.loaded.level.par() else {
            return;
        };
        // Moves already played may have been wasted, which is no fault of the par.
        if par < least && self.loaded.level.moves().is_empty() {
            let message = format!(
                "par {par} is below the proven fewest; no win takes fewer than {least} moves"
            );
            self.remark(About::Option(Key::Par), Severity::Error, message);
        } else if let Some(found) = found.filter(|&found| found < par) {
            let message = format!(
                "par {par} can be beaten: there is a win in {}",
                counted(found, "move")
            );
            self.remark(About::Option(Key::Par), Severity::Warning, message);
        }
    }

    fn judge_arena(&mut self) -> Answer {
        if let Status::Dead(_) = self.game.status() {
            self.report_lost(None, &Reason::AlreadyDead);
            return Answer::Unwinnable;
        }
        let has_par = self.loaded.level.par().is_some();
        match prospect(&self.game, || {
            self.progress
                .keep_going(|| "looking for a cycle".to_owned())
        }) {
            Prospect::Winnable if !has_par => Answer::Winnable,
            Prospect::Winnable => {
                self.fly();
                Answer::Winnable
            }
            Prospect::Unfillable(obstacle) => {
                let about = obstacle.position().map_or(About::Level, About::Cell);
                let message = format!("the snake can never fill this level: {obstacle}");
                match self.game.rules().goal {
                    None => self.remark(
                        about,
                        Severity::Warning,
                        format!("{message}; give it a `goal`"),
                    ),
                    Some(_) => self.remark(
                        about,
                        Severity::Error,
                        format!("{message}; lower its `goal`"),
                    ),
                }
                Answer::Unwinnable
            }
            _ => self.judge_by_playing(),
        }
    }

    fn judge_by_playing(&mut self) -> Answer {
        if self.fly() == Status::Won {
            return Answer::Winnable;
        }
        let has_walls = self.game.board().positions_of(Cell::Wall).next().is_some();
        if self.progress.is_out_of_time() {
            self.report_out_of_time("before the autopilot won");
        } else if has_walls && self.game.rules().goal.is_none() {
            let (length, room) = (self.game.length(), self.game.room());
            let message = format!(
                "the walls may keep the snake from filling this level: the autopilot reached {length} of {room} cells; give it a `goal`"
            );
            self.remark(About::Level, Severity::Warning, message);
        }
        Answer::Unknown
    }

    /// Lets the autopilot play the level, and holds a win against the par.
    fn fly(&mut self) -> Status {
        let flown = fly(&mut self.game, &mut self.progress, |_, _| Ok(()));
        if flown.is_ok() && self.game.status() == Status::Won {
            self.check_par(0, Some(self.game.moves()));
        }
        self.game.status()
    }

    fn report_lost(&mut self, cell: Option<Position>, reason: &Reason) {
        let (about, subject) = match self.loaded.level.moves() {
            [] => (
                About::Cell(self.loaded.level.start()),
                "this puzzle cannot be won",
            ),
            _ => (
                About::Option(Key::Moves),
                "the game cannot be won after these moves",
            ),
        };
        self.remark(
            cell.map_or(about, About::Cell),
            Severity::Error,
            format!("{subject}: {reason}"),
        );
    }

    fn report_out_of_time(&mut self, when: &str) {
        let message =
            format!("the search ran out of time {when}; a higher --time-limit may settle it");
        self.remark(About::Level, Severity::Warning, message);
    }
}
