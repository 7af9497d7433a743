//! The tokeniser: it splits text into words, in constant memory, with the same result however
//! the text is cut into pieces.

mod cursor;
#[cfg(test)]
mod tests;
mod vectorised;

use std::collections::VecDeque;
use std::{mem, slice};

use super::command::{Command, LONGEST_WORD, is_bracket_or_quote};
use crate::Direction;
use cursor::Cursor;

/// A word that is still a run of moves at this length is played as it arrives.
const LONG_RUN: usize = 64;
/// More than any system allows in a path, so a file name that is cut here is refused as too long.
const LONGEST_ARGUMENT: usize = 1 << 15;

/// What a [`Tokeniser`] finds.
#[derive(Debug)]
pub enum Word<'a> {
    /// Moves with no other word between them.
    Moves(&'a [Direction]),
    /// A word that is not a move.
    Command(Command),
    /// The end of the input.
    End,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum ScanState {
    #[default]
    BetweenWords,
    InWord,
    InLongRun,
    /// In what follows a long run in the same word, which is no move whatever it spells.
    AfterLongRun,
    /// In the rest of a word that was cut.
    Skipping,
    InComment,
    InArgument,
}

/// Splits a stream of text into moves and other words.
#[derive(Debug, Default)]
pub struct Tokeniser {
    /// The latest piece of input, of which `used` bytes are behind the cursor.
    text: String,
    used: usize,
    cursor: Cursor,
    state: ScanState,
    /// The word being read, where it starts, and its argument.
    word: Vec<char>,
    word_start: Cursor,
    argument: String,
    /// The last two characters, which may begin an arrow key.
    recent: [char; 2],
    /// One character can complete several words, as the space after `wwzd` does.
    ready: VecDeque<Word<'static>>,
    input_ended: bool,
    move_buffer: Vec<Direction>,
    /// The lines on which the latest word starts and ends, counted from 0.
    first_line: u64,
    last_line: u64,
}

impl Tokeniser {
    /// Takes the next piece of text from `read`, which returns `false` at the end of the input.
    ///
    /// # Errors
    ///
    /// That of `read`.
    pub fn refill<E>(
        &mut self,
        read: impl FnOnce(&mut String) -> Result<bool, E>,
    ) -> Result<(), E> {
        self.text.clear();
        self.used = 0;
        self.input_ended = !read(&mut self.text)?;
        if self.input_ended {
            self.text.push('\n');
        }
        Ok(())
    }

    /// The next word, or `None` if that takes more text. The rest of the line belongs to a word
    /// that `has_argument`.
    pub fn next_word(&mut self, has_argument: impl Fn(&str) -> bool) -> Option<Word<'_>> {
        while self.ready.is_empty() {
            let text = &self.text[self.used..];
            let only_moves = match self.state {
                ScanState::BetweenWords => vectorised::words(text.as_bytes()),
                ScanState::InLongRun => vectorised::letters(text.as_bytes()),
                _ => &[],
            };
            if !only_moves.is_empty() {
                self.used += only_moves.len();
                let (before, letters, after) = vectorised::split_off_separators(only_moves);
                self.cursor.pass_ascii(before);
                self.first_line = self.cursor.line;
                self.cursor.pass_ascii(letters);
                self.last_line = self.cursor.line;
                self.cursor.pass_ascii(after);
                let moves = vectorised::moves(only_moves, &mut self.move_buffer);
                return Some(Word::Moves(moves));
            }
            let Some(symbol) = text.chars().next() else {
                return self.input_ended.then_some(Word::End);
            };
            self.used += symbol.len_utf8();
            self.first_line = self.cursor.line;
            self.last_line = self.cursor.line;
            self.take(symbol, &has_argument);
        }
        self.ready.pop_front()
    }

    /// Where the latest [`Word::Moves`] starts, counted from 1.
    pub(super) fn line_of_first_move(&self) -> u64 {
        self.first_line + 1
    }

    /// Where the latest [`Word::Moves`] ends, counted from 1.
    pub(super) fn line_of_last_move(&self) -> u64 {
        self.last_line + 1
    }

    fn take(&mut self, symbol: char, has_argument: impl Fn(&str) -> bool) {
        let here = self.cursor;
        self.cursor.pass(symbol);
        let ends_line = matches!(symbol, '\n' | '\r');
        match self.state {
            ScanState::InComment | ScanState::InArgument if ends_line => self.end_word(),
            ScanState::InArgument if self.argument.len() < LONGEST_ARGUMENT => {
                self.argument.push(symbol)
            }
            ScanState::InComment | ScanState::InArgument => {}
            ScanState::InWord
                if is_separator(symbol)
                    && !ends_line
                    && has_argument(&String::from_iter(&self.word)) =>
            {
                self.state = ScanState::InArgument
            }
            _ if is_separator(symbol) => self.end_word(),
            _ if symbol == '#' => {
                self.end_word();
                self.state = ScanState::InComment;
            }
            ScanState::InLongRun if is_in_run(symbol) => self.ready.push_back(in_run(symbol, here)),
            ScanState::InLongRun => self.start_word(ScanState::AfterLongRun, symbol, here),
            ScanState::BetweenWords => self.start_word(ScanState::InWord, symbol, here),
            ScanState::InWord | ScanState::AfterLongRun | ScanState::Skipping => {
                self.extend_word(symbol)
            }
        }
    }

    fn start_word(&mut self, state: ScanState, first: char, place: Cursor) {
        self.word.clear();
        self.word.push(first);
        self.state = state;
        self.word_start = place;
        self.recent = [' ', first];
    }

    fn extend_word(&mut self, symbol: char) {
        if let Some(direction) = arrow_key(self.recent, symbol) {
            self.word.truncate(self.word.len() - self.recent.len());
            self.end_word();
            self.ready.push_back(one_move(direction));
            return;
        }
        self.recent = [self.recent[1], symbol];
        if self.state == ScanState::Skipping {
            return;
        }
        self.word.push(symbol);
        if self.word.len() >= LONG_RUN && self.has_become_long_run() {
            self.end_word();
            self.state = ScanState::InLongRun;
        } else if self.word.len() == LONGEST_WORD {
            self.push_command();
            self.state = ScanState::Skipping;
        }
    }

    fn has_become_long_run(&self) -> bool {
        let run = &self.word[opening_length(&self.word)..];
        self.state == ScanState::InWord && run.len() == LONG_RUN && is_run(run)
    }

    fn end_word(&mut self) {
        match mem::take(&mut self.state) {
            // An arrow key has taken the whole word.
            _ if self.word.is_empty() => {}
            ScanState::InWord => self.push_word(),
            ScanState::AfterLongRun if bare(&self.word).is_empty() => {}
            ScanState::AfterLongRun | ScanState::InArgument => self.push_command(),
            _ => {}
        }
    }

    /// Queues the moves that the word spells, or else the word as it was written.
    fn push_word(&mut self) {
        let letters = bare(&self.word);
        if let Some(direction) = direction_named(letters) {
            self.ready.push_back(one_move(direction));
        } else if is_run(letters) {
            let mut place = self.word_start;
            place.column += opening_length(&self.word) as u64;
            for &letter in letters {
                self.ready.push_back(in_run(letter, place));
                place.pass(letter);
            }
        } else {
            self.push_command();
        }
    }

    fn push_command(&mut self) {
        let word = String::from_iter(&self.word);
        let argument = mem::take(&mut self.argument);
        self.ready
            .push_back(command(word, &argument, self.word_start));
    }
}

