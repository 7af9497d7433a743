//! The menu: play or watch, the difficulty, a board size, and the levels.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use snake::Direction;

use super::keys::Intent;
use super::play::{Control, Difficulty, Settings};
use super::style;
use crate::catalog::entry::Entry;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::playthrough::Playthrough;
use crate::playthrough::tally::unsolved;
use crate::text::{aligned, width_of};

/// The open boards on offer.
const SIZES: [&str; 7] = [
    "20x28", "20x40", "30x30", "40x60", "10x10", "12x16", "16x24",
];
/// The lines that are neither settings nor levels.
const OTHER_LINES: usize = 5;
/// How far Page Up and Page Down move.
const PAGE: usize = 10;

#[derive(Debug, Clone)]
enum Row {
    Mode,
    Difficulty,
    OpenBoard,
    Heading(&'static str),
    /// With its line. The lines are made when the menu comes up, so a key costs the same however
    /// many levels there are.
    Level(Arc<Entry>, String),
}

#[derive(Debug)]
pub struct Menu {
    /// Whether a game waits behind the menu.
    pub has_game: bool,
    pub notice: Option<String>,
    settings: Settings,
    rows: Vec<Row>,
    /// The rows above the first heading, which do not scroll.
    fixed_rows: usize,
    selected: usize,
    tally: String,
    width: usize,
    open_boards: Vec<Arc<Entry>>,
    open_board: usize,
}

impl Menu {
    pub fn new(play: &Playthrough, settings: Settings, flags: &RuleFlags) -> Self {
        let sizes = SIZES.into_iter().filter(|_| play.pack.is_built_in);
        let open_boards = Vec::from_iter(
            sizes.filter_map(|size| Source::size(size)?.open(flags).ok().map(Arc::new)),
        );
        let mut rows = vec![Row::Mode, Row::Difficulty];
        rows.extend((!open_boards.is_empty()).then_some(Row::OpenBoard));
        let mut menu = Self {
            has_game: false,
            notice: play.pack.notice().filter(|_| !play.pack.is_built_in),
            settings,
            fixed_rows: rows.len(),
            selected: rows.len() - 1,
            rows,
            tally: String::new(),
            width: 0,
            open_boards,
            open_board: 0,
        };
        menu.refresh(play);
        if play.pack.position(&play.attempt.entry).is_none()
            && let Some(first) = unsolved(&play.pack, &play.scores).next()
        {
            menu.select_level(first);
        }
        menu
    }

    /// Takes in the latest results, and selects the level being played.
    pub fn refresh(&mut self, play: &Playthrough) {
        let columns = |entry: &Arc<Entry>| {
            let [_, size, kind, par, _, mark, best] = play.scores.listing(entry);
            [
                entry.title(24),
                size,
                if par.is_empty() { kind } else { par },
                mark,
                best,
            ]
        };
        let lines = aligned(&Vec::from_iter(play.pack.entries.iter().map(columns)));
        self.width = lines.iter().map(|line| width_of(line)).max().unwrap_or(0);
        self.tally = String::from_iter(play.tally().map(|tally| tally.to_string()));
        self.rows.truncate(self.fixed_rows);
        let levels = play.pack.entries.iter().zip(lines);
        let (puzzles, arenas): (Vec<_>, Vec<_>) = levels.partition(|(entry, _)| entry.is_puzzle());
        for (heading, levels) in [("Puzzles", puzzles), ("Arenas", arenas)] {
            self.rows
                .extend(levels.first().map(|_| Row::Heading(heading)));
            let row = |(entry, line)| Row::Level(Arc::clone(entry), line);
            self.rows.extend(levels.into_iter().map(row));
        }
        self.select_level(&play.attempt.entry);
    }

    fn select_level(&mut self, entry: &Arc<Entry>) {
        let is_its_row =
            |row: &Row| matches!(row, Row::Level(other, _) if Arc::ptr_eq(entry, other));
        self.selected = self
            .rows
            .iter()
            .position(is_its_row)
            .unwrap_or(self.selected);
    }

