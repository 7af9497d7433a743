//! The game at a terminal: the screen is drawn again for each line typed.

use std::io;
use std::path::Path;
use std::time::Duration;

use snake::playthrough::{Action, Hint, Playthrough, Replay, Reply, View};
use snake::repl::{self, Answer, Console, Input, Mode};

use super::listing::Listing;
use super::prompt::Prompt;
use super::screen::{Screen, blank_screen};
use super::words::{Failure, not_a_move};
use crate::os::signals;
use crate::player::{Opening, answer_hint, saving};

/// How many messages one line can leave on the screen.
const MOST_MESSAGES: usize = 5;
/// The most undos that a hint spells out as a run of `z`.
const MOST_SPELLED: usize = 20;
const REPLAY_TICK: Duration = Duration::from_millis(200);

pub struct TypedGame {
    prompt: Prompt,
    opening: Opening,
    messages: Vec<String>,
    /// What is shown in place of the board.
    listing: Option<Listing>,
}

impl TypedGame {
    /// Plays the lines typed until the player quits. The first screen shows `notice`.
    pub fn play(
        play: &mut Playthrough,
        opening: Opening,
        notice: Option<String>,
    ) -> Result<(), Failure> {
        let mut typed = Self {
            prompt: Prompt::open().map_err(Failure::Read)?,
            opening,
            messages: Vec::from_iter(notice),
            listing: None,
        };
        typed.greet(play.view());
        let mode = Mode {
            input: Input::Typed,
            ..Mode::default()
        };
        repl::run(play, mode, &mut typed)?;

        let last_screen = Screen::new(play.view(), typed.opening, &typed.messages).closing();
        typed.prompt.close(&last_screen)
    }

    /// The word that Enter alone stands for, as the prompt says.
    fn word_for_enter(&self, view: View<'_>) -> &'static str {
        if !view.is_over() {
            ""
        } else if view.is_dead() && view.entry().is_puzzle() {
            "undo"
        } else if self.opening == Opening::Pack && view.sequel().is_some() {
            "next"
        } else {
            "quit"
        }
    }

    fn show_reply(&mut self, reply: Reply, view: View<'_>) {
        match reply {
            Reply::Done | Reply::NewGame => {}
            Reply::NewLevel => {
                self.messages.clear();
                self.greet(view);
                self.opening = Opening::Pack;
            }
            Reply::Hint(request) => {
                let hint = answer_hint(request, || !signals::caught());
                self.say(with_what_to_type(&hint));
            }
            Reply::Refused(why) => self.say(why),
        }
        self.tell_news(view);
    }

    /// Says what there is to know of a level that has just been opened.
    fn greet(&mut self, view: View<'_>) {
        self.messages.extend_from_slice(view.entry().notices());
        self.messages.extend(view.resumption("r"));
    }

    fn replay(&mut self, view: View<'_>) -> io::Result<()> {
        let Some(Replay {
            mut play, moves, ..
        }) = view.replay()
        else {
            self.say("There is no move to replay.");
            return Ok(());
        };
        let mut moves = moves.into_iter();
        loop {
            let screen = Screen::new(play.view(), Opening::Pack, &[]).replaying();
            let goes_on = self.prompt.pause_on(&screen, REPLAY_TICK)?;
            match moves.next() {
                Some(next) if goes_on => _ = play.apply(Action::Move(next)),
                _ => break,
            }
        }
        Ok(())
    }

    fn share(&mut self, view: View<'_>) -> io::Result<()> {
        match view.share() {
            Ok(line) => {
                self.prompt.copy(&line)?;
                self.listing = Some(Listing::of_share(line));
            }
            Err(why) => self.say(why.to_string()),
        }
        Ok(())
    }

    fn tell_news(&mut self, view: View<'_>) {
        if let Some(news) = view.news() {
            self.say(news);
        }
    }

    fn say(&mut self, message: impl Into<String>) {
        let message = message.into();
        if self.messages.len() < MOST_MESSAGES && !self.messages.contains(&message) {
            self.messages.push(message);
        }
    }
}

impl Console for TypedGame {
    type Error = Failure;

    fn read(&mut self, view: View<'_>, text: &mut String) -> Result<bool, Failure> {
        let screen = || match &self.listing {
            Some(listing) => blank_screen() + &listing.page(),
            None => Screen::new(view, self.opening, &self.messages).prompting(),
        };
        let line = self.prompt.read_line(screen)?;
        self.messages.clear();
        let Some(line) = line else {
            return Ok(false);
        };
        let listing = self.listing.take();
        if !line.trim().is_empty() {
            text.push_str(&line);
        } else if let Some(listing) = listing {
            self.listing = listing.turn_page();
        } else {
            text.push_str(self.word_for_enter(view));
        }
        text.push('\n');
        Ok(true)
    }

    /// The board waits for the end of the line, so all that is shown here is messages.
    fn show(&mut self, answer: Answer<'_>, view: View<'_>) -> Result<(), Failure> {
        match answer {
            Answer::Moved => self.tell_news(view),
            Answer::MoveRefused => self.say("The game has ended, so the snake cannot move."),
            Answer::Applied(_, reply) => self.show_reply(reply, view),
            Answer::Remark(text) | Answer::Misused(_, text) => self.say(text),
            Answer::Help(_) => self.listing = Some(Listing::of_help(view)),
            Answer::Levels => self.listing = Some(Listing::of_levels(view)),
            Answer::Replay => self.replay(view)?,
            Answer::Share => self.share(view)?,
            Answer::Save(path) => self.say(saving::save_now(view, Path::new(path))),
            Answer::Skipped(command) => self.say(format!(
                "{}. Moves are w, a, s and d; ? lists the other words.",
                not_a_move(command)
            )),
            // These help only a script, whose author sees no board.
            Answer::MixedLine(_) | Answer::Unplayed(_) => {}
        }
        Ok(())
    }
}

fn with_what_to_type(hint: &Hint) -> String {
    match hint.undos {
        None => hint.to_string(),
        Some(undos @ ..=MOST_SPELLED) => format!("{hint}: type {}", "z".repeat(undos)),
        Some(undos) => format!("{hint}: type z {undos} times, or restart"),
    }
}
