//! Text from files and input, made safe and short enough for a terminal.

use std::fmt::Display;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// `text` on one line, with every character that could steer a terminal spelled out.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            '\t' => shown.push(' '),
            _ if symbol.is_control() || reorders_text(symbol) => {
                shown.extend(symbol.escape_default())
            }
            _ => shown.push(symbol),
        }
    }
    shown
}

/// [`printable`], cut to `width` terminal columns.
pub fn clipped(text: &str, width: usize) -> String {
    // Characters of no width could otherwise make the result as long as the text.
    let start: String = text.chars().take(4 * width).collect();
    let mut shown = printable(&start);
    if start.len() < text.len() || width_of(&shown) > width {
        let mut used = 0;
        shown.retain(|symbol| {
            used += symbol.width().unwrap_or(0);
            used < width
        });
        shown.extend((width > 0).then_some('…'));
    }
    shown
}

/// How many terminal columns printable text takes.
pub fn width_of(text: &str) -> usize {
    text.width()
}

/// Printable `text` in lines of at most `width` columns. A line breaks at two spaces in
/// preference to one, so that each of a list of `key: effect` pairs stays whole.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let fits = |text: &str| width_of(text.trim_end()) <= width;
    let mut lines: Vec<String> = Vec::new();
    for phrase in text.trim().split_inclusive("  ") {
        let is_kept_whole = fits(phrase);
        for word in phrase.split_inclusive(|symbol| symbol == ' ' && !is_kept_whole) {
            match lines.last_mut() {
                Some(line) if fits(&format!("{line}{word}")) => *line += word,
                _ => lines.push(word.to_owned()),
            }
            // A word longer than a line, as a path or Chinese text may be, breaks anywhere.
            while let Some(line) = lines.last_mut().filter(|line| !fits(line)) {
                let mut ends = line.char_indices().map(|(at, _)| at).skip(1);
                let Some(first) = ends.next() else { break };
                let end = ends.take_while(|&end| fits(&line[..end])).last();
                let rest = line.split_off(end.unwrap_or(first));
                lines.push(rest);
            }
        }
    }
    lines
        .iter()
        .map(|line| line.trim_end().to_owned())
        .collect()
}

/// Rows of printable cells as lines with their columns aligned. An empty column takes no room.
pub fn aligned<const N: usize>(rows: &[[String; N]]) -> Vec<String> {
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter()
            .map(|row| width_of(&row[column]))
            .max()
            .unwrap_or(0)
    });
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).filter(|&(_, width)| width > 0);
        let line: String = cells
            .map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - width_of(cell)))
            .collect();
        line.trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// `count` and its noun, as in "1 move" and "2 moves".
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1.into() { "" } else { "s" })
}

fn reorders_text(symbol: char) -> bool {
    matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(
            printable("a\x1b[2J\u{9b}\u{202e}\né"),
            r"a\u{1b}[2J\u{9b}\u{202e}\né"
        );
    }

    #[test]
    fn wrapping_keeps_phrases_whole_and_breaks_long_words() {
        assert_eq!(wrapped("r: again  m: menu", 13), ["r: again", "m: menu"]);
        assert_eq!(wrapped("one two three", 8), ["one two", "three"]);
        assert_eq!(wrapped("a 蛇蛇蛇", 4), ["a", "蛇蛇", "蛇"]);
        assert_eq!(wrapped("蛇", 1), ["蛇"]);
    }

    #[test]
    fn clipping_counts_columns() {
        assert_eq!(clipped("蛇蛇蛇", 6), "蛇蛇蛇");
        assert_eq!(clipped("蛇蛇蛇", 5), "蛇蛇…");
        assert_eq!(clipped("snake", 0), "");
    }
}
