//! From a `LEVEL` argument to a playthrough.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use snake::playthrough::{Player, Playthrough, Series, Setup};

use crate::catalog::built_in::BuiltInPack;
use crate::catalog::diagnostic::Diagnostic;
use crate::catalog::generated::Generated;
use crate::catalog::named::Named;
use crate::catalog::pack::OpenedPack;
use crate::catalog::pack_source::PackSource;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;

/// How the player came to the level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    /// By running `snake` with no level, as a newcomer does.
    Default,
    Level,
    /// By opening a pack or a series or going through one, so that an empty line after a win goes on.
    Pack,
}

/// A playthrough at its first level.
pub struct Start {
    pub play: Playthrough,
    pub opening: Opening,
    /// The loader's warnings about that level.
    pub warnings: Vec<Diagnostic>,
    /// Which levels of the pack that was asked for are left out.
    pub notice: Option<String>,
    /// Whether the argument names a pack, and no one level of it.
    pub is_whole_pack: bool,
    /// Whether the pack is none of the menu's built-in lists, and so has a menu to itself.
    pub has_own_menu: bool,
}

impl Start {
    /// Opens the level or the pack that `argument` names, or else the default level.
    pub fn at(argument: Option<&Path>, flags: &RuleFlags, setup: Setup) -> Result<Self> {
        let (named, opening) = match argument {
            Some(argument) => (Named::find(argument, flags)?, Opening::Level),
            None => (Named::default_level()?, Opening::Default),
        };
        match named {
            Named::Pack(pack) => {
                Self::in_pack(OpenedPack::to_play(&pack, flags).with_a_level()?, setup)
            }
            Named::InPack {
                pack,
                index,
                source,
            } => Self::at_level(&source, Some((pack, index)), Opening::Pack, flags, setup),
            Named::Level(Source::Generated(Generated::Random {
                grade,
                is_repeat: false,
                ..
            })) if setup.player == Player::Person => Self::in_series(Series::Random(grade), setup),
            Named::Level(source @ Source::Generated(_)) => {
                Self::at_level(&source, None, Opening::Pack, flags, setup)
            }
            Named::Level(source) => {
                Self::at_level(&source, built_in_pack_of(&source), opening, flags, setup)
            }
        }
    }

    /// Opens a pack at its first unsolved level, which for a program is always the same.
    pub fn in_pack(mut opened: OpenedPack, setup: Setup) -> Result<Self> {
        let index = setup.results.where_to_start(opened.pack.members());
        let notice = opened.notice();
        let play = Playthrough::in_pack(Arc::new(opened.pack), index, setup);
        Ok(Self {
            play: play.context("there is no level to play")?,
            opening: Opening::Pack,
            is_whole_pack: true,
            warnings: opened.warnings.swap_remove(index),
            notice,
            has_own_menu: matches!(opened.built_in, None | Some(BuiltInPack::Puzzles)),
        })
    }

    /// Opens the unfinished puzzle of `series`, or else a new one.
    fn in_series(series: Series, setup: Setup) -> Result<Self> {
        Ok(Self {
            play: Playthrough::in_series(series, setup).context("no puzzle could be made")?,
            opening: Opening::Pack,
            warnings: Vec::new(),
            notice: None,
            is_whole_pack: false,
            has_own_menu: false,
        })
    }

    /// Opens the level at `source`. `home` is the pack that it is played in, and its index there.
    fn at_level(
        source: &Source,
        home: Option<(PackSource, usize)>,
        opening: Opening,
        flags: &RuleFlags,
        setup: Setup,
    ) -> Result<Self> {
        let level = source.open(flags)?;
        let pack = match &home {
            Some((pack, _)) if setup.player == Player::Person => OpenedPack::to_play(pack, flags),
            Some((pack, index)) => OpenedPack::next_to(pack, *index, flags),
            None => OpenedPack::default(),
        };
        let index = pack.names.iter().position(|name| *name == source.name());
        let is_authors_pack = index.is_some() && pack.built_in.is_none();
        let mut notice = None;
        if is_authors_pack && setup.player == Player::Person {
            notice = pack.notice();
        }
        let play = match index {
            Some(index) => Playthrough::in_pack(Arc::new(pack.pack), index, setup),
            None => Some(Playthrough::new(level.entry, setup)),
        };
        Ok(Self {
            play: play.context("there is no level to play")?,
            opening,
            warnings: level.warnings,
            notice,
            is_whole_pack: false,
            has_own_menu: is_authors_pack,
        })
    }
}

/// The pack that a built-in level belongs to, and its index there.
fn built_in_pack_of(source: &Source) -> Option<(PackSource, usize)> {
    let Source::BuiltIn { name, .. } = source else {
        return None;
    };
    let pack = BuiltInPack::containing(name);
    let index = pack.levels().iter().position(|level| level.name == *name)?;
    Some((PackSource::BuiltIn(pack), index))
}
