//! The menu: play or watch, the difficulty, a board size, and the levels.

use snake::Direction;

use super::keys::Key;
use super::{Catalog, Control, Difficulty, Settings};
use crate::playthrough::Entry;

/// A line of the menu that can be selected.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Mode,
    Difficulty,
    OpenBoard,
    Level(usize),
}

#[derive(Debug)]
pub struct Menu {
    pub catalog: Catalog,
    pub settings: Settings,
    pub notice: Option<String>,
    /// Whether a game waits behind the menu.
    pub has_game: bool,
    rows: Vec<Row>,
    selected: usize,
    open_board: usize,
}

impl Menu {
    pub fn new(catalog: Catalog, settings: Settings) -> Self {
        let mut rows = vec![Row::Mode, Row::Difficulty];
        let selected = rows.len();
        rows.extend((!catalog.open_boards.is_empty()).then_some(Row::OpenBoard));
        rows.extend((0..catalog.levels.len()).map(Row::Level));
        Self {
            selected: selected.min(rows.len() - 1),
            catalog,
            settings,
            notice: None,
            has_game: false,
            rows,
            open_board: 0,
        }
    }

    pub fn selected(&self) -> Row {
        self.rows[self.selected]
    }

    pub fn open_board(&self) -> Option<&Entry> {
        self.catalog.open_boards.get(self.open_board)
    }

    /// Acts on a key, and gives the game that it starts, if any.
    pub fn press(&mut self, key: Key) -> Option<(&Entry, Settings)> {
        self.notice = None;
        match (key, self.selected()) {
            (Key::Steer(way @ (Direction::Up | Direction::Down)), _) => {
                self.selected = turned(self.selected, way, self.rows.len());
            }
            (Key::Enter | Key::Space, Row::OpenBoard) => {
                return self.open_board().map(|entry| self.offer(entry));
            }
            (Key::Enter | Key::Space, Row::Level(index)) => {
                return Some(self.offer(&self.catalog.levels[index]));
            }
            (Key::Enter | Key::Space, row) => self.adjust(row, Direction::Right),
            (Key::Steer(way), row) => self.adjust(row, way),
            (Key::Tab, _) => self.adjust(Row::Mode, Direction::Right),
            _ => {}
        }
        None
    }

    /// Selects the level of this name, and gives it.
    pub fn select(&mut self, name: &str) -> Option<&Entry> {
        let index = self
            .catalog
            .levels
            .iter()
            .position(|entry| entry.name == name)?;
        self.selected = self.rows.iter().position(|&row| row == Row::Level(index))?;
        self.catalog.levels.get(index)
    }

    fn offer<'a>(&self, entry: &'a Entry) -> (&'a Entry, Settings) {
        let control = if entry.is_puzzle() {
            Control::KeyByKey
        } else {
            self.settings.control
        };
        (
            entry,
            Settings {
                control,
                ..self.settings
            },
        )
    }

    fn adjust(&mut self, row: Row, way: Direction) {
        match row {
            Row::Mode => self.settings.watch = !self.settings.watch,
            Row::Difficulty => {
                let all = Difficulty::ALL;
                self.settings.difficulty =
                    all[turned(self.settings.difficulty as usize, way, all.len())];
                // Choosing a difficulty asks for its pace, in place of the one from `--tick`.
                self.settings.tick = None;
            }
            Row::OpenBoard => {
                self.open_board = turned(self.open_board, way, self.catalog.open_boards.len())
            }
            Row::Level(_) => {}
        }
    }
}

/// The index beside `index` in a ring of `count`.
fn turned(index: usize, way: Direction, count: usize) -> usize {
    match way {
        Direction::Up | Direction::Left => (index + count - 1) % count,
        Direction::Down | Direction::Right => (index + 1) % count,
    }
}
