//! The manual's pictures: real screens in a real terminal, written out as SVG.
//!
//! `REDRAW=1 cargo test --test binary picture` draws them again.

use crate::pty::{Pty, rgb};
use crate::sandbox::Sandbox;
use crate::saving::SAVED_GAME;

const CELL_WIDTH: u16 = 10;
const CELL_HEIGHT: u16 = 20;
/// The terminal's own colours.
const INK: &str = "#e6e9ed";
const GROUND: &str = "#14171c";

#[test]
fn the_picture_of_an_arena_is_what_the_game_shows() {
    let sandbox = Sandbox::with("game", SAVED_GAME);
    let mut pty = sandbox.in_window("", "live game", (124, 40));
    assert_pictured(pty.shows("lists the keys."), "live.svg");
}

#[test]
fn the_picture_of_the_campaign_is_what_the_game_shows() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.in_window("", "live master-key", (96, 31));
    assert_pictured(pty.shows("lists the keys."), "campaign.svg");
}

/// Holds the screen against the picture `docs/NAME`.
#[track_caller]
pub fn assert_pictured(pty: &mut Pty, name: &str) {
    let path = format!("{}/docs/{name}", env!("CARGO_MANIFEST_DIR"));
    let picture = svg(pty.whole_frame().screen());
    if std::env::var_os("REDRAW").is_some() {
        std::fs::write(&path, &picture).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == picture,
        "the screen has changed: run this test with REDRAW=1"
    );
}

fn svg(screen: &vt100::Screen) -> String {
    let (rows, cols) = screen.size();
    let width = cols.get() * CELL_WIDTH;
    let height = rows.get() * CELL_HEIGHT;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' font-family='monospace' font-size='16'>\n\
         <rect width='100%' height='100%' rx='8' fill='{GROUND}'/>\n"
    );
    for row in 0..rows.get() {
        let cells: Vec<_> = (0..cols.get())
            .map(|col| screen.cell(row, col).unwrap())
            .collect();
        let y = row * CELL_HEIGHT;
        svg += &backgrounds(&cells, y);
        for (col, cell) in (0..).zip(cells) {
            svg += &foreground(cell, col * CELL_WIDTH, y);
        }
    }
    svg + "</svg>\n"
}

/// The colour of a cell's character, and that of its background.
fn colours(cell: &vt100::Cell) -> (String, String) {
    let written = |colour, default: &str| match colour {
        vt100::Color::Idx(index) => {
            let [red, green, blue] = rgb(index);
            format!("#{red:02x}{green:02x}{blue:02x}")
        }
        _ => default.to_owned(),
    };
    let ink = written(cell.fgcolor(), INK);
    let ground = written(cell.bgcolor(), GROUND);
    if cell.inverse() {
        (ground, ink)
    } else {
        (ink, ground)
    }
}

/// A rectangle for each run of one background in the line whose top is at `y`.
fn backgrounds(cells: &[&vt100::Cell], y: u16) -> String {
    let grounds: Vec<String> = cells.iter().map(|cell| colours(cell).1).collect();
    let mut svg = String::new();
    let mut x = 0;
    for run in grounds.chunk_by(|one, other| one == other) {
        let width = run.len() as u16 * CELL_WIDTH;
        if run[0] != GROUND {
            svg += &filled(x, y, &format!("h{width}v{CELL_HEIGHT}h-{width}"), &run[0]);
        }
        x += width;
    }
    svg
}

/// The character of one cell, whose top left corner is at `x` and `y`.
fn foreground(cell: &vt100::Cell, x: u16, y: u16) -> String {
    let (ink, ground) = colours(cell);
    let symbol = cell.contents().trim();
    if symbol.is_empty() || ink == ground {
        String::new()
    } else if let Some(path) = block(symbol) {
        filled(x, y, path, &ink)
    } else if let Some(path) = strokes(symbol) {
        format!("<path d='M{x} {y}{path}' fill='none' stroke='{ink}'/>\n")
    } else {
        let text = symbol.replace('&', "&amp;").replace('<', "&lt;");
        let baseline = y + 15;
        let weight = if cell.bold() {
            " font-weight='bold'"
        } else {
            ""
        };
        format!("<text x='{x}' y='{baseline}' fill='{ink}'{weight}>{text}</text>\n")
    }
}

/// Crisp edges leave no seam between two shapes when the picture is scaled.
fn filled(x: u16, y: u16, path: &str, colour: &str) -> String {
    format!("<path d='M{x} {y}{path}' fill='{colour}' shape-rendering='crispEdges'/>\n")
}

/// Block characters as a terminal draws them, since a browser's font would leave gaps.
fn block(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "█" => "h10v20h-10",
        "▀" => "h10v10h-10",
        "▄" => "m0 10h10v10h-10",
        "▌" => "h5v20h-5",
        "▐" => "m5 0h5v20h-5",
        _ => return None,
    })
}

/// The same for lines and shades.
fn strokes(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "─" => "m0 10h10",
        "│" => "m5 0v20",
        "╌" => "m1 10h3m2 0h3",
        "╎" => "m5 2v6m0 4v6",
        "┌" => "m5 20v-10h5",
        "┐" => "m0 10h5v10",
        "└" => "m5 0v10h5",
        "┘" => "m0 10h5v-10",
        "╭" => "m5 20v-5q0 -5 5 -5",
        "╮" => "m0 10q5 0 5 5v5",
        "╰" => "m5 0v5q0 5 5 5",
        "╯" => "m0 10q5 0 5 -5v-5",
        "═" => "m0 8h10m0 4h-10",
        "║" => "m3 0v20m4 0v-20",
        "╔" => "m3 20v-12h7m0 4h-3v8",
        "╗" => "m0 8h7v12m-4 0v-8h-3",
        "╚" => "m3 0v12h7m0 -4h-3v-8",
        "╝" => "m0 12h7v-12m-4 0v8h-3",
        "╬" => "m3 0v8h-3m0 4h3v8m4 0v-8h3m0 -4h-3v-8",
        "░" => "m2.5 0v20m5 -17.5v17.5' stroke-width='2' stroke-dasharray='2 3",
        "▒" => "m5 1v18' stroke-width='9' stroke-dasharray='2",
        _ => return None,
    })
}
