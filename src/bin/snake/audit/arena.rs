//! Whether an arena can be won: by proof if the autopilot has one, and else by playing it.

use std::ops::ControlFlow;

use snake::autopilot::{Prospect, prospect};
use snake::solver::Reason;
use snake::{Cell, Direction, Position, Status};

use super::auditor::Auditor;
use super::report::{About, Answer};
use crate::catalog::diagnostic::Severity;
use crate::playthrough::planner::{Plan, Stage, play_out};

impl Auditor<'_> {
    pub(super) fn judge_arena(&mut self) -> Answer {
        if let Status::Dead(_) = self.game.status() {
            self.report_lost(None, &Reason::AlreadyDead);
            return Answer::Unwinnable;
        }
        let has_par = self.level.par().is_some();
        match prospect(&self.game, || (self.keep_going)(Stage::Proving)) {
            Prospect::Winnable if !has_par => Answer::Winnable,
            Prospect::Winnable => {
                self.play();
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
        self.check_dead_ends();
        let plan = self.play();
        if self.game.status() == Status::Won {
            return Answer::Winnable;
        } else if plan.was_stopped {
            self.report_out_of_time("before the autopilot won");
            return Answer::Unknown;
        }
        let has_walls = self.game.board().positions_of(Cell::Wall).next().is_some();
        let (severity, why) = match self.game.rules().goal {
            None if has_walls => (
                Severity::Warning,
                "the walls may keep the snake from filling this level, so give it a `goal`",
            ),
            None => (
                Severity::Note,
                "filling this board depends on where food lands, and a `goal` would take out the luck",
            ),
            Some(_) => (
                Severity::Note,
                "reaching the goal may depend on where food lands",
            ),
        };
        let (length, room, seed) = (self.game.length(), self.game.room(), self.game.seed());
        let message =
            format!("{why}; with seed {seed} the autopilot reached length {length} of {room}");
        self.remark(About::Level, severity, message);
        Answer::Unknown
    }

    /// Lets the autopilot play the level, and holds a win against the par.
    fn play(&mut self) -> Plan {
        let plan = play_out(
            &mut self.game,
            |_| ControlFlow::Continue(()),
            self.keep_going,
        );
        if self.game.status() == Status::Won {
            self.check_par(0, Some(self.game.moves()));
        }
        plan
    }

    /// Points at a cell with one way out, where food that is not the last ends the game.
    fn check_dead_ends(&mut self) {
        let (board, rules) = (self.level.board(), self.game.rules());
        let is_dead_end = |&cell: &Position| {
            let neighbours = Direction::ALL
                .iter()
                .filter_map(|&way| board.neighbour(cell, way, rules.edges));
            let ways_out =
                neighbours.filter(|&next| next != cell && board.get(next) != Some(Cell::Wall));
            ways_out.count() == 1 && !self.game.is_cut_off(cell)
        };
        let mut free = [Cell::Empty, Cell::Food, Cell::Snake]
            .into_iter()
            .flat_map(|cell| board.positions_of(cell));
        let first_food_wins = rules.goal == Some(1) || self.game.room() <= 2;
        if !first_food_wins && let Some(cell) = free.find(is_dead_end) {
            let message =
                "this cell is a dead end, so food that lands here is a trap; open it or write 3";
            self.remark(About::Cell(cell), Severity::Warning, message.to_owned());
        }
    }
}
