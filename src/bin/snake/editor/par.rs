//! Which par a save writes. The solver's par follows the board, and the author's stays.

use std::sync::{Arc, OnceLock};
use std::thread;

use snake::solver::{Verdict, solve};
use snake::{Food, Game, LevelBuilder};

use super::review::{SEARCH_TIME, wait_briefly};
use crate::audit::Answer;
use crate::os::deadline::Deadline;

/// Who chose the draft's par.
#[derive(Debug, Clone)]
pub enum ParSource {
    Author,
    Solver,
    /// It came with a level that was opened or pasted. A search in the background records here
    /// whether it was that level's fewest moves. If so, it counts as the solver's.
    Loaded(Arc<OnceLock<bool>>),
}

impl ParSource {
    /// The source for a level that has just been opened or pasted.
    pub fn of_loaded(level: &LevelBuilder) -> Self {
        let Some(par) = level.par() else {
            return Self::Solver;
        };
        let puzzle = match level.build() {
            Ok(level) if level.rules().food == Food::Fixed => level,
            _ => return Self::Author,
        };
        let was_fewest = Arc::new(OnceLock::new());
        let result = Arc::clone(&was_fewest);
        let search = move || {
            let deadline = Deadline::after(SEARCH_TIME);
            // Once the editor has dropped its references, nobody can read the result.
            let is_wanted = || Arc::strong_count(&result) > 1;
            let solution = solve(&Game::new(&puzzle), |_| {
                is_wanted() && !deadline.has_passed()
            });
            let is_proven = solution.verdict == Verdict::Shortest;
            _ = result.set(is_proven && solution.moves.len() as u64 == par);
        };
        match thread::Builder::new().spawn(search) {
            Ok(_) => Self::Loaded(was_fewest),
            Err(_) => Self::Author,
        }
    }

    /// Gives the search of a loaded level a moment to end.
    pub fn await_judgement(&self) {
        wait_briefly(|| !self.is_pending());
    }

    /// Whether the search of a loaded level has yet to say whose par it is.
    pub fn is_pending(&self) -> bool {
        matches!(self, Self::Loaded(was_fewest) if was_fewest.get().is_none())
    }

    /// While that is not known it is `false`, because keeping a par is the safer mistake.
    pub fn is_solver(&self) -> bool {
        match self {
            Self::Author => false,
            Self::Solver => true,
            Self::Loaded(was_fewest) => was_fewest.get() == Some(&true),
        }
    }
}

/// The par for a save.
#[derive(Debug)]
pub struct ParChoice {
    pub par: Option<u64>,
    pub source: ParSource,
    /// A sentence on why it is that one, or nothing.
    reason: String,
}

impl ParChoice {
    /// `saved` is the level as it was last saved, and `answer` is the verdict on `level`, if
    /// its search has ended.
    pub fn new(
        level: &LevelBuilder,
        source: &ParSource,
        saved: &LevelBuilder,
        answer: Option<Answer>,
    ) -> Self {
        let fewest = answer.and_then(Answer::fewest);
        let least = match answer {
            Some(Answer::Fewest(least) | Answer::Between(least, _)) => least,
            _ => 0,
        };
        match level.par() {
            Some(par) if !source.is_solver() && par < least => Self {
                par: fewest,
                source: ParSource::Solver,
                reason: format!("Par {par} is too low: no win takes so few moves."),
            },
            Some(par) if !source.is_solver() => Self {
                par: Some(par),
                source: source.clone(),
                reason: match fewest {
                    Some(fewest) if fewest < par => format!("The fewest moves are {fewest}."),
                    _ => String::new(),
                },
            },
            _ => Self::by_solver(level, saved, answer),
        }
    }

    fn by_solver(level: &LevelBuilder, saved: &LevelBuilder, answer: Option<Answer>) -> Self {
        // The solver's last par was proven for the board and the rules as they were last saved.
        let last_par_holds = level.par() == saved.par()
            && level.board() == saved.board()
            && level.body() == saved.body()
            && level.rules() == saved.rules();
        let par = match answer.and_then(Answer::fewest) {
            None if last_par_holds => level.par(),
            fewest => fewest,
        };
        let reason = match (par, level.rules().food) {
            (None, Food::Fixed) if answer.is_none() => {
                "No par is proven yet. Save again when the verdict is in."
            }
            (None, Food::Fixed) => "No par is proven.",
            _ => "",
        };
        Self {
            par,
            source: ParSource::Solver,
            reason: reason.to_owned(),
        }
    }

    /// The message after a save over a file whose par was `before`.
    pub fn announcement(&self, before: Option<u64>) -> String {
        let saved = match (self.par, before) {
            (Some(par), Some(before)) if par != before => {
                format!("Saved, with par {par} in place of {before}.")
            }
            (Some(par), _) => format!("Saved, with par {par}."),
            (None, Some(before)) => format!("Saved, without its par of {before}."),
            (None, None) => "Saved.".to_owned(),
        };
        format!("{saved} {}", self.reason).trim_end().to_owned()
    }
}
