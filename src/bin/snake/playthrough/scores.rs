//! Best results: which games count, and how well each level has been solved.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;

use anyhow::{Context, Result, bail};
use snake::{Direction, Game, Status};

use super::attempt::Attempt;
use super::score_file::{Achievement, Best, Record, ScoreFile, ScoreKey};
use crate::catalog::entry::{Aid, Entry};
use crate::catalog::summary::Summary;
use crate::text::counted;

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

impl fmt::Display for Best {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.won {
            f.write_str(&counted(self.moves, "move"))
        } else {
            write!(f, "score {}", self.score)
        }
    }
}

/// How well a level has been solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Unsolved,
    Helped,
    Solved,
    InPar,
}

impl Standing {
    pub fn mark(self) -> &'static str {
        match self {
            Self::Unsolved => "",
            Self::Helped => "~ solved with help",
            Self::Solved => "+ solved",
            Self::InPar => "* solved in par",
        }
    }
}

/// The columns that lists show of a level. One that does not apply is empty.
#[derive(Debug)]
pub struct Row {
    pub size: String,
    pub kind: String,
    pub par: String,
    pub mark: String,
    pub best: String,
}

/// The best result on each board under each set of rules. Nothing that goes wrong with the file
/// stops a game.
#[derive(Debug, Default)]
pub struct Scores {
    file: ScoreFile,
    best: HashMap<ScoreKey, Best>,
    /// The moves of the shortest win with a hint.
    helped: HashMap<ScoreKey, u64>,
}

impl Scores {
    pub fn open() -> Self {
        let mut scores = Self {
            file: ScoreFile::in_data_folder(),
            ..Self::default()
        };
        for record in scores.file.records() {
            if scores.is_improved_by(&record) {
                scores.keep(record);
            }
        }
        scores
    }

    /// On a puzzle only a win is a best result, though older files hold failed tries too.
    pub fn best(&self, level: &Summary) -> Option<&Best> {
        let best = self.best.get(&ScoreKey::of(level))?;
        (best.won || !level.is_puzzle()).then_some(best)
    }

    /// The moves of the player's own shortest win, or else of their shortest with a hint.
    pub fn best_win(&self, level: &Summary) -> Option<u64> {
        self.own_win(level)
            .or_else(|| self.helped.get(&ScoreKey::of(level)).copied())
    }

    fn own_win(&self, level: &Summary) -> Option<u64> {
        let best = self.best(level)?;
        best.won.then_some(best.moves)
    }

    pub fn standing(&self, level: &Summary) -> Standing {
        match self.own_win(level) {
            Some(moves) if level.par.is_some_and(|par| moves <= par) => Standing::InPar,
            Some(_) => Standing::Solved,
            None if self.best_win(level).is_some() => Standing::Helped,
            None => Standing::Unsolved,
        }
    }

    /// The moves of the player's best win, for a replay of a level that holds no moves. The error
    /// says why there are none.
    pub fn best_path(&self, entry: &Entry) -> Result<Vec<Direction>> {
        let no_moves = format!("{} holds no moves to replay", entry.name);
        if !entry.is_puzzle() {
            bail!("{no_moves}; --save writes a game that does");
        }
        let Some(best) = self.best(entry.summary()) else {
            bail!("{no_moves}, and you have not yet won it without help");
        };
        let path = best.path.as_deref();
        path.and_then(|letters| winning_moves(entry, letters))
            .with_context(|| {
                format!(
                    "{no_moves}, and those of your best win were not kept; win it again in {best}"
                )
            })
    }

    /// Stores the result if it is the best of its kind, and then gives any news for the player.
    pub fn submit(&mut self, attempt: &Attempt) -> Option<String> {
        let level = attempt.entry.summary();
        let record = Record::new(level, self.achievement(attempt)?, attempt.game.seed());
        if !self.is_improved_by(&record) {
            return None;
        }
        let news = match (&record.achievement, self.best(level)) {
            (Achievement::Helped { .. }, _) => "Solved with help",
            (Achievement::Own(new), Some(old)) if new.rank() == old.rank() => {
                "As good as your best"
            }
            (Achievement::Own(_), _) => "A new best",
        };
        let stored = self.file.append(&record);
        self.keep(record);
        Some(match stored {
            Ok(()) => format!("{news}!"),
            Err(error) => format!("{news}, but it cannot be stored: {error}"),
        })
    }

    /// What the attempt counts as, if it counts.
    fn achievement(&self, attempt: &Attempt) -> Option<Achievement> {
        let game = &attempt.game;
        let level = attempt.entry.summary();
        let is_win = attempt.is_won() && game.moves() > 0;
        let is_arena_score = !level.is_puzzle() && game.score() > 0;
        match attempt.aid {
            Aid::None if is_win || is_arena_score => Some(Achievement::Own(Best::of(attempt))),
            Aid::Hint if is_win && self.own_win(level).is_none() => Some(Achievement::Helped {
                helped_moves: game.moves(),
            }),
            _ => None,
        }
    }

    fn is_improved_by(&self, record: &Record) -> bool {
        match &record.achievement {
            Achievement::Own(new) => {
                let old = self.best.get(&record.key);
                old.is_none_or(|old| new.replaces(old))
            }
            Achievement::Helped { helped_moves } => {
                let old = self.helped.get(&record.key);
                old.is_none_or(|old| helped_moves < old)
            }
        }
    }

    fn keep(&mut self, record: Record) {
        match record.achievement {
            Achievement::Own(best) => {
                self.best.insert(record.key, best);
            }
            Achievement::Helped { helped_moves } => {
                self.helped.insert(record.key, helped_moves);
            }
        }
    }

    pub fn row(&self, level: &Summary) -> Row {
        let kind = match level.rules.goal {
            _ if level.is_saved => "saved".to_owned(),
            _ if level.is_puzzle() => "puzzle".to_owned(),
            Some(goal) => format!("goal {goal}"),
            None => "arena".to_owned(),
        };
        let par = level.par.map(|par| format!("par {par}"));
        let best = self.best(level).map(|best| format!("best: {best}"));
        Row {
            size: format!("{}x{}", level.rows, level.cols),
            kind,
            par: par.unwrap_or_default(),
            mark: self.standing(level).mark().to_owned(),
            best: best.unwrap_or_default(),
        }
    }
}

/// The moves that `letters` spell, if they win the level. Anyone can edit the scores file.
fn winning_moves(entry: &Entry, letters: &str) -> Option<Vec<Direction>> {
    let moves = letters.chars().map(Direction::from_letter);
    let moves: Vec<_> = moves.collect::<Option<_>>()?;
    let mut game = Game::new(&entry.level);
    let is_whole = game.go_along(&moves) == moves.len();
    (is_whole && game.status() == Status::Won).then_some(moves)
}
