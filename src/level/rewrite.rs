//! Changes a level's text to hold another level, and keeps the rest of the file as it is.

use std::ops::Range;

use super::cells::{digit, is_drawn, tile};
use super::key::Key;
use super::lenient::option_line::OptionLine;
use super::lenient::separators::{is_padding, is_separator};
use super::loaded::Loaded;
use super::model::Level;
use super::parse::parse;
use super::span::{Span, lines};
use super::write::{ORDER, option_lines};
use crate::board::{Board, Tile};

impl Loaded<'_> {
    /// This file's text, changed as little as it takes to load as `level`.
    ///
    /// Comments, prose, unknown options, line ends, separators and the style of the cells stay,
    /// and rows and options that have not changed keep their bytes.
    ///
    /// ```
    /// let loaded = snake::Level::load("@ _ $\r\nfood = fixed\r\npar = 9 # a guess")?;
    /// let text = loaded.rewrite(&loaded.level.clone().with_par(2));
    /// assert_eq!(text, "@ _ $\r\nfood = fixed\r\npar = 2 # a guess");
    /// # Ok::<(), snake::level::LoadError>(())
    /// ```
    ///
    /// In the rare case that a line of prose would be read as a row of the new board, the level
    /// is written afresh, and the comments and prose follow it as comments.
    pub fn rewrite(&self, level: &Level) -> String {
        // The caller may have changed `self.level`, so the text is read again.
        let edited = parse(self.text).map(|old| Rewriter::edit(&old, level));
        let is_right = |text: &String| parse(text).is_ok_and(|new| new.level == *level);
        edited
            .ok()
            .filter(is_right)
            .unwrap_or_else(|| self.write_afresh(level))
    }

    fn write_afresh(&self, level: &Level) -> String {
        let mut text = level.to_string();
        let owned = self.matrix.header.iter().chain(&self.matrix.lines);
        let owned: Vec<_> = owned.map(|span| span.line().offset()).collect();
        for line in lines(self.text) {
            let key = OptionLine::split(line).and_then(|option| option.key);
            if key.is_some() || owned.binary_search(&line.offset()).is_ok() {
                let comment = comment(line).filter(|_| !key.is_some_and(Key::holds_text));
                text.extend(comment.map(|comment| format!("{comment}\n")));
            } else {
                let mark = if line.text().starts_with('#') {
                    ""
                } else {
                    "# "
                };
                text.extend([mark, line.text(), "\n"]);
            }
        }
        text.replace('\n', line_end(self.text))
    }
}

struct Rewriter<'a> {
    old: &'a Loaded<'a>,
    /// Ranges of the old text that do not overlap, each with what replaces it.
    edits: Vec<(Range<usize>, String)>,
}

impl<'a> Rewriter<'a> {
    fn edit(old: &'a Loaded<'a>, level: &Level) -> String {
        let edits = Vec::new();
        let mut rewriter = Self { old, edits };
        if old.level.board() != level.board() {
            rewriter.edit_header(level.board());
            rewriter.edit_rows(level.board());
        }
        for key in ORDER {
            if old.level.options.value(key) != level.options.value(key) {
                rewriter.edit_option(key, level);
            }
        }
        // The sort is stable, so lines that are added at one place stay in order.
        rewriter
            .edits
            .sort_by_key(|(range, _)| (range.start, range.end));
        let (mut text, mut done) = (String::new(), 0);
        for (range, new) in &rewriter.edits {
            text.extend([&old.text[done..range.start.max(done)], new]);
            done = range.end.max(done);
        }
        text + &old.text[done..]
    }

    fn edit_header(&mut self, board: &Board) {
        let Some(header) = self.old.matrix.header else {
            return;
        };
        let between = header
            .text()
            .trim_matches(|symbol: char| symbol.is_ascii_digit());
        if (board.rows(), board.cols()) != (self.old.matrix.rows, self.old.matrix.cols) {
            let text = format!("{}{between}{}", board.rows(), board.cols());
            self.edits.push((header.range(), text));
        }
    }

    /// Pairs the new rows with the old ones, so that a row that only moved keeps its comment.
    fn edit_rows(&mut self, new: &Board) {
        let (old, lines) = (self.old.level.board(), &self.old.matrix.lines);
        let symbols = self.symbols();
        let (mut from, mut to) = (0, 0);
        while from < old.rows() || to < new.rows() {
            let (old_left, new_left) = (old.rows() - from, new.rows() - to);
            let (surplus, both_left) = (old_left.abs_diff(new_left), old_left.min(new_left) > 0);
            let is_paired = both_left
                && (old.row(from) == new.row(to)
                    || !(1..=surplus).any(|ahead| match new_left > old_left {
                        true => old.row(from) == new.row(to + ahead),
                        false => old.row(from + ahead) == new.row(to),
                    }));
            let line = lines[from.min(old.rows() - 1)];
            if is_paired {
                self.edits
                    .push((line.range(), restyle(line, new.row(to), &symbols)));
                (from, to) = (from + 1, to + 1);
            } else if new_left > old_left {
                let row = restyle(line, new.row(to), &symbols);
                match old_left {
                    0 => self.add_below(line, row.trim_end_matches(' ')),
                    _ => self.add_above(line, row.trim_end_matches(' ')),
                }
                to += 1;
            } else {
                self.remove(line.line(), comment(line.line()));
                from += 1;
            }
        }
    }

