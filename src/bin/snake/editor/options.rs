//! The editor's form for a level's texts and rules.

use ratatui::text::Line;
use snake::level::Key as OptionKey;
use snake::{Direction, Edges, Food, LevelBuilder, Tail};

use super::field;
use super::file::TEXT_OPTIONS;
use crate::line_editor::LineEditor;
use crate::os::events::Key;
use crate::text::clipped;
use crate::tui::style;

/// The options in the order of the form, each with what it is for.
#[rustfmt::skip]
const OPTIONS: [(OptionKey, &str); 12] = [
    (OptionKey::Title, "The title is the name that players see."),
    (OptionKey::Author, "The author is named beside the title."),
    (OptionKey::Note, "The note is shown before the first move: the idea, without the answer."),
    (OptionKey::Hint, "The hint is your nudge, shown when a player first asks for help."),
    (OptionKey::Chapter, "In a pack, this level opens a chapter of this name."),
    (OptionKey::Food, "Fixed food makes a puzzle. Food that respawns makes an arena."),
    (OptionKey::Tail, "A solid tail kills. One that vacates lets the head take its cell."),
    (OptionKey::Edges, "Solid edges kill. Edges that wrap lead to the opposite side."),
    (OptionKey::Goal, "The goal is the number of foods that is enough."),
    (OptionKey::Length, "The snake grows to this length as it makes its first moves."),
    (OptionKey::Seed, "The seed decides where an arena's new food lands."),
    (OptionKey::Par, "A save writes the fewest moves. One that you type stays, unless too low."),
];

/// What a key in the form leads to.
#[derive(Debug, PartialEq, Eq)]
pub enum Response {
    Stay,
    /// An option gets this value, or its default if the text is blank.
    Set(OptionKey, String),
    /// The key ends the typing. Unless it is Enter, it then does what it does in the list.
    FinishTyping,
    /// The key means the same as on the board.
    Command,
    Close,
}

#[derive(Debug, Default)]
pub struct OptionForm {
    selected: usize,
    /// The value of the selected option, while it is being typed.
    field: Option<LineEditor>,
}

impl OptionForm {
    pub fn press(&mut self, key: Key, level: &LevelBuilder) -> Response {
        let Some(field) = &mut self.field else {
            return self.press_in_list(key, level);
        };
        match key {
            Key::Enter
            | Key::Tab
            | Key::Arrow(Direction::Up | Direction::Down)
            | Key::Ctrl('s' | 'z') => return Response::FinishTyping,
            Key::Esc => self.close_field(),
            _ => field.press(key),
        }
        Response::Stay
    }

    fn press_in_list(&mut self, key: Key, level: &LevelBuilder) -> Response {
        let option = self.option();
        let value = level.option(option).unwrap_or_default();
        match key {
            Key::Arrow(Direction::Up) => {
                self.selected = (self.selected + OPTIONS.len() - 1) % OPTIONS.len();
            }
            Key::Arrow(Direction::Down) | Key::Tab => {
                self.selected = (self.selected + 1) % OPTIONS.len();
            }
            Key::Backspace | Key::Delete => return Response::Set(option, String::new()),
            Key::Ctrl('s' | 'z' | 'y') | Key::F1 => return Response::Command,
            // No letter closes the form, or the rest of a word would run as commands on the board.
            Key::Esc => return Response::Close,
            _ => match (next_choice(option, &value), key) {
                (Some(choice), Key::Enter | Key::Char(' ') | Key::Arrow(_)) => {
                    return Response::Set(option, choice.to_owned());
                }
                (None, Key::Enter | Key::Char(' ')) => _ = self.open_field(value),
                (None, Key::Char(_)) => self.open_field(value).press(key),
                _ => {}
            },
        }
        Response::Stay
    }

    /// A text's field opens on its value, to be amended. A number's opens empty, to be replaced.
    fn open_field(&mut self, value: String) -> &mut LineEditor {
        let field = if self.holds_text() {
            LineEditor::new(value)
        } else {
            LineEditor::default()
        };
        self.field.insert(field)
    }

    pub fn close_field(&mut self) {
        self.field = None;
    }

    pub fn is_typing(&self) -> bool {
        self.field.is_some()
    }

    /// Puts `text` into the open field. Only a note and a hint can have several lines.
    pub fn paste(&mut self, text: &str) {
        let text = match self.option() {
            OptionKey::Note | OptionKey::Hint => text.to_owned(),
            _ => text.trim_matches('\n').replace('\n', " "),
        };
        if let Some(field) = &mut self.field {
            field.insert(&text);
        }
    }

    /// The option that is being typed, and its text. A number that is left blank stays as it was.
    pub fn typed(&self) -> Option<(OptionKey, String)> {
        let text = self.field.as_ref()?.text().to_owned();
        let is_given = self.holds_text() || !text.trim().is_empty();
        is_given.then_some((self.option(), text))
    }

    fn option(&self) -> OptionKey {
        OPTIONS[self.selected].0
    }

    fn holds_text(&self) -> bool {
        TEXT_OPTIONS.contains(&self.option())
    }

    /// The options and their values, for beside the board.
    pub fn list(&self, level: &LevelBuilder, width: usize) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for (option, _) in OPTIONS {
            let value = level.option(option).unwrap_or_default();
            let value = value.replace('\n', " ");
            let name = option.to_string();
            lines.push(if option == self.option() {
                Line::styled(clipped(&format!("> {name:<8}{value}"), width), style::SNAKE)
            } else {
                Line::raw(clipped(&format!("  {name:<8}{value}"), width))
            });
        }
        lines
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    /// The open field and what the selected option is for, for below the board.
    pub fn footer(&self, width: u16) -> Vec<Line<'static>> {
        let (option, purpose) = OPTIONS[self.selected];
        let mut lines = match &self.field {
            Some(typed) => field::lines(typed, &option.to_string(), width.into()),
            None => Vec::new(),
        };
        lines.extend(style::paragraph(purpose, style::FAINT, width));
        lines
    }
}

/// The value after `value`, for an option that has only a few.
fn next_choice(option: OptionKey, value: &str) -> Option<&'static str> {
    let names: Vec<_> = match option {
        OptionKey::Food => Food::ALL.iter().map(|food| food.name()).collect(),
        OptionKey::Tail => Tail::ALL.iter().map(|tail| tail.name()).collect(),
        OptionKey::Edges => Edges::ALL.iter().map(|edges| edges.name()).collect(),
        _ => return None,
    };
    let index = names.iter().position(|&name| name == value).unwrap_or(0);
    Some(names[(index + 1) % names.len()])
}
