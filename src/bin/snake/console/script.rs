//! The game in a pipe: no prompt, no escape codes, and an answer for each word.

use std::io::{self, BufWriter, Read, Write};

use snake::repl::{self, BoardPrinter, Command, Host};
use snake::{Direction, Game, Status};

use super::json::{JsonLines, JsonStyle};
use super::mixed_lines::MixedLines;
use super::notation::Notation;
use super::words::{Failure, HELP, Keyword, not_a_move};
use crate::os::signals;
use crate::os::streams::tell;
use crate::os::text_stream::TextStream;
use crate::playthrough::{Action, Playthrough, Reply};

/// How many warnings are shown before the rest are only counted.
const MOST_WARNINGS: u64 = 10;

const BAD_SEED: &str = "`new` takes a whole number as the seed, or nothing";
const GAME_HAS_ENDED: &str =
    "the game has ended, so a move does nothing; `new`, `undo` and `restart` go on";

/// How a position is printed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Text,
    Json,
}

/// How a piped game is played.
#[derive(Debug, Clone, Copy, Default)]
pub struct Script {
    pub format: Format,
    /// Prints only the last position.
    pub quiet: bool,
    /// Makes any word but a move an error.
    pub strict: bool,
    /// Makes the line after a move short.
    pub brief: bool,
    /// Reads on after the game's end, and takes `redo` and `new`.
    pub keep_going: bool,
    pub max_moves: Option<u64>,
}

impl Script {
    /// Plays the words of `input` until it or the game ends.
    pub fn play(
        self,
        play: &mut Playthrough,
        input: impl Read,
        out: impl Write,
    ) -> Result<(), Failure> {
        let mut host = ScriptHost::start(self, play, input, out)?;
        let played = repl::run(&mut host);
        let more = host.warnings.saturating_sub(MOST_WARNINGS)
            + host.mixed_lines.count.saturating_sub(MOST_WARNINGS);
        if more > 0 {
            tell(format_args!(
                "warning: {more} more like these are not shown"
            ));
        }
        played?;
        Ok(host.close()?)
    }

    fn json_lines(self) -> JsonLines {
        JsonLines::new(JsonStyle {
            is_brief: self.brief,
            hides_seed: false,
            max_moves: self.max_moves,
        })
    }

    /// Prints what a script of `moves` prints.
    pub fn replay(
        self,
        play: &mut Playthrough,
        moves: &[Direction],
        out: impl Write,
    ) -> io::Result<()> {
        let mut host = ScriptHost::start(self, play, io::empty(), out)?;
        for &direction in moves {
            host.play.go_ahead(direction);
            host.show(None)?;
        }
        host.close()
    }
}

struct ScriptHost<'a, R, W: Write> {
    script: Script,
    play: &'a mut Playthrough,
    input: TextStream<R>,
    out: BufWriter<W>,
    boards: BoardPrinter,
    json: JsonLines,
    /// The message of the latest line, which is the one that a quiet game prints.
    last_message: Option<String>,
    warnings: u64,
    /// The other notations that have had their one warning.
    notations: Vec<Notation>,
    mixed_lines: MixedLines,
    has_stopped: bool,
}

