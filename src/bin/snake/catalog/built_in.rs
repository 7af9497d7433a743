//! The levels that are compiled into the binary, and the packs that they make.

use snake::Level;
use snake::playthrough::names::{is_numbered, match_of};
use snake::playthrough::{Number, Pack};

#[derive(Debug, Clone, Copy)]
pub struct BuiltInLevel {
    pub name: &'static str,
    pub text: &'static str,
}

/// The files in `levels/`, in name order: the numbered puzzles, and then the arenas.
const LEVELS: &[BuiltInLevel] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// The campaign's levels in order, each with the chapter that it opens.
const CAMPAIGN: &[(Option<&str>, BuiltInLevel)] =
    include!(concat!(env!("OUT_DIR"), "/campaign.rs"));

/// The files in `levels/extra/`, in name order: puzzles that have neither a number nor a chapter.
const EXTRA: &[BuiltInLevel] = include!(concat!(env!("OUT_DIR"), "/extra.rs"));

/// The packs that an argument can name.
const NAMED_PACKS: [BuiltInPack; 3] = [
    BuiltInPack::Campaign,
    BuiltInPack::Puzzles,
    BuiltInPack::Arenas,
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BuiltInPack {
    Campaign,
    Puzzles,
    Arenas,
    /// The numbered and the extra puzzles that the campaign does not have, as the menu lists them.
    BesideCampaign,
    /// The numbered puzzles, the campaign's other levels, the extra puzzles, and the arenas.
    All,
}

impl BuiltInPack {
    pub fn named(name: &str) -> Option<Self> {
        NAMED_PACKS
            .into_iter()
            .find(|pack| pack.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Campaign => "campaign",
            Self::Puzzles => "puzzles",
            Self::Arenas => "arenas",
            Self::BesideCampaign => "more puzzles",
            Self::All => "all",
        }
    }

    /// The pack that the level called `name` belongs to when it is opened alone. From an arena,
    /// which is where bare `snake` starts, the player can go to any built-in level.
    pub fn containing(name: &str) -> Self {
        if is_numbered(name) {
            Self::Puzzles
        } else if number_in_campaign(name).is_some() {
            Self::Campaign
        } else {
            Self::All
        }
    }

    pub fn levels(self) -> Vec<BuiltInLevel> {
        let in_levels = LEVELS.iter().copied();
        match self {
            Self::Campaign => CAMPAIGN.iter().map(|&(_, level)| level).collect(),
            Self::Puzzles => in_levels.filter(|level| is_numbered(level.name)).collect(),
            Self::Arenas => in_levels.filter(|level| !is_numbered(level.name)).collect(),
            Self::BesideCampaign => {
                let mut numbered = Self::Puzzles.levels();
                numbered.retain(|level| number_in_campaign(level.name).is_none());
                [numbered, EXTRA.to_vec()].concat()
            }
            Self::All => {
                let mut campaign = Self::Campaign.levels();
                campaign.retain(|level| !is_numbered(level.name));
                let extra = EXTRA.to_vec();
                [
                    Self::Puzzles.levels(),
                    campaign,
                    extra,
                    Self::Arenas.levels(),
                ]
                .concat()
            }
        }
    }

    /// The chapter that this pack's level at `index` opens.
    pub fn chapter_opened_by(self, index: usize) -> Option<&'static str> {
        match self {
            Self::Campaign => CAMPAIGN.get(index)?.0,
            _ => None,
        }
    }
}

/// The built-in level that has the name, the number or the title `typed`, in any letter case.
pub fn level_called(typed: &str) -> Option<BuiltInLevel> {
    let has_title = |level: &BuiltInLevel| {
        let level = level.text.parse::<Level>();
        level.is_ok_and(|level| {
            level
                .title()
                .is_some_and(|title| title.eq_ignore_ascii_case(typed))
        })
    };
    let mut levels = BuiltInPack::All.levels().into_iter();
    let named = levels
        .clone()
        .find(|level| match_of(level.name, typed).is_some());
    named.or_else(|| levels.find(has_title))
}

/// The number that the level called `name` has in the campaign.
pub fn number_in_campaign(name: &str) -> Option<Number> {
    let mut campaign = Pack::default();
    for &(chapter, level) in CAMPAIGN {
        let number = campaign.next_number(chapter);
        if level.name == name {
            return Some(number);
        }
    }
    None
}

/// Whether the built-in level called `name` is one of the arenas.
pub fn is_arena(name: &str) -> bool {
    !is_numbered(name) && LEVELS.iter().any(|level| level.name == name)
}

/// The names of the built-in levels, packs and series.
pub fn built_in_names() -> Vec<&'static str> {
    let levels = BuiltInPack::All.levels();
    let level_names = levels.iter().map(|level| level.name);
    level_names
        .chain(NAMED_PACKS.map(BuiltInPack::name))
        .chain(["daily", "random"])
        .collect()
}
