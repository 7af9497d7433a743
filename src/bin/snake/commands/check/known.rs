//! The levels that a game may be a game of: those that were named earlier, and the built-in ones.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::mem;

use snake::level::Key;
use snake::{Food, Level};

use crate::catalog::built_in::BuiltInPack;

#[derive(Debug, Clone)]
pub struct Known {
    pub name: String,
    pub par: Option<u64>,
    seed: Option<u64>,
    /// Which argument named it, from 1. It is 0 for a level that is only built in.
    argument: usize,
}

#[derive(Debug)]
pub struct KnownLevels {
    /// A board is kept only as a hash. Its key is new for each run, so that nobody can make a board
    /// that passes for another.
    hasher: RandomState,
    named: HashMap<u64, Vec<Known>>,
    built_in: HashMap<u64, Vec<Known>>,
    argument: usize,
}

/// What makes two levels the same game.
#[derive(Debug, Clone, Copy)]
pub struct Identity {
    board_and_rules: u64,
    /// `None` matches any seed.
    seed: Option<u64>,
}

impl KnownLevels {
    pub fn new() -> Self {
        let mut known = Self {
            hasher: RandomState::new(),
            named: HashMap::new(),
            built_in: HashMap::new(),
            argument: 0,
        };
        for built_in in BuiltInPack::All.levels() {
            if let Ok(level) = built_in.text.parse() {
                known.add(known.identify(&level), built_in.name, level.par());
            }
        }
        known.built_in = mem::take(&mut known.named);
        known
    }

    /// Goes on to the levels of the command's next argument.
    pub fn begin_argument(&mut self) {
        self.argument += 1;
    }

    pub fn identify(&self, level: &Level) -> Identity {
        let code = level.code_without(&[Key::Seed, Key::Par, Key::Moves]);
        let seed = if level.rules().food == Food::Fixed {
            None
        } else if level.moves().is_empty() {
            level.seed()
        } else {
            Some(level.seed().unwrap_or(0))
        };
        Identity {
            board_and_rules: self.hasher.hash_one(code),
            seed,
        }
    }

    pub fn add(&mut self, level: Identity, name: &str, par: Option<u64>) {
        let known = Known {
            name: name.to_owned(),
            par,
            seed: level.seed,
            argument: self.argument,
        };
        let alike = self.named.entry(level.board_and_rules).or_default();
        alike.push(known);
    }

    /// The first level that is the same game as the one called `name`.
    pub fn same_as(&self, level: Identity, name: &str) -> Option<&Known> {
        let built_in = matches(&self.built_in, level).filter(|known| known.name != name);
        matches(&self.named, level).chain(built_in).next()
    }

    /// An earlier level of the same argument that is the same game, with the same seed.
    pub fn twin(&self, level: Identity) -> Option<&Known> {
        matches(&self.named, level)
            .find(|known| known.argument == self.argument && known.seed == level.seed)
    }
}

fn matches(levels: &HashMap<u64, Vec<Known>>, level: Identity) -> impl Iterator<Item = &Known> {
    let alike = levels.get(&level.board_and_rules).into_iter().flatten();
    alike.filter(move |known| {
        known.seed.is_none() || level.seed.is_none() || known.seed == level.seed
    })
}
