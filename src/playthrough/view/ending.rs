//! How a game ended, in a player's words.

use std::cmp::Ordering;

use super::View;
use crate::playthrough::setup::Player;
use crate::text::counted;
use crate::{Cause, Direction, Status, Tail};

impl View<'_> {
    /// `Game Over!` or `You Win!`, and then how the snake died or how the win compares with par.
    /// It is empty until the game ends.
    pub fn ending(self) -> Vec<String> {
        let mut sentences = Vec::new();
        sentences.extend(self.verdict().map(str::to_owned));
        sentences.extend(self.ending_detail());
        sentences
    }

    fn verdict(self) -> Option<&'static str> {
        match self.game().status() {
            Status::Playing => None,
            Status::Won => Some("You Win!"),
            Status::Dead(_) => Some("Game Over!"),
        }
    }

    fn ending_detail(self) -> Option<String> {
        let game = self.game();
        match game.status() {
            Status::Playing => None,
            Status::Won => Some(against_par(game.moves(), game.level().par()?) + "."),
            Status::Dead(cause) => {
                let fatal = game.last_move()?;
                Some(format!(
                    "The snake {}. The fatal move was {}.",
                    self.death(cause, fatal),
                    spelled(fatal)
                ))
            }
        }
    }

    fn death(self, cause: Cause, fatal: Direction) -> String {
        let game = self.game();
        let rules = game.rules();
        let target = game.board().neighbour(game.head(), fatal, rules.edges);
        match cause {
            Cause::Edge => "hit the edge".to_owned(),
            Cause::Wall => "hit a wall".to_owned(),
            Cause::Gate => {
                let plates = self.entry().census().plates;
                let uncovered = plates - self.covered_plates();
                match plates {
                    1 => "hit a shut gate, with 1 plate uncovered".to_owned(),
                    _ => {
                        format!("hit a shut gate, with {uncovered} of {plates} plates uncovered")
                    }
                }
            }
            _ if target != Some(game.tail()) => "bit itself".to_owned(),
            _ if rules.tail == Tail::Solid => "bit its own tail".to_owned(),
            _ => "bit its own tail, which stays put while it grows".to_owned(),
        }
    }

    /// The lines that close every game. A script's keep their fields whatever the level; a person is
    /// spared a puzzle's seed, and reads the next level's title in place of its name.
    pub fn closing_lines(self) -> String {
        let is_person = self.play.setup.player == Player::Person;
        let is_puzzle = self.entry().is_puzzle();
        let game = self.game();
        let mut figures = Vec::new();
        if let Status::Dead(cause) = game.status() {
            figures.push(format!("cause: {cause}"));
        }
        figures.push(format!("score: {}", game.score()));
        figures.push(format!("length: {}", game.length()));
        figures.push(format!("moves: {}", game.moves()));
        if !(is_person && is_puzzle) {
            figures.push(format!("seed: {}", game.seed()));
        }
        if self.is_won()
            && let Some(par) = game.level().par()
        {
            figures.push(format!("par: {par}"));
        }
        if is_puzzle
            && let Some(index) = self.index_of_won_task()
            && let Some(next) = self.pack().after(index)
        {
            let next = &self.pack().members()[next];
            let name = if is_person {
                &next.title
            } else {
                &next.summary.name
            };
            figures.push(format!("next: {name}"));
        }
        let figures = figures.join(", ");
        match self.verdict() {
            Some(verdict) => format!("{verdict}\n{figures}\n"),
            None => format!("{figures}\n"),
        }
    }
}

/// A move as its word and its letter: `up (w)`.
pub(in crate::playthrough) fn spelled(direction: Direction) -> String {
    format!("{} ({})", direction.name(), direction.letter())
}

/// Words such as "12 moves, 2 over par 10".
pub(in crate::playthrough) fn against_par(moves: u64, par: u64) -> String {
    let verdict = match moves.cmp(&par) {
        Ordering::Less => format!("{} under par {par}", par - moves),
        Ordering::Equal => "exactly par".to_owned(),
        Ordering::Greater => format!("{} over par {par}", moves - par),
    };
    format!("{}, {verdict}", counted(moves, "move"))
}
