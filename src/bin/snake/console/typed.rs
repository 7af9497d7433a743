//! The game at a terminal: the screen is drawn again for each line typed.

use std::sync::Arc;

use snake::repl::{self, Command, Host};
use snake::{Game, Status};

use super::listing::Listing;
use super::prompt::Prompt;
use super::screen::{Opening, Screen};
use super::words::{Failure, Keyword, not_a_move};
use crate::os::signals;
use crate::playthrough::hints::Advice;
use crate::playthrough::{Action, Playthrough, Reply, fresh_seed};
use crate::text::clipped;

/// How many messages one line can leave on the screen.
const MOST_MESSAGES: usize = 5;
/// The most undos that a hint spells out as a run of `z`.
const MOST_SPELLED: usize = 20;

pub struct TypedGame<'a> {
    play: &'a mut Playthrough,
    max_moves: Option<u64>,
    opening: Opening,
    prompt: Prompt,
    messages: Vec<String>,
    /// What is shown in place of the board.
    listing: Option<Listing>,
    /// Whether the game ended on this line, so that the rest of it is dropped up to any undo.
    drops_line: bool,
    has_quit: bool,
}

impl<'a> TypedGame<'a> {
    /// Plays the lines typed until the player quits.
    pub fn play(
        play: &'a mut Playthrough,
        opening: Opening,
        max_moves: Option<u64>,
    ) -> Result<(), Failure> {
        let is_pack = opening == Opening::Pack;
        let mut messages = Vec::new();
        if is_pack && let Some(notice) = play.pack.notice() {
            messages.push(notice);
        }
        messages.extend_from_slice(&play.attempt.entry.notices);
        let mut typed = Self {
            play,
            max_moves,
            opening,
            prompt: Prompt::open().map_err(Failure::Read)?,
            messages,
            listing: None,
            drops_line: false,
            has_quit: false,
        };
        repl::run(&mut typed)?;
        typed.play.submit();
        typed.take_news();
        let last_screen = typed.screen().closing();
        typed.prompt.close(&last_screen)
    }

    /// Draws the screen, and waits for a line. At the end of the input the line is empty.
    fn prompt(&mut self) -> Result<String, Failure> {
        self.take_news();
        let line = self.prompt.read_line(|| {
            let screen = Screen::new(self.play, self.opening, &self.messages);
            match &self.listing {
                Some(listing) => screen.blank() + &listing.page(),
                None => screen.prompting(),
            }
        })?;
        Ok(line.map(|line| line + "\n").unwrap_or_default())
    }

    fn screen(&self) -> Screen<'_> {
        Screen::new(self.play, self.opening, &self.messages)
    }

    fn take_news(&mut self) {
        if let Some(news) = self.play.take_news() {
            self.messages.push(news);
        }
    }

    fn on_empty_line(&mut self) {
        if let Some(listing) = self.listing.take() {
            self.listing = listing.turn_page();
            return;
        }
        let leads_on = self.opening == Opening::Pack && self.play.finale().is_none();
        match self.play.game().status() {
            Status::Playing => {}
            Status::Dead(_) if self.play.attempt.entry.is_puzzle() => self.apply(Action::Undo),
            Status::Dead(_) => self.has_quit = true,
            Status::Won => match self.play.next_index() {
                Some(next) if leads_on => self.open(next),
                _ => self.has_quit = true,
            },
        }
    }

    /// Goes to the pack's level at `index`.
    fn open(&mut self, index: usize) {
        let pack = Arc::clone(&self.play.pack);
        match self.play.apply(Action::Play(pack, index)) {
            Reply::Refused(why) => self.say(why),
            _ => {
                self.messages = self.play.attempt.entry.notices.clone();
                self.opening = Opening::Pack;
            }
        }
    }

    /// Answers a word that is no [`Keyword`]. `r` and `y` work as they do in the live game.
    fn obey_other(&mut self, command: &Command) {
        let word = command.word.to_ascii_lowercase();
        if word == "r" {
            self.apply(Action::Restart);
        } else if word.chars().all(|letter| letter == 'y') {
            for _ in word.chars() {
                if !self.is_finished() {
                    self.apply(Action::Redo);
                }
            }
        } else {
            self.say(format!(
                "{}. Moves are w, a, s and d; ? lists the other words.",
                not_a_move(command)
            ));
        }
    }

    fn apply(&mut self, action: Action) {
        match self.play.apply(action) {
            Reply::Done => {}
            Reply::Refused(text) | Reply::Said(text) => self.say(text),
            Reply::Advice(advice) => self.say(with_what_to_type(&advice)),
        }
    }

    fn say(&mut self, message: impl Into<String>) {
        let message = message.into();
        if self.messages.len() < MOST_MESSAGES && !self.messages.contains(&message) {
            self.messages.push(message);
        }
    }
}

