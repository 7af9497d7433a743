//! The tokeniser: it splits text into words, in constant memory, with the same result however
//! the text is cut into pieces.

mod cursor;
#[cfg(test)]
mod tests;
mod vectorised;

use std::collections::VecDeque;
use std::{mem, slice};

use super::command::Command;
use crate::Direction;
use cursor::Cursor;

/// A word that is still a run of moves at this length is played as it arrives.
const LONG_RUN: usize = 64;
/// Any other word is cut at this length, which leaves room for an arrow key after a run.
const LONGEST_WORD: usize = LONG_RUN + 3;
/// More than any system allows in a path, so a file name that is cut here is refused as too long.
const LONGEST_ARGUMENT: usize = 1 << 15;

#[derive(Debug)]
pub(super) enum Word<'a> {
    Moves(&'a [Direction]),
    Command(Command),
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

#[derive(Debug, Default)]
pub(super) struct Tokeniser {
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
}

impl Tokeniser {
    /// Takes the next piece of text from `read`, which returns `false` at the end of the input.
    pub(super) fn refill<E>(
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

    /// The next word, or `None` if that takes more text.
    pub(super) fn next_word(&mut self, has_argument: impl Fn(&str) -> bool) -> Option<Word<'_>> {
        while self.ready.is_empty() {
            let text = &self.text[self.used..];
            let only_moves = match self.state {
                ScanState::BetweenWords => vectorised::words(text.as_bytes()),
                ScanState::InLongRun => vectorised::letters(text.as_bytes()),
                _ => &[],
            };
            if !only_moves.is_empty() {
                self.used += only_moves.len();
                self.cursor.pass_ascii(only_moves);
                let moves = vectorised::moves(only_moves, &mut self.move_buffer);
                return Some(Word::Moves(moves));
            }
            let Some(symbol) = text.chars().next() else {
                return self.input_ended.then_some(Word::End);
            };
            self.used += symbol.len_utf8();
            self.take(symbol, &has_argument);
        }
        self.ready.pop_front()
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
        (self.state, self.word_start, self.recent) = (state, place, [' ', first]);
    }

    fn extend_word(&mut self, symbol: char) {
        if let Some(direction) = arrow_key(self.recent, symbol) {
            self.word.truncate(self.word.len() - self.recent.len());
            self.end_word();
            return self.ready.push_back(one_move(direction));
        }
        self.recent = [self.recent[1], symbol];
        if self.state == ScanState::Skipping {
            return;
        }
        self.word.push(symbol);
        if self.word.len() == LONG_RUN && self.state == ScanState::InWord && self.is_run() {
            self.end_word();
            self.state = ScanState::InLongRun;
        } else if self.word.len() == LONGEST_WORD {
            self.end_word();
            self.state = ScanState::Skipping;
        }
    }

    fn end_word(&mut self) {
        let (word, start) = (String::from_iter(&self.word), self.word_start);
        let is_named = |direction: &Direction| direction.name().eq_ignore_ascii_case(&word);
        match (
            mem::take(&mut self.state),
            Direction::ALL.into_iter().find(is_named),
        ) {
            (ScanState::InWord, Some(direction)) => self.ready.push_back(one_move(direction)),
            (ScanState::InWord, _) if self.is_run() => {
                let mut place = start;
                for letter in word.chars() {
                    self.ready.push_back(in_run(letter, place));
                    place.pass(letter);
                }
            }
            (ScanState::InWord | ScanState::AfterLongRun | ScanState::InArgument, _)
                if !word.is_empty() =>
            {
                let argument = mem::take(&mut self.argument);
                self.ready.push_back(command(word, &argument, start));
            }
            _ => {}
        }
    }

    fn is_run(&self) -> bool {
        self.word.iter().copied().all(is_in_run)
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
    Direction::from_letter(letter).map_or_else(|| command(letter.into(), "", place), one_move)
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
