//! The manual's pictures: real screens in a real terminal, written out as SVG.
//!
//! `REDRAW=1 cargo test --test binary picture` draws them again.

use std::fmt::Write;

use crate::pty::{Pty, rgb};
use crate::sandbox::Sandbox;
use crate::saving::SAVED_GAME;

const CELL_WIDTH: u16 = 10;
const CELL_HEIGHT: u16 = 20;

#[test]
fn the_picture_in_the_readme_is_what_the_game_shows() {
    let sandbox = Sandbox::with("game", SAVED_GAME);
    let mut pty = sandbox.at_terminal("live game");
    assert_pictured(pty.shows("lists the keys."), "live.svg");
}

#[test]
fn the_picture_of_the_editor_is_what_it_shows() {
    let sandbox = Sandbox::with(
        "spectacles.txt",
        include_str!("../../levels/19-spectacles.txt"),
    );
    let mut pty = sandbox.at_terminal("edit spectacles.txt");
    assert_pictured(
        pty.shows("4 ways").press("s").shows("moves: "),
        "editor.svg",
    );
}

fn assert_pictured(pty: &mut Pty, name: &str) {
    let (path, picture) = (
        format!("{}/docs/{name}", env!("CARGO_MANIFEST_DIR")),
        svg(pty.whole_frame().screen()),
    );
    if std::env::var_os("REDRAW").is_some() {
        std::fs::write(&path, &picture).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == picture,
        "the screen has changed: run this test with REDRAW=1"
    );
}

fn svg(screen: &vt100::Screen) -> String {
    let (rows, cols) = (screen.size().0.get(), screen.size().1.get());
    let (width, height) = (cols * CELL_WIDTH, rows * CELL_HEIGHT);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='monospace' font-size='16'>\n<rect width='100%' height='100%' rx='8' fill='#14171c'/>\n"
    );
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let cell = screen.cell(row, col).unwrap();
        let (x, y, colour) = (col * CELL_WIDTH, row * CELL_HEIGHT, colour(cell));
        if cell.inverse() {
            writeln!(
                svg,
                "<rect x='{x}' y='{y}' width='{CELL_WIDTH}' height='{CELL_HEIGHT}' fill='#666'/>"
            )
            .unwrap();
        }
        match (cell.contents().trim(), strokes(cell.contents())) {
            ("", _) => Ok(()),
            (_, Some(path)) => writeln!(
                svg,
                "<path d='M{x} {y}{path}' fill='none' stroke='{colour}'/>"
            ),
            (text, _) => writeln!(
                svg,
                "<text x='{x}' y='{}' fill='{colour}'>{}</text>",
                y + 15,
                text.replace('<', "&lt;")
            ),
        }
        .unwrap();
    }
    svg + "</svg>\n"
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
        _ => return None,
    })
}
