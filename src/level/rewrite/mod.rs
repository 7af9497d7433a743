//! Changes a level's text to hold another level, and keeps the rest of the file as it is.

mod edits;
mod options;
mod rows;

use super::layout::option_line::OptionLine;
use super::layout::wrapping::Unwrapped;
use super::loaded::Loaded;
use super::model::key::Key;
use super::model::level::Level;
use super::parse::parse_unwrapped;
pub(super) use edits::line_end;
use edits::{Edits, comment};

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
    /// A drawn board gets a header if a row of it would be read as text without one. In the rare
    /// case that a line of prose would be read as a row of the new board, the level is written
    /// afresh, and the comments and prose follow it as comments. The same happens to a code that
    /// cannot hold the level.
    pub fn rewrite(&self, level: &Level) -> String {
        self.rewrite_with_rows(level, &[])
    }

    /// [`rewrite`](Self::rewrite) for an editor that knows where each row came from, so that a
    /// row's comment stays with it even among rows that look alike.
    ///
    /// `origins` gives, for each row of `level`, its index in this text, or `None` if it is new.
    /// If the list does not fit the two boards, the rows are paired by their cells instead.
    pub fn rewrite_with_rows(&self, level: &Level, origins: &[Option<usize>]) -> String {
        // The caller may have changed `self.level`, so the text is read again.
        if let Ok(old) = parse_unwrapped(self.source) {
            for adds_header in [false, true] {
                let text = edited(&old, level, origins, adds_header);
                let new = parse_unwrapped(self.source.with_text(&text));
                if new.is_ok_and(|new| new.level == *level) {
                    return text;
                }
            }
        }
        self.write_afresh(level)
    }

    pub(super) fn write_afresh(&self, level: &Level) -> String {
        let mut text = level.to_string();
        let board_lines = self.matrix.header.iter().chain(&self.matrix.lines);
        let board_lines: Vec<_> = board_lines.map(|span| span.line().offset()).collect();
        for line in self.source.lines() {
            let key = OptionLine::split(line).and_then(|option| option.key);
            if key.is_some_and(Key::holds_text) {
                continue;
            }
            if key.is_some() || board_lines.binary_search(&line.line().offset()).is_ok() {
                if let Some(comment) = comment(line) {
                    text.extend([comment, "\n"]);
                }
            } else if line.text().starts_with('#') {
                text.extend([line.text(), "\n"]);
            } else if !line.text().trim().is_empty() {
                text.extend(["# ", line.text(), "\n"]);
            }
        }
        as_lines_of(self.source, &text)
    }
}

/// `text` with the line ends of `source`, and quoted as that is.
pub(super) fn as_lines_of(source: Unwrapped<'_>, text: &str) -> String {
    let marks = source.quote_marks();
    let end = line_end(source.text);
    text.lines()
        .map(|line| format!("{marks}{line}{end}"))
        .collect()
}

fn edited(old: &Loaded<'_>, level: &Level, origins: &[Option<usize>], adds_header: bool) -> String {
    let mut edits = Edits::new(old.source);
    if let Some(code) = old.matrix.code {
        edits.replace(code, level.code());
        return edits.apply();
    }
    let board = level.board();
    match old.matrix.header {
        None if adds_header => {
            let header = format!("{} {}", board.rows(), board.cols());
            edits.add_above(old.matrix.top(), &header);
        }
        Some(header) if board.rows() != old.matrix.rows || board.cols() != old.matrix.cols => {
            let is_digit = |symbol: char| symbol.is_ascii_digit();
            let between = header.text().trim_matches(is_digit);
            let size = format!("{}{between}{}", board.rows(), board.cols());
            edits.replace(header, size);
        }
        _ => {}
    }
    rows::edit(old, level, origins, &mut edits);
    options::edit(old, level, &mut edits);
    edits.apply()
}
