//! The game at a terminal: the screen is redrawn for each line typed.

use std::io::{Read, Write};
use std::path::Path;

use snake::Direction;

use super::command::{Command, HELP, Place};
use super::screen::Screen;
use super::words::{Listener, Words};
use super::{Host, Stop};
use crate::os::text_stream::TextStream;
use crate::playthrough::Playthrough;

/// How many messages one line can leave on the screen.
const MOST_MESSAGES: usize = 5;

/// How a typed game is played.
#[derive(Debug, Clone)]
pub struct Terminal {
    pub max_moves: u64,
    /// What the first screen says, such as the loader's warnings.
    pub notices: Vec<String>,
}

impl Terminal {
    /// Plays the lines of `input` until the player quits.
    pub fn play(
        self,
        play: &mut Playthrough,
        host: &mut impl Host,
        input: impl Read,
        mut out: impl Write,
    ) -> Result<(), Stop> {
        let mut typed = TypedGame {
            play,
            host,
            max_moves: self.max_moves,
            messages: self.notices,
            line: Line::Empty,
        };
        let stopped = typed.read_all(TextStream::new(input), &mut out);
        typed.submit();
        if let Ok(()) | Err(Stop::Finished) = stopped {
            return Ok(typed.screen().draw_last(&mut out)?);
        }
        stopped
    }
}

/// What has become of the line being read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Line {
    Empty,
    Typed,
    /// The game ended on it, so the rest of it is dropped.
    Dropped,
}

struct TypedGame<'a, H> {
    play: &'a mut Playthrough,
    host: &'a mut H,
    max_moves: u64,
    messages: Vec<String>,
    line: Line,
}

impl<H: Host> TypedGame<'_, H> {
    fn read_all(
        &mut self,
        mut input: TextStream<impl Read>,
        out: &mut impl Write,
    ) -> Result<(), Stop> {
        let mut words = Words::new();
        self.check_move_limit()?;
        self.prompt(out)?;
        while let Some(text) = input.next_piece().map_err(Stop::Read)? {
            for part in text.split_inclusive('\n') {
                if self.line == Line::Empty && !part.trim().is_empty() {
                    self.line = Line::Typed;
                }
                words.feed(part, self)?;
                if part.ends_with('\n') {
                    if self.line == Line::Empty && self.play.is_over() {
                        return Ok(());
                    }
                    self.prompt(out)?;
                }
            }
        }
        words.finish(self)
    }

    fn prompt(&mut self, out: &mut impl Write) -> Result<(), Stop> {
        self.screen().draw(out)?;
        self.messages.clear();
        self.line = Line::Empty;
        Ok(())
    }

    fn screen(&mut self) -> Screen<'_> {
        Screen {
            best: self.host.best(self.play),
            look: self.host.look(),
            play: self.play,
            messages: &self.messages,
        }
    }

    fn check_move_limit(&self) -> Result<(), Stop> {
        if self.play.game.moves() >= self.max_moves {
            Err(Stop::Finished)
        } else {
            Ok(())
        }
    }

    fn say(&mut self, message: String) {
        if self.messages.len() < MOST_MESSAGES && !self.messages.contains(&message) {
            self.messages.push(message);
        }
    }

    fn submit(&mut self) {
        let news = self.host.submit(self.play);
        self.messages.extend(news);
    }
}

impl<H: Host> Listener for TypedGame<'_, H> {
    fn moves(&mut self, moves: &[Direction]) -> Result<(), Stop> {
        for &direction in moves {
            if self.line == Line::Dropped {
                break;
            } else if self.play.is_over() {
                self.say("The game has ended, so the snake cannot move.".to_owned());
                break;
            }
            self.play.game.go_ahead(direction);
            if self.play.is_over() {
                self.line = Line::Dropped;
                self.submit();
            }
            self.check_move_limit()?;
        }
        Ok(())
    }

    fn command(&mut self, command: Command, place: Place) -> Result<(), Stop> {
        let message = match &command {
            _ if self.line == Line::Dropped => None,
            Command::Undo => self.play.game.undo().err().map(|error| error.to_string()),
            Command::Restart => {
                self.submit();
                self.play.restart();
                None
            }
            Command::Save(name) if name.is_empty() => {
                Some("save needs a file name: save FILE".to_owned())
            }
            Command::Save(name) => Some(self.host.save(self.play, Path::new(name))),
            Command::Help => Some(HELP.to_owned()),
            Command::Hint => {
                self.play.mark_aided();
                Some(self.host.hint(self.play))
            }
            Command::Quit => return Err(Stop::Finished),
            Command::Unknown(_) => Some(command.skipped(place)),
        };
        if let Some(message) = message {
            self.say(message);
        }
        Ok(())
    }
}