fn with_what_to_type(advice: &Advice) -> String {
    match advice.undos {
        None => advice.to_string(),
        Some(undos @ ..=MOST_SPELLED) => format!("{advice}: type {}", "z".repeat(undos)),
        Some(undos) => format!("{advice}: type z {undos} times, or restart"),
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
        if line.trim().is_empty() && line.ends_with('\n') {
            self.on_empty_line();
        } else {
            self.listing = None;
        }
        Ok(!line.is_empty())
    }

    /// The board waits for the end of the line.
    fn show_move(&mut self) -> Result<(), Failure> {
        self.play.note_move();
        self.drops_line = self.play.attempt.is_over();
        Ok(())
    }

    fn obey(&mut self, command: &Command) -> Result<(), Failure> {
        let argument = &command.argument;
        match Keyword::of(&command.word) {
            Keyword::Undo if self.drops_line => {
                self.drops_line = false;
                self.say("A move on that line ended the game, and was taken back.");
                self.apply(Action::Undo);
            }
            _ if self.drops_line => {}
            Keyword::Undo => self.apply(Action::Undo),
            Keyword::Redo => self.apply(Action::Redo),
            Keyword::Restart => self.apply(Action::Restart),
            Keyword::Hint => self.apply(Action::Hint),
            Keyword::New if self.play.attempt.entry.is_puzzle() => {
                self.apply(Action::Restart);
                self.say("A puzzle's food is always the same, so this is a restart.");
            }
            Keyword::New => self.apply(Action::Reseed(fresh_seed())),
            Keyword::Save if argument.is_empty() => self.say("save needs a file name: save FILE"),
            Keyword::Save => self.apply(Action::Save(argument.into())),
            Keyword::Next | Keyword::Levels | Keyword::Play
                if self.play.pack.members.is_empty() =>
            {
                self.say("This level is in no pack; `snake campaign` or `snake FOLDER` plays one.");
            }
            Keyword::Levels => self.listing = Some(Listing::of_levels(self.play)),
            Keyword::Next => match self.play.next_index() {
                Some(next) => self.open(next),
                None => self.say("This is the last level; `levels` lists the others."),
            },
            Keyword::Play if argument.is_empty() => {
                self.say("play needs a number or a title; `levels` lists them")
            }
            Keyword::Play => match self.play.pack.find(argument) {
                Some(index) => self.open(index),
                None => self.say(format!(
                    "No level here is called `{}`; `levels` lists them.",
                    clipped(argument, 40)
                )),
            },
            Keyword::Help => self.listing = Some(Listing::of_help(self.play)),
            Keyword::Quit => self.has_quit = true,
            Keyword::Unknown => self.obey_other(command),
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
            self.say("The game has ended, so the snake cannot move.");
        }
        Ok(())
    }

    fn takes_rest_of_line(&self, word: &str) -> bool {
        matches!(Keyword::of(word), Keyword::Save | Keyword::Play)
    }
}
