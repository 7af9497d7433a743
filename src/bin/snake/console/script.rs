//! The game in a pipe: no prompt, no escape codes, and an answer for each word.

use std::io::{self, Read, Write};

use snake::playthrough::{Playthrough, Reply, View};
use snake::repl::{self, Answer, Command, Console, Input, Keyword, Mode};

use super::notation::Notation;
use super::transcript::Transcript;
use super::warnings::{Kind, Warnings};
use super::words::{Failure, HELP, not_a_move};
use crate::os::signals;
use crate::os::streams::tell;
use crate::os::text_stream::TextStream;
use crate::player::answer_hint;

const GAME_HAS_ENDED: &str =
    "the game has ended, so a move does nothing; `new`, `undo` and `restart` go on";

pub struct Script<R, W: Write> {
    input: TextStream<R>,
    transcript: Transcript<W>,
    warnings: Warnings,
    /// Whether a word that means nothing is an error.
    is_strict: bool,
    /// The last line that was seen to be in another notation, and so is no remark.
    line_of_notation: Option<u64>,
}

impl<R: Read, W: Write> Script<R, W> {
    /// Plays the words of `input` until it or the game ends.
    pub fn play(
        play: &mut Playthrough,
        mode: Mode,
        input: R,
        mut transcript: Transcript<W>,
    ) -> Result<(), Failure> {
        transcript.is_quiet = mode.is_quiet;
        transcript.has_many_games = mode.input == Input::ManyGames;
        transcript.begin(play.view())?;
        let mut script = Self {
            input: TextStream::new(input),
            transcript,
            warnings: Warnings::default(),
            is_strict: mode.is_strict,
            line_of_notation: None,
        };
        let played = repl::run(play, mode, &mut script);
        if let more @ 1.. = script.warnings.hidden() {
            tell(format_args!(
                "warning: {more} more like these are not shown"
            ));
        }
        played?;
        Ok(script.transcript.close(play.view())?)
    }

    fn show_reply(&mut self, command: &Command, reply: Reply, view: View<'_>) -> io::Result<()> {
        match reply {
            Reply::Done => self.transcript.position(view),
            Reply::NewGame | Reply::NewLevel => self.transcript.begin(view),
            Reply::Hint(request) => {
                let hint = answer_hint(request, || !signals::caught());
                self.transcript.answer(hint.to_string(), view)
            }
            Reply::Refused(why) => self.refuse(command.locate(why), view),
        }
    }

    /// Answers a word that means nothing in a script.
    fn skip(&mut self, command: &Command, view: View<'_>) -> io::Result<()> {
        let notation = Notation::of(&command.word);
        if notation.is_some() {
            self.line_of_notation = Some(command.line);
        }
        let advice = match notation {
            Some(notation) => notation.advice(),
            None if Keyword::of(&command.word) == Some(Keyword::Save) => {
                "a script can write no file, so use --save"
            }
            None => "? lists the words",
        };
        let message = command.locate(format_args!("{}, skipped; {advice}", not_a_move(command)));
        if !command.is_punctuation() {
            self.warn(notation.map_or(Kind::Word, Kind::Notation), &message)?;
        }
        self.transcript.unchanged(message, view)
    }

    /// Warns if `unplayed` shows that the moves which killed the snake meant something else, as
    /// the `N` of `W W N` does.
    fn explain_death(&mut self, unplayed: &Command, view: View<'_>) -> io::Result<()> {
        if view.is_dead()
            && let Some(notation) = Notation::of(&unplayed.word)
            && notation.is_misread()
        {
            let message = format!("{}; {}", not_a_move(unplayed), notation.advice());
            self.warn(Kind::Notation(notation), &unplayed.locate(message))?;
        }
        Ok(())
    }

    fn refuse(&mut self, message: String, view: View<'_>) -> io::Result<()> {
        self.warn(Kind::Word, &message)?;
        self.transcript.unchanged(message, view)
    }

    fn warn(&mut self, kind: Kind, message: &str) -> io::Result<()> {
        if self.warnings.admit(kind) {
            // Where both streams share a screen, the warning follows the board that it came after.
            self.transcript.flush()?;
            tell(format_args!("warning: {message}"));
        }
        Ok(())
    }
}

impl<R: Read, W: Write> Console for Script<R, W> {
    type Error = Failure;

    fn read(&mut self, _view: View<'_>, text: &mut String) -> Result<bool, Failure> {
        // A program on the other end waits for its answer before it sends more.
        self.transcript.flush()?;
        self.input.read_piece(text).map_err(Failure::Read)
    }

    #[inline]
    fn show(&mut self, answer: Answer<'_>, view: View<'_>) -> Result<(), Failure> {
        match answer {
            Answer::Moved => self.transcript.after_move(view)?,
            Answer::MoveRefused => self.refuse(GAME_HAS_ENDED.to_owned(), view)?,
            Answer::Applied(command, reply) => self.show_reply(command, reply, view)?,
            Answer::Help(_) => self.transcript.answer(HELP.to_owned(), view)?,
            Answer::Misused(command, usage) if self.is_strict => {
                return Err(Failure::NotAMove(command.locate(usage)));
            }
            Answer::Misused(command, usage) => self.refuse(command.locate(usage), view)?,
            Answer::Skipped(command) if self.is_strict && !command.is_punctuation() => {
                return Err(strict_failure(command));
            }
            Answer::Skipped(command) => self.skip(command, view)?,
            Answer::MixedLine(line) if self.line_of_notation == Some(line) => {}
            Answer::MixedLine(line) => {
                let message = format!(
                    "line {line}: moves were made from this line; if it is a remark, start it with #"
                );
                self.warn(Kind::MixedLine, &message)?;
            }
            Answer::Unplayed(command) => self.explain_death(command, view)?,
            // Only a person's words lead to these.
            Answer::Remark(_)
            | Answer::Levels
            | Answer::Replay
            | Answer::Share
            | Answer::Save(_) => {}
        }
        Ok(())
    }
}

/// The error for a word that `--strict` does not allow.
fn strict_failure(command: &Command) -> Failure {
    let fault = match Notation::of(&command.word) {
        Some(notation) => format!("{} ({})", not_a_move(command), notation.advice()),
        None => not_a_move(command),
    };
    Failure::NotAMove(command.locate(fault))
}
