//! Writes a level as people might: in any spelling, inside any wrapping, among any prose.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

/// Text that people put above and below a board, much of which looks like cells.
const PROSE: &[&str] = &[
    "",
    "",
    "Round",
    "My level",
    "Egg",
    "PEG",
    "2024",
    "...",
    "Well...",
    "Title\n_____\n",
    "Fun\n___\n",
    "Maze\n====",
    "\n. . .\n",
    "\nXXXX\n",
    "\nx_x\n",
    "* * *",
    "---",
    "Eat the $ with the @.",
    "See https://example.com/a_b",
    "# a comment",
    "From: ada@example.com",
];

#[derive(Debug, Clone, Copy, PartialEq)]
enum Wrapping {
    None,
    Fence,
    /// The fences share their lines with the level.
    TightFence,
    Quote,
    Table,
    /// Text stands on the line of the first row.
    Introduced,
    /// Text stands on the line of the last row.
    Remarked,
}

/// One way to write a level.
#[derive(Debug, Clone)]
pub struct Spelling {
    has_header: bool,
    /// The symbols for an empty cell, the head, food and a wall.
    symbols: &'static str,
    separator: &'static str,
    wrapping: Wrapping,
    above: Vec<&'static str>,
    below: Vec<&'static str>,
    line_end: &'static str,
}

prop_compose! {
    pub fn spelling()(
        has_header in any::<bool>(),
        symbols in select(&["0123", "_@$X", "_@$X", ".@$x"][..]),
        separator in select(&[" ", " ", "", ",", ";", "\t", ", ", "\u{a0}"][..]),
        wrapping in select(&[
            Wrapping::None, Wrapping::None, Wrapping::Fence, Wrapping::TightFence, Wrapping::Quote,
            Wrapping::Table, Wrapping::Introduced, Wrapping::Remarked,
        ][..]),
        above in subsequence(PROSE, 0..3).prop_shuffle(),
        below in subsequence(PROSE, 0..3).prop_shuffle(),
        line_end in select(&["\n", "\r\n", "\r"][..]),
    ) -> Spelling {
        Spelling { has_header, symbols, separator, wrapping, above, below, line_end }
    }
}

impl Spelling {
    /// Whether nothing in it could be read another way, so that it must load.
    pub fn is_plain(&self) -> bool {
        let is_harmless = |text: &&str| ["", "Round", "My level", "# a comment"].contains(text);
        self.has_header
            && !matches!(self.wrapping, Wrapping::Introduced | Wrapping::Remarked)
            && self.above.iter().chain(&self.below).all(is_harmless)
    }

    /// `clean` is a header, its rows of digits, and then options.
    pub fn write(&self, clean: &str) -> String {
        let (options, matrix): (Vec<_>, Vec<_>) =
            clean.lines().partition(|line| line.contains(':'));
        let mut rows: Vec<String> = matrix[1..].iter().map(|row| self.row(row)).collect();
        let last = rows.len() - 1;
        match self.wrapping {
            Wrapping::Table => rows.insert(1, "|---|---|".to_owned()),
            Wrapping::Introduced => rows[0].insert_str(0, "Here is my level: "),
            Wrapping::Remarked => rows[last].push_str(" <- this is the last row"),
            _ => {}
        }

        let mut lines = Vec::new();
        // With no header above it, a first row of two digits is a header.
        let has_two_digits = self.symbols == "0123" && matrix[0].ends_with(" 2");
        if self.has_header || has_two_digits {
            lines.push(matrix[0].to_owned());
        }
        lines.extend(rows);
        lines.extend(options.into_iter().map(str::to_owned));
        let level = match self.wrapping {
            Wrapping::Fence => format!("```text\n{}\n```", lines.join("\n")),
            Wrapping::TightFence => format!("```{}```", lines.join("\n")),
            Wrapping::Quote => format!("> {}", lines.join("\n> ")),
            _ => lines.join("\n"),
        };
        let parts = [self.prose(&self.above), level, self.prose(&self.below)];
        parts.join("\n").replace('\n', self.line_end)
    }

    /// Beside a board whose floor is dots, a line of dots is no prose: it is how a row is written.
    fn prose(&self, lines: &[&str]) -> String {
        let is_row = |line: &&str| *line == "..." && self.symbols.contains('.');
        let prose: Vec<&str> = lines.iter().copied().filter(|line| !is_row(line)).collect();
        prose.join("\n")
    }

    fn row(&self, digits: &str) -> String {
        let spell = |cell: &str| match cell.parse::<usize>() {
            Ok(digit) => self.symbols[digit..=digit].to_owned(),
            Err(_) => cell.to_owned(),
        };
        let cells: Vec<String> = digits.split(' ').map(spell).collect();
        match self.wrapping {
            Wrapping::Table => format!("| {} |", cells.join(" | ")),
            _ => cells.join(self.separator),
        }
    }
}
