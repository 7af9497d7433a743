//! The text of a saved game, and the rule for when it may be replaced. Nothing here touches a file.

use super::assistance::Assistance;
use crate::level::LoadError;
use crate::{Direction, Game, Level, Status};

/// The comment that marks a game in which no person had a part. A file without it may be a
/// person's, and so it counts as one.
const NO_PERSON: &str = "# No person played in it.";
/// Earlier releases marked a person's game in place of a program's.
const PERSON_TOO: &str = "# A person played it too.";
/// What the comment on the end of a bot's game starts with, after its `# `.
pub const RESULT_LABEL: &str = "Result: ";

/// A saved game, with all else that its file says.
#[derive(Debug)]
pub struct SavedGame {
    /// The level with its moves.
    pub game: Level,
    assistance: Assistance,
    /// Whether a person may have had any part in it, by playing or by editing the file.
    pub is_persons: bool,
    /// The file's text without the comments that a save writes, if somebody has edited it.
    edited_text: Option<String>,
    /// The comment on why the referee ended a bot's game, or else nothing.
    result: String,
}

impl SavedGame {
    pub(super) fn new(game: Level, assistance: Assistance, is_persons: bool) -> Self {
        Self {
            game,
            assistance,
            is_persons,
            edited_text: None,
            result: String::new(),
        }
    }

    /// A bot's game. `result` is the comment on how it ended.
    pub fn of_bot(game: Level, result: String) -> Self {
        Self {
            result,
            ..Self::new(game, Assistance::Program, false)
        }
    }

    /// The saved game that `text` holds, if it holds one.
    pub fn parse(text: &str) -> Option<Self> {
        let game = text.parse().ok().filter(Level::is_saved)?;
        let mut rest = String::new();
        let mut result = String::new();
        let mut follows_our_comment = false;
        for line in text.split_inclusive('\n') {
            if follows_our_comment && is_result(line) {
                result = format!("{}\n", line.trim_end());
            } else if !is_our_comment(line) {
                rest += line;
            }
            follows_our_comment = is_our_comment(line);
        }
        let is_edited = rest != game.to_string();
        let says_no_person = text.lines().any(|line| line == NO_PERSON);
        Some(Self {
            assistance: Assistance::in_saved_game(&game, text),
            game,
            is_persons: is_edited || !says_no_person,
            edited_text: is_edited.then_some(rest),
            result,
        })
    }

    /// The rule for backups: `earlier` needs one unless this game holds all of it. A fatal last
    /// move does not count, because taking it back is the only way to play on.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        let (new, old) = (&self.game, &earlier.game);
        has_same_start(new, old)
            && has_words_of(new, old)
            && new.moves().starts_with(survived_moves(old))
    }

    /// Takes over the comments of `earlier`, and any part that a person had in it.
    pub fn inherit_from(&mut self, earlier: Self) {
        self.is_persons |= earlier.is_persons;
        if earlier.edited_text.is_some() {
            self.edited_text = earlier.edited_text;
        }
        if self.game == earlier.game {
            self.result = earlier.result;
        }
    }

    /// The text of the file.
    ///
    /// # Errors
    ///
    /// Where the text that somebody edited no longer loads.
    pub fn text(&self) -> Result<String, LoadError> {
        let mut comments = self.assistance.comment().to_owned();
        if !self.is_persons {
            comments += &format!("{NO_PERSON}\n");
        }
        comments += &self.result;

        let Some(edited_text) = &self.edited_text else {
            return Ok(format!("{}{comments}", self.game));
        };
        let line_end = if edited_text.contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        };
        let mut text = edited_text.clone();
        if !text.ends_with('\n') {
            text += line_end;
        }
        text += &comments.replace('\n', line_end);
        Ok(Level::load(&text)?.rewrite(&self.game))
    }
}

fn is_our_comment(line: &str) -> bool {
    let ours = [
        Assistance::Hint.comment(),
        Assistance::Program.comment(),
        NO_PERSON,
        PERSON_TOO,
    ];
    ours.map(str::trim_end).contains(&line.trim_end())
}

fn is_result(line: &str) -> bool {
    line.strip_prefix("# ")
        .is_some_and(|comment| comment.starts_with(RESULT_LABEL))
}

/// Whether the same moves make the same game of both levels.
fn has_same_start(new: &Level, old: &Level) -> bool {
    new.board() == old.board()
        && new.start() == old.start()
        && new.body() == old.body()
        && new.rules() == old.rules()
        && new.seed().unwrap_or(0) == old.seed().unwrap_or(0)
}

/// Whether `new` has each option of `old` whose value is text, which a person may have written.
fn has_words_of(new: &Level, old: &Level) -> bool {
    let options: [fn(&Level) -> Option<&str>; 5] = [
        Level::title,
        Level::author,
        Level::chapter,
        Level::note,
        Level::hint,
    ];
    options
        .iter()
        .all(|option| option(old).is_none() || option(old) == option(new))
}

/// All the moves of `game` but a fatal one.
fn survived_moves(game: &Level) -> &[Direction] {
    let is_dead = matches!(Game::new(game).status(), Status::Dead(_));
    match game.moves().split_last() {
        Some((_fatal, survived)) if is_dead => survived,
        _ => game.moves(),
    }
}
