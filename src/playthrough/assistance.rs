//! The help that a player has taken, which decides whether a game sets a best result.

use crate::Level;

/// What besides the player has chosen moves in a game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Assistance {
    /// Nothing has.
    #[default]
    None,
    /// A hint that names a move.
    Hint,
    /// A script, a bot or the autopilot.
    Program,
}

impl Assistance {
    /// The comment that records it in a saved game. Without it, a person could resume a program's
    /// game and finish it as their own best result.
    pub(super) fn comment(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Hint => "# A hint helped in this game.\n",
            Self::Program => "# A script, a hint or the autopilot helped in this game.\n",
        }
    }

    /// The assistance in the moves that `level`, read from `text`, holds. Nobody knows who made
    /// the moves of a level that is no saved game.
    pub(super) fn in_saved_game(level: &Level, text: &str) -> Self {
        if level.moves().is_empty() {
            return Self::None;
        }
        if !level.is_saved() {
            return Self::Program;
        }
        let is_noted = |assistance: &Self| text.contains(assistance.comment().trim_end());
        [Self::Program, Self::Hint]
            .into_iter()
            .find(is_noted)
            .unwrap_or_default()
    }
}
