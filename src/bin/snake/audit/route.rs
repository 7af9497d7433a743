//! A win laid out on its board, so that an author can follow it by eye.

use std::fmt;

use snake::{Cell, Direction, Game, Level, Position};

/// A move as an arrow.
pub fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '^',
        Direction::Left => '<',
        Direction::Down => 'v',
        Direction::Right => '>',
    }
}

#[derive(Debug)]
pub struct Route {
    start: Game,
    /// Each move, with the cell that it leaves.
    pub steps: Vec<(Position, Direction)>,
    /// Each food in eating order, with the letters of the moves that lead to it.
    pub legs: Vec<(Position, String)>,
}

impl Route {
    pub fn new(level: &Level, moves: &[Direction]) -> Self {
        let (mut game, mut letters) = (Game::new(level), String::new());
        let mut route = Self {
            start: game.clone(),
            steps: Vec::new(),
            legs: Vec::new(),
        };
        for &direction in moves {
            let score = game.score();
            route.steps.push((game.head(), direction));
            letters.push(direction.letter());
            game.go_ahead(direction);
            if game.score() > score {
                route.legs.push((game.head(), std::mem::take(&mut letters)));
            }
        }
        route
    }

    /// The moves, with a space after each meal.
    pub fn letters(&self) -> String {
        Vec::from_iter(self.legs.iter().map(|leg| leg.1.as_str())).join(" ")
    }
}

/// The board with its cells spread apart, the food numbered, and an arrow between two cells for
/// each move. A `+` stands where the snake goes both ways.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.start.board();
        let mut grid = vec![vec![String::new(); 2 * board.cols() + 1]; 2 * board.rows() + 1];
        let mut put = |at: Position, text| grid[2 * at.row + 1][2 * at.col + 1] = text;
        for cell in [Cell::Empty, Cell::Snake, Cell::Food, Cell::Wall] {
            let symbol = if cell == Cell::Empty {
                '.'
            } else {
                cell.symbol()
            };
            board
                .positions_of(cell)
                .for_each(|at| put(at, symbol.to_string()));
        }
        put(self.start.head(), Game::HEAD_SYMBOL.to_string());
        (1..)
            .zip(&self.legs)
            .for_each(|(number, leg)| put(leg.0, format!("{number}")));
        for &(from, direction) in &self.steps {
            let (down, right) = [(0, 1), (1, 0), (2, 1), (1, 2)][direction as usize];
            let gap = &mut grid[2 * from.row + down][2 * from.col + right];
            let is_one_way = gap.chars().all(|drawn| drawn == arrow(direction));
            *gap = String::from(if is_one_way { arrow(direction) } else { '+' });
        }
        let (width, last) = (self.legs.len().to_string().len().max(2), grid.len() - 1);
        for (index, row) in grid.iter().enumerate() {
            let line = String::from_iter(row.iter().map(|text| format!("{text:>width$}")));
            // The outermost lines are only for moves across a wrapping edge.
            if !line.trim().is_empty() || (index > 0 && index < last) {
                writeln!(f, "{}", line.trim_end())?;
            }
        }
        Ok(())
    }
}
