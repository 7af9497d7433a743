//! Rewrites the options that have changed.

use super::edits::Edits;
use crate::level::layout::option_line::OptionLine;
use crate::level::loaded::Loaded;
use crate::level::model::key::Key;
use crate::level::model::level::Level;
use crate::level::model::write::{ORDER, option_lines};
use crate::level::text::separators::is_separator;
use crate::level::text::span::Span;

pub(super) fn edit(old: &Loaded<'_>, level: &Level, edits: &mut Edits<'_>) {
    // Pieces imply `food: fixed`. It is spelled out when the board changes, as they may be gone.
    let spells_out_food =
        old.place_of_option(Key::Food).is_none() && old.level.board() != level.board();
    for key in ORDER {
        let has_changed = old.level.options.value(key) != level.options.value(key);
        if has_changed || (key == Key::Food && spells_out_food) {
            edit_option(old, key, level, edits);
        }
    }
}

fn edit_option(old: &Loaded<'_>, key: Key, level: &Level, edits: &mut Edits<'_>) {
    let old_lines: Vec<_> = old.lines_of(key).collect();
    if let [line] = old_lines[..]
        && let Some(value) = level.options.value(key)
        && let Some(old_value) = replaceable_value(line, key, &value)
    {
        return edits.replace(old_value, value);
    }
    for new_line in option_lines(&level.options, key) {
        match old_lines.first() {
            Some(first) => edits.add_above(first.word, &new_line),
            None => edits.add_below(last_line(old), &new_line),
        }
    }
    for line in old_lines {
        if key.holds_text() {
            edits.remove(line.word);
        } else {
            edits.remove_but_comment(line.word);
        }
    }
}

/// Where the old value stands, if `new_value` can simply take its place.
fn replaceable_value<'a>(line: OptionLine<'a>, key: Key, new_value: &str) -> Option<Span<'a>> {
    if key.adds_up() {
        return None;
    } else if !key.holds_text() {
        return Some(line.value_span());
    }
    // A quote, or a mark at the start of the new text, could change how the line is read.
    let old = line.rest.trim(is_separator);
    let is_plain = new_value.starts_with(char::is_alphanumeric) && !old.line().text().contains('"');
    (is_plain && !old.text().is_empty()).then_some(old)
}

/// The last row, or the last option below it.
fn last_line<'a>(old: &Loaded<'a>) -> Span<'a> {
    let options = ORDER.iter().flat_map(|&key| old.lines_of(key));
    let last_row = old.matrix.lines.last().copied();
    let all = options.map(|line| line.word).chain(last_row);
    all.max_by_key(|span| span.offset())
        .unwrap_or(old.matrix.top())
}
