//! A line of JSON for each turn of a piped game.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use snake::{Board, Cell, Food, Game, Level, Position, Status};

use crate::catalog::rule_names::RuleNames;

/// `[row, column]`, small because a board may hold millions.
type Pair = [u16; 2];

/// What the lines hold.
#[derive(Debug, Clone, Copy, Default)]
pub struct JsonStyle {
    /// Whether the line after a move holds only what a move can change.
    pub is_brief: bool,
    /// Whether the seed is left out, so that a bot cannot foresee the food.
    pub hides_seed: bool,
    pub max_moves: Option<u64>,
}

/// Prints one game. It must be told of every change, or else be used only once.
#[derive(Debug)]
pub struct JsonLines {
    style: JsonStyle,
    food: FoodList,
    /// `None` until the first whole line.
    terrain: Option<Terrain>,
}

#[derive(Serialize)]
struct WholeLine<'a> {
    status: &'static str,
    cause: Option<&'static str>,
    moves: u64,
    score: u32,
    length: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    rows: usize,
    cols: usize,
    rules: RuleNames,
    #[serde(serialize_with = "snake_of")]
    snake: &'a Game,
    food: &'a [Pair],
    walls: &'a [Pair],
    exits: &'a [Pair],
    plates: &'a [Pair],
    gates: &'a [Pair],
    direction: Option<char>,
    growth: usize,
    par: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

#[derive(Serialize)]
struct BriefLine<'a> {
    status: &'static str,
    cause: Option<&'static str>,
    moves: u64,
    score: u32,
    length: usize,
    head: Pair,
    tail: Pair,
    direction: Option<char>,
    #[serde(skip_serializing_if = "Option::is_none")]
    food: Option<&'a [Pair]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<&'static str>,
}

impl JsonLines {
    pub fn new(style: JsonStyle) -> Self {
        Self {
            style,
            food: FoodList::default(),
            terrain: None,
        }
    }

    /// Prints a whole line.
    pub fn print(
        &mut self,
        game: &Game,
        message: Option<&str>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        self.food.update(game);
        let stopped = self.stopped(game);
        let terrain = self
            .terrain
            .get_or_insert_with(|| Terrain::of(game.level()));
        let line = WholeLine {
            status: game.status().name(),
            cause: cause(game),
            moves: game.moves(),
            score: game.score(),
            length: game.length(),
            seed: (!self.style.hides_seed).then(|| game.seed()),
            rows: game.board().rows(),
            cols: game.board().cols(),
            rules: game.rules().into(),
            snake: game,
            food: &self.food.cells,
            walls: &terrain.walls,
            exits: &terrain.exits,
            plates: &terrain.plates,
            gates: &terrain.gates,
            direction: game.last_move().map(|direction| direction.letter()),
            growth: game.growth(),
            par: game.level().par(),
            stopped,
            message,
        };
        serde_json::to_writer(&mut *out, &line)?;
        out.write_all(b"\n")
    }

    /// Prints the line after a move.
    pub fn print_move(&mut self, game: &Game, out: &mut impl Write) -> io::Result<()> {
        if !self.style.is_brief {
            return self.print(game, None, out);
        }
        let has_eaten = self.food.update(game);
        let line = BriefLine {
            status: game.status().name(),
            cause: cause(game),
            moves: game.moves(),
            score: game.score(),
            length: game.length(),
            head: pair(game.head()),
            tail: pair(game.tail()),
            direction: game.last_move().map(|direction| direction.letter()),
            food: has_eaten.then_some(&self.food.cells),
            stopped: self.stopped(game),
        };
        serde_json::to_writer(&mut *out, &line)?;
        out.write_all(b"\n")
    }

    fn stopped(&self, game: &Game) -> Option<&'static str> {
        (game.moves() >= self.style.max_moves?).then_some("max-moves")
    }
}

/// The cells that never change, in reading order.
#[derive(Debug, Default)]
struct Terrain {
    walls: Vec<Pair>,
    exits: Vec<Pair>,
    plates: Vec<Pair>,
    gates: Vec<Pair>,
}

impl Terrain {
    /// It reads the level's board, because the game's board hides a piece under the snake.
    fn of(level: &Level) -> Self {
        let board = level.board();
        let walls = scan(board, Cell::Wall);
        match level.rules().food {
            // An arena has no pieces, and may be vast, so it is spared three scans.
            Food::Respawn => Self {
                walls,
                ..Self::default()
            },
            _ => Self {
                walls,
                exits: scan(board, Cell::Exit),
                plates: scan(board, Cell::Plate),
                gates: scan(board, Cell::Gate),
            },
        }
    }
}

/// The food in reading order, kept up to date without a scan of the board.
#[derive(Debug, Default)]
struct FoodList {
    cells: Vec<Pair>,
    /// The score that `cells` is for. Only a change of score changes the food.
    score: Option<u32>,
    /// The cell eaten, and the new food, for each point since the scan.
    meals: Vec<(Pair, Option<Pair>)>,
}

impl FoodList {
    /// Follows a move, an undo or a restart, and says whether the food has changed.
    fn update(&mut self, game: &Game) -> bool {
        let score = game.score();
        match self.score.replace(score) {
            Some(before) if score == before => return false,
            Some(before) if score > before => {
                let eaten = pair(game.head());
                let new_food = game.new_food().map(pair);
                self.swap(Some(eaten), new_food);
                self.meals.push((eaten, new_food));
            }
            Some(before) if (before - score) as usize <= self.meals.len() => {
                let kept = self.meals.len() - (before - score) as usize;
                let undone = self.meals.split_off(kept);
                for (eaten, new_food) in undone.into_iter().rev() {
                    self.swap(new_food, Some(eaten));
                }
            }
            // This is the first line, or it goes back past a meal of a saved game.
            _ => {
                self.cells = scan(game.board(), Cell::Food);
                self.meals.clear();
            }
        }
        true
    }

    fn swap(&mut self, removed: Option<Pair>, added: Option<Pair>) {
        if let Some(cell) = removed
            && let Ok(index) = self.cells.binary_search(&cell)
        {
            self.cells.remove(index);
        }
        if let Some(cell) = added {
            let index = self.cells.partition_point(|&other| other < cell);
            self.cells.insert(index, cell);
        }
    }
}

pub fn cause(game: &Game) -> Option<&'static str> {
    match game.status() {
        Status::Dead(cause) => Some(cause.name()),
        _ => None,
    }
}

fn scan(board: &Board, cell: Cell) -> Vec<Pair> {
    board.positions_of(cell).map(pair).collect()
}

fn pair(position: Position) -> Pair {
    [position.row as u16, position.col as u16]
}

fn snake_of<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.snake().map(pair))
}
