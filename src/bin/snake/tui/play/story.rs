//! A level's story, which is what a player is told of it: its symbols, its rules and its note.

use ratatui::text::Line;
use snake::playthrough::{Rule, View};

use super::legend::legend;
use crate::tui::style;

/// The story beside the board, in lines of at most `width` columns.
pub fn lines(view: View<'_>, width: u16) -> Vec<Line<'static>> {
    with_rules(view, view.briefing(), width)
}

/// The story with every rule in full.
pub fn lines_in_full(view: View<'_>, width: u16) -> Vec<Line<'static>> {
    with_rules(view, view.rules(), width)
}

fn with_rules(view: View<'_>, rules: Vec<Rule>, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if view.entry().is_puzzle() {
        let legend = legend(view);
        lines.extend(style::paragraph(&legend, style::FAINT, width));
    }
    for rule in rules {
        let style = if rule.is_change {
            style::ALERT
        } else {
            style::PLAIN
        };
        lines.extend(style::paragraph(&rule.text, style, width));
    }
    lines.extend(style::paragraph(&view.note(), style::FAINT, width));
    lines
}

/// The author's hint, once the player has asked for it.
pub fn hint(view: View<'_>) -> Option<String> {
    view.authors_hint().map(|hint| format!("hint: {hint}"))
}
