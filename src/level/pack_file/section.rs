//! Cuts a file at its `---` lines, and says what each section holds.

use std::hash::{DefaultHasher, Hasher};
use std::iter;
use std::ops::Range;

use crate::board::Tile;
use crate::level::code::{code_lines, is_surely_code};
use crate::level::guess::faulty_row::Handwriting;
use crate::level::guess::second_board::{Block, blocks};
use crate::level::layout::drawing::find_drawing;
use crate::level::layout::line::Line;
use crate::level::layout::option_line::OptionLine;
use crate::level::layout::wrapping::{Unwrapped, count_quote_marks, unquoted};
use crate::level::model::symbols::{basic_tile, is_head};
use crate::level::parse::{read_header, read_matrix};
use crate::level::text::span::{Span, lines, start_of_next_line};

/// Where a piece of a file lies.
#[derive(Debug, Clone)]
pub(super) struct Extent {
    pub range: Range<usize>,
    pub first_line: usize,
    /// How many `>` stand before the `---` beside it, where the whole pack is quoted.
    pub quote_depth: usize,
}

impl Extent {
    pub fn source<'a>(&self, file: &'a str) -> Unwrapped<'a> {
        Unwrapped::part(&file[self.range.clone()], self.first_line, self.quote_depth)
    }
}

pub(super) struct Section<'a> {
    pub extent: Extent,
    pub holds: Holds<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Holds<'a> {
    /// A header with rows below it.
    Matrix {
        rows: usize,
        cols: usize,
        is_digits: bool,
        is_complete: bool,
        walls: Walls,
    },
    /// A board with a head and no header. A drawing with a slip in it may have no whole `block`.
    Board {
        block: Option<Block<'a>>,
        has_options: bool,
        walls: Walls,
    },
    /// A code. Where there are several, each line is a section.
    Code { is_one_of_many: bool },
    /// Text that may be a damaged code, or may be prose.
    LikeCode,
    /// Cells with neither a header nor a head.
    Rows(Block<'a>),
    /// An option, on the line with this number, and no board.
    Option(usize),
}

/// A hash of where the walls of a board are. No move changes that, so every picture has the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Walls(u64);

impl Walls {
    fn of<'a>(rows: impl Iterator<Item = Span<'a>>) -> Self {
        let mut hasher = DefaultHasher::new();
        for (index, (_, symbol)) in rows.flat_map(Span::symbols).enumerate() {
            if basic_tile(symbol) == Some(Tile::Wall) {
                hasher.write_usize(index);
            }
        }
        Self(hasher.finish())
    }
}

/// The sections of `file` that hold more than prose, up to `most` of them. A file that has no `---`
/// and is not made of codes has none, so that a large level is not read twice.
pub(super) fn sections(file: &str, most: usize) -> Vec<Section<'_>> {
    let mut sections = Vec::new();
    for extent in extents(file) {
        let room = most - sections.len();
        let source = extent.source(file);
        if room == 0 {
            break;
        } else if holds_many_codes(source) {
            sections.extend(lines_of_codes(extent, source).take(room));
        } else if extent.range.len() < file.len()
            && let Some(holds) = sort(source)
        {
            sections.push(Section { extent, holds });
        }
    }
    sections
}

fn holds_many_codes(source: Unwrapped<'_>) -> bool {
    // A code that was cut off before its colon looks like a header, but no row follows it.
    let mut contents = source.lines().filter_map(Line::content_of);
    let has_header = contents.any(|content| read_header(content.text()).is_some());
    let is_code = |content| is_surely_code(content) || read_header(content.text()).is_some();
    if has_header && !contents.all(is_code) {
        return false;
    }
    code_lines(source).any(is_surely_code)
        && code_lines(source).nth(1).is_some()
        && find_drawing(source).is_none()
}