    /// Acts on a key, and gives the level that it chooses, if any.
    pub fn press(&mut self, key: Intent) -> Option<Arc<Entry>> {
        self.notice = None;
        let (selected, last) = (self.selected, self.rows.len() - 1);
        match (key, self.rows[selected].clone()) {
            (Intent::Steer(way @ (Direction::Up | Direction::Down)), _) => {
                self.select(turned(selected, way, last + 1), way)
            }
            (Intent::PageUp, _) => self.select(selected.saturating_sub(PAGE), Direction::Up),
            (Intent::PageDown, _) => self.select(last.min(selected + PAGE), Direction::Down),
            (Intent::Home, _) => self.selected = 0,
            (Intent::End, _) => self.selected = last,
            (Intent::Enter | Intent::Pause, Row::OpenBoard) => {
                return self.open_boards.get(self.open_board).cloned();
            }
            (Intent::Enter | Intent::Pause, Row::Level(entry, _)) => return Some(entry),
            (Intent::Enter | Intent::Pause, row) => self.adjust(row, Direction::Right),
            (Intent::Steer(way), row) => self.adjust(row, way),
            (Intent::Tab, _) => self.adjust(Row::Mode, Direction::Right),
            _ => {}
        }
        None
    }

    /// Selects `row` or, if that is a heading, the row beyond it.
    fn select(&mut self, row: usize, way: Direction) {
        self.selected = match self.rows[row] {
            Row::Heading(_) => turned(row, way, self.rows.len()),
            _ => row,
        };
    }

    pub fn settings_for(&self, entry: &Entry) -> Settings {
        let mut settings = self.settings;
        if entry.is_puzzle() {
            settings.control = Control::KeyByKey;
        }
        settings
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
            Row::Heading(_) | Row::Level(..) => {}
        }
    }

    pub fn draw(&self, play: &Playthrough, frame: &mut Buffer) {
        let (fixed, area) = (self.fixed_rows, frame.area);
        if !style::has_room(29, (OTHER_LINES + fixed + 2) as u16, frame) {
            return;
        }
        let name = |key| self.settings.keymap.name(key);
        let mut keys = format!(
            "arrows: choose  Enter: start  Tab: play or watch  {}: quit",
            name(Intent::Quit)
        );
        keys.extend(
            self.has_game
                .then(|| format!("  {}: back", name(Intent::Menu))),
        );
        let footer = match &self.notice {
            Some(notice) => style::paragraph(notice, style::ALERT, area.width),
            None => style::paragraph(&keys, style::FAINT, area.width),
        };
        let room = usize::from(area.height).saturating_sub(OTHER_LINES - 1 + fixed + footer.len());
        let (scrolling, shown) = (self.rows.len() - fixed, room.min(self.rows.len() - fixed));
        let above = self
            .selected
            .saturating_sub(fixed + shown / 2)
            .min(scrolling - shown);
        let more = |hidden, side| match hidden {
            0 => Line::default(),
            _ => Line::styled(format!("  (more {side})"), style::FAINT),
        };
        let logo = Span::styled("o═════@", style::SNAKE)
            + Span::styled("   SNAKE   ", style::HEADING)
            + Span::styled("$   ", style::FOOD);
        let mut lines = vec![logo + Span::raw(&self.tally), Line::default()];
        lines.extend((0..fixed).map(|row| self.line(row, play)));
        lines.push(more(above, "above"));
        lines.extend((0..shown).map(|row| self.line(fixed + above + row, play)));
        lines.push(more(scrolling - above - shown, "below"));
        style::draw_centred([lines, footer].concat().into(), area, frame);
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
            (Row::Heading(heading), _) => return Line::styled(*heading, style::HEADING),
            (Row::Level(_, line), _) => line.clone(),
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
