//! The message for an argument that names no level, with the spelling that was probably meant.

use std::fmt;
use std::path::Path;

use snake::playthrough::names::split_number;

use super::built_in::{BuiltInPack, built_in_names};
use crate::text::clipped;

/// How like the typed name another must be to be suggested, from 0 to 1.
const LEAST_LIKENESS: f64 = 0.5;

#[derive(Debug, thiserror::Error)]
pub struct UnknownLevel {
    name: String,
    /// The commands, where the argument stands in the place of one.
    pub commands: Vec<String>,
}

impl UnknownLevel {
    pub fn new(name: &str) -> Self {
        Self {
            name: clipped(name, 200),
            commands: Vec::new(),
        }
    }

    fn suggestion(&self) -> Option<String> {
        let campaign_places = 1..=BuiltInPack::Campaign.levels().len();
        if self
            .name
            .parse()
            .is_ok_and(|place| campaign_places.contains(&place))
        {
            return Some(format!("campaign/{}", self.name));
        }
        let (pack, level) = self
            .name
            .split_at(self.name.find('/').unwrap_or(self.name.len()));
        let with_extension = format!("{pack}.txt");
        if Path::new(&with_extension).is_file() {
            return Some(with_extension + level);
        }

        let typed = self.name.to_lowercase();
        let likeness = |known: &str| {
            let to_typed = |part| strsim::normalized_damerau_levenshtein(part, &typed);
            to_typed(known).max(to_typed(split_number(known).1))
        };
        let mut names: Vec<&str> = built_in_names();
        names.extend(self.commands.iter().map(String::as_str));
        let by_likeness = |a: &&str, b: &&str| likeness(a).total_cmp(&likeness(b));
        let nearest = names.into_iter().max_by(by_likeness)?;
        (likeness(nearest) >= LEAST_LIKENESS).then(|| nearest.to_owned())
    }
}

impl fmt::Display for UnknownLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "no file or built-in level is called `{}`, and it is no size such as 20x30; ",
            self.name
        )?;
        match self.suggestion() {
            Some(nearest) => write!(f, "did you mean `{nearest}`?"),
            None => write!(f, "`snake levels` lists the built-in ones"),
        }
    }
}
