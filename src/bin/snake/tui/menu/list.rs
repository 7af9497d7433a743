//! One of the menu's lists: the levels of a pack under their chapters.

use std::sync::Arc;

use snake::playthrough::{Action, Chapter, Entry, Pack, Results, Summary, Tally};

use crate::catalog::built_in::BuiltInPack;
use crate::catalog::columns::{Columns, numbers};
use crate::catalog::pack::OpenedPack;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::text::{aligned, clipped};

/// The sizes of the empty boards that follow the built-in arenas.
const OPEN_BOARDS: [&str; 7] = [
    "10x10", "12x16", "16x24", "20x28", "20x40", "30x30", "40x60",
];
const WIDEST_TITLE: usize = 24;

#[derive(Debug)]
pub enum Row {
    Heading(String),
    Level { index: usize, text: String },
}

/// A list of levels: the pack's members, and then any open boards.
#[derive(Debug)]
pub struct List {
    pub name: &'static str,
    pub pack: Arc<Pack>,
    /// Which of its levels are left out.
    pub notice: Option<String>,
    open_boards: Vec<Arc<Entry>>,
    /// The index of the selected level.
    pub selected: usize,
    /// The rows and the tally are worked out when the menu comes up, and not for each frame.
    pub rows: Vec<Row>,
    pub tally: Option<Tally>,
}

impl List {
    /// The list of `pack`, with its first unsolved level selected.
    pub fn new(
        name: &'static str,
        pack: Arc<Pack>,
        notice: Option<String>,
        results: &Results,
    ) -> Self {
        Self {
            name,
            selected: results.where_to_start(pack.members()),
            pack,
            notice,
            open_boards: Vec::new(),
            rows: Vec::new(),
            tally: None,
        }
    }

    pub fn built_in(
        name: &'static str,
        pack: BuiltInPack,
        flags: &RuleFlags,
        results: &Results,
    ) -> Self {
        let opened = OpenedPack::built_in(pack, flags);
        let notice = opened.notice();
        let mut list = Self::new(name, Arc::new(opened.pack), notice, results);
        if pack == BuiltInPack::Arenas {
            let sources = OPEN_BOARDS.into_iter().filter_map(Source::size);
            let boards = sources.filter_map(|source| source.open(flags).ok());
            list.open_boards = boards.map(|board| Arc::new(board.entry)).collect();
        }
        list
    }

    pub fn level_count(&self) -> usize {
        self.pack.members().len() + self.open_boards.len()
    }

    /// Takes in the latest results.
    pub fn refresh(&mut self, results: &Results) {
        let mut table = Vec::new();
        for (member, number) in self.pack.members().iter().zip(numbers(&self.pack)) {
            table.push(columns(number, &member.title, &member.summary, results));
        }
        for board in &self.open_boards {
            let number = String::new();
            table.push(columns(number, "Open board", board.summary(), results));
        }

        self.tally = results.tally(self.pack.members());
        self.rows.clear();
        let mut chapters = self.pack.chapters().iter().enumerate().peekable();
        for (index, text) in aligned(&table).into_iter().enumerate() {
            let is_opened = |(_, chapter): &(_, &Chapter)| chapter.members.start == index;
            while let Some((chapter_index, _)) = chapters.next_if(is_opened) {
                let heading = results.chapter_heading(&self.pack, chapter_index);
                self.rows.extend(heading.map(Row::Heading));
            }
            self.rows.push(Row::Level { index, text });
        }
    }

    /// Where the selected level is among the rows.
    pub fn selected_row(&self) -> usize {
        let is_selected =
            |row: &Row| matches!(*row, Row::Level { index, .. } if index == self.selected);
        self.rows.iter().position(is_selected).unwrap_or(0)
    }

    /// The action that starts the selected level, and that level. An empty list has none.
    pub fn choice(&self) -> Option<(Action<'static>, &Summary)> {
        if let Some(member) = self.pack.members().get(self.selected) {
            let action = Action::Play(Arc::clone(&self.pack), self.selected);
            return Some((action, &member.summary));
        }
        let board = self
            .open_boards
            .get(self.selected - self.pack.members().len())?;
        Some((Action::Open(Arc::clone(board)), board.summary()))
    }
}

fn columns(number: String, title: &str, level: &Summary, results: &Results) -> [String; 6] {
    let row = Columns::of(level, results);
    let par_or_kind = if row.par.is_empty() {
        row.kind
    } else {
        row.par
    };
    let title = clipped(title, WIDEST_TITLE);
    [number, title, row.size, par_or_kind, row.mark, row.best]
}
