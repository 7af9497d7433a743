//! Best results: which games count, and how well each level has been solved.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::assistance::Assistance;
use super::attempt::Attempt;
use super::kept::Attempts;
use super::pack::{Entry, Member, Summary};
use super::series::Series;
use super::store::{Achievement, Best, LevelKey, Record, Store};
use crate::text::printable;
use crate::{Direction, Game, Status};

impl Best {
    fn of(attempt: &Attempt) -> Self {
        let game = &attempt.game;
        let mut best = Self {
            won: attempt.is_won(),
            score: game.score(),
            moves: game.moves(),
            path: None,
        };
        if attempt.entry.is_puzzle()
            && let Ok(saved) = game.to_saved()
        {
            best.path = Some(saved.moves().iter().map(|way| way.letter()).collect());
        }
        best
    }

    /// A win beats all else, a shorter win a longer one, and otherwise a higher score a lower.
    fn rank(&self) -> (Option<Reverse<u64>>, u32) {
        (self.won.then_some(Reverse(self.moves)), self.score)
    }

    /// Whether it is better than `old`, or as good and has the path that `old` lacks.
    fn replaces(&self, old: &Self) -> bool {
        (self.rank(), self.path.is_some()) > (old.rank(), old.path.is_some())
    }
}

/// How well a level has been solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// It has not been won.
    Unsolved,
    /// It has been won only with a hint.
    Helped,
    /// It has been won without one.
    Solved,
    /// It has been won without one, in par or fewer moves.
    InPar,
}

impl Standing {
    /// How a list shows it.
    pub fn mark(self) -> &'static str {
        match self {
            Self::Unsolved => "",
            Self::Helped => "~ solved with help",
            Self::Solved => "+ solved",
            Self::InPar => "* solved in par",
        }
    }

    /// How a list shows it where an unfinished attempt is kept too.
    pub fn mark_with_attempt(self) -> &'static str {
        match self {
            Self::Unsolved => "unfinished",
            Self::Helped => "~ with help, unfinished",
            Self::Solved => "+ solved, unfinished",
            Self::InPar => "* in par, unfinished",
        }
    }
}

/// The best result on each board under each set of rules. By default they last only for the run.
#[derive(Debug, Default)]
pub struct Results {
    store: Option<Box<dyn Store>>,
    best: HashMap<LevelKey, Best>,
    /// The moves of the shortest win with a hint.
    helped: HashMap<LevelKey, u64>,
    /// The names under which a level has been won. A date keeps its daily puzzle's name, even if a
    /// later release makes another board for it.
    won_names: HashSet<String>,
    /// The puzzles that the player has left unfinished.
    pub attempts: Attempts,
}

impl Results {
    /// The results that `store` holds. New ones are added to it.
    pub fn new(store: impl Store + 'static) -> Self {
        let mut results = Self::default();
        for record in store.records() {
            results.keep(record);
        }
        results.store = Some(Box::new(store));
        results
    }

    /// The best result without help. On a puzzle only a win is one, though older stores hold
    /// failed tries too.
    pub fn best(&self, level: &Summary) -> Option<&Best> {
        let best = self.best.get(&level.key)?;
        (best.won || !level.is_puzzle()).then_some(best)
    }

    /// The moves of the player's own shortest win, or else of their shortest with a hint.
    pub fn best_win(&self, level: &Summary) -> Option<u64> {
        self.own_win(level)
            .or_else(|| self.helped.get(&level.key).copied())
    }

    fn own_win(&self, level: &Summary) -> Option<u64> {
        let best = self.best(level)?;
        best.won.then_some(best.moves)
    }

    /// How well `level` has been solved.
    pub fn standing(&self, level: &Summary) -> Standing {
        match self.own_win(level) {
            Some(moves) if level.par.is_some_and(|par| moves <= par) => Standing::InPar,
            Some(_) => Standing::Solved,
            None if self.best_win(level).is_some() => Standing::Helped,
            None => Standing::Unsolved,
        }
    }

