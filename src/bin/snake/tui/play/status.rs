//! The last lines of the game's page: what has happened, and what the player can do about it.

use ratatui::text::Line;
use snake::Direction;
use snake::playthrough::Sequel;

use super::game::{Flow, LiveGame, Mode};
use super::settings::Control;
use super::story;
use crate::text::clipped;
use crate::tui::keys::Intent;
use crate::tui::style;

pub fn lines(live: &LiveGame, width: u16) -> Vec<Line<'static>> {
    let mut advice = advice(live);
    let news = match (headline(live), &live.message) {
        (Some(headline), Some(message)) => {
            advice = format!("{message}  {advice}");
            headline
        }
        (Some(headline), None) => headline,
        (None, Some(message)) => message.clone(),
        // The author's hint stays up, since it is to be thought about over many moves.
        (None, None) => story::hint(live.play.view()).unwrap_or_default(),
    };
    let mut lines = style::paragraph(&news, style::ALERT, width);
    lines.extend(style::paragraph(&advice, style::PLAIN, width));
    lines
}

/// Why the game stands still, if it is over or paused.
fn headline(live: &LiveGame) -> Option<String> {
    let view = live.play.view();
    if view.is_over() {
        let mut sentences = view.ending();
        sentences.extend(view.milestone());
        return Some(sentences.join(" "));
    }
    match (live.flow, live.mode, &live.recording.why_it_ended) {
        (Flow::Paused, _, _) => Some("Paused".to_owned()),
        (Flow::Waiting, Mode::Replaying, Some(why)) => Some(why.clone()),
        (Flow::Waiting, Mode::Replaying, None) => Some("End of the replay".to_owned()),
        _ => None,
    }
}

fn advice(live: &LiveGame) -> String {
    let help = live.settings.keymap.name(Intent::Help);
    match (live.flow, live.mode) {
        _ if live.play.view().is_over() => choices_at_end(live),
        (Flow::Paused, _) => "Space resumes.".to_owned(),
        (Flow::Waiting, Mode::Replaying) => choices_at_end(live),
        (Flow::Waiting, Mode::Playing(Control::RealTime)) => {
            format!("Press an arrow key to start; {help} lists the keys.")
        }
        (_, Mode::Playing(Control::KeyByKey)) if live.play.view().game().moves() == 0 => {
            format!("One key is one move; {help} lists the keys.")
        }
        (_, Mode::Watching) => "The autopilot is playing; Tab takes over.".to_owned(),
        _ => String::new(),
    }
}

fn choices_at_end(live: &LiveGame) -> String {
    let view = live.play.view();
    let mut choices = Vec::new();
    let mut offer = |key, effect: &str| {
        choices.push(format!("{}: {effect}", live.settings.keymap.name(key)));
    };
    if live.has_menu() && view.is_won() {
        let title = view.next_level().map(|next| clipped(&next.title, 24));
        let title = title.unwrap_or_default();
        match view.sequel() {
            Some(Sequel::Level(_)) => offer(Intent::Next, &format!("next ({title})")),
            Some(Sequel::NotInPar(_)) => offer(Intent::Next, &format!("next not in par ({title})")),
            Some(Sequel::Random(grade)) => offer(Intent::Next, &format!("a random {grade} puzzle")),
            None => {}
        }
        if view.offers_daily() {
            offer(Intent::Daily, "today's puzzle");
        }
        offer(Intent::Replay, "replay");
        offer(Intent::Share, "share");
    }
    if live.mode == Mode::Replaying {
        offer(Intent::Steer(Direction::Left), "step back");
    }
    if live.mode == Mode::Playing(Control::KeyByKey) && !view.is_won() {
        offer(Intent::Undo, "undo");
    }
    if live.has_menu() && !view.entry().is_puzzle() {
        offer(Intent::Enter, "new game");
    }
    offer(Intent::Restart, "again");
    if live.has_menu() {
        offer(Intent::Menu, "menu");
    }
    offer(Intent::Quit, live.way_out());
    choices.join("  ")
}
