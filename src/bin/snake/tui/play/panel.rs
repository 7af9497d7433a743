//! The words around the board. In real time none of them changes on an ordinary tick.

use ratatui::text::{Line, Text};
use snake::Direction;

use super::game::{Flow, LiveGame, Mode};
use super::key_list::keys_of;
use super::settings::Control;
use crate::tui::keys::Intent;
use crate::tui::style;

pub const WIDTH: u16 = 20;
pub const HEIGHT: u16 = 17;

/// The title, the figures and the keys, for beside the board.
pub fn panel(live: &LiveGame) -> Text<'static> {
    let title = live.play.attempt.entry.title(2 * usize::from(WIDTH));
    let mut lines = style::paragraph(&title, style::HEADING, WIDTH);
    lines.truncate(2);
    lines.push(Line::default());
    lines.extend(
        figures(live)
            .iter()
            .map(|(name, value)| format!("{name:<8}{value}").into()),
    );
    lines.push(Line::default());
    let keys = keys_of(live).into_iter();
    lines.extend(
        keys.map(|[name, brief, _]| Line::styled(format!("{name:<10}{brief}"), style::FAINT)),
    );
    lines.into()
}

/// The panel's figures, for a window too narrow to hold it.
pub fn one_line(live: &LiveGame) -> String {
    let figures = figures(live)
        .into_iter()
        .map(|(name, value)| format!("{name} {value}  "));
    String::from_iter(figures) + &live.play.attempt.entry.title(40)
}

fn figures(live: &LiveGame) -> Vec<(&'static str, String)> {
    let game = live.play.game();
    let mut score = game.score().to_string();
    score.extend(game.rules().goal.map(|goal| format!(" of {goal}")));
    let best = live
        .play
        .best()
        .map_or("none".to_owned(), |best| best.to_string());
    let mut figures = vec![("Score", score)];
    figures.extend(live.has_menu().then_some(("Best", best)));
    figures.push(("Length", game.length().to_string()));
    let is_key_by_key = live.mode == Mode::Playing(Control::KeyByKey);
    if !is_key_by_key {
        let speed = live.pace().speed(game.score());
        figures.push((
            "Speed",
            format!("{speed:.0$}/s", usize::from(speed < 100.0)),
        ));
    }
    if live.mode == Mode::Replaying && !live.is_recording {
        figures.push((
            "Moves",
            format!("{} of {}", game.moves(), live.recording.len()),
        ));
    } else if is_key_by_key || live.is_recording || live.play.attempt.is_over() {
        figures.push(("Moves", game.moves().to_string()));
    }
    figures.extend(game.level().par().map(|par| ("Par", par.to_string())));
    if !live.play.attempt.entry.is_puzzle() {
        figures.push(("Seed", game.seed().to_string()));
    }
    figures
}

/// What has happened, and what the player can do about it.
pub fn status_lines(live: &LiveGame) -> (String, String) {
    let (attempt, keymap) = (&live.play.attempt, live.settings.keymap);
    let message = live.message.clone().unwrap_or_default();
    if let Some(ending) = attempt.ending() {
        let parts = [
            Some(ending.to_owned()),
            attempt.ending_detail(),
            live.play.finale(),
        ];
        let outcome = Vec::from_iter(parts.into_iter().flatten()).join(" ");
        return (outcome, format!("{message}  {}", choices_at_end(live)));
    }
    let or_help = |advice| format!("{advice}; {} lists the keys.", keymap.name(Intent::Help));
    match (live.flow, live.mode) {
        (Flow::Paused, _) => ("Paused".to_owned(), format!("{message}  Space resumes.")),
        (Flow::Waiting, Mode::Replaying) => (
            "End of the replay".to_owned(),
            format!("{message}  {}", choices_at_end(live)),
        ),
        (Flow::Waiting, Mode::Playing(Control::RealTime)) => {
            (message, or_help("Press an arrow key to start"))
        }
        (_, Mode::Playing(Control::KeyByKey)) if attempt.game.moves() == 0 => {
            (message, or_help("One key is one move"))
        }
        (_, Mode::Watching) => (
            message,
            "The autopilot is playing; Tab takes over.".to_owned(),
        ),
        _ => (message, String::new()),
    }
}

fn choices_at_end(live: &LiveGame) -> String {
    let (play, is_replay) = (&live.play, live.mode == Mode::Replaying);
    let next = play
        .next_level()
        .filter(|_| play.attempt.is_won() && play.finale().is_none());
    let can_undo = live.mode == Mode::Playing(Control::KeyByKey) && !play.attempt.is_won();
    let choices = [
        (
            Intent::Next,
            next.map(|next| format!("next ({})", next.title(24))),
        ),
        (
            Intent::Steer(Direction::Left),
            is_replay.then(|| "step back".into()),
        ),
        (Intent::Undo, can_undo.then(|| "undo".into())),
        (
            Intent::Enter,
            (live.has_menu() && !play.attempt.entry.is_puzzle()).then(|| "new game".into()),
        ),
        (Intent::Restart, Some("again".into())),
        (Intent::Menu, live.has_menu().then(|| "menu".into())),
        (Intent::Quit, Some(live.way_out().into())),
    ];
    let choice = |(key, effect): (_, Option<String>)| {
        Some(format!("{}: {}", live.settings.keymap.name(key), effect?))
    };
    Vec::from_iter(choices.into_iter().filter_map(choice)).join("  ")
}
