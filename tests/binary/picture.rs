//! The manual's pictures: real screens in a real terminal, written out as SVG.
//!
//! `REDRAW=1 cargo test --test binary picture` draws them again.

use crate::pty::{Pty, rgb};
use crate::sandbox::{SNAKE, Sandbox};
use crate::saving::SAVED_GAME;

const CELL_WIDTH: u16 = 10;
const CELL_HEIGHT: u16 = 20;

#[test]
fn the_picture_of_an_arena_is_what_the_game_shows() {
    let sandbox = Sandbox::with("game", SAVED_GAME);
    let mut pty = sandbox.at_terminal("live game");
    assert_pictured(pty.shows("lists the keys."), "live.svg");
}

#[test]
fn the_picture_of_the_campaign_is_what_the_game_shows() {
    let sandbox = Sandbox::new();
    // At this width no line of the rules touches the edge of the picture.
    let mut pty = Pty::start(
        &[SNAKE, "live", "small-change"],
        &sandbox.path(""),
        (78, 21),
    );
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
         <rect width='100%' height='100%' rx='8' fill='#14171c'/>\n"
    );
    for row in 0..rows.get() {
        for col in 0..cols.get() {
            let cell = screen.cell(row, col).unwrap();
            svg += &elements(cell, col * CELL_WIDTH, row * CELL_HEIGHT);
        }
    }
    svg + "</svg>\n"
}

/// The SVG of one cell, whose top left corner is at `x` and `y`.
fn elements(cell: &vt100::Cell, x: u16, y: u16) -> String {
    let mut svg = String::new();
    if cell.inverse() {
        svg += &format!(
            "<rect x='{x}' y='{y}' width='{CELL_WIDTH}' height='{CELL_HEIGHT}' fill='#666'/>\n"
        );
    }
    let colour = colour(cell);
    let symbol = cell.contents().trim();
    if let Some(path) = strokes(symbol) {
        svg += &format!("<path d='M{x} {y}{path}' fill='none' stroke='{colour}'/>\n");
    } else if !symbol.is_empty() {
        let text = symbol.replace('&', "&amp;").replace('<', "&lt;");
        let baseline = y + 15;
        svg += &format!("<text x='{x}' y='{baseline}' fill='{colour}'>{text}</text>\n");
    }
    svg
}

fn colour(cell: &vt100::Cell) -> String {
    let [red, green, blue] = match cell.fgcolor() {
        vt100::Color::Idx(index) => rgb(index),
        _ => [0xe6, 0xe9, 0xed],
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Line and block characters as a terminal draws them, since a browser's font would leave gaps.
fn strokes(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "─" => "m0 10h10",
        "│" => "m5 0v20",
        "┌" => "m5 20v-10h5",
        "┐" => "m0 10h5v10",
        "└" => "m5 0v10h5",
        "┘" => "m0 10h5v-10",
        "═" => "m0 8h10m0 4h-10",
        "║" => "m3 0v20m4 0v-20",
        "╔" => "m3 20v-12h7m0 4h-3v8",
        "╗" => "m0 8h7v12m-4 0v-8h-3",
        "╚" => "m3 0v12h7m0 -4h-3v-8",
        "╝" => "m0 12h7v-12m-4 0v8h-3",
        "█" => "m5 0v20' stroke-width='10.5",
        "▒" => "m5 1v18' stroke-width='9' stroke-dasharray='2",
        _ => return None,
    })
}
