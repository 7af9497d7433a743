//! Looks for empty cells that a drawing without a header leaves blank, and that would vanish.

use crate::board::Tile;
use crate::level::layout::line::Line;
use crate::level::layout::wrapping::Unwrapped;
use crate::level::model::fault::Fault;
use crate::level::model::symbols::basic_tile;
use crate::level::text::matrix::Matrix;
use crate::level::text::separators::{ends_cell, is_padding};
use crate::level::text::span::Span;

pub(super) fn doubt_about_blanks<'a>(
    source: Unwrapped<'a>,
    matrix: &Matrix<'a>,
) -> Option<(Span<'a>, Fault)> {
    let blank = blank_between_tabs(&matrix.lines)
        .or_else(|| blank_row(source, matrix))
        .or_else(|| blank_column(matrix));
    if let Some(blank) = blank {
        return Some((blank, Fault::BlankCell));
    }
    let space = space_as_floor(matrix).or_else(|| line_of_spaces(source, matrix))?;
    Some((space, Fault::SpaceAsFloor))
}

/// A spreadsheet copies its cells with tabs between them.
fn blank_between_tabs<'a>(rows: &[Span<'a>]) -> Option<Span<'a>> {
    let has_tabs = |row: &Span<'_>| row.content().text().contains('\t') || row.width() == 1;
    if !rows.iter().all(has_tabs) {
        return None;
    }
    let tabs_at_start = |text: Span<'_>| text.take_while(is_padding).text().matches('\t').count();
    let margin = rows.iter().map(|&row| tabs_at_start(row)).min()?;
    for &row in rows {
        if tabs_at_start(row) > margin {
            return Some(row);
        }
        if let Some(gap) = gaps(row).find(|&gap| tabs_at_start(gap) > 1) {
            return Some(gap.skip(gap.text().find('\t')? + 1));
        }
    }
    None
}

/// A line of a spreadsheet's delimiters between two rows. Above or below them it is a margin,
/// unless the board writes no empty cell.
fn blank_row<'a>(source: Unwrapped<'a>, matrix: &Matrix<'a>) -> Option<Span<'a>> {
    let first = *matrix.lines.first()?;
    let last = *matrix.lines.last()?;
    let delimiter = first
        .content()
        .text()
        .chars()
        .find(|&symbol| ends_cell(symbol))?;
    let blanks_may_be_floor = !has_empty_cell(matrix);
    source.lines().find(|&line| {
        let is_between = first.offset() < line.offset() && line.offset() < last.offset();
        let touches = first.follows(line) || line.follows(last);
        (is_between || (touches && blanks_may_be_floor))
            && matches!(Line::sort(line), Line::Blank)
            && line.text().contains(delimiter)
    })
}

/// A blank cell at either end of a row, on a board that writes no empty cell.
fn blank_column<'a>(matrix: &Matrix<'a>) -> Option<Span<'a>> {
    if has_empty_cell(matrix) {
        return None;
    }
    let first = *matrix.lines.first()?;
    let delimiter = first
        .content()
        .text()
        .chars()
        .find(|&symbol| ends_cell(symbol))?;
    // A Markdown table has a bar at each end of a row.
    let bars = if first.text().trim_start().starts_with('|') {
        2
    } else {
        0
    };
    let has_blank = |row: &Span<'_>| row.text().matches(delimiter).count() >= matrix.cols + bars;
    matrix.lines.iter().copied().find(has_blank)
}

/// On a board that writes no empty cell, a space that does more than stand between two cells.
pub(super) fn space_as_floor<'a>(matrix: &Matrix<'a>) -> Option<Span<'a>> {
    let rows = &matrix.lines;
    if has_empty_cell(matrix)
        || rows
            .iter()
            .any(|row| row.content().text().contains(ends_cell))
    {
        return None;
    }
    let length = |span: Span<'_>| span.text().chars().count();
    let indent = |row: Span<'a>| row.take_while(is_padding);
    let margin = rows.iter().map(|&row| length(indent(row))).min()?;
    let mut all_gaps = rows.iter().flat_map(|&row| gaps(row));
    let usual_gap = all_gaps.clone().map(length).min().unwrap_or(0).min(1);

    let wide_gap = all_gaps.find(|&gap| length(gap) > usual_gap);
    wide_gap.or_else(|| {
        rows.iter()
            .map(|&row| indent(row))
            .find(|&indent| length(indent) > margin)
    })
}

/// On a board that writes no empty cell, a row of floor that is drawn as spaces.
fn line_of_spaces<'a>(source: Unwrapped<'a>, matrix: &Matrix<'a>) -> Option<Span<'a>> {
    if has_empty_cell(matrix) {
        return None;
    }
    let is_spaces = |line: &str| !line.is_empty() && line.trim().is_empty();
    for pair in matrix.lines.windows(2) {
        let between = &source.text[pair[0].line().range().end..pair[1].line().offset()];
        if between.split(['\n', '\r']).any(is_spaces) {
            return Some(pair[0].content().end());
        }
    }
    None
}

/// A board that writes even one empty cell does not also leave them blank.
fn has_empty_cell(matrix: &Matrix<'_>) -> bool {
    let is_empty = |symbol| basic_tile(symbol) == Some(Tile::Empty);
    matrix.lines.iter().any(|row| row.text().contains(is_empty))
}

/// What stands between each two cells of `row`, which may be nothing.
fn gaps(row: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    let after_cells = row
        .content()
        .symbols()
        .map(|(at, symbol)| at.skip(symbol.len_utf8()));
    after_cells
        .filter(|rest| !rest.text().is_empty())
        .map(|rest| rest.take_while(is_padding))
}
