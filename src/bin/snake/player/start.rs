//! From a `LEVEL` argument to a playthrough.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use snake::playthrough::{Player, Playthrough, Setup};

use crate::catalog::diagnostic::Diagnostic;
use crate::catalog::pack::{OpenedPack, is_pack};
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;

/// How the player came to the level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    /// By running `snake` with no level, as a newcomer does.
    Default,
    Level,
    /// By opening a pack or going through one, so that an empty line after a win goes on.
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
    /// Whether the argument names a pack that is not built in.
    pub is_authors_pack: bool,
}

impl Start {
    /// Opens the level or the pack that `argument` names, or else the default level.
    pub fn at(argument: Option<&Path>, flags: &RuleFlags, setup: Setup) -> Result<Self> {
        match argument {
            Some(pack) if is_pack(pack) => Self::in_pack(OpenedPack::to_play(pack, flags)?, setup),
            Some(level) => Self::at_level(&Source::find(level)?, Opening::Level, flags, setup),
            None => Self::at_level(&Source::default_level()?, Opening::Default, flags, setup),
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
            warnings: opened.warnings.swap_remove(index),
            notice,
            is_authors_pack: opened.built_in.is_none(),
        })
    }

    /// A built-in level is played in the pack that it belongs to.
    fn at_level(
        source: &Source,
        opening: Opening,
        flags: &RuleFlags,
        setup: Setup,
    ) -> Result<Self> {
        let opened = source.open(flags)?;
        let pack = match setup.player {
            Player::Person => OpenedPack::containing(source, flags).pack,
            _ => OpenedPack::next_to(source, flags).pack,
        };
        let mut members = pack.members().iter();
        let play = match members.position(|member| member.summary.name == opened.entry.name()) {
            Some(index) => Playthrough::in_pack(Arc::new(pack), index, setup),
            None => Some(Playthrough::new(opened.entry, setup)),
        };
        Ok(Self {
            play: play.context("there is no level to play")?,
            opening,
            warnings: opened.warnings,
            notice: None,
            is_authors_pack: false,
        })
    }
}
