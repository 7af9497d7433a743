//! The editor's form for the options, the title and the note.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use snake::level::Key;
use snake::{Edges, Food, LevelBuilder, Tail};

use super::draft::Edit;
use crate::text::{clipped, printable, width_of};
use crate::tui::style;

const KEYS: [Key; 10] = [
    Key::Title,
    Key::Author,
    Key::Note,
    Key::Food,
    Key::Tail,
    Key::Edges,
    Key::Goal,
    Key::Length,
    Key::Seed,
    Key::Par,
];

/// What a key in the form leads to.
pub enum Response {
    Stay,
    Apply(Edit),
    Close,
}

#[derive(Debug, Default)]
pub struct OptionForm {
    selected: usize,
    /// The value being typed: what is before the cursor, and what is after it.
    pub typing: Option<(String, String)>,
}

impl OptionForm {
    pub fn press(&mut self, name: &str, level: &LevelBuilder) -> Response {
        let key = KEYS[self.selected];
        // The lines of a note are typed as one.
        let value = level.option(key).unwrap_or_default().replace('\n', " ");
        let is_text = matches!(key, Key::Title | Key::Author | Key::Note);
        let Some((before, after)) = &mut self.typing else {
            match (name, other_choice(key, &value)) {
                ("Up", _) => self.selected = (self.selected + KEYS.len() - 1) % KEYS.len(),
                ("Down" | "Tab", _) => self.selected = (self.selected + 1) % KEYS.len(),
                ("Enter" | "Space" | "Left" | "Right", Some(other)) => {
                    return Response::Apply(Edit::Set(key, other.to_owned()));
                }
                // A text is there to be amended, and a number to be replaced.
                ("Enter" | "Space", None) if is_text => self.typing = Some((value, String::new())),
                ("Enter" | "Space", None) => self.typing = Some(Default::default()),
                ("Backspace" | "Delete", _) => {
                    return Response::Apply(Edit::Set(key, String::new()));
                }
                ("Esc" | "o" | "q", _) => return Response::Close,
                _ => {}
            }
            return Response::Stay;
        };
        let take_first = |text: &mut String| (!text.is_empty()).then(|| text.remove(0));
        let typed = format!("{before}{after}");
        match name {
            "Enter" if typed != value && (is_text || !typed.is_empty()) => {
                return Response::Apply(Edit::Set(key, typed));
            }
            "Enter" | "Esc" => self.typing = None,
            "Left" => after.insert_str(0, &String::from_iter(before.pop())),
            "Right" => before.extend(take_first(after)),
            "Home" => after.insert_str(0, &std::mem::take(before)),
            "End" => *before += &std::mem::take(after),
            "Backspace" => _ = before.pop(),
            "Delete" => _ = take_first(after),
            "Ctrl-U" => before.clear(),
            "Space" => before.push(' '),
            letter if letter.chars().count() == 1 => *before += letter,
            _ => {}
        }
        Response::Stay
    }

    /// The options and their values, for beside the board.
    pub fn lines(&self, level: &LevelBuilder, width: usize) -> Vec<Line<'static>> {
        let line = |(index, key): (usize, Key)| {
            let (mark, style) = if index == self.selected {
                ('>', style::SNAKE)
            } else {
                (' ', style::PLAIN)
            };
            let value = level.option(key).unwrap_or_default().replace('\n', " ");
            Line::styled(
                clipped(&format!("{mark} {:<7} {value}", key.to_string()), width),
                style,
            )
        };
        let keys = [
            "",
            "Enter changes it",
            "Backspace clears it",
            "Esc goes back",
        ];
        let lines = KEYS.into_iter().enumerate().map(line);
        lines
            .chain(keys.map(|key| Line::styled(key, style::FAINT)))
            .collect()
    }

    /// The value being typed, scrolled so that its cursor is within `width`.
    pub fn field(&self, width: usize) -> Option<Line<'static>> {
        let (before, after) = self.typing.as_ref()?;
        let label = format!("{}: ", KEYS[self.selected]);
        let mut before = Vec::from_iter(before.chars().rev().take(width));
        let shown = |before: &[char]| printable(&String::from_iter(before.iter().rev()));
        while label.len() + width_of(&shown(&before)) + 2 > width && before.pop().is_some() {}
        let after = clipped(after, width) + " ";
        let (cursor, rest) = after.split_at(after.chars().next().map_or(0, char::len_utf8));
        let label = Span::styled(label, style::HEADING);
        Some(
            label
                + Span::raw(shown(&before))
                + cursor.to_owned().reversed()
                + Span::raw(rest.to_owned()),
        )
    }
}

/// The next value of an option that has only a few.
fn other_choice(key: Key, value: &str) -> Option<&'static str> {
    let names: Vec<_> = match key {
        Key::Food => Food::ALL.iter().map(|food| food.name()).collect(),
        Key::Tail => Tail::ALL.iter().map(|tail| tail.name()).collect(),
        Key::Edges => Edges::ALL.iter().map(|edges| edges.name()).collect(),
        _ => return None,
    };
    let index = names.iter().position(|&name| name == value).unwrap_or(0);
    Some(names[(index + 1) % names.len()])
}
