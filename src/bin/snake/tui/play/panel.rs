//! The title, the figures and the keys beside the board.

use ratatui::text::Line;

use super::game::{LiveGame, Mode};
use super::key_list::keys_of;
use super::layout::PANEL_WIDTH;
use super::settings::Control;
use crate::catalog::entry::Entry;
use crate::tui::style;

/// The lines above the figures. A short title leaves the second one blank.
const TITLE_LINES: usize = 2;

/// The title and the figures. A value too long to follow its name goes on the next line.
pub fn figure_lines(live: &LiveGame) -> Vec<Line<'static>> {
    let title = live.play.title(TITLE_LINES * usize::from(PANEL_WIDTH));
    let mut lines = style::paragraph(&title, style::HEADING, PANEL_WIDTH);
    lines.resize(TITLE_LINES, Line::default());
    for (name, value) in figures(live) {
        // Two spaces are where a line breaks.
        let figure = format!("{name:<6}  {value}");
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
    if live.play.attempt.entry.is_puzzle() {
        // The line may be cut short, so what matters most in a puzzle goes first.
        figures.sort_by_key(|(name, _)| name != "Moves" && name != "Par");
    }
    let mut line = String::new();
    for (name, value) in figures {
        line += &format!("{name} {value}  ");
    }
    line + &live.play.title(40)
}

/// Each figure's name and value.
fn figures(live: &LiveGame) -> Vec<(String, String)> {
    let attempt = &live.play.attempt;
    let game = &attempt.game;
    let mut figures = Vec::new();
    let mut add = |name: &str, value: String| figures.push((capitalised(name), value));

    match game.rules().goal {
        // On the way to an exit the snake may eat more than the goal.
        Some(goal) if game.score() <= goal => add("score", format!("{} of {goal}", game.score())),
        _ => add("score", game.score().to_string()),
    }
    if live.has_menu() {
        match live.play.best() {
            Some(best) => add("best", best.to_string()),
            None => add("best", "none".to_owned()),
        }
    }
    add("length", game.length().to_string());
    let is_key_by_key = live.mode == Mode::Playing(Control::KeyByKey);
    if !is_key_by_key {
        let speed = live.pace().speed(game.score());
        let decimals = if speed < 100.0 { 1 } else { 0 };
        add("speed", format!("{speed:.decimals$}/s"));
    }
    // Where the count does not matter it is left out, so that an ordinary tick changes no text.
    let counts_moves = is_key_by_key || attempt.is_over() || asks_for_few_moves(&attempt.entry);
    if live.mode == Mode::Replaying && !live.is_recording {
        let total = live.recording.len();
        add("moves", format!("{} of {total}", game.moves()));
    } else if counts_moves || live.is_recording {
        add("moves", game.moves().to_string());
    }
    if let Some(par) = game.level().par() {
        add("par", par.to_string());
    }
    for (piece, state) in attempt.piece_states() {
        add(piece, state);
    }
    if !attempt.entry.is_puzzle() {
        add("seed", game.seed().to_string());
    }
    figures
}

/// Whether the level sets a task, so that the best result on it is the win in the fewest moves.
fn asks_for_few_moves(entry: &Entry) -> bool {
    let census = entry.census();
    let is_puzzle_to_win = entry.is_puzzle() && census.food + census.exits > 0;
    is_puzzle_to_win || entry.level.par().is_some() || entry.level.rules().goal.is_some()
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}
