//! What the menu has selected, and what each key does to that.

use std::mem;
use std::sync::Arc;

use snake::Direction::{Down, Left, Right, Up};
use snake::playthrough::{Action, Entry, Series, View};

use super::list::List;
use crate::catalog::built_in::BuiltInPack;
use crate::catalog::generated::daily_standing;
use crate::catalog::rule_flags::RuleFlags;
use crate::player::Start;
use crate::tui::keys::Intent;
use crate::tui::play::{Control, Difficulty, Settings};

/// The lists of built-in levels, which have no level in common. With that of the daily and the
/// random puzzles they make a ring.
pub const BUILT_IN_LISTS: [(&str, BuiltInPack); 3] = [
    ("Campaign", BuiltInPack::Campaign),
    ("More puzzles", BuiltInPack::BesideCampaign),
    ("Arenas", BuiltInPack::Arenas),
];
const SPOILER_WARNING: &str =
    "You have not solved this puzzle. Enter again shows its solution; Tab lets you play it.";
/// How many levels Page Up and Page Down move by.
const PAGE: usize = 10;

#[derive(Debug)]
pub struct Menu {
    /// Whether a game waits behind the menu.
    pub has_game: bool,
    /// What the player is told until the next key.
    pub notice: Option<String>,
    pub lists_keys: bool,
    /// How the daily puzzles stand. A menu of one pack does not say.
    pub(super) daily: Option<String>,
    pub(super) settings: Settings,
    /// There is at least one.
    pub(super) lists: Vec<List>,
    /// The index of the list on the screen.
    pub(super) shown: usize,
    /// The number that the latest keys have spelled, such as `12` or `2-3`.
    typed_number: String,
}

impl Menu {
    /// The menu of the pack that is being played, or else of the built-in levels.
    pub fn new(start: &Start, settings: Settings, flags: &RuleFlags) -> Self {
        let view = start.play.view();
        let lists = if start.has_own_menu {
            let pack = Arc::clone(view.pack());
            vec![List::new(
                "Levels",
                pack,
                start.notice.clone(),
                view.results(),
            )]
        } else {
            let built_in = |(name, pack)| List::built_in(name, pack, flags, view.results());
            let mut lists = Vec::from(BUILT_IN_LISTS.map(built_in));
            lists.insert(1, List::of_series(view.results()));
            lists
        };
        let mut menu = Self {
            has_game: false,
            notice: None,
            lists_keys: false,
            daily: None,
            settings,
            lists,
            shown: 0,
            typed_number: String::new(),
        };
        menu.refresh(view);
        menu.notice = menu.list().notice.clone();
        menu
    }

    /// Takes in the latest results, and selects the level being played if a list has it.
    pub fn refresh(&mut self, view: View<'_>) {
        for list in &mut self.lists {
            list.refresh(view.results());
        }
        self.daily = (self.lists.len() > 1).then(|| daily_standing(view.results()));
        for (shown, list) in self.lists.iter_mut().enumerate() {
            let mut members = list.pack.members().iter();
            let index = match (view.entry().series(), view.member()) {
                (Some(series), _) => list.index_of_series(series),
                (None, Some(playing)) => {
                    members.position(|member| member.summary.name == playing.summary.name)
                }
                (None, None) => None,
            };
            if let Some(index) = index {
                list.selected = index;
                self.shown = shown;
            }
        }
    }

    pub fn selected_series(&self) -> Option<Series> {
        self.list().selected_series()
    }

    /// The selected level and its title.
    pub fn open_selected(&self) -> Option<(String, Arc<Entry>)> {
        self.list().open_selected()
    }

    /// Whether watching the selected level would give a solution away.
    pub(super) fn would_spoil(&self) -> bool {
        let facts = self.list().selected_facts();
        facts.is_some_and(|level| level.is_puzzle && !level.is_solved)
    }

    pub(super) fn list(&self) -> &List {
        &self.lists[self.shown]
    }

    /// Acts on a key. If it chooses a level, gives the action that starts it, and its settings.
    pub fn press(&mut self, key: Intent) -> Option<(Action<'static>, Settings)> {
        let has_warned = self
            .notice
            .take()
            .is_some_and(|notice| notice == SPOILER_WARNING);
        let typed_number = mem::take(&mut self.typed_number);
        let selected = self.list().selected;
        let last = self.list().level_count().saturating_sub(1);
        match key {
            Intent::Enter | Intent::Pause
                if self.settings.watch && self.would_spoil() && !has_warned =>
            {
                self.notice = Some(SPOILER_WARNING.to_owned());
            }
            Intent::Enter | Intent::Pause => {
                let settings = self.settings_for(self.list().selected_facts()?.is_puzzle);
                return Some((self.list().action()?, settings));
            }
            Intent::Help => self.lists_keys = true,
            Intent::Steer(Up) => self.select(selected.checked_sub(1).unwrap_or(last)),
            Intent::Steer(Down) => self.select((selected + 1) % (last + 1)),
            Intent::PageUp => self.select(selected.saturating_sub(PAGE)),
            Intent::PageDown => self.select(last.min(selected + PAGE)),
            Intent::Home => self.select(0),
            Intent::End => self.select(last),
            Intent::Digit(digit) => self.type_digit(&typed_number, digit),
            // After a chapter's number, the minus key is the dash of `2-3`.
            Intent::Slower
                if !typed_number.is_empty() && !self.list().pack.chapters().is_empty() =>
            {
                self.select_numbered(&format!("{typed_number}-1"));
                self.typed_number = format!("{typed_number}-");
            }
            Intent::Steer(Left) => self.show(self.shown + self.lists.len() - 1),
            Intent::Steer(Right) => self.show(self.shown + 1),
            Intent::Tab => self.settings.watch = !self.settings.watch,
            // The difficulty is shown only where it matters.
            Intent::Faster | Intent::Slower if !self.list().has_arena() => {}
            Intent::Faster => self.set_difficulty(self.settings.difficulty.harder()),
            Intent::Slower => self.set_difficulty(self.settings.difficulty.easier()),
            _ => {}
        }
        None
    }

    /// A puzzle is played key by key, whatever the flags say of the clock.
    pub fn settings_for(&self, is_puzzle: bool) -> Settings {
        let mut settings = self.settings;
        if is_puzzle {
            settings.control = Control::KeyByKey;
        }
        settings
    }

    fn select(&mut self, index: usize) {
        self.lists[self.shown].selected = index;
    }

    fn show(&mut self, place_in_ring: usize) {
        self.shown = place_in_ring % self.lists.len();
        self.notice = self.list().notice.clone();
    }

    /// Adds `digit` to the number typed so far. If no level has that number, it starts a new one.
    fn type_digit(&mut self, so_far: &str, digit: u8) {
        let mut number = format!("{so_far}{digit}");
        if !self.select_numbered(&number) {
            number = digit.to_string();
            self.select_numbered(&number);
        }
        self.typed_number = number;
    }

    /// Selects the level that has `number`, and says whether there is one.
    fn select_numbered(&mut self, number: &str) -> bool {
        let index = self.list().pack.numbered(number);
        self.select(index.unwrap_or(self.list().selected));
        index.is_some()
    }

    fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.settings.difficulty = difficulty;
        // Choosing a difficulty asks for its pace, in place of the one from `--tick`.
        self.settings.tick = None;
    }
}
