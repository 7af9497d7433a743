//! Whether an arena can be won: by proof if the autopilot has one, and else by playing it.

use std::fmt::Display;
use std::ops::ControlFlow;

use snake::autopilot::{Prospect, leaves, prospect};
use snake::level::Key;
use snake::solver::Reason;
use snake::{Cell, Food, Game, Position, Status};

use super::auditor::Auditor;
use super::report::{About, Answer, Seeds};
use crate::catalog::diagnostic::Severity;
use snake::playout::{SearchStatus, Shortfall, play_out};

/// How many seeds, from 0 up, are tried on a level that names none.
const SEEDS_TO_TRY: u64 = 20;

/// An arena's cells with one way out, where food that is not the last ends the game.
pub fn traps(game: &Game) -> Vec<Position> {
    let first_food_wins = game.rules().goal == Some(1) || game.room() <= 2;
    if first_food_wins || game.rules().food == Food::Fixed {
        Vec::new()
    } else {
        leaves(game)
    }
}

impl Auditor<'_> {
    pub(super) fn judge_arena(&mut self) -> Answer {
        if let Status::Dead(_) = self.game.status() {
            self.report_lost(&Reason::AlreadyDead);
            return Answer::Unwinnable;
        }
        match prospect(&self.game, || (self.keep_going)(SearchStatus::Proving)) {
            Prospect::Winnable => {
                if self.level.par().is_some() {
                    self.play();
                }
                Answer::Winnable
            }
            Prospect::Unfillable(obstacle) => {
                let about = obstacle.position().map_or(About::Level, About::Cell);
                let problem = Shortfall::Unfillable(obstacle);
                match self.game.rules().goal {
                    None => self.advise_against_filling(about, problem),
                    Some(_) => {
                        let message = format!("{problem}; lower its `goal`");
                        self.raise(about, Severity::Error, message);
                    }
                }
                Answer::Unwinnable
            }
            _ => self.judge_by_playing(),
        }
    }

    fn judge_by_playing(&mut self) -> Answer {
        if !self.seems_meant_as_puzzle()
            && let Some(&cell) = traps(&self.game).first()
        {
            let message =
                "this cell is a dead end, so food that lands here is a trap; open it or write 3";
            self.raise(About::Cell(cell), Severity::Warning, message);
        }
        let shortfall = self.play();
        match &shortfall {
            None => {}
            Some(stuck @ Shortfall::Stuck(_)) => self.report_stuck(stuck),
            Some(limit) => {
                self.report_limit(limit, "the autopilot has not won");
                return Answer::Unknown;
            }
        }
        let has_own_seed = self.level.seed().is_some() || !self.level.moves().is_empty();
        match shortfall {
            _ if !has_own_seed => Answer::Sampled(self.try_more_seeds(shortfall.is_none())),
            None => Answer::Winnable,
            Some(_) => Answer::Unknown,
        }
    }

    /// Plays the seeds after 0 while time lasts. Only the first game that is not won is reported.
    fn try_more_seeds(&mut self, won_with_zero: bool) -> Seeds {
        let mut seeds = Seeds {
            tried: 1,
            won: u64::from(won_with_zero),
        };
        let level = self.level;
        for seeded in (1..SEEDS_TO_TRY).flat_map(|seed| level.clone().with_seed(seed)) {
            self.game = Game::new(&seeded);
            match self.let_autopilot_play() {
                None => seeds.won += 1,
                Some(stuck @ Shortfall::Stuck(_)) if seeds.won == seeds.tried => {
                    self.report_stuck(&stuck);
                }
                Some(Shortfall::Stuck(_)) => {}
                Some(_) => break,
            }
            seeds.tried += 1;
        }
        seeds
    }

    fn report_stuck(&mut self, stuck: &Shortfall) {
        let result = format!(
            "with seed {} the autopilot stopped at length {} of {}: {stuck}",
            self.game.seed(),
            self.game.length(),
            self.game.room()
        );
        let about = stuck.position().map_or(About::Level, About::Cell);
        if self.game.rules().goal.is_some() {
            let message = format!("reaching the goal may depend on where food lands; {result}");
            self.raise(about, Severity::Note, message);
        } else if self.count(Cell::Wall) > 0 {
            let problem = format!("the walls may keep the snake from filling this level; {result}");
            self.advise_against_filling(about, problem);
        } else {
            let message = format!(
                "filling this board depends on where food lands; {result}; {}",
                self.instead_of_filling()
            );
            self.raise(about, Severity::Note, message);
        }
    }

    /// Whether the level has a par and no goal, which an arena that is hard to fill would not.
    fn seems_meant_as_puzzle(&self) -> bool {
        self.level.par().is_some() && self.game.rules().goal.is_none()
    }

    fn advise_against_filling(&mut self, about: About, problem: impl Display) {
        if self.seems_meant_as_puzzle() {
            let message =
                "this level has a par, but only filling it wins; is `food: fixed` missing?";
            self.raise(About::Option(Key::Par), Severity::Warning, message);
        } else {
            let message = format!("{problem}; {}", self.instead_of_filling());
            self.raise(about, Severity::Warning, message);
        }
    }

    /// The other ways in which this level could be won.
    fn instead_of_filling(&self) -> &'static str {
        if self.count(Cell::Food) > 0 {
            "add `food: fixed` to make it a puzzle, or give it a `goal`"
        } else {
            "give it a `goal`"
        }
    }

    /// Lets the autopilot play the level, and holds a win against the par. `None` means a win.
    fn play(&mut self) -> Option<Shortfall> {
        let shortfall = self.let_autopilot_play();
        if shortfall.is_none() {
            self.check_par(0, Some(self.game.moves()));
        }
        shortfall
    }

    fn let_autopilot_play(&mut self) -> Option<Shortfall> {
        let on_move = |_| ControlFlow::Continue(());
        play_out(&mut self.game, on_move, self.keep_going).shortfall
    }
}
