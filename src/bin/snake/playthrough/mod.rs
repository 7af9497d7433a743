//! What every front end shares beyond the rules: a game's name, who played it, how it closes.

mod advice;
mod entry;
mod record;
pub mod viewport;

use snake::{Cause, Game, Status, TooLongToSave};

use crate::os::printable::{clipped, counted};
pub use advice::{HINT_TIME, advice};
use entry::AIDED_NOTE;
pub use entry::{Entry, link_puzzles};
pub use record::{Best, Record, RuleNames, Scores};

/// One game at one level.
#[derive(Debug, Clone)]
pub struct Playthrough {
    pub game: Game,
    name: String,
    next: Option<String>,
    /// Whether anything but a person chose a move since the last restart.
    aided: bool,
}

impl Playthrough {
    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    pub fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }

    /// Notes that a program chose a move, which rules out a best score.
    pub fn mark_aided(&mut self) {
        self.aided = true;
    }

    pub fn restart(&mut self) {
        self.game.restart();
        self.aided = false;
    }

    /// The level's title, or else its name.
    pub fn title(&self) -> &str {
        self.game.level().title().unwrap_or(&self.name)
    }

    /// The level's name, with its title and author where they say more.
    pub fn heading(&self) -> String {
        let level = self.game.level();
        let mut heading = self.name.clone();
        if let Some(title) = level
            .title()
            .filter(|title| !title.eq_ignore_ascii_case(&self.name))
        {
            heading += &format!(": {}", clipped(title, 60));
        }
        if let Some(author) = level.author() {
            heading += &format!(", by {}", clipped(author, 40));
        }
        heading
    }

    /// The text of a saved game.
    pub fn saved_text(&self) -> Result<String, TooLongToSave> {
        let saved = self.game.to_saved()?;
        Ok(if self.aided {
            format!("{saved}{AIDED_NOTE}\n")
        } else {
            saved.to_string()
        })
    }

    /// The result so far, if it is a person's own and there is something to it.
    pub fn record(&self) -> Option<Record> {
        (!self.aided && self.game.score() > 0).then(|| Record::of(&self.name, &self.game))
    }

    /// `Game Over!` or `You Win!`, once the game has ended.
    pub fn ending(&self) -> Option<&'static str> {
        match self.game.status() {
            Status::Playing => None,
            Status::Won => Some("You Win!"),
            Status::Dead(_) => Some("Game Over!"),
        }
    }

    fn par_of_win(&self) -> Option<u64> {
        self.game.level().par().filter(|_| self.is_won())
    }

    /// A win's moves against the level's par.
    pub fn against_par(&self) -> Option<String> {
        let par = self.par_of_win()?;
        let moves = self.game.moves();
        let verdict = match moves.cmp(&par) {
            std::cmp::Ordering::Less => format!("{} under par {par}", par - moves),
            std::cmp::Ordering::Equal => "exactly par".to_owned(),
            std::cmp::Ordering::Greater => format!("{} over par {par}", moves - par),
        };
        Some(format!("{}, {verdict}", counted(moves, "move")))
    }

    /// The puzzle to go on to, once this one is won.
    pub fn next_level(&self) -> Option<&str> {
        self.next.as_deref().filter(|_| self.is_won())
    }

    /// The lines that close every game.
    pub fn closing_lines(&self) -> String {
        let game = &self.game;
        let mut lines = self
            .ending()
            .map(|ending| format!("{ending}\n"))
            .unwrap_or_default();
        if let Status::Dead(cause) = game.status() {
            lines += &format!("cause: {}, ", cause.name());
        }
        let (score, length, moves, seed) = (game.score(), game.length(), game.moves(), game.seed());
        lines += &format!("score: {score}, length: {length}, moves: {moves}, seed: {seed}");
        if let Some(par) = self.par_of_win() {
            lines += &format!(", par: {par}");
        }
        if let Some(next) = self.next_level() {
            lines += &format!(", next: {next}");
        }
        lines + "\n"
    }
}

/// The cause of a death, as a sentence.
pub fn death(cause: Cause) -> &'static str {
    match cause {
        Cause::Edge => "The snake hit the edge.",
        Cause::Wall => "The snake hit a wall.",
        _ => "The snake bit itself.",
    }
}
