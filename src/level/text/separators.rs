//! The characters that only stand between cells.

/// What spreadsheets put between cells, where two in a row mean a blank cell.
pub(in crate::level) fn is_delimiter(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '\t' | '，' | '；')
}

/// A delimiter or any space, the invisible ones included.
pub(in crate::level) fn is_separator(symbol: char) -> bool {
    is_delimiter(symbol) || symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{feff}')
}

/// A separator, a spreadsheet's quote or a table's bar. The loader skips these between cells.
#[inline]
pub(in crate::level) fn is_padding(symbol: char) -> bool {
    match symbol {
        // Nearly every character is ASCII, and this test of it is the loader's innermost loop.
        '\0'..='\x7f' => matches!(symbol, '\t'..='\r' | ' ' | ',' | ';' | '"' | '|'),
        _ => is_separator(symbol),
    }
}

/// A delimiter, or the bar of a Markdown table.
pub(in crate::level) fn ends_cell(symbol: char) -> bool {
    is_delimiter(symbol) || symbol == '|'
}

/// What ends a cell, other than the tab, which people also repeat to line cells up.
pub(in crate::level) fn is_comma(symbol: char) -> bool {
    symbol != '\t' && ends_cell(symbol)
}
