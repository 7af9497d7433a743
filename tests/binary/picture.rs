//! The README's picture: a real game in a real terminal, written out as SVG.
//!
//! `REDRAW=1 cargo test --test binary picture` draws it again.

use std::fmt::Write;
use std::time::Duration;

use crate::sandbox::Sandbox;
use crate::saving::SAVED_GAME;

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/live.svg");
const CELL_WIDTH: u16 = 10;
const CELL_HEIGHT: u16 = 20;

#[test]
fn the_picture_in_the_readme_is_what_the_game_shows() {
    let sandbox = Sandbox::with("game", SAVED_GAME);
    let mut pty = sandbox.at_terminal("live game");
    pty.shows("lists the keys.")
        .listen(Duration::from_millis(100));
    let picture = svg(pty.screen());
    if std::env::var_os("REDRAW").is_some() {
        std::fs::write(PICTURE, &picture).unwrap();
    }
    assert!(
        std::fs::read_to_string(PICTURE).unwrap() == picture,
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
        match (cell.contents().trim(), strokes(cell.contents())) {
            ("", _) => Ok(()),
            (_, Some(path)) => writeln!(
                svg,
                "<path d='M{x} {y}{path}' fill='none' stroke='{colour}'/>"
            ),
            (text, _) => writeln!(
                svg,
                "<text x='{x}' y='{}' fill='{colour}'>{text}</text>",
                y + 15
            ),
        }
        .unwrap();
    }
    svg + "</svg>\n"
}

fn colour(cell: &vt100::Cell) -> &'static str {
    match cell.fgcolor() {
        vt100::Color::Idx(1) => "#ff6b6b",
        vt100::Color::Idx(2) => "#62e884",
        vt100::Color::Idx(3) => "#ffd866",
        vt100::Color::Idx(4) => "#5b84d6",
        _ if cell.dim() => "#8b939e",
        _ => "#e6e9ed",
    }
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
