//! Text from files and input, made safe and short enough for a terminal.

use unicode_width::UnicodeWidthChar;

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
    text.chars().filter_map(UnicodeWidthChar::width).sum()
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
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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
    fn clipping_counts_columns() {
        assert_eq!(clipped("蛇蛇蛇", 6), "蛇蛇蛇");
        assert_eq!(clipped("蛇蛇蛇", 5), "蛇蛇…");
        assert_eq!(clipped("snake", 0), "");
    }
}
