//! Users' text, made safe to print.

use std::fmt::Display;

/// Stands for text that was cut off. It is ASCII, so that it shows under any locale.
pub const ELLIPSIS: &str = "...";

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

/// [`printable`], cut after `most` characters.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => printable(&text[..cut]) + ELLIPSIS,
        None => printable(text),
    }
}

/// `count` and its noun, as in "1 move" and "2 moves".
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let ending = if count == 1.into() { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// Whether `symbol` is one of Unicode's line separators or marks that change the writing direction.
fn reorders_text(symbol: char) -> bool {
    matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