/// How many brackets and quotes `word` starts with.
fn opening_length(word: &[char]) -> usize {
    word.iter()
        .take_while(|&&symbol| is_bracket_or_quote(symbol))
        .count()
}

/// `word` without the brackets and quotes around it.
fn bare(word: &[char]) -> &[char] {
    let mut word = &word[opening_length(word)..];
    while let [rest @ .., last] = word
        && is_bracket_or_quote(*last)
    {
        word = rest;
    }
    word
}

fn direction_named(word: &[char]) -> Option<Direction> {
    let lowercase = || word.iter().map(char::to_ascii_lowercase);
    Direction::ALL
        .into_iter()
        .find(|direction| direction.name().chars().eq(lowercase()))
}

fn direction_of(letter: char) -> Option<Direction> {
    match letter {
        '↑' => Some(Direction::Up),
        '←' => Some(Direction::Left),
        '↓' => Some(Direction::Down),
        '→' => Some(Direction::Right),
        _ => Direction::from_letter(letter),
    }
}

fn one_move(direction: Direction) -> Word<'static> {
    static ALL: [Direction; 4] = Direction::ALL;
    Word::Moves(slice::from_ref(&ALL[direction as usize]))
}

fn command(word: String, argument: &str, place: Cursor) -> Word<'static> {
    Word::Command(Command {
        word,
        argument: argument.trim().to_owned(),
        line: place.line + 1,
        column: place.column + 1,
    })
}

/// A letter of a run: a move, or the `z` that undoes one.
fn in_run(letter: char, place: Cursor) -> Word<'static> {
    match direction_of(letter) {
        Some(direction) => one_move(direction),
        None => command(letter.into(), "", place),
    }
}

fn is_run(word: &[char]) -> bool {
    !word.is_empty() && word.iter().copied().all(is_in_run)
}

fn is_in_run(symbol: char) -> bool {
    direction_of(symbol).is_some() || symbol.eq_ignore_ascii_case(&'z')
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
