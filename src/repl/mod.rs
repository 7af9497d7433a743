//! The turn-based game's loop: read a word, apply it, show the result.
//!
//! [`play`] runs a script over any reader and writer:
//!
//! ```
//! use snake::{Game, Status, repl};
//!
//! let mut game = Game::new(&"1 3\n1 0 2\nfood: fixed".parse()?);
//! let mut boards = Vec::new();
//! repl::play(&mut game, "d undo dd".as_bytes(), &mut boards)?;
//! assert_eq!(game.status(), Status::Won);
//! assert!(boards.ends_with(b"_ # @\nscore: 1\n\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`run`] is the loop itself. The typed and the piped game of the `snake` command both run it,
//! each with a [`Console`] of its own.

mod command;
mod console;
mod keyword;
mod mixed_lines;
mod printer;
mod streams;
mod tokeniser;

use crate::Direction;
use crate::playthrough::{Action, NO_PACK, Playthrough};
use mixed_lines::MixedLines;

pub use command::Command;
pub use console::{Answer, Console};
pub use keyword::{Input, Keyword, Mode};
pub use printer::BoardPrinter;
pub use streams::play;
pub use tokeniser::{Tokeniser, Word};

/// Plays the words that `console` reads, until its input ends or the player quits.
///
/// # Errors
///
/// The first error that the console returns.
pub fn run<C: Console>(
    play: &mut Playthrough,
    mode: Mode,
    console: &mut C,
) -> Result<(), C::Error> {
    let mut words = Tokeniser::default();
    let mut repl = Repl {
        play,
        mode,
        console,
        mixed_lines: MixedLines::default(),
        has_just_ended: false,
        has_quit: false,
    };
    while !repl.is_finished() {
        match words.next_word(|word| mode.takes_argument(word)) {
            Some(Word::Moves(moves)) => {
                let made = repl.make_moves(moves)?;
                repl.note_lines_of_moves(&words, made)?;
            }
            Some(Word::Command(command)) => repl.obey(&command)?,
            Some(Word::End) => break,
            None if repl.script_has_ended() => break,
            None => words.refill(|text| repl.read(text))?,
        }
    }
    Ok(())
}

struct Repl<'a, C> {
    play: &'a mut Playthrough,
    mode: Mode,
    console: &'a mut C,
    mixed_lines: MixedLines,
    /// Whether a move on this typed line has ended the game. The player had not seen that when
    /// they typed the rest of the line, so it is dropped up to any undo.
    has_just_ended: bool,
    has_quit: bool,
}

/// How many of a run of moves were made.
#[derive(PartialEq)]
enum Made {
    None,
    Some,
    All,
}

