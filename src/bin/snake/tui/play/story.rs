//! A level's story, which is what a player is told of it: its symbols, its rules and its note.

use ratatui::text::Line;
use snake::playthrough::View;

use super::legend::legend;
use crate::tui::style;

/// The story in lines of at most `width` columns.
pub fn lines(view: View<'_>, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if view.entry().is_puzzle() {
        let legend = legend(view);
        lines.extend(style::paragraph(&legend, style::FAINT, width));
    }
    for rule in view.rules() {
        lines.extend(style::paragraph(&rule, style::PLAIN, width));
    }
    lines.extend(style::paragraph(&view.note(), style::FAINT, width));
    lines
}

/// The author's hint, once the player has asked for it.
pub fn hint(view: View<'_>) -> Option<String> {
    view.authors_hint().map(|hint| format!("hint: {hint}"))
}
