//! A result on one line, which gives nothing away.

use thiserror::Error;

use super::assistance::Assistance;
use super::pack::Entry;
use super::results::{Results, Standing};
use super::view::{View, against_par};
use crate::level::Key;
use crate::text::{counted, shortened};
use crate::{Level, Status};

/// A larger board's code would fill a screen.
const MOST_CELLS: usize = 4096;
const LONGEST_TITLE: usize = 60;
const WITH_HELP: &str = ", with help";

/// The level's code would not fit on a screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("A board of more than {MOST_CELLS} cells is too large to share on one line.")]
pub struct TooLargeToShare;

/// How a game stands, such as "won in 12 moves, 2 over par 10" or "lost after 3 moves, par 10".
pub fn result_in_words(status: Status, moves: u64, par: Option<u64>) -> String {
    let verb = match status {
        Status::Won => "won in",
        Status::Dead(_) => "lost after",
        Status::Playing => "unfinished after",
    };
    match par {
        Some(par) if status == Status::Won => format!("{verb} {}", against_par(moves, par)),
        Some(par) => format!("{verb} {}, par {par}", counted(moves, "move")),
        None => format!("{verb} {}", counted(moves, "move")),
    }
}

impl View<'_> {
    /// The level's title, the result so far, and the command that plays the level. It holds no moves.
    ///
    /// # Errors
    ///
    /// Where the board is too large.
    pub fn share(self) -> Result<String, TooLargeToShare> {
        let game = self.game();
        if game.moves() == 0 && self.entry().is_puzzle() {
            return self.results().share_best(self.title(), self.entry());
        }
        let mut result = result_in_words(game.status(), game.moves(), game.level().par());
        if !self.entry().is_puzzle() {
            result += &format!(", score {}", game.score());
        }
        if self.assistance() != Assistance::None {
            result += WITH_HELP;
        }
        line(self.title(), &result, game.level())
    }
}

impl Results {
    /// [`View::share`] for the player's best result on a level.
    ///
    /// # Errors
    ///
    /// Where the board is too large.
    pub fn share_best(&self, title: &str, entry: &Entry) -> Result<String, TooLargeToShare> {
        let level = entry.summary();
        let mut result = match (self.best_win(level), self.best(level), level.par) {
            (Some(moves), _, par) => result_in_words(Status::Won, moves, par),
            (None, Some(best), _) => format!("best {best}"),
            (None, None, Some(par)) => format!("not yet solved, par {par}"),
            (None, None, None) => "not yet solved".to_owned(),
        };
        if self.standing(level) == Standing::Helped {
            result += WITH_HELP;
        }
        line(title, &result, entry.level())
    }
}

/// The code comes last, so that no full stop is copied with it.
fn line(title: &str, result: &str, level: &Level) -> Result<String, TooLargeToShare> {
    if level.board().rows() * level.board().cols() > MOST_CELLS {
        return Err(TooLargeToShare);
    }
    let title = shortened(title, LONGEST_TITLE);
    let code = level.code_without(&[Key::Moves]);
    Ok(format!("{title}: {result}. Play it: snake {code}"))
}
