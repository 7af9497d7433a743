//! A win drawn on as many boards as it takes for no route to cross itself.
//!
//! ```text
//! moves 1 to 2    move 3
//! @ > E > 1       .  E# < @
//!
//! .   .   .       .   .   .
//! ```

use std::collections::HashSet;

use snake::{Cell, Direction, Edges, Game, Level, Position};

use super::route::arrow;

/// No one could follow a route on a board with a longer side, or on more cells in all.
const LONGEST_SIDE: usize = 100;
const MOST_CELLS: usize = 100_000;

/// The columns between two boards.
const GAP: usize = 4;

/// The lines that show `moves`, with as many boards side by side as fit into `width` columns.
/// `None` if there is too much to draw.
pub fn diagram(level: &Level, moves: &[Direction], width: usize) -> Option<Vec<String>> {
    let board = level.board();
    if board.rows().max(board.cols()) > LONGEST_SIDE {
        return None;
    }
    let parts = split_at_crossings(level, moves);
    if parts.len() * board.rows() * board.cols() > MOST_CELLS {
        return None;
    }
    let mut game = Game::new(level);
    let mut drawn = 0;
    let mut panels = Vec::new();
    for part in &parts {
        let mut panel = draw(&mut game, part);
        if parts.len() > 1 {
            panel.insert(0, caption(drawn + 1, drawn + part.len()));
        }
        drawn += part.len();
        panels.push(panel);
    }
    Some(side_by_side(&panels, width))
}

/// Cuts `moves` before each one that leads back to a cell which the head has been on since the
/// last cut.
fn split_at_crossings<'a>(level: &Level, moves: &'a [Direction]) -> Vec<&'a [Direction]> {
    let mut game = Game::new(level);
    let mut visited = HashSet::from([game.head()]);
    let mut parts = Vec::new();
    let mut start = 0;
    for (index, &direction) in moves.iter().enumerate() {
        let from = game.head();
        game.go_ahead(direction);
        if !visited.insert(game.head()) && index > start {
            parts.push(&moves[start..index]);
            start = index;
            visited = HashSet::from([from, game.head()]);
        }
    }
    parts.push(&moves[start..]);
    parts
}

fn caption(first: usize, last: usize) -> String {
    if first == last {
        format!("  move {first}")
    } else {
        format!("  moves {first} to {last}")
    }
}

/// The board as `game` shows it now, with `moves` as arrows and the food that they eat numbered.
/// The moves are then made.
fn draw(game: &mut Game, moves: &[Direction]) -> Vec<String> {
    let mut grid = Grid::of(game);
    for &direction in moves {
        let score = game.score();
        grid.put_beside(game.head(), direction, arrow(direction));
        game.go_ahead(direction);
        // That is the same gap again, unless the move crossed an edge.
        grid.put_beside(game.head(), direction.opposite(), arrow(direction));
        if game.score() > score {
            grid.put(game.head(), game.score().to_string());
        }
    }
    grid.lines(game.rules().edges)
}

/// A board's cells spread apart, with a gap for an arrow on every side of each.
struct Grid {
    texts: Vec<Vec<String>>,
}

impl Grid {
    fn of(game: &Game) -> Self {
        let board = game.board();
        let row_of_gaps = vec![String::new(); 2 * board.cols() + 1];
        let mut grid = Self {
            texts: vec![row_of_gaps; 2 * board.rows() + 1],
        };
        for row in 0..board.rows() {
            for col in 0..board.cols() {
                let position = Position::new(row, col);
                grid.put(position, cell_text(game, position));
            }
        }
        grid
    }

    fn put(&mut self, cell: Position, text: String) {
        self.texts[2 * cell.row + 1][2 * cell.col + 1] = text;
    }

    fn put_beside(&mut self, cell: Position, side: Direction, arrow: char) {
        let (row, col) = match side {
            Direction::Up => (2 * cell.row, 2 * cell.col + 1),
            Direction::Left => (2 * cell.row + 1, 2 * cell.col),
            Direction::Down => (2 * cell.row + 2, 2 * cell.col + 1),
            Direction::Right => (2 * cell.row + 1, 2 * cell.col + 2),
        };
        self.texts[row][col] = arrow.to_string();
    }

    fn lines(&self, edges: Edges) -> Vec<String> {
        // Only a move across an edge uses the outermost lines.
        let margin = usize::from(edges != Edges::Wrap);
        let rows = &self.texts[margin..self.texts.len() - margin];
        let longest = rows.iter().flatten().map(String::len).max();
        let width = longest.unwrap_or(0).max(2);
        let line = |row: &Vec<String>| {
            let line: String = row.iter().map(|text| format!("{text:>width$}")).collect();
            // The first gap holds at most an arrow, so it needs only its last column.
            line[width - 1..].trim_end().to_owned()
        };
        rows.iter().map(line).collect()
    }
}

/// A piece under the snake stands to the left of it, as in `P#`.
fn cell_text(game: &Game, position: Position) -> String {
    let cell = game.board().get(position).unwrap_or(Cell::Empty);
    let symbol = match cell {
        Cell::Empty => '.',
        _ if position == game.head() => Game::HEAD_SYMBOL,
        _ => cell.symbol(),
    };
    match game.level().board().get(position) {
        Some(piece @ (Cell::Exit | Cell::Plate | Cell::Gate)) if piece != cell => {
            format!("{}{symbol}", piece.symbol())
        }
        _ => symbol.to_string(),
    }
}

/// Sets out `panels`, which all have the same height, in rows of at most `width` columns.
fn side_by_side(panels: &[Vec<String>], width: usize) -> Vec<String> {
    let widest = panels.iter().flatten().map(String::len).max();
    let column = widest.unwrap_or(0) + GAP;
    let per_row = ((width + GAP) / column).max(1);
    let mut lines = Vec::new();
    for row in panels.chunks(per_row) {
        lines.push(String::new());
        for index in 0..row[0].len() {
            let pieces = row.iter().map(|panel| format!("{:column$}", panel[index]));
            lines.push(pieces.collect::<String>().trim_end().to_owned());
        }
    }
    lines.push(String::new());
    lines.dedup_by(|one, other| one.is_empty() && other.is_empty());
    lines
}
