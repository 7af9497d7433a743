//! What a `LEVEL` argument names. A file or a folder of levels wins. Then come a built-in pack, a
//! built-in level, a size, a code, `daily` or `random`, and a level of a pack such as `week1.txt/3`.

use std::io::ErrorKind;
use std::path::{Path, is_separator};

use anyhow::{Context, Result, bail};
use snake::level::starts_like_code;
use snake::playthrough::Series;

use super::built_in::{BuiltInPack, level_called};
use super::document::Document;
use super::folder::holds_levels;
use super::generated::Generated;
use super::pack::OpenedPack;
use super::pack_source::PackSource;
use super::rule_flags::RuleFlags;
use super::source::Source;
use super::unknown::UnknownLevel;
use crate::os::shell::quoted;
use crate::text::{clipped, counted};

/// What `--help` says that a `LEVEL` may be.
pub const FORMS: &str = "\
A LEVEL is a file, a built-in name, number or title, a size such as 20x30, a
code from `snake show --code`, a level of a pack as in week1.txt/3 or 2-3,
`daily`, or `random` with /easy, /medium or /hard if you like.
A pack is a folder, a file of many levels, `campaign`, `puzzles` or `arenas`.";

#[derive(Debug)]
pub enum Named {
    Level(Source),
    /// The level at `index` of `pack`.
    InPack {
        pack: PackSource,
        index: usize,
        source: Source,
    },
    Pack(PackSource),
}

impl Named {
    /// The level of a command that is given none: `data.txt`, or else `classic`, where a file wins
    /// over the built-in name as it does in an argument. A folder never stands in for either.
    pub fn default_level() -> Result<Self> {
        for file in ["data.txt", "classic"].map(Path::new) {
            if file.is_file() {
                return Self::find(file, &RuleFlags::default());
            }
        }
        let classic = level_called("classic").context("there is no built-in level `classic`")?;
        Ok(Self::Level(classic.into()))
    }

    /// [`Self::find`] for a command that leaves standard input free, where `-` names that.
    pub fn find_or_input(argument: &Path, flags: &RuleFlags) -> Result<Self> {
        match argument.to_str() {
            Some("-") if !argument.exists() => Ok(Self::of_file("-", Source::all_in_input())),
            _ => Self::find(argument, flags),
        }
    }

    /// Of `flags`, the seed chooses a random puzzle. The rest wait until the level is loaded.
    pub fn find(argument: &Path, flags: &RuleFlags) -> Result<Self> {
        let name = argument.to_string_lossy();
        if is_file(argument) {
            Ok(Self::of_file(&name, Source::all_in_file(argument)))
        } else if let Some(pack) = folder_or_built_in(argument)? {
            Ok(Self::Pack(pack))
        } else if let Some(level) = level_called(&name) {
            Ok(Self::Level(level.into()))
        } else if let Some(size) = Source::size(&name) {
            Ok(Self::Level(size))
        } else if starts_like_code(&name) {
            Ok(Self::Level(Source::Text(Document::of_code(&name))))
        } else if let Some(puzzle) = generated(&name, flags)? {
            Ok(Self::Level(Source::Generated(puzzle)))
        } else if argument.is_dir() {
            // This fails, with the message that the folder holds no levels.
            PackSource::folder(argument).map(Self::Pack)
        } else if is_campaign_number(&name) {
            Self::in_pack(PackSource::BuiltIn(BuiltInPack::Campaign), &name)
        } else if let Some((pack, level)) = pack_and_level(&name)? {
            Self::in_pack(pack, level)
        } else {
            bail!(UnknownLevel::new(&name))
        }
    }

    fn of_file(name: &str, mut levels: Vec<Source>) -> Self {
        if levels.len() == 1 {
            return Self::Level(levels.remove(0));
        }
        let name = name.to_owned();
        Self::Pack(PackSource::File { name, levels })
    }

    /// The level of `pack` that has the number, the title or the name `typed`.
    fn in_pack(pack: PackSource, typed: &str) -> Result<Self> {
        let place = match typed.parse::<usize>() {
            Ok(place) => Some(place),
            Err(_) => OpenedPack::to_list(&pack).place_of(typed),
        };
        let index = place.and_then(|place| place.checked_sub(1));
        let source = index.and_then(|index| pack.levels().nth(index));
        let Some((index, source)) = index.zip(source) else {
            bail!(
                "{} has no level `{}`; `snake levels {}` lists its {}",
                pack.name(),
                clipped(typed, 40),
                quoted(pack.name()),
                counted(pack.levels().count(), "level")
            );
        };
        Ok(Self::InPack {
            pack,
            index,
            source,
        })
    }

    /// The one level that it is. A pack is an error.
    pub fn level(self) -> Result<Source> {
        match self {
            Self::Level(source) | Self::InPack { source, .. } => Ok(source),
            Self::Pack(pack) => {
                let name = pack.name().trim_end_matches(is_separator);
                bail!(
                    "{name} is a pack, not a level; name one of its levels, such as {}, which \
                     `snake levels {}` lists",
                    quoted(format!("{name}/1")),
                    quoted(name)
                )
            }
        }
    }

    /// All its levels, as a pack.
    pub fn into_pack(self) -> PackSource {
        match self {
            Self::Level(source) | Self::InPack { source, .. } => PackSource::File {
                name: source.name(),
                levels: vec![source],
            },
            Self::Pack(pack) => pack,
        }
    }

    pub fn is_pack(&self) -> bool {
        matches!(self, Self::Pack(_))
    }
}

/// A path that cannot be examined is taken for a file, so that reading it gives the cause.
fn is_file(path: &Path) -> bool {
    match path.metadata() {
        Ok(metadata) => !metadata.is_dir(),
        Err(error) => !matches!(
            error.kind(),
            ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename
        ),
    }
}

fn folder_or_built_in(path: &Path) -> Result<Option<PackSource>> {
    if holds_levels(path) {
        return PackSource::folder(path).map(Some);
    }
    let built_in = path.to_str().and_then(BuiltInPack::named);
    Ok(built_in.map(PackSource::BuiltIn))
}

/// A file or a folder of levels that is called `daily` or `random` wins here too.
fn generated(name: &str, flags: &RuleFlags) -> Result<Option<Generated>> {
    let first = Path::new(name.split('/').next().unwrap_or(name));
    if Series::named(&first.to_string_lossy()).is_none() || is_file(first) || holds_levels(first) {
        return Ok(None);
    }
    Generated::named(name, flags)
}

/// Whether `name` is like `2-3`.
fn is_campaign_number(name: &str) -> bool {
    let is_number = |digits: &str| digits.parse::<usize>().is_ok();
    name.split_once('-')
        .is_some_and(|(chapter, place)| is_number(chapter) && is_number(place))
}

/// The pack and the rest of `PACK/LEVEL`. A title may hold a `/` too.
fn pack_and_level(name: &str) -> Result<Option<(PackSource, &str)>> {
    for (at, separator) in name.rmatch_indices(is_separator) {
        let path = Path::new(&name[..at]);
        let level = &name[at + separator.len()..];
        if is_file(path) {
            return Ok(Some((
                Named::of_file(&name[..at], Source::all_in_file(path)).into_pack(),
                level,
            )));
        } else if let Some(pack) = folder_or_built_in(path)? {
            return Ok(Some((pack, level)));
        } else if path.is_dir() {
            break;
        }
    }
    Ok(None)
}
