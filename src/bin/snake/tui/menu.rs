//! The menu: play or watch, the difficulty, a board size, and the levels.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use snake::Direction;

use super::keys::Key;
use super::play::{Control, Difficulty, Settings};
use super::style;
use crate::catalog::entry::Entry;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::os::printable::{aligned, clipped, width_of};
use crate::playthrough::Playthrough;

/// The open boards on offer.
const SIZES: [&str; 7] = [
    "20x28", "20x40", "30x30", "40x60", "10x10", "12x16", "16x24",
];
/// The lines that are not levels.
const OTHER_LINES: u16 = 8;

/// A line of the menu that can be selected.
#[derive(Debug, Clone)]
enum Row {
    Mode,
    Difficulty,
    OpenBoard,
    Level(Arc<Entry>),
}

#[derive(Debug)]
pub struct Menu {
    pub notice: Option<String>,
    /// Whether a game waits behind the menu.
    pub has_game: bool,
    settings: Settings,
    rows: Vec<Row>,
    selected: usize,
    /// The line of each level. They are made when the menu comes up, so a key costs the same
    /// however many there are.
    level_lines: Vec<String>,
    width: usize,
    open_boards: Vec<Arc<Entry>>,
    open_board: usize,
}

impl Menu {
    pub fn new(play: &Playthrough, settings: Settings, flags: &RuleFlags) -> Self {
        let open_board = |size| Source::size(size)?.open(flags).ok().map(Arc::new);
        let open_boards: Vec<_> = SIZES.into_iter().filter_map(open_board).collect();
        let mut rows = vec![Row::Mode, Row::Difficulty];
        rows.extend((!open_boards.is_empty()).then_some(Row::OpenBoard));
        rows.extend(play.pack.entries.iter().cloned().map(Row::Level));
        let mut menu = Self {
            notice: None,
            has_game: false,
            settings,
            selected: 0,
            rows,
            level_lines: Vec::new(),
            width: 0,
            open_boards,
            open_board: 0,
        };
        menu.refresh(play);
        menu.selected = 2.min(menu.rows.len() - 1);
        menu
    }

    /// Takes in the latest results, and selects the level being played.
    pub fn refresh(&mut self, play: &Playthrough) {
        let columns = |entry: &Arc<Entry>| {
            let [_, size, kind, par, _, best] = play.scores.listing(entry);
            [entry.title(28), size, kind, par, best]
        };
        self.level_lines = aligned(&Vec::from_iter(play.pack.entries.iter().map(columns)));
        self.width = self
            .level_lines
            .iter()
            .map(|line| width_of(line))
            .max()
            .unwrap_or(0);
        if let Some(index) = play.pack.position(&play.attempt.entry) {
            self.selected = self.first_level_row() + index;
        }
    }

    /// Acts on a key, and gives the game that it starts, if any.
    pub fn press(&mut self, key: Key) -> Option<(Arc<Entry>, Settings)> {
        self.notice = None;
        match (key, self.rows[self.selected].clone()) {
            (Key::Steer(way @ (Direction::Up | Direction::Down)), _) => {
                self.selected = turned(self.selected, way, self.rows.len());
            }
            (Key::Enter | Key::Pause, Row::OpenBoard) => {
                return Some(self.offer(&self.open_boards[self.open_board]));
            }
            (Key::Enter | Key::Pause, Row::Level(entry)) => return Some(self.offer(&entry)),
            (Key::Enter | Key::Pause, row) => self.adjust(row, Direction::Right),
            (Key::Steer(way), row) => self.adjust(row, way),
            (Key::Tab, _) => self.adjust(Row::Mode, Direction::Right),
            _ => {}
        }
        None
    }

    fn offer(&self, entry: &Arc<Entry>) -> (Arc<Entry>, Settings) {
        let mut settings = self.settings;
        if entry.is_puzzle() {
            settings.control = Control::KeyByKey;
        }
        (Arc::clone(entry), settings)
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
                self.open_board = turned(self.open_board, way, self.open_boards.len())
            }
            Row::Level(_) => {}
        }
    }

    fn first_level_row(&self) -> usize {
        self.rows.len() - self.level_lines.len()
    }

    pub fn draw(&self, play: &Playthrough, frame: &mut Buffer) {
        if !style::has_room(29, OTHER_LINES + 2, frame) {
            return;
        }
        let (first_level, levels) = (self.first_level_row(), self.level_lines.len());
        let shown = levels.min((frame.area.height - OTHER_LINES).into());
        let above = self
            .selected
            .saturating_sub(first_level + shown / 2)
            .min(levels - shown);
        let more = |hidden, side| match hidden {
            0 => Line::default(),
            _ => Line::styled(format!("  ({hidden} more {side})"), style::FAINT),
        };
        let logo = Span::styled("══════@", style::SNAKE)
            + Span::styled("   SNAKE   ", style::HEADING)
            + Span::styled("$", style::FOOD);
        let mut lines = vec![logo, Line::default()];
        lines.extend((0..first_level).map(|row| self.line(row, play)));
        lines.push(more(above, "above"));
        lines.extend((0..shown).map(|level| self.line(first_level + above + level, play)));
        lines.push(more(levels - above - shown, "below"));
        let back = if self.has_game { "  m: back" } else { "" };
        lines.push(match &self.notice {
            Some(notice) => Line::styled(clipped(notice, frame.area.width.into()), style::ALERT),
            None => Line::styled(
                format!("arrows: choose  Enter: start  Tab: play or watch  q: quit{back}"),
                style::FAINT,
            ),
        });
        style::draw_centred(lines.into(), frame.area, frame);
    }

    fn line(&self, row: usize, play: &Playthrough) -> Line<'static> {
        let (settings, choice) = (self.settings, |name, value: &str| {
            format!("{name:<12}< {value} >")
        });
        let text = match (&self.rows[row], settings.tick) {
            (Row::Mode, _) => choice("Mode", if settings.watch { "watch" } else { "play" }),
            (Row::Difficulty, None) => choice("Difficulty", settings.difficulty.name()),
            (Row::Difficulty, Some(tick)) => {
                choice("Difficulty", &format!("{} ms a move", tick.as_millis()))
            }
            (Row::OpenBoard, _) => {
                let [name, .., best] = play.scores.listing(&self.open_boards[self.open_board]);
                format!("{}  {best}", choice("Open board", &name))
            }
            (Row::Level(_), _) => self.level_lines[row - self.first_level_row()].clone(),
        };
        // Every line is as wide as the widest, so that the menu holds still as it scrolls.
        let padding = " ".repeat(self.width.saturating_sub(width_of(&text)));
        let (mark, style) = if row == self.selected {
            ('>', style::SNAKE)
        } else {
            (' ', style::PLAIN)
        };
        Line::styled(format!("{mark} {text}{padding}"), style)
    }
}

/// The index beside `index` in a ring of `count`.
fn turned(index: usize, way: Direction, count: usize) -> usize {
    match way {
        Direction::Up | Direction::Left => (index + count - 1) % count,
        Direction::Down | Direction::Right => (index + 1) % count,
    }
}