    /// How a list shows `level`: how well it is solved, and whether an attempt at it is kept.
    pub fn mark(&self, level: &Summary) -> &'static str {
        let standing = self.standing(level);
        if self.attempts.has_one_at(level) {
            standing.mark_with_attempt()
        } else {
            standing.mark()
        }
    }

    /// Whether a level has been won under `name`, with help or without.
    pub fn has_won(&self, name: &str) -> bool {
        self.won_names.contains(name)
    }

    /// Whether a pack asks for a win on `member`, and has not had one.
    pub(super) fn is_to_win(&self, member: &Member) -> bool {
        member.is_task && self.standing(&member.summary) == Standing::Unsolved
    }

    /// The index of the first of `members` that is still to be won, or else 0.
    pub fn where_to_start(&self, members: &[Member]) -> usize {
        let first = members.iter().position(|member| self.is_to_win(member));
        first.unwrap_or(0)
    }

    /// The moves of the player's best win on a puzzle, if they were kept and do win it. Anyone can
    /// edit a store.
    pub fn best_path(&self, entry: &Entry) -> Option<Vec<Direction>> {
        let letters = self.best(entry.summary())?.path.as_deref()?;
        let moves = letters.chars().map(Direction::from_letter);
        let moves: Vec<_> = moves.collect::<Option<_>>()?;
        let mut game = Game::new(entry.level());
        let is_whole = game.go_along(&moves) == moves.len();
        (is_whole && game.status() == Status::Won).then_some(moves)
    }

    /// Stores the result if it is the best of its kind, and then gives any news for the player.
    pub(super) fn submit(&mut self, attempt: &Attempt) -> Option<String> {
        let level = attempt.entry.summary();
        let record = Record {
            name: level.name.clone(),
            key: level.key,
            achievement: self.achievement(attempt)?,
            seed: attempt.game.seed(),
        };
        let is_best = self.is_improved_by(&record);
        let is_new_day = level.series == Some(Series::Daily) && !self.has_won(&level.name);
        if !is_best && !is_new_day {
            return None;
        }
        // A first result is no news, because it could not have been anything but the best.
        let news = match (&record.achievement, self.best(level)) {
            (Achievement::Helped(_), _) => Some("Solved with help!"),
            (Achievement::Own(new), Some(old)) if new.rank() > old.rank() => Some("A new best!"),
            (Achievement::Own(_), _) => None,
        };
        let stored = match &mut self.store {
            Some(store) => store.append(&record),
            None => Ok(()),
        };
        self.keep(record);
        match stored {
            Ok(()) => news.map(str::to_owned),
            Err(error) => Some(printable(&format!("This result cannot be stored: {error}"))),
        }
    }

    /// What the attempt counts as, if it counts.
    fn achievement(&self, attempt: &Attempt) -> Option<Achievement> {
        let game = &attempt.game;
        let level = attempt.entry.summary();
        let is_win = attempt.is_won() && game.moves() > 0;
        let is_arena_score = !level.is_puzzle() && game.score() > 0;
        match attempt.assistance {
            Assistance::None if is_win || is_arena_score => {
                Some(Achievement::Own(Best::of(attempt)))
            }
            Assistance::Hint if is_win && self.own_win(level).is_none() => {
                Some(Achievement::Helped(game.moves()))
            }
            _ => None,
        }
    }

    fn is_improved_by(&self, record: &Record) -> bool {
        match &record.achievement {
            Achievement::Own(new) => {
                let old = self.best.get(&record.key);
                old.is_none_or(|old| new.replaces(old))
            }
            Achievement::Helped(helped_moves) => {
                let old = self.helped.get(&record.key);
                old.is_none_or(|old| helped_moves < old)
            }
        }
    }

    fn keep(&mut self, record: Record) {
        if !matches!(
            record.achievement,
            Achievement::Own(Best { won: false, .. })
        ) {
            self.won_names.insert(record.name.clone());
        }
        if !self.is_improved_by(&record) {
            return;
        }
        match record.achievement {
            Achievement::Own(best) => {
                self.best.insert(record.key, best);
            }
            Achievement::Helped(helped_moves) => {
                self.helped.insert(record.key, helped_moves);
            }
        }
    }
}
