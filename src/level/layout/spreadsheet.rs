//! What spreadsheets do to a level: blank cells, blank columns on the left, and quotes.

use crate::level::text::separators::{ends_cell, is_comma, is_padding};
use crate::level::text::span::Span;

/// How many blank columns every row starts with, as in a table set off from the sheet's edge.
pub(in crate::level) fn margin(rows: &[Span<'_>]) -> usize {
    let blanks = |row: &Span<'_>| row.take_while(is_padding).text().matches(is_comma).count();
    rows.iter().map(blanks).min().unwrap_or(0)
}

/// The first of the `cols` spreadsheet cells after the margin that holds nothing.
///
/// Two tabs in a row count as a blank only if the row `is_short`, since people also use them to
/// line cells up.
pub(in crate::level) fn first_blank_cell(
    row: Span<'_>,
    margin: usize,
    cols: usize,
    is_short: bool,
) -> Option<Span<'_>> {
    let is_end = if is_short { ends_cell } else { is_comma };
    let margin_end = row.text().match_indices(is_comma).take(margin).last();
    let mut rest = row.skip(margin_end.map_or(0, |(at, comma)| at + comma.len()));
    let cells = rest.text();
    for cell in cells.split_inclusive(is_end).chain([""]).take(cols) {
        let exists = !cell.is_empty() || cells.ends_with(is_end);
        if exists && cell.chars().all(is_padding) {
            return Some(rest);
        } else if cell.trim_matches(is_padding).len() > 1 {
            // Several cells with no delimiter between them: no spreadsheet wrote this row.
            return None;
        }
        rest = rest.skip(cell.len());
    }
    None
}

/// Undoes a spreadsheet's quoting, where a quote inside quotes is doubled.
pub(super) fn unquote(cells: &str) -> String {
    let mut text = String::new();
    let mut inside = false;
    let mut symbols = cells.chars().peekable();
    while let Some(symbol) = symbols.next() {
        if symbol != '"' || (inside && symbols.next_if_eq(&'"').is_some()) {
            text.push(symbol);
        } else {
            inside = !inside;
        }
    }
    text
}