impl<R: Read, W: Write> Host for ScriptHost<'_, R, W> {
    type Error = Failure;

    fn game(&mut self) -> &mut Game {
        &mut self.play.attempt.game
    }

    fn read(&mut self, text: &mut String) -> Result<bool, Failure> {
        if self.has_ended() {
            // The input has not ended, so a word that the last piece cut in two stays unread.
            self.has_stopped = true;
            return Ok(true);
        }
        // A program on the other end waits for its answer before it sends more.
        self.out.flush()?;
        self.input.read_piece(text).map_err(Failure::Read)
    }

    fn show_move(&mut self) -> Result<(), Failure> {
        self.play.note_move();
        self.last_message = None;
        if self.script.format == Format::Json && !self.script.quiet {
            self.json.print_move(self.play.game(), &mut self.out)?;
        } else {
            self.show(None)?;
        }
        Ok(())
    }

    fn note_moves_from(&mut self, line: u64) -> Result<(), Failure> {
        self.mixed_lines.note_move(line);
        Ok(self.warn_of_mixed_line()?)
    }

    fn obey(&mut self, command: &Command) -> Result<(), Failure> {
        if self.has_ended() {
            self.has_stopped = true;
            return Ok(self.explain_death(command)?);
        }
        let keeps_going = self.script.keep_going;
        let keyword = Keyword::of(&command.word);
        let steers_run = matches!(
            keyword,
            Keyword::Undo | Keyword::Redo | Keyword::Restart | Keyword::New
        );
        let is_allowed = command.is_punctuation() || (keeps_going && steers_run);
        if self.script.strict && !is_allowed {
            return Err(strict_failure(command));
        }
        let reply = match keyword {
            Keyword::Undo => self.play.apply(Action::Undo),
            Keyword::Restart => self.play.apply(Action::Restart),
            Keyword::Redo if keeps_going && self.moves_left() == 0 => {
                Reply::Refused("redo stops at --max-moves".to_owned())
            }
            Keyword::Redo if keeps_going => self.play.apply(Action::Redo),
            Keyword::New if keeps_going => match self.seed_in(&command.argument) {
                Some(seed) => self.start_afresh(seed),
                None if self.script.strict => {
                    return Err(Failure::NotAMove(command.locate(BAD_SEED)));
                }
                None => Reply::Refused(BAD_SEED.to_owned()),
            },
            Keyword::Hint => self.play.apply(Action::Hint),
            Keyword::Help => Reply::Said(HELP.to_owned()),
            Keyword::Quit => {
                self.has_stopped = true;
                return Ok(());
            }
            _ => return Ok(self.skip(command)?),
        };
        match reply {
            Reply::Done => self.show(None)?,
            Reply::Refused(why) => self.warn(command.locate(why))?,
            Reply::Said(text) => self.answer(text)?,
            Reply::Advice(advice) => self.answer(advice.to_string())?,
        }
        Ok(())
    }

    fn takes_moves(&mut self) -> bool {
        !self.play.attempt.is_over() && self.moves_left() > 0
    }

    /// The game's end does not stop the loop at once. It passes over the moves that have already
    /// arrived, because the word after them may show that the script is in another notation.
    fn is_finished(&mut self) -> bool {
        self.has_stopped || signals::caught()
    }

    fn refuse_move(&mut self) -> Result<(), Failure> {
        if self.script.keep_going {
            self.warn(GAME_HAS_ENDED.to_owned())?;
        }
        Ok(())
    }

    fn takes_rest_of_line(&self, word: &str) -> bool {
        Keyword::of(word) == Keyword::Save
            || (self.script.keep_going && Keyword::of(word) == Keyword::New)
    }

    fn fast_forward(&mut self, moves: &[Direction]) -> usize {
        if !self.script.quiet || moves.is_empty() || !self.takes_moves() {
            return 0;
        }
        let allowed = self.moves_left().min(moves.len() as u64) as usize;
        self.last_message = None;
        self.play.go_along(&moves[..allowed])
    }
}

impl<'a, R: Read, W: Write> ScriptHost<'a, R, W> {
    /// Prints the opening position.
    fn start(script: Script, play: &'a mut Playthrough, input: R, out: W) -> io::Result<Self> {
        let mut host = Self {
            script,
            play,
            input: TextStream::new(input),
            out: BufWriter::with_capacity(64 * 1024, out),
            boards: BoardPrinter::default(),
            json: script.json_lines(),
            last_message: None,
            warnings: 0,
            notations: Vec::new(),
            mixed_lines: MixedLines::default(),
            has_stopped: false,
        };
        host.show(None)?;
        Ok(host)
    }

    /// Whether nothing more will be played.
    fn has_ended(&mut self) -> bool {
        !self.script.keep_going && !self.takes_moves()
    }

    /// Warns if `unplayed` shows that the moves which killed the snake meant something else, as
    /// the `N` of `W W N` does.
    fn explain_death(&mut self, unplayed: &Command) -> io::Result<()> {
        if matches!(self.play.game().status(), Status::Dead(_))
            && let Some(notation) = Notation::of(&unplayed.word)
            && notation.is_misread()
        {
            let message = format!("{}; {}", not_a_move(unplayed), notation.advice());
            self.warn_once(notation, &unplayed.locate(message))?;
        }
        Ok(())
    }