    /// The symbol to write for each tile, by its discriminant: the one that the file uses.
    fn symbols(&self) -> [char; 4] {
        let used = self.old.matrix.lines.iter().flat_map(|row| row.symbols());
        let mut used = used.map(|(_, symbol)| symbol).peekable();
        let mut symbols = match used.peek().copied().is_some_and(is_drawn) {
            true => ['_', '@', '$', 'X'],
            false => {
                [Tile::Empty, Tile::Snake, Tile::Food, Tile::Wall].map(|tile| digit(tile.into()))
            }
        };
        for symbol in used {
            symbols[tile(symbol).map_or(0, |tile| tile as usize)] = symbol;
        }
        symbols
    }

    fn edit_option(&mut self, key: Key, level: &Level) {
        let old_lines: Vec<_> = self.old.lines_of(key).collect();
        if let ([line], Some(value), false) =
            (&old_lines[..], level.options.value(key), key.adds_up())
        {
            if !key.holds_text() {
                return self.edits.push((line.value_span().range(), value));
            }
            // A quote, or a mark at the start of the new text, could change how the line is read.
            let text = line.rest.trim(is_separator);
            let is_plain =
                value.starts_with(char::is_alphanumeric) && !text.line().text().contains('"');
            if is_plain && !text.text().is_empty() {
                return self.edits.push((text.range(), value));
            }
        }
        for new_line in option_lines(&level.options, key) {
            match old_lines.first() {
                Some(first) => self.add_above(first.word, &new_line),
                None => self.add_below(self.last_line(), &new_line),
            }
        }
        for line in old_lines.iter().map(|line| line.word.line()) {
            self.remove(line, comment(line).filter(|_| !key.holds_text()));
        }
    }

    /// The last row, or the last option below it.
    fn last_line(&self) -> Span<'a> {
        let options = ORDER.iter().flat_map(|&key| self.old.lines_of(key));
        let all = options
            .map(|line| line.word)
            .chain(self.old.matrix.lines.last().copied());
        all.max_by_key(|span| span.offset())
            .unwrap_or(self.old.matrix.top())
    }

    fn add_above(&mut self, line: Span<'_>, text: &str) {
        let at = line.line().offset();
        self.edits
            .push((at..at, format!("{text}{}", line_end(self.old.text))));
    }

    fn add_below(&mut self, line: Span<'_>, text: &str) {
        let (at, has_line_end) = self.after(line);
        let end = line_end(self.old.text);
        let text = if has_line_end {
            [text, end]
        } else {
            [end, text]
        };
        self.edits.push((at..at, text.concat()));
    }

    /// Removes a line, but for its comment.
    fn remove(&mut self, line: Span<'_>, comment: Option<&str>) {
        self.edits.push(match comment {
            Some(comment) => (line.range(), comment.to_owned()),
            None => (line.offset()..self.after(line).0, String::new()),
        });
    }

    /// Where the next line starts, and whether a line end comes before it.
    fn after(&self, line: Span<'_>) -> (usize, bool) {
        let end = line.line().range().end;
        let rest = &self.old.text[end..];
        let length = if rest.starts_with("\r\n") {
            2
        } else {
            rest.len().min(1)
        };
        (end + length, length > 0)
    }
}

/// `tiles` written like the old row `line`: with its margins, its gaps, and its symbols for the
/// cells that are the same.
fn restyle(line: Span<'_>, tiles: &[Tile], symbols: &[char; 4]) -> String {
    let cells = line.trim(is_padding);
    let (before, rest) = line.text().split_at(cells.offset() - line.offset());
    let (mut old, after) = rest.split_at(cells.text().len());
    let (mut text, mut gap) = (before.to_owned(), " ");
    for (col, &new) in tiles.iter().enumerate() {
        let from_symbol = old.trim_start_matches(is_padding);
        if col > 0 {
            gap = if old.is_empty() {
                gap
            } else {
                &old[..old.len() - from_symbol.len()]
            };
            text.push_str(gap);
        }
        let mut rest = from_symbol.chars();
        let same = rest.next().filter(|&symbol| tile(symbol) == Some(new));
        text.push(same.unwrap_or(symbols[new as usize]));
        old = rest.as_str();
    }
    text + after
}

fn comment(line: Span<'_>) -> Option<&str> {
    line.text().find('#').map(|at| &line.text()[at..])
}

/// The first line end in `text`.
fn line_end(text: &str) -> &'static str {
    match text.find(['\r', '\n']).map(|at| &text.as_bytes()[at..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    }
}
