//! A line of JSON for each turn of a piped game.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use snake::{Cell, Game, Position, Status};

use crate::playthrough::scores::RuleNames;

/// Keeps what seldom changes, so that a line costs no scan of the board.
#[derive(Debug, Default)]
pub struct JsonLines {
    /// The score at which `food` was listed. Only a change of score changes the food.
    listed_at: Option<u32>,
    food: Vec<Pair>,
    walls: Vec<Pair>,
}

/// `[row, column]`, small because a board may hold millions.
type Pair = [u16; 2];

#[derive(Serialize)]
struct Line<'a> {
    status: &'static str,
    cause: Option<&'static str>,
    moves: u64,
    score: u32,
    length: usize,
    seed: u64,
    rows: usize,
    cols: usize,
    rules: RuleNames,
    #[serde(serialize_with = "snake_of")]
    snake: &'a Game,
    food: &'a [Pair],
    walls: &'a [Pair],
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

impl JsonLines {
    /// Prints the game as it stands. It must be called after every change, or only once.
    pub fn print(
        &mut self,
        game: &Game,
        message: Option<&str>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let list = |cell| game.board().positions_of(cell).map(pair).collect();
        if self.listed_at.is_none() {
            self.walls = list(Cell::Wall);
        }
        if self.listed_at.replace(game.score()) != Some(game.score()) {
            self.food = list(Cell::Food);
        }
        let cause = match game.status() {
            Status::Dead(cause) => Some(cause.name()),
            _ => None,
        };
        let line = Line {
            status: game.status().name(),
            cause,
            moves: game.moves(),
            score: game.score(),
            length: game.length(),
            seed: game.seed(),
            rows: game.board().rows(),
            cols: game.board().cols(),
            rules: game.rules().into(),
            snake: game,
            food: &self.food,
            walls: &self.walls,
            message,
        };
        serde_json::to_writer(&mut *out, &line)?;
        writeln!(out)
    }
}

fn pair(position: Position) -> Pair {
    [position.row as u16, position.col as u16]
}

fn snake_of<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.snake().map(pair))
}
