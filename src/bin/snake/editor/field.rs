//! Drawing the text that is being typed in the form, with its cursor.

use std::mem;

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use crate::line_editor::LineEditor;
use crate::text::{printable, width_of};
use crate::tui::style;

/// The most lines that a field takes on the screen.
const MOST_LINES: usize = 3;

/// The lines around the cursor, each of at most `width` columns. `label` leads the text.
pub fn lines(field: &LineEditor, label: &str, width: usize) -> Vec<Line<'static>> {
    // Only as much text is laid out as the lines could hold, however long the field is.
    let reach = MOST_LINES * width;
    let (before, after) = field.around_cursor();
    let backwards: String = before.chars().rev().take(reach).collect();
    let before: String = backwards.chars().rev().collect();
    let after: String = after.chars().take(reach).collect();
    let cursor = before.graphemes(true).count();
    // The space at the end is for the cursor to rest on.
    let clusters = before
        .graphemes(true)
        .chain(after.graphemes(true))
        .chain([" "]);

    let mut lines = Vec::new();
    let mut line = Line::from(Span::styled(format!("{label}: "), style::HEADING));
    let mut cursor_line = 0;
    for (index, cluster) in clusters.enumerate() {
        let shown = match cluster {
            "\n" => " ".to_owned(),
            _ => printable(cluster),
        };
        if line.width() + width_of(&shown) > width {
            lines.push(mem::take(&mut line));
        }
        if index == cursor {
            cursor_line = lines.len();
            line.push_span(shown.reversed());
        } else {
            line.push_span(shown);
        }
        if cluster == "\n" {
            lines.push(mem::take(&mut line));
        }
    }
    lines.push(line);
    let first = (cursor_line + 1).saturating_sub(MOST_LINES);
    lines.into_iter().skip(first).take(MOST_LINES).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEART: &str = "❤\u{fe0f}";

    #[test]
    fn an_emoji_takes_its_two_columns() {
        let lines = lines(&LineEditor::new(HEART.repeat(5)), "a", 8);
        let lines: Vec<String> = lines.iter().map(Line::to_string).collect();
        assert_eq!(lines, [format!("a: {HEART}{HEART}"), HEART.repeat(3) + " "]);
    }
}
