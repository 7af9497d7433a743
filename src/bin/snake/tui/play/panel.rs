//! The title, the figures and the keys beside the board.

use ratatui::text::Line;
use snake::playthrough::Figure;

use super::game::{LiveGame, Mode};
use super::key_list::keys_of;
use super::layout::PANEL_WIDTH;
use super::settings::Control;
use crate::text::clipped;
use crate::tui::style;

/// The lines above the figures. A short title leaves the second one blank.
const TITLE_LINES: usize = 2;

/// The title and the figures. A value too long to follow its name goes on the next line.
pub fn figure_lines(live: &LiveGame) -> Vec<Line<'static>> {
    let title = clipped(
        live.play.view().title(),
        TITLE_LINES * usize::from(PANEL_WIDTH),
    );
    let mut lines = style::paragraph(&title, style::HEADING, PANEL_WIDTH);
    lines.resize(TITLE_LINES, Line::default());
    for Figure { name, value, .. } in figures(live) {
        // Two spaces are where a line breaks.
        let figure = format!("{:<6}  {value}", capitalised(name));
        lines.extend(style::paragraph(&figure, style::PLAIN, PANEL_WIDTH));
    }
    lines
}

pub fn key_lines(live: &LiveGame) -> Vec<Line<'static>> {
    let keys = keys_of(live).into_iter();
    keys.map(|key| Line::styled(format!("{:<10}{}", key.name, key.brief), style::FAINT))
        .collect()
}

/// The figures and the title, for a window too narrow to hold a panel.
pub fn one_line(live: &LiveGame) -> String {
    let mut figures = figures(live);
    if live.play.view().entry().is_puzzle() {
        // The line may be cut short, so what matters most in a puzzle goes first.
        figures.sort_by_key(|figure| !matches!(figure.name, "moves" | "par"));
    }
    let mut line = String::new();
    for Figure { name, value, .. } in figures {
        line += &format!("{} {value}  ", capitalised(name));
    }
    line + &clipped(live.play.view().title(), 40)
}

/// The view's figures, with those of the clock and of a replay.
fn figures(live: &LiveGame) -> Vec<Figure> {
    let view = live.play.view();
    let is_key_by_key = live.mode == Mode::Playing(Control::KeyByKey);
    // Where the count does not matter it is left out, so that an ordinary tick changes no text.
    let counts_moves = is_key_by_key
        || live.mode == Mode::Replaying
        || view.is_over()
        || view.asks_for_few_moves();
    let mut figures = Vec::new();
    for mut figure in view.figures() {
        if figure.name == "moves" && live.mode == Mode::Replaying && !live.recording.is_growing {
            figure.value += &format!(" of {}", live.recording.moves.len());
        }
        if figure.name != "moves" || counts_moves {
            figures.push(figure);
        }
    }
    figures.extend(view.piece_states());
    if !is_key_by_key {
        let speed = live.pace().speed(view.game().score());
        let decimals = if speed < 100.0 { 1 } else { 0 };
        figures.push(Figure::new("speed", format!("{speed:.decimals$}/s")));
    }
    figures
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}
