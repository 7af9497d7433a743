//! Text to words, in constant memory, with the same result however the text is cut into pieces.

mod cursor;
mod plain;
#[cfg(test)]
mod tests;

use snake::Direction;

use super::Stop;
use super::command::{Command, Place};
use cursor::Cursor;

/// How much of a word is held. One that is still a run by then is played as it arrives.
const LONGEST_WORD: usize = 64;
/// More than any system allows in a path, so a name that is cut here is refused as too long.
const LONGEST_FILE_NAME: usize = 1 << 15;

/// Whoever acts on the words.
pub trait Listener {
    fn moves(&mut self, moves: &[Direction]) -> Result<(), Stop>;
    fn command(&mut self, command: Command, place: Place) -> Result<(), Stop>;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    BetweenWords,
    InWord,
    /// In a run that is played as it arrives.
    InLongRun,
    /// In what follows a long run in the same word, which is skipped whatever it spells.
    AfterLongRun,
    InComment,
    InFileName,
}

/// The splitter of a stream of text into words.
#[derive(Debug)]
pub struct Words {
    state: State,
    cursor: Cursor,
    /// The start of the word being read, or the file name after `save`.
    word: String,
    word_place: Place,
    word_length: usize,
    /// The word's last two characters, which may begin an arrow key.
    recent: [char; 2],
    move_buffer: Vec<Direction>,
}

impl Words {
    pub fn new() -> Self {
        let cursor = Cursor::new();
        Self {
            state: State::BetweenWords,
            word: String::new(),
            word_place: cursor.place,
            word_length: 0,
            recent: [' '; 2],
            move_buffer: Vec::new(),
            cursor,
        }
    }

    /// Hands `listener` each word that `text` completes.
    pub fn feed(&mut self, mut text: &str, listener: &mut impl Listener) -> Result<(), Stop> {
        loop {
            let plain = match self.state {
                State::BetweenWords => plain::words(text.as_bytes()),
                State::InLongRun => plain::letters(text.as_bytes()),
                _ => &[],
            };
            if !plain.is_empty() {
                self.cursor.pass_ascii(plain);
                listener.moves(plain::moves(plain, &mut self.move_buffer))?;
            }
            let mut rest = text[plain.len()..].chars();
            let Some(symbol) = rest.next() else {
                return Ok(());
            };
            self.take(symbol, listener)?;
            text = rest.as_str();
        }
    }

    /// Ends the input, and with it the last word.
    pub fn finish(&mut self, listener: &mut impl Listener) -> Result<(), Stop> {
        self.take('\n', listener)
    }

    fn take(&mut self, symbol: char, listener: &mut impl Listener) -> Result<(), Stop> {
        let place = self.cursor.place;
        self.cursor.pass(symbol);
        let ends_line = matches!(symbol, '\n' | '\r');
        match self.state {
            State::InComment if ends_line => self.state = State::BetweenWords,
            State::InComment => {}
            State::InFileName if ends_line => {
                self.state = State::BetweenWords;
                listener.command(Command::Save(self.word.trim().to_owned()), self.word_place)?;
            }
            State::InFileName if self.word.len() < LONGEST_FILE_NAME => self.word.push(symbol),
            State::InFileName => {}
            State::InWord if is_separator(symbol) && !ends_line && self.is_save() => {
                self.word.clear();
                self.state = State::InFileName;
            }
            _ if is_separator(symbol) => self.end_word(listener)?,
            _ if symbol == '#' => {
                self.end_word(listener)?;
                self.state = State::InComment;
            }
            State::InLongRun if is_in_run(symbol) => play_letter(symbol, place, listener)?,
            State::InLongRun => self.start_word(State::AfterLongRun, symbol, place),
            State::BetweenWords => self.start_word(State::InWord, symbol, place),
            State::InWord | State::AfterLongRun => self.extend_word(symbol, listener)?,
        }
        Ok(())
    }

    fn start_word(&mut self, state: State, first: char, place: Place) {
        self.word.clear();
        self.word.push(first);
        (self.state, self.word_place, self.word_length, self.recent) =
            (state, place, 1, [' ', first]);
    }

    fn extend_word(&mut self, symbol: char, listener: &mut impl Listener) -> Result<(), Stop> {
        if let Some(direction) = arrow_key(self.recent, symbol) {
            self.word_length -= self.recent.len();
            self.word = self.word.chars().take(self.word_length).collect();
            self.end_word(listener)?;
            return listener.moves(&[direction]);
        }
        self.recent = [self.recent[1], symbol];
        self.word_length = self.word_length.saturating_add(1);
        if self.word_length <= LONGEST_WORD {
            self.word.push(symbol);
        }
        if self.word_length == LONGEST_WORD && self.state == State::InWord && self.is_run() {
            self.end_word(listener)?;
            self.state = State::InLongRun;
        }
        Ok(())
    }

    fn end_word(&mut self, listener: &mut impl Listener) -> Result<(), Stop> {
        let place = self.word_place;
        let named = |direction: &Direction| direction.name().eq_ignore_ascii_case(&self.word);
        match std::mem::replace(&mut self.state, State::BetweenWords) {
            State::AfterLongRun if !self.word.is_empty() => {
                listener.command(Command::Unknown(self.word.clone()), place)
            }
            State::InWord if self.is_run() => {
                (place.column..)
                    .zip(self.word.chars())
                    .try_for_each(|(column, letter)| {
                        play_letter(letter, Place { column, ..place }, listener)
                    })
            }
            State::InWord if self.is_save() => {
                listener.command(Command::Save(String::new()), place)
            }
            State::InWord => match Direction::ALL.into_iter().find(named) {
                Some(direction) => listener.moves(&[direction]),
                None => listener.command(Command::named(&self.word), place),
            },
            _ => Ok(()),
        }
    }

    fn is_run(&self) -> bool {
        self.word.chars().all(is_in_run)
    }

    fn is_save(&self) -> bool {
        self.word.eq_ignore_ascii_case("save")
    }
}

fn play_letter(letter: char, place: Place, listener: &mut impl Listener) -> Result<(), Stop> {
    match Direction::from_letter(letter) {
        Some(direction) => listener.moves(&[direction]),
        None => listener.command(Command::Undo, place),
    }
}

fn is_in_run(symbol: char) -> bool {
    Direction::from_letter(symbol).is_some() || symbol.eq_ignore_ascii_case(&'z')
}

/// A byte order mark counts as a space, since joining two scripts leaves one in the middle.
fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '，' | '；' | '\u{200b}' | '\u{feff}')
}

/// Terminals send `ESC [ A` for the up arrow, or `ESC O A` in application mode.
fn arrow_key(before: [char; 2], last: char) -> Option<Direction> {
    match (before, last) {
        (['\x1b', '[' | 'O'], 'A') => Some(Direction::Up),
        (['\x1b', '[' | 'O'], 'B') => Some(Direction::Down),
        (['\x1b', '[' | 'O'], 'C') => Some(Direction::Right),
        (['\x1b', '[' | 'O'], 'D') => Some(Direction::Left),
        _ => None,
    }
}
