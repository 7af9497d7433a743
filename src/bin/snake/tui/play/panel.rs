//! The title, the figures and the keys beside the board.

use ratatui::text::Line;

use super::game::{LiveGame, Mode};
use super::key_list::keys_of;
use super::layout::PANEL_WIDTH;
use super::settings::Control;
use crate::catalog::entry::Entry;
use crate::tui::style;

/// The title, in at most two lines, and a line for each figure.
pub fn figure_lines(live: &LiveGame) -> Vec<Line<'static>> {
    let title = live.play.title(2 * usize::from(PANEL_WIDTH));
    let mut lines = style::paragraph(&title, style::HEADING, PANEL_WIDTH);
    lines.truncate(2);
    lines.push(Line::default());
    for (name, value) in figures(live) {
        lines.push(Line::raw(format!("{name:<8}{value}")));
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
        Some(goal) => add("score", format!("{} of {goal}", game.score())),
        None => add("score", game.score().to_string()),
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
    if live.mode == Mode::Replaying && !live.is_recording {
        add(
            "moves",
            format!("{} of {}", game.moves(), live.recording.len()),
        );
    } else if is_key_by_key
        || live.is_recording
        || attempt.is_over()
        || asks_for_few_moves(&attempt.entry)
    {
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
