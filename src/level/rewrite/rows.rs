//! Rewrites the rows of the matrix, each in the style of the file and with its own comment.

use std::collections::BTreeSet;

use super::edits::Edits;
use crate::board::Cell;
use crate::level::loaded::Loaded;
use crate::level::model::level::Level;
use crate::level::model::symbols::{arrow, arrow_direction, basic_tile, is_drawn, tile, written};
use crate::level::text::matrix::Matrix;
use crate::level::text::separators::is_padding;
use crate::level::text::span::Span;

/// `origins` gives each new row's index among the old rows. They are guessed if it does not fit.
pub(super) fn edit(
    old: &Loaded<'_>,
    level: &Level,
    origins: &[Option<usize>],
    edits: &mut Edits<'_>,
) {
    let is_same_board = old.level.board() == level.board() && old.level.body() == level.body();
    if is_same_board && origins.is_empty() {
        return;
    }
    let lines = &old.matrix.lines;
    let new_rows = written_rows(level);
    let origins = if fits(origins, lines.len(), new_rows.len()) {
        origins.to_vec()
    } else {
        guess_origins(&written_rows(&old.level), &new_rows)
    };
    let style = Style::of(&old.matrix);

    // The rows that are kept fill the lines that they had between them, in their new order.
    let kept: BTreeSet<usize> = origins.iter().flatten().copied().collect();
    let mut slots = kept.iter().map(|&index| lines[index]);
    let mut previous = None;
    for (row, origin) in new_rows.iter().zip(origins) {
        if let Some(origin) = origin
            && let Some(slot) = slots.next()
        {
            let cells = lines[origin];
            let comment = cells.end().to_line_end().text();
            edits.replace(slot.to_line_end(), style.write_like(cells, row) + comment);
            previous = Some(slot);
            continue;
        }
        let new = style.write_like(previous.unwrap_or(lines[0]), row);
        let new = new.trim_end_matches(' ');
        match previous {
            // A comment on a line of its own stays above the row that it was written for.
            Some(previous) => edits.add_below(previous, new),
            None => edits.add_above(lines[0], new),
        }
    }
    for (index, &line) in lines.iter().enumerate() {
        if !kept.contains(&index) {
            edits.remove_but_comment(line);
        }
    }
}

/// Each row's symbols as `snake` writes them, with nothing between them.
fn written_rows(level: &Level) -> Vec<String> {
    let mut matrix = String::new();
    // Writing to a string cannot fail.
    let _ = level.write_cells(&mut matrix);
    matrix.lines().map(|row| row.replace(' ', "")).collect()
}

/// Whether `origins` has an entry for each new row, and names no old row twice.
fn fits(origins: &[Option<usize>], old_rows: usize, new_rows: usize) -> bool {
    let mut seen = BTreeSet::new();
    let mut named = origins.iter().flatten();
    origins.len() == new_rows && named.all(|&index| index < old_rows && seen.insert(index))
}

/// Pairs the rows in order. A row counts as added or removed where that lets an equal row pair up.
fn guess_origins(old: &[String], new: &[String]) -> Vec<Option<usize>> {
    let mut origins = Vec::new();
    let mut next_old = 0;
    while origins.len() < new.len() {
        let old_left = &old[next_old..];
        let new_left = &new[origins.len()..];
        if old_left.is_empty() || comes_later(old_left, new_left) {
            origins.push(None);
        } else if comes_later(new_left, old_left) {
            next_old += 1;
        } else {
            origins.push(Some(next_old));
            next_old += 1;
        }
    }
    origins
}

/// Whether the first row of `fewer` is not the first of `more`, but is reached by skipping only
/// rows that `more` has to spare.
fn comes_later(fewer: &[String], more: &[String]) -> bool {
    let spare = more.len().saturating_sub(fewer.len());
    fewer[0] != more[0] && more[1..=spare].contains(&fewer[0])
}

/// The symbol that a file uses for each of the four basic cells, by the tile's discriminant.
struct Style([char; 4]);

impl Style {
    fn of(matrix: &Matrix<'_>) -> Self {
        let used = matrix.lines.iter().flat_map(|row| row.symbols());
        let mut basic = used
            .filter_map(|(_, symbol)| Some((symbol, basic_tile(symbol)?)))
            .peekable();
        let mut symbols = match basic.peek() {
            Some(&(first, _)) if is_drawn(first) => ['_', '@', '$', 'X'],
            _ => [Cell::Empty, Cell::Snake, Cell::Food, Cell::Wall].map(written),
        };
        for (symbol, tile) in basic {
            symbols[tile as usize] = symbol;
        }
        Self(symbols)
    }

    /// `row` written like the old row `model`: with its margins, its gaps, and its symbols for
    /// the cells that are the same.
    fn write_like(&self, model: Span<'_>, row: &str) -> String {
        let cells = model.trim(is_padding);
        let (before, rest) = model.text().split_at(cells.offset() - model.offset());
        let (mut old, after) = rest.split_at(cells.text().len());
        let mut text = before.to_owned();
        let mut gap = " ";
        for (col, new) in row.chars().enumerate() {
            let from_symbol = old.trim_start_matches(is_padding);
            if col > 0 {
                // Past the model's end, its last gap is repeated.
                if !old.is_empty() {
                    gap = &old[..old.len() - from_symbol.len()];
                }
                text.push_str(gap);
            }
            let mut rest = from_symbol.chars();
            text.push(match rest.next() {
                Some(symbol) if as_written(symbol) == Some(new) => symbol,
                _ => self.symbol_for(new),
            });
            old = rest.as_str();
        }
        text + after
    }

    fn symbol_for(&self, written: char) -> char {
        basic_tile(written).map_or(written, |tile| self.0[tile as usize])
    }
}

/// The symbol that `snake` writes for the cell that `symbol` stands for.
fn as_written(symbol: char) -> Option<char> {
    match arrow_direction(symbol) {
        Some(direction) => Some(arrow(direction)),
        None => tile(symbol).map(|tile| written(tile.into())),
    }
}
