//! Refuses a valid board where its author may have meant another.
//!
//! A header settles what the board is, so beside one there is little to doubt.

use super::beside_drawing::doubt_beside_drawing;
use super::blanks::doubt_about_blanks;
use super::diagnose::text_beside_rows;
use super::second_board::second_board;
use crate::level::layout::wrapping::Unwrapped;
use crate::level::model::fault::Fault;
use crate::level::text::matrix::Matrix;
use crate::level::text::span::Span;

/// The first reason to doubt that `matrix`, which is valid, is the board that was meant.
pub(in crate::level) fn doubt<'a>(
    source: Unwrapped<'a>,
    matrix: &Matrix<'a>,
) -> Option<(Span<'a>, Fault)> {
    if matrix.header.is_some() {
        if let Some(text) = text_beside_first_row(source, matrix) {
            return Some((text, Fault::TextBesideRow));
        }
        let start = second_board(source, matrix)?;
        return Some((start, Fault::SecondLevel));
    }
    doubt_about_blanks(source, matrix).or_else(|| doubt_beside_drawing(source, matrix))
}

/// Text between the header and the matrix that holds a row. A line below the matrix may then have
/// been counted in that row's place.
fn text_beside_first_row<'a>(source: Unwrapped<'a>, matrix: &Matrix<'a>) -> Option<Span<'a>> {
    let first_row = *matrix.lines.first()?;
    if first_row.follows(matrix.top()) {
        return None;
    }
    let text = text_beside_rows(source, Some(matrix))?;
    // `Level 12` holds no row of a board whose cells are spaced.
    let is_like_row = text.line().words().count() > first_row.words().count();
    (text.offset() < first_row.offset() && is_like_row).then_some(text)
}