/// The text before, between and after the `---` lines.
fn extents(file: &str) -> impl Iterator<Item = Extent> {
    let mut dividers = lines(file, 1).filter(|&line| is_divider(line));
    let mut next = Some(Extent {
        range: 0..file.len(),
        first_line: 1,
        quote_depth: 0,
    });
    iter::from_fn(move || {
        let mut extent = next.take()?;
        if let Some(divider) = dividers.next() {
            extent.range.end = divider.offset();
            extent.quote_depth = count_quote_marks(divider);
            next = Some(Extent {
                range: start_of_next_line(file, divider)..file.len(),
                first_line: divider.line_number() + 1,
                quote_depth: extent.quote_depth,
            });
        }
        Some(extent)
    })
}

/// Whether `line` is three or more `-`.
fn is_divider(line: Span<'_>) -> bool {
    let line = unquoted(line, usize::MAX);
    let starts_with_dashes = line
        .text()
        .trim_start_matches([' ', '\t', '"'])
        .starts_with("---");
    starts_with_dashes
        && Line::content_of(line).is_some_and(|dashes| dashes.text().bytes().all(|b| b == b'-'))
}

fn sort(source: Unwrapped<'_>) -> Option<Holds<'_>> {
    if let Some(board) = holds_board(source) {
        return Some(board);
    }
    match code_lines(source).next() {
        Some(line) if is_surely_code(line) => {
            let is_one_of_many = false;
            return Some(Holds::Code { is_one_of_many });
        }
        Some(_) => return Some(Holds::LikeCode),
        None => {}
    }
    let is_rows = |block: &Block<'_>| block.first.text().contains(|s| basic_tile(s).is_some());
    let contents = source
        .lines()
        .filter(|&line| Line::content_of(line).is_some());
    let option = source.lines().find(|&line| is_option(line));
    match (blocks(contents, 0).find(is_rows), option) {
        // One line of cells may be a number or an underline.
        (Some(block), Some(option)) if block.rows == 1 && block.first.is_packed() => {
            Some(Holds::Option(option.line_number()))
        }
        (Some(block), _) => Some(Holds::Rows(block)),
        (None, Some(option)) => Some(Holds::Option(option.line_number())),
        (None, None) => None,
    }
}

fn holds_board<'a>(source: Unwrapped<'a>) -> Option<Holds<'a>> {
    if let Some(matrix) = read_matrix(source)
        && !matrix.lines.is_empty()
    {
        return Some(Holds::Matrix {
            rows: matrix.rows,
            cols: matrix.cols,
            is_digits: !Handwriting::of(&matrix).is_drawn,
            is_complete: matrix.is_complete(),
            walls: Walls::of(matrix.lines.iter().copied()),
        });
    }
    let block = blocks(source.lines(), 0).find(Block::is_board);
    let has_head = |row: &Span<'_>| row.text().contains(is_head);
    let is_drawing = find_drawing(source).is_some_and(|matrix| matrix.lines.iter().any(has_head));
    if block.is_none() && !is_drawing {
        return None;
    }
    let rows_of = |block: Block<'a>| {
        let is_above = move |line: &Span<'_>| line.offset() < block.first.offset();
        source.lines().skip_while(is_above).take(block.rows)
    };
    Some(Holds::Board {
        block,
        has_options: source.lines().any(is_option),
        walls: Walls::of(block.into_iter().flat_map(rows_of)),
    })
}

/// A section for each code in `source`, and for each option among them.
fn lines_of_codes(extent: Extent, source: Unwrapped<'_>) -> impl Iterator<Item = Section<'_>> {
    let mut codes = code_lines(source).peekable();
    source.lines().filter_map(move |line| {
        let number = line.line_number();
        let holds = match codes.next_if(|code| code.line_number() == number) {
            Some(_) => Holds::Code {
                is_one_of_many: true,
            },
            None if is_option(line) => Holds::Option(number),
            None => return None,
        };
        let start = extent.range.start + line.line().offset();
        let extent = Extent {
            range: start..start + line.line().text().len(),
            first_line: number,
            quote_depth: extent.quote_depth,
        };
        Some(Section { extent, holds })
    })
}

fn is_option(line: Span<'_>) -> bool {
    OptionLine::split(line).is_some_and(|option| option.key.is_some() && !option.may_be_prose())
}
