//! Unfinished attempts at puzzles, which are kept from one run to the next as saved games.

use std::{fmt, io};

use super::assistance::Assistance;
use super::attempt::Attempt;
use super::pack::{Entry, Summary};
use super::series::Series;
use super::store::LevelKey;
use crate::grade::Grade;
use crate::{Game, Status};

/// A place that keeps the texts of attempts, such as a folder. A name has only letters, digits, `-`
/// and `/`.
pub trait AttemptStore: fmt::Debug + Send {
    /// The text that is kept under `name`, if there is one that can be read.
    fn read(&self, name: &str) -> Option<String>;

    /// Keeps `text` under `name`, in place of any other.
    ///
    /// # Errors
    ///
    /// Where it cannot be kept. The player is told, and the game goes on.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;

    /// Removes what is kept under `name`.
    ///
    /// # Errors
    ///
    /// As for [`write`](Self::write).
    fn remove(&mut self, name: &str) -> io::Result<()>;
}

/// The attempts that a player has left unfinished. By default none is kept.
#[derive(Debug, Default)]
pub struct Attempts {
    store: Option<Box<dyn AttemptStore>>,
}

/// Where the present attempt is kept when the player leaves it.
#[derive(Debug)]
pub(super) struct Slot {
    name: String,
    /// What this game last read or wrote there. Another game may have written since.
    text: Option<String>,
}

/// An attempt that was kept: its level with its moves, and its text.
pub(super) struct Kept {
    pub entry: Entry,
    text: String,
}

impl Attempts {
    /// The attempts in `store`.
    pub fn new(store: impl AttemptStore + 'static) -> Self {
        Self {
            store: Some(Box::new(store)),
        }
    }

    /// Whether there is an attempt at `level`.
    pub fn has_one_at(&self, level: &Summary) -> bool {
        level.is_puzzle() && self.read_for(&name_for(level), level.key).is_some()
    }

    /// Whether there is one under the name of a random series, or of a daily puzzle.
    pub fn has_one_called(&self, name: &str) -> bool {
        self.read(name).is_some()
    }

    /// A text that is damaged, or whose game is not under way, is no attempt.
    pub(super) fn read(&self, name: &str) -> Option<Kept> {
        let text = self.store.as_ref()?.read(name)?;
        let entry = Entry::from_text(name, text.parse().ok()?, &text, &[]);
        let game = Game::new(entry.level());
        let is_under_way = game.moves() > 0 && game.status() == Status::Playing;
        (entry.is_puzzle() && is_under_way).then_some(Kept { entry, text })
    }

    fn read_for(&self, name: &str, level: LevelKey) -> Option<Kept> {
        self.read(name)
            .filter(|kept| kept.entry.summary().key == level)
    }

    /// The name of the attempt at `level`. It may be the unfinished puzzle of a random series, which
    /// has now been opened by its seed or its code.
    pub(super) fn name_of(&self, level: &Summary) -> String {
        let mut of_series = Grade::ALL
            .iter()
            .map(|&grade| Series::Random(grade).to_string());
        of_series
            .find(|name| self.read_for(name, level.key).is_some())
            .unwrap_or_else(|| name_for(level))
    }

    /// Gives `attempt`, which is at move 0, its slot, and plays the moves that are kept there.
    pub(super) fn resume(&self, attempt: &mut Attempt, name: String) {
        let kept = self.read_for(&name, attempt.entry.summary().key);
        if let Some(Kept { entry, .. }) = &kept {
            attempt.game.go_along(entry.level().moves());
            attempt.assistance = entry.assistance();
            attempt.is_just_resumed = true;
        }
        let text = kept.map(|kept| kept.text);
        attempt.slot = Some(Slot { name, text });
    }

    /// Brings the slot of `attempt` up to date. A game that a program has played on leaves it alone.
    pub(super) fn keep(&mut self, attempt: &mut Attempt) -> io::Result<()> {
        if attempt.slot.is_none() || attempt.assistance == Assistance::Program {
            return Ok(());
        }
        let text = text_to_keep(attempt);
        if text.is_none() {
            return self.discard(attempt);
        }
        if let (Some(store), Some(slot)) = (&mut self.store, &mut attempt.slot)
            && let Some(new) = &text
            && text != slot.text
        {
            store.write(&slot.name, new)?;
            slot.text = text;
        }
        Ok(())
    }

    /// Removes what is kept of `attempt`. What another game has put in its place since then stays,
    /// unless this one has won the same puzzle.
    pub(super) fn discard(&mut self, attempt: &mut Attempt) -> io::Result<()> {
        let is_won = attempt.is_won();
        let Some(slot) = &mut attempt.slot else {
            return Ok(());
        };
        let own_text = slot.text.take();
        let is_outdated = self
            .read_for(&slot.name, attempt.entry.summary().key)
            .is_some_and(|kept| is_won || Some(kept.text) == own_text);
        match &mut self.store {
            Some(store) if is_outdated => store.remove(&slot.name),
            _ => Ok(()),
        }
    }
}

impl Slot {
    /// Whether it is the one slot of a random series.
    pub fn is_of(&self, series: Series) -> bool {
        self.name == series.to_string()
    }
}

/// The name of the attempt at `level`. A daily puzzle's goes by its date, so that a list can mark
/// it without making the puzzle.
fn name_for(level: &Summary) -> String {
    if level.series == Some(Series::Daily) {
        return level.name.clone();
    }
    let LevelKey { board, rules } = level.key;
    let goal = rules.goal.unwrap_or(0);
    format!(
        "{board:016x}-{}-{}-{goal}-{}",
        rules.tail, rules.edges, rules.length
    )
}

/// The attempt as a saved game, unless it is won or has no move. A fatal move is left out, because
/// taking it back is the only way to go on.
fn text_to_keep(attempt: &Attempt) -> Option<String> {
    if attempt.is_won() {
        return None;
    }
    let saved = attempt.game.to_saved().ok()?;
    let survived = saved.moves().len() - usize::from(attempt.is_over());
    let saved = saved.saved_after(saved.moves()[..survived].to_vec());
    (survived > 0).then(|| format!("{saved}{}", attempt.assistance.comment()))
}
