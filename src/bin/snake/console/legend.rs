//! What the symbols of a [`Drawing`] mean.

use snake::Cell;

use super::drawing::Drawing;

/// What `help` says of the marks that the legend has no room for.
pub const MARKS: &str = "Lines join the body in its order. Dots mark where an edge wraps.";

const DIRECTIONS: &str = "W(up) A(left) S(down) D(right)";

const PIECES: [(Cell, &str); 3] = [
    (Cell::Plate, "plate"),
    (Cell::Gate, "gate"),
    (Cell::Exit, "exit"),
];

/// The legend with a line for each symbol.
pub fn long(drawing: &Drawing) -> Vec<String> {
    let mut lines = vec![format!("direction: {DIRECTIONS}")];
    if drawing.entry.has_food() {
        lines.push("$: food".to_owned());
    }
    lines.push("@: snake head".to_owned());
    lines.push(match drawing.tail_symbol() {
        Some(tail) => format!("#: body  {tail}: tail"),
        None => "#: snake tail".to_owned(),
    });
    for (cell, name) in scenery(drawing) {
        lines.push(format!("{}: {name}", drawing.text_of(cell)));
    }
    lines
}

/// The legend in one line. The keys give way to the pieces, so that it fits 80 columns.
pub fn short(drawing: &Drawing) -> String {
    let keys = if drawing.has_pieces() {
        "WASD move"
    } else {
        DIRECTIONS
    };
    let mut legend = keys.to_owned();
    if drawing.entry.has_food() {
        legend += "  $ food";
    }
    legend += "  @ head  # body";
    if let Some(tail) = drawing.tail_symbol() {
        legend += &format!("  {tail} tail");
    }
    for (cell, name) in scenery(drawing) {
        legend += &format!("  {} {name}", drawing.text_of(cell));
    }
    legend
}

/// How the snake looks on each kind of piece that it now lies on: `#p on plate`.
pub fn under_snake(drawing: &Drawing) -> Vec<String> {
    let game = drawing.game;
    let below = game.level().board();
    let mut marks = Vec::new();
    for (piece, name) in pieces(drawing) {
        if let Some(position) = game.snake().find(|&at| below[at] == piece) {
            marks.push(format!("{} on {name}", drawing.text_at(position)));
        }
    }
    marks
}

/// The wall and the pieces, as far as the level has them, each with its name.
fn scenery(drawing: &Drawing) -> Vec<(Cell, &'static str)> {
    let mut kinds = Vec::new();
    let mut walls = drawing.game.board().positions_of(Cell::Wall);
    if walls.next().is_some() {
        kinds.push((Cell::Wall, "wall"));
    }
    kinds.extend(pieces(drawing));
    kinds
}

fn pieces(drawing: &Drawing) -> impl Iterator<Item = (Cell, &'static str)> {
    let census = drawing.entry.census();
    PIECES
        .into_iter()
        .filter(|&(piece, _)| census.count(piece) > 0)
}
