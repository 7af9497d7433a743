//! What the symbols of a [`Drawing`] mean.

use snake::playthrough::Look;
use snake::{Cell, Edges};

use super::drawing::Drawing;

const MARKS: &str = "Lines join the body in its order. A tail `o` kills, and a tail `~` makes way.";
const DIRECTIONS: &str = "W(up) A(left) S(down) D(right)";

/// What `help` says of the marks that the legend has no room for.
pub fn marks(edges: Edges) -> String {
    match edges {
        Edges::Wrap => format!("{MARKS} Dots mark where an edge wraps."),
        _ => MARKS.to_owned(),
    }
}

/// The legend with a line for each symbol.
pub fn long(drawing: &Drawing) -> Vec<String> {
    let mut lines = vec![format!("direction: {DIRECTIONS}")];
    if drawing.view.entry().has_food() {
        lines.push("$: food".to_owned());
    }
    lines.push("@: snake head".to_owned());
    lines.push(match drawing.tail_symbol() {
        Some(tail) => format!("#: body  {tail}: tail"),
        None => "#: snake tail".to_owned(),
    });
    for look in scenery(drawing) {
        lines.push(format!("{}: {}", look.text(), look.name()));
    }
    lines
}

/// The legend in one line. The keys give way to the pieces, so that it fits 80 columns.
pub fn short(drawing: &Drawing) -> String {
    let entry = drawing.view.entry();
    let keys = if entry.census().has_pieces() {
        "WASD move"
    } else {
        DIRECTIONS
    };
    let mut legend = keys.to_owned();
    if entry.has_food() {
        legend += "  $ food";
    }
    legend += "  @ head  # body";
    if let Some(tail) = drawing.tail_symbol() {
        legend += &format!("  {tail} tail");
    }
    for look in scenery(drawing) {
        legend += &format!("  {} {}", look.text(), look.name());
    }
    legend
}

/// How the snake looks on each kind of piece that it now lies on: `#p on plate`.
pub fn under_snake(drawing: &Drawing) -> Vec<String> {
    let picture = drawing.view.picture();
    let mut marks = Vec::new();
    for piece in drawing.view.pieces() {
        let mut snake = drawing.view.game().snake();
        if let Some(position) = snake.find(|&at| picture.look(at) == piece) {
            marks.push(format!("{} on {}", drawing.text_at(position), piece.name()));
        }
    }
    marks
}

/// The wall and the pieces, as far as the level has them.
fn scenery(drawing: &Drawing) -> Vec<Look> {
    let mut looks = Vec::new();
    let mut walls = drawing.view.game().board().positions_of(Cell::Wall);
    if walls.next().is_some() {
        looks.push(Look::Wall);
    }
    looks.extend(drawing.view.pieces());
    looks
}
