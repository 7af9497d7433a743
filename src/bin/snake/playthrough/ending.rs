//! How a game ended, in a player's words.

use std::cmp::Ordering;

use snake::{Cause, Direction, Status, Tail};

use super::attempt::Attempt;
use crate::text::counted;

impl Attempt {
    /// `Game Over!` or `You Win!`, once the game has ended.
    pub fn ending(&self) -> Option<&'static str> {
        match self.game.status() {
            Status::Playing => None,
            Status::Won => Some("You Win!"),
            Status::Dead(_) => Some("Game Over!"),
        }
    }

    /// A sentence on how the snake died, or on a win against the level's par.
    pub fn ending_detail(&self) -> Option<String> {
        match self.game.status() {
            Status::Playing => None,
            Status::Won => Some(against_par(self.game.moves(), self.game.level().par()?)),
            Status::Dead(cause) => {
                let fatal = self.game.last_move()?;
                Some(format!(
                    "The snake {}. The fatal move was {}.",
                    self.death(cause, fatal),
                    spelled(fatal)
                ))
            }
        }
    }

    fn death(&self, cause: Cause, fatal: Direction) -> String {
        let game = &self.game;
        let rules = game.rules();
        let target = game.board().neighbour(game.head(), fatal, rules.edges);
        match cause {
            Cause::Edge => "hit the edge".to_owned(),
            Cause::Wall => "hit a wall".to_owned(),
            Cause::Gate => {
                let uncovered = self.uncovered_plates();
                match self.entry.census().plates {
                    1 => "hit a shut gate, with 1 plate uncovered".to_owned(),
                    plates => {
                        format!("hit a shut gate, with {uncovered} of {plates} plates uncovered")
                    }
                }
            }
            _ if target != Some(game.tail()) => "bit itself".to_owned(),
            _ if rules.tail == Tail::Solid => "bit its own tail".to_owned(),
            _ => "bit its own tail, which stays put while it grows".to_owned(),
        }
    }

    /// The lines that close every game. `next` is the level that a win leads to.
    pub fn closing_lines(&self, seed: Option<u64>, next: Option<&str>) -> String {
        let game = &self.game;
        let mut figures = Vec::new();
        if let Status::Dead(cause) = game.status() {
            figures.push(format!("cause: {cause}"));
        }
        figures.push(format!("score: {}", game.score()));
        figures.push(format!("length: {}", game.length()));
        figures.push(format!("moves: {}", game.moves()));
        if let Some(seed) = seed {
            figures.push(format!("seed: {seed}"));
        }
        if self.is_won() {
            if let Some(par) = game.level().par() {
                figures.push(format!("par: {par}"));
            }
            if let Some(next) = next {
                figures.push(format!("next: {next}"));
            }
        }
        let figures = figures.join(", ");
        match self.ending() {
            Some(ending) => format!("{ending}\n{figures}\n"),
            None => format!("{figures}\n"),
        }
    }
}

/// A move as its word and its letter: `up (w)`.
pub fn spelled(direction: Direction) -> String {
    format!("{} ({})", direction.name(), direction.letter())
}

/// A sentence such as "12 moves, 2 over par 10."
pub fn against_par(moves: u64, par: u64) -> String {
    let verdict = match moves.cmp(&par) {
        Ordering::Less => format!("{} under par {par}", par - moves),
        Ordering::Equal => "exactly par".to_owned(),
        Ordering::Greater => format!("{} over par {par}", moves - par),
    };
    format!("{}, {verdict}.", counted(moves, "move"))
}
