//! Text for a terminal: clipped, wrapped or aligned to fit.

use std::mem;

pub use snake::text::{ELLIPSIS, counted, printable};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// [`printable`], cut to `width` terminal columns.
pub fn clipped(text: &str, width: usize) -> String {
    // Characters of no width could otherwise make the result as long as the text. The longest
    // emoji have five characters to a column.
    let start: String = text.chars().take(5 * width).collect();
    let shown = printable(&start);
    if start.len() == text.len() && width_of(&shown) <= width {
        return shown;
    }
    let ellipsis = start_within(ELLIPSIS, width);
    let kept = start_within(&shown, width - ellipsis.len());
    format!("{kept}{ellipsis}")
}

/// Printable `text`, with its start cut off so that it fits in `width` terminal columns.
pub fn clipped_at_start(text: &str, width: usize) -> String {
    if width_of(text) <= width {
        return text.to_owned();
    }
    let ellipsis = start_within(ELLIPSIS, width);
    let kept = end_within(text, width - ellipsis.len());
    format!("{ellipsis}{kept}")
}

/// The longest end of `text` that fits in `width` columns, in whole grapheme clusters.
fn end_within(text: &str, width: usize) -> &str {
    let mut used = 0;
    for (offset, cluster) in text.grapheme_indices(true).rev() {
        used += width_of(cluster);
        if used > width {
            return &text[offset + cluster.len()..];
        }
    }
    text
}

/// The longest start of `text` that fits in `width` columns. It ends between two grapheme
/// clusters, because the characters of one, as of `❤️`, have no width of their own.
///
/// `unicode-truncate` does the same, but in a debug build it panics on Arabic's lam-alef ligature.
fn start_within(text: &str, width: usize) -> &str {
    let mut used = 0;
    for (offset, cluster) in text.grapheme_indices(true) {
        used += width_of(cluster);
        if used > width {
            return &text[..offset];
        }
    }
    text
}

/// `text` with a `?` in each column that is taken by a character outside ASCII.
pub fn in_ascii(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        if symbol.is_ascii() {
            shown.push(symbol);
        } else {
            shown += &"?".repeat(symbol.width().unwrap_or(0));
        }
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
    let mut lines: Vec<String> = Vec::new();
    for phrase in text.trim().split_inclusive("  ") {
        if fits(phrase, width) {
            append(phrase, &mut lines, width);
        } else {
            for word in phrase.split_inclusive(' ') {
                append(word, &mut lines, width);
            }
        }
    }
    for line in &mut lines {
        line.truncate(line.trim_end().len());
    }
    lines
}

fn fits(text: &str, width: usize) -> bool {
    width_of(text.trim_end()) <= width
}

/// Adds `word` to the last line if it fits there, and else starts a line with it.
fn append(word: &str, lines: &mut Vec<String>, width: usize) {
    if let Some(line) = lines.last_mut()
        && fits(&format!("{line}{word}"), width)
    {
        line.push_str(word);
        return;
    }
    // A word longer than a line, as a path or Chinese text may be, breaks anywhere.
    let mut line = String::new();
    for cluster in word.trim_start().graphemes(true) {
        if !line.is_empty() && !fits(&format!("{line}{cluster}"), width) {
            lines.push(mem::take(&mut line));
        }
        line.push_str(cluster);
    }
    lines.push(line);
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
        assert_eq!(wrapped("score: 1   seed: 4", 9), ["score: 1", "seed: 4"]);
        assert_eq!(wrapped("one two three", 8), ["one two", "three"]);
        assert_eq!(wrapped("a 蛇蛇蛇", 4), ["a", "蛇蛇", "蛇"]);
        assert_eq!(wrapped("蛇", 1), ["蛇"]);
    }

    #[test]
    fn clipping_counts_columns() {
        assert_eq!(clipped("蛇蛇蛇", 6), "蛇蛇蛇");
        assert_eq!(clipped("蛇蛇蛇", 5), "蛇...");
        assert_eq!(clipped("snake", 2), "..");
        assert_eq!(clipped("snake", 0), "");
        assert_eq!(clipped_at_start("a蛇蛇b", 6), "a蛇蛇b");
        assert_eq!(clipped_at_start("a蛇蛇b", 5), "...b");
        assert_eq!(clipped_at_start("snake", 2), "..");
    }

    #[test]
    fn an_emoji_of_several_characters_is_measured_and_kept_whole() {
        let family = "👨\u{200d}👩\u{200d}👧\u{200d}👦";
        for emoji in ["❤\u{fe0f}", "1\u{fe0f}\u{20e3}", "👍🏽", "🇳🇴", family] {
            let four = emoji.repeat(4);
            assert_eq!(clipped(&four, 8), four);
            assert_eq!(clipped(&four, 7), format!("{emoji}{emoji}..."));
            assert_eq!(clipped(&four, 6), format!("{emoji}..."));
            assert_eq!(wrapped(&four, 3), [emoji; 4]);
        }
    }

    #[test]
    fn a_ligature_is_clipped_like_its_letters() {
        assert_eq!(clipped(&"لا".repeat(9), 7), "لالا...");
    }

    #[test]
    fn ascii_keeps_the_columns() {
        assert_eq!(in_ascii("é蛇 e\u{301}\n"), "??? e\n");
    }
}