    /// The seed after `new`, or without one the next. A comment may follow it.
    fn seed_in(&self, argument: &str) -> Option<u64> {
        let seed = argument.split('#').next().unwrap_or_default();
        match seed.trim_matches([' ', '\t', ',', ';']) {
            "" => Some(self.play.game().seed().wrapping_add(1)),
            seed => seed.parse().ok(),
        }
    }

    fn start_afresh(&mut self, seed: u64) -> Reply {
        self.boards = BoardPrinter::default();
        self.json = self.script.json_lines();
        self.play.apply(Action::Reseed(seed))
    }

    fn moves_left(&self) -> u64 {
        let most = self.script.max_moves.unwrap_or(u64::MAX);
        most.saturating_sub(self.play.game().moves())
    }

    /// Prints the position. In text, a word that has a message changed nothing worth a board.
    fn show(&mut self, message: Option<String>) -> io::Result<()> {
        let game = self.play.game();
        self.last_message = message;
        match (self.script.format, &self.last_message) {
            _ if self.script.quiet => Ok(()),
            (Format::Json, message) => self.json.print(game, message.as_deref(), &mut self.out),
            // Where the run goes on, each game's end is told as it comes.
            (Format::Text, None) if self.script.keep_going && self.play.attempt.is_over() => {
                self.boards.print(game, &mut self.out)?;
                writeln!(self.out, "{}", self.play.closing_lines())
            }
            (Format::Text, None) => self.boards.print(game, &mut self.out),
            (Format::Text, Some(_)) => Ok(()),
        }
    }

    fn answer(&mut self, message: String) -> io::Result<()> {
        if self.script.format == Format::Text && !self.script.quiet {
            write!(self.out, "{message}\n\n")?;
        }
        self.show(Some(message))
    }

    /// Answers a word that means nothing in a script.
    fn skip(&mut self, command: &Command) -> io::Result<()> {
        let notation = Notation::of(&command.word);
        let advice = match notation {
            Some(notation) => notation.advice(),
            None if Keyword::of(&command.word) == Keyword::Save => {
                "a script can write no file, so use --save"
            }
            None => "? lists the words",
        };
        let message = command.locate(format_args!("{}, skipped; {advice}", not_a_move(command)));
        match notation {
            None if command.is_punctuation() => {}
            None if Keyword::of(&command.word) == Keyword::Unknown => {
                self.warn(message)?;
                self.mixed_lines.note_unknown_word(command.line);
                return self.warn_of_mixed_line();
            }
            None => return self.warn(message),
            Some(notation) => self.warn_once(notation, &message)?,
        }
        self.show(Some(message))
    }

    /// These warnings have a count of their own, so that a remark's many words cannot hide them.
    fn warn_of_mixed_line(&mut self) -> io::Result<()> {
        if let Some(line) = self.mixed_lines.take_new()
            && self.mixed_lines.count <= MOST_WARNINGS
        {
            self.print_warning(&format!(
                "line {line}: moves were made from this line; if it is a remark, start it with #"
            ))?;
        }
        Ok(())
    }

    fn warn_once(&mut self, notation: Notation, message: &str) -> io::Result<()> {
        if self.notations.contains(&notation) {
            return Ok(());
        }
        self.notations.push(notation);
        self.print_warning(message)
    }

    fn warn(&mut self, message: String) -> io::Result<()> {
        self.warnings += 1;
        if self.warnings <= MOST_WARNINGS {
            self.print_warning(&message)?;
        }
        self.show(Some(message))
    }

    fn print_warning(&mut self, message: &str) -> io::Result<()> {
        // Where both streams share a screen, the warning follows the board that it came after.
        self.out.flush()?;
        tell(format_args!("warning: {message}"));
        Ok(())
    }

    fn close(&mut self) -> io::Result<()> {
        let game = self.play.game();
        let out = &mut self.out;
        match (self.script.format, self.script.quiet) {
            (Format::Text, true) => write!(out, "{game}{}", self.play.closing_lines())?,
            (Format::Text, false) if self.script.keep_going && self.play.attempt.is_over() => {}
            (Format::Text, false) => write!(out, "{}", self.play.closing_lines())?,
            (Format::Json, true) => self.json.print(game, self.last_message.as_deref(), out)?,
            (Format::Json, false) => {}
        }
        out.flush()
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
