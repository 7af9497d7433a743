//! One game at one level, and the words for how it ended.

use std::cmp::Ordering;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use snake::{Cause, Direction, Game, Status};

use crate::catalog::entry::{Aid, Entry};
use crate::text::counted;

/// A seed that differs from run to run, short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

#[derive(Debug, Clone)]
pub struct Attempt {
    pub entry: Arc<Entry>,
    pub game: Game,
    /// The most aid that the player has had since the last restart.
    pub aid: Aid,
}

impl Attempt {
    /// Starts the level where it stands, with `seed` unless it has its own, holds moves or
    /// places no food.
    pub fn start(entry: Arc<Entry>, seed: Option<u64>) -> Self {
        let seed = seed.filter(|_| entry.level.seed().is_none() && !entry.is_puzzle());
        let seeded = seed.and_then(|seed| entry.level.clone().with_seed(seed).ok());
        Self {
            game: Game::new(seeded.as_ref().unwrap_or(&entry.level)),
            aid: entry.aid,
            entry,
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    pub fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }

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
        let cause = match self.game.status() {
            Status::Playing => return None,
            Status::Won => return Some(against_par(self.game.moves(), self.game.level().par()?)),
            Status::Dead(Cause::Edge) => "hit the edge",
            Status::Dead(Cause::Wall) => "hit a wall",
            Status::Dead(_) => "bit itself",
        };
        let fatal = self.game.last_move()?;
        Some(format!(
            "The snake {cause}. The fatal move was {}.",
            spelled(fatal)
        ))
    }

    /// The lines that close every game. `next` is the level that a win leads to.
    pub fn closing_lines(&self, next: Option<&str>) -> String {
        let game = &self.game;
        let mut lines = String::from_iter(self.ending().map(|ending| format!("{ending}\n")));
        if let Status::Dead(cause) = game.status() {
            lines += &format!("cause: {cause}, ");
        }
        let (score, length, moves, seed) = (game.score(), game.length(), game.moves(), game.seed());
        lines += &format!("score: {score}, length: {length}, moves: {moves}, seed: {seed}");
        if self.is_won() {
            lines.extend(game.level().par().map(|par| format!(", par: {par}")));
            lines.extend(next.map(|next| format!(", next: {next}")));
        }
        lines + "\n"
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
