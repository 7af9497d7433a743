//! The words that are not moves, and which of them each kind of game knows.

/// A word that is not a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Keyword {
    /// `undo` or `z`.
    Undo,
    /// `redo`.
    Redo,
    /// `restart`.
    Restart,
    /// `new`.
    New,
    /// `next` or `n`.
    Next,
    /// `levels`.
    Levels,
    /// `play NAME`.
    Play,
    /// `hint`.
    Hint,
    /// `save FILE`.
    Save,
    /// `replay`.
    Replay,
    /// `share`.
    Share,
    /// `help` or `?`.
    Help,
    /// `quit` or `q`.
    Quit,
}

impl Keyword {
    /// What `word` means, in either letter case.
    pub fn of(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "undo" | "z" => Some(Self::Undo),
            "restart" => Some(Self::Restart),
            "redo" => Some(Self::Redo),
            "new" => Some(Self::New),
            "next" | "n" => Some(Self::Next),
            "levels" => Some(Self::Levels),
            "play" => Some(Self::Play),
            "hint" => Some(Self::Hint),
            "save" => Some(Self::Save),
            "replay" => Some(Self::Replay),
            "share" => Some(Self::Share),
            "help" | "?" => Some(Self::Help),
            "quit" | "q" => Some(Self::Quit),
            _ => None,
        }
    }
}

/// Who writes the words.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Input {
    /// A person, who knows every word, and stays after the game's end.
    Typed,
    /// A script of one game, which stops when that ends.
    #[default]
    Script,
    /// A program that plays game after game, and so also knows `redo` and `new SEED`.
    ManyGames,
}

/// How the loop reads its words.
#[derive(Debug, Clone, Copy, Default)]
pub struct Mode {
    /// Who writes the words.
    pub input: Input,
    /// Whether only the words that this input cannot do without are known.
    pub is_strict: bool,
    /// Whether a run of moves is shown once, and not move by move. That is several times as fast.
    pub is_quiet: bool,
}

impl Mode {
    /// What `word` means here, and how many times. A person may also type `r`, and `yy` for two
    /// redos, as in the full-screen game. In a script those are more likely another notation.
    pub(super) fn meaning_of(self, word: &str) -> Option<(Keyword, usize)> {
        if self.input == Input::Typed {
            if word.eq_ignore_ascii_case("r") {
                return Some((Keyword::Restart, 1));
            }
            if word.chars().all(|letter| letter.eq_ignore_ascii_case(&'y')) {
                return Some((Keyword::Redo, word.len()));
            }
        }
        let keyword = Keyword::of(word)?;
        self.knows(keyword).then_some((keyword, 1))
    }

    fn knows(self, keyword: Keyword) -> bool {
        match (self.input, keyword) {
            (Input::Typed, _) => true,
            (Input::ManyGames, Keyword::Undo | Keyword::Redo | Keyword::Restart | Keyword::New) => {
                true
            }
            (
                _,
                Keyword::Undo | Keyword::Restart | Keyword::Hint | Keyword::Help | Keyword::Quit,
            ) => !self.is_strict,
            _ => false,
        }
    }

    /// Whether the rest of the line belongs to `word`. A script cannot save, but the name of the
    /// file must not be played as moves.
    pub(super) fn takes_argument(self, word: &str) -> bool {
        match Keyword::of(word) {
            Some(Keyword::Save) => true,
            Some(Keyword::Play) => self.input == Input::Typed,
            Some(Keyword::New) => self.input == Input::ManyGames,
            _ => false,
        }
    }
}