impl<C: Console> Repl<'_, C> {
    fn read(&mut self, text: &mut String) -> Result<bool, C::Error> {
        self.has_just_ended = false;
        self.console.read(self.play.view(), text)
    }

    fn make_moves(&mut self, moves: &[Direction]) -> Result<Made, C::Error> {
        let mut rest = moves;
        while !rest.is_empty() && self.play.view().takes_moves() {
            let before = self.play.view().game().moves();
            if self.mode.is_quiet {
                self.play.apply(Action::Moves(rest));
            } else {
                self.play.apply(Action::Move(rest[0]));
            }
            rest = &rest[(self.play.view().game().moves() - before) as usize..];
            self.has_just_ended = self.mode.input == Input::Typed && self.play.view().is_over();
            self.show(Answer::Moved)?;
        }
        if !self.has_just_ended && !self.script_has_ended() && !self.is_finished() {
            for _ in rest {
                self.show(Answer::MoveRefused)?;
            }
        }
        Ok(match rest.len() {
            left if left == moves.len() => Made::None,
            0 => Made::All,
            _ => Made::Some,
        })
    }

    fn obey(&mut self, command: &Command) -> Result<(), C::Error> {
        if self.script_has_ended() {
            self.has_quit = true;
            return self.show(Answer::Unplayed(command));
        }
        match self.mode.meaning_of(&command.word) {
            Some((Keyword::Undo, _)) if self.has_just_ended => {
                self.has_just_ended = false;
                self.show(Answer::Remark(
                    "A move on that line ended the game, and was taken back.",
                ))?;
                self.apply(Action::Undo, command)
            }
            _ if self.has_just_ended => Ok(()),
            Some((keyword, times)) => (0..times).try_for_each(|_| self.act(keyword, command)),
            None => self.skip(command),
        }
    }

    fn act(&mut self, keyword: Keyword, command: &Command) -> Result<(), C::Error> {
        let argument = command.argument.as_str();
        match keyword {
            Keyword::Undo => self.apply(Action::Undo, command),
            Keyword::Redo => self.apply(Action::Redo, command),
            Keyword::Restart => self.apply(Action::Restart, command),
            Keyword::New => self.start_afresh(command),
            Keyword::Hint => self.apply(Action::Hint, command),
            Keyword::Next => self.apply(Action::Next, command),
            Keyword::Play if argument.is_empty() => {
                let usage = "play needs a number or a title; `levels` lists them";
                self.show(Answer::Misused(command, usage))
            }
            Keyword::Play => self.apply(Action::Choose(argument), command),
            Keyword::Save if argument.is_empty() => self.show(Answer::Misused(
                command,
                "save needs a file name: save FILE",
            )),
            Keyword::Save => self.show(Answer::Save(argument)),
            Keyword::Levels if self.play.view().index().is_none() => {
                self.show(Answer::Remark(NO_PACK))
            }
            Keyword::Levels => self.show(Answer::Levels),
            Keyword::Replay => self.show(Answer::Replay),
            Keyword::Share => self.show(Answer::Share),
            Keyword::Help => self.show(Answer::Help(command)),
            Keyword::Quit => {
                self.has_quit = true;
                Ok(())
            }
        }
    }

    /// A person gets a fresh seed. A program names the seed, or gets the next one.
    fn start_afresh(&mut self, command: &Command) -> Result<(), C::Error> {
        let view = self.play.view();
        if self.mode.input == Input::Typed && view.entry().is_puzzle() {
            self.apply(Action::Restart, command)?;
            return self.show(Answer::Remark(
                "A puzzle's food is always the same, so this is a restart.",
            ));
        } else if self.mode.input == Input::Typed {
            return self.apply(Action::NewGame, command);
        }
        let before_comment = command.argument.split('#').next().unwrap_or_default();
        let seed = match before_comment.trim_matches([' ', '\t', ',', ';']) {
            "" => Ok(view.game().seed().wrapping_add(1)),
            seed => seed.parse(),
        };
        match seed {
            Ok(seed) => self.apply(Action::Reseed(seed), command),
            Err(_) => {
                let usage = "`new` takes a whole number as the seed, or nothing";
                self.show(Answer::Misused(command, usage))
            }
        }
    }

    fn apply(&mut self, action: Action<'_>, command: &Command) -> Result<(), C::Error> {
        let reply = self.play.apply(action);
        self.show(Answer::Applied(command, reply))
    }

    fn skip(&mut self, command: &Command) -> Result<(), C::Error> {
        self.show(Answer::Skipped(command))?;
        if Keyword::of(&command.word).is_none() && !command.is_punctuation() {
            self.mixed_lines.note_unknown_word(command.line);
        }
        self.report_mixed_line()
    }

    /// No other word stands among a run's moves, so only its first and last lines can be mixed.
    fn note_lines_of_moves(&mut self, words: &Tokeniser, made: Made) -> Result<(), C::Error> {
        if made != Made::None {
            self.mixed_lines.note_move(words.line_of_first_move());
            self.report_mixed_line()?;
        }
        if made == Made::All {
            self.mixed_lines.note_move(words.line_of_last_move());
        }
        Ok(())
    }

    fn report_mixed_line(&mut self) -> Result<(), C::Error> {
        match self.mixed_lines.take_new() {
            Some(line) => self.show(Answer::MixedLine(line)),
            None => Ok(()),
        }
    }

    #[inline]
    fn show(&mut self, answer: Answer<'_>) -> Result<(), C::Error> {
        self.console.show(answer, self.play.view())
    }

    fn is_finished(&self) -> bool {
        let is_out_of_moves = self.play.view().moves_left() == 0;
        self.has_quit || (self.mode.input == Input::Typed && is_out_of_moves)
    }

    /// A script reads no more after its game's end. It passes over the moves that have already
    /// arrived, because the word after them may show that it is written in another notation.
    fn script_has_ended(&self) -> bool {
        self.mode.input == Input::Script && !self.play.view().takes_moves()
    }
}
