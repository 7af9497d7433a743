//! One of the menu's lists: the levels of a pack under their chapters, or the puzzles of a series.

use std::sync::Arc;

use snake::grade::Grade;
use snake::playthrough::{Action, Chapter, Entry, Pack, Results, Series, Standing, Summary, Tally};

use crate::catalog::built_in::BuiltInPack;
use crate::catalog::columns::{Columns, numbers};
use crate::catalog::generated::Generated;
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

/// Something to play.
#[derive(Debug)]
enum Item {
    /// The pack's member at this index.
    Member(usize),
    OpenBoard(Arc<Entry>),
    Series(Series),
}

/// What a list says of an item.
#[derive(Debug, Clone, Copy)]
pub struct Facts {
    pub is_puzzle: bool,
    pub is_solved: bool,
}

/// A list of levels. The pack's members come first, so they have the same indexes here.
#[derive(Debug)]
pub struct List {
    pub name: &'static str,
    pub pack: Arc<Pack>,
    /// Which of its levels are left out.
    pub notice: Option<String>,
    items: Vec<Item>,
    /// The index of the selected item.
    pub selected: usize,
    /// These are worked out when the menu comes up, and not for each frame.
    pub rows: Vec<Row>,
    pub tally: Option<Tally>,
    facts: Vec<Facts>,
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
            items: (0..pack.members().len()).map(Item::Member).collect(),
            pack,
            notice,
            rows: Vec::new(),
            tally: None,
            facts: Vec::new(),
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
            let items = boards.map(|board| Item::OpenBoard(Arc::new(board.entry)));
            list.items.extend(items);
        }
        list
    }

    /// Today's puzzle, and a random one of each grade.
    pub fn of_series(results: &Results) -> Self {
        let mut list = Self::new("Daily and random", Arc::default(), None, results);
        list.items.push(Item::Series(Series::Daily));
        let random = |&grade: &Grade| Item::Series(Series::Random(grade));
        list.items.extend(Grade::ALL.iter().map(random));
        list
    }

    pub fn level_count(&self) -> usize {
        self.items.len()
    }

    /// Takes in the latest results.
    pub fn refresh(&mut self, results: &Results) {
        let numbers = numbers(&self.pack);
        let describe = |item: &Item| match *item {
            Item::Member(index) => {
                let member = &self.pack.members()[index];
                describe_level(&numbers[index], &member.title, &member.summary, results)
            }
            Item::OpenBoard(ref board) => {
                describe_level("", "Open board", board.summary(), results)
            }
            Item::Series(series) => describe_series(series, results),
        };
        let (table, facts): (Vec<_>, _) = self.items.iter().map(describe).unzip();
        self.facts = facts;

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

    /// What is known of the selected level. An empty list has none.
    pub fn selected_facts(&self) -> Option<Facts> {
        self.facts.get(self.selected).copied()
    }

    /// Whether any of its levels is played against the clock.
    pub fn has_arena(&self) -> bool {
        self.facts.iter().any(|facts| !facts.is_puzzle)
    }

    pub fn index_of_series(&self, wanted: Series) -> Option<usize> {
        let is_wanted = |item: &Item| matches!(*item, Item::Series(series) if series == wanted);
        self.items.iter().position(is_wanted)
    }

    pub fn selected_series(&self) -> Option<Series> {
        match self.items.get(self.selected)? {
            Item::Series(series) => Some(*series),
            _ => None,
        }
    }

    /// The action that starts the selected level.
    pub fn action(&self) -> Option<Action<'static>> {
        Some(match self.items.get(self.selected)? {
            Item::Member(index) => Action::Play(Arc::clone(&self.pack), *index),
            Item::OpenBoard(board) => Action::Open(Arc::clone(board)),
            Item::Series(series) => Action::Draw(*series),
        })
    }

    /// The selected level and its title. A random series is no one level.
    pub fn open_selected(&self) -> Option<(String, Arc<Entry>)> {
        match self.items.get(self.selected)? {
            Item::Member(index) => {
                let title = self.pack.members()[*index].title.clone();
                Some((title, Arc::new(self.pack.open(*index)?)))
            }
            Item::OpenBoard(board) => Some((board.name().to_owned(), Arc::clone(board))),
            Item::Series(Series::Daily) => {
                let daily = Generated::next_of(Series::Daily);
                Some((daily.title(), Arc::new(daily.entry()?)))
            }
            Item::Series(Series::Random(_)) => None,
        }
    }
}

fn describe_level(
    number: &str,
    title: &str,
    level: &Summary,
    results: &Results,
) -> ([String; 6], Facts) {
    let row = Columns::of(level, results);
    let par_or_kind = if row.par.is_empty() {
        row.kind
    } else {
        row.par
    };
    let number = number.to_owned();
    let title = clipped(title, WIDEST_TITLE);
    let facts = Facts {
        is_puzzle: level.is_puzzle(),
        is_solved: results.standing(level) != Standing::Unsolved,
    };
    let columns = [number, title, row.size, par_or_kind, row.mark, row.best];
    (columns, facts)
}

/// The puzzle has not been made, so only its name is known.
fn describe_series(series: Series, results: &Results) -> ([String; 6], Facts) {
    let (title, name) = match series {
        Series::Daily => {
            let daily = Generated::next_of(series);
            (daily.title(), daily.name())
        }
        Series::Random(grade) => (format!("Random {grade} puzzle"), series.to_string()),
    };
    let is_solved = series == Series::Daily && results.has_won(&name);
    let standing = if is_solved {
        Standing::Solved
    } else {
        Standing::Unsolved
    };
    let mark = if results.attempts.has_one_called(&name) {
        standing.mark_with_attempt()
    } else {
        standing.mark()
    };
    let facts = Facts {
        is_puzzle: true,
        is_solved,
    };
    (["", &title, "", "", mark, ""].map(str::to_owned), facts)
}
