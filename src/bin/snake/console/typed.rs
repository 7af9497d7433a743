//! The game at a terminal: the screen is drawn again for each line typed.

use std::io::Write;

use snake::Game;
use snake::repl::{self, Command, Host};

use super::screen::Screen;
use super::words::{Failure, HELP, Word, is_no_move};
use crate::os::interruptible::Interruptible;
use crate::os::signals;
use crate::os::text_stream::TextStream;
use crate::playthrough::{Action, Playthrough, Reply};

/// How many messages one line can leave on the screen.
const MOST_MESSAGES: usize = 5;

pub struct TypedGame<'a> {
    play: &'a mut Playthrough,
    max_moves: Option<u64>,
    input: TextStream<Interruptible>,
    out: Interruptible,
    /// What was typed after the line that is being played.
    typed_ahead: String,
    messages: Vec<String>,
    /// Whether the game ended on this line, so that the rest of it is dropped.
    drops_line: bool,
    has_quit: bool,
}

impl<'a> TypedGame<'a> {
    /// Plays the lines typed until the player quits.
    pub fn play(play: &'a mut Playthrough, max_moves: Option<u64>) -> Result<(), Failure> {
        let mut typed = Self {
            messages: play.attempt.entry.notices.clone(),
            play,
            max_moves,
            input: TextStream::new(Interruptible::stdin().map_err(Failure::Read)?),
            out: Interruptible::stdout()?,
            typed_ahead: String::new(),
            drops_line: false,
            has_quit: false,
        };
        repl::run(&mut typed)?;
        typed.play.submit();
        let last_screen = typed.screen().closing();
        Ok(typed.out.write_all(last_screen.as_bytes())?)
    }

    fn screen(&mut self) -> Screen<'_> {
        self.messages.extend(self.play.take_news());
        Screen::new(self.play, &self.messages)
    }

    /// Draws the screen, and waits for a line. At the end of the input the line is empty.
    fn prompt(&mut self) -> Result<String, Failure> {
        let screen = self.screen().prompting();
        self.out.write_all(screen.as_bytes())?;
        let mut piece = String::new();
        while !self.typed_ahead.contains('\n')
            && self.input.read_piece(&mut piece).map_err(Failure::Read)?
        {
            self.typed_ahead += &piece;
        }
        let line = self.typed_ahead.split_inclusive('\n').next();
        Ok(self.typed_ahead.drain(..line.map_or(0, str::len)).collect())
    }

    fn say(&mut self, message: String) {
        if self.messages.len() < MOST_MESSAGES && !self.messages.contains(&message) {
            self.messages.push(message);
        }
    }
}

impl Host for TypedGame<'_> {
    type Error = Failure;

    fn game(&mut self) -> &mut Game {
        &mut self.play.attempt.game
    }

    fn read(&mut self, line: &mut String) -> Result<bool, Failure> {
        *line = self.prompt()?;
        self.messages.clear();
        self.drops_line = false;
        self.has_quit = line.trim().is_empty() && self.play.attempt.is_over();
        Ok(!line.is_empty())
    }

    /// The board waits for the end of the line.
    fn show_move(&mut self) -> Result<(), Failure> {
        self.play.note_move();
        self.drops_line = self.play.attempt.is_over();
        Ok(())
    }

    fn obey(&mut self, command: &Command) -> Result<(), Failure> {
        let reply = match Word::of(&command.word) {
            _ if self.drops_line => Reply::Done,
            Word::Undo => self.play.apply(Action::Undo),
            Word::Restart => self.play.apply(Action::Restart),
            Word::Hint => self.play.apply(Action::Hint),
            Word::Save if command.argument.is_empty() => {
                Reply::Refused("save needs a file name: save FILE".to_owned())
            }
            Word::Save => self
                .play
                .apply(Action::Save(command.argument.clone().into())),
            Word::Help => Reply::Said(HELP.to_owned()),
            Word::Quit => {
                self.has_quit = true;
                Reply::Done
            }
            Word::Unknown => Reply::Refused(command.locate(format!(
                "{}, skipped; ? lists the words",
                is_no_move(command)
            ))),
        };
        match reply {
            Reply::Done => {}
            Reply::Refused(text) | Reply::Said(text) => self.say(text),
            Reply::Advice(advice) => self.say(advice.to_string()),
        }
        Ok(())
    }

    fn is_finished(&mut self) -> bool {
        let is_at_limit = self
            .max_moves
            .is_some_and(|most| self.play.game().moves() >= most);
        self.has_quit || is_at_limit || signals::caught()
    }

    fn refuse_move(&mut self) -> Result<(), Failure> {
        if !self.drops_line {
            self.say("The game has ended, so the snake cannot move.".to_owned());
        }
        Ok(())
    }

    fn takes_rest_of_line(&self, word: &str) -> bool {
        Word::of(word) == Word::Save
    }
}
