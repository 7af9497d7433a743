//! The words around the board. In real time none of them changes on an ordinary tick.

use ratatui::text::{Line, Text};

use super::game::{Control, Flow, LiveGame, Mode};
use super::key_list::keys_of;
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
        keys.map(|key| Line::styled(format!("{:<8}{}", key.name, key.brief), style::FAINT)),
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
    let mut figures = vec![
        ("Score", score),
        ("Best", best),
        ("Length", game.length().to_string()),
    ];
    let is_key_by_key = live.mode == Mode::Playing(Control::KeyByKey);
    if !is_key_by_key {
        let speed = live.pace().speed(game.score());
        figures.push((
            "Speed",
            format!("{speed:.0$}/s", usize::from(speed < 100.0)),
        ));
    }
    if live.mode == Mode::Replaying {
        figures.push((
            "Moves",
            format!("{} of {}", game.moves(), live.recording.len()),
        ));
    } else if is_key_by_key || live.play.attempt.is_over() {
        figures.push(("Moves", game.moves().to_string()));
    }
    figures.extend(game.level().par().map(|par| ("Par", par.to_string())));
    figures.push(("Seed", game.seed().to_string()));
    figures
}

/// What has happened, and what the player can do about it.
pub fn status_lines(live: &LiveGame) -> (String, String) {
    let (attempt, game) = (&live.play.attempt, live.play.game());
    let message = live.message.clone().unwrap_or_default();
    if let Some(ending) = attempt.ending() {
        let detail = String::from_iter(attempt.ending_detail().map(|detail| detail + " "));
        let outcome = format!(
            "{ending} {detail}Length {}, seed {}.",
            game.length(),
            game.seed()
        );
        return (outcome, format!("{message}  {}", choices_at_end(live)));
    }
    let (state, advice) = match (live.flow, live.mode) {
        (Flow::Paused, _) => ("Paused", "Space resumes."),
        (Flow::Waiting, Mode::Replaying) => (
            "End of the replay",
            "Left steps back, r starts again, q quits.",
        ),
        (Flow::Waiting, Mode::Playing(Control::RealTime)) => {
            (&*message, "Press an arrow key to start; ? lists the keys.")
        }
        (_, Mode::Playing(Control::KeyByKey)) if game.moves() == 0 => {
            (&*message, "One key is one move; ? lists the keys.")
        }
        (_, Mode::Watching) => (&*message, "The autopilot is playing; Tab takes over."),
        _ => (&*message, ""),
    };
    (state.to_owned(), advice.to_owned())
}

fn choices_at_end(live: &LiveGame) -> String {
    let choices = match (live.mode, live.play.next_level()) {
        (Mode::Replaying, _) => return "left: step back  r: again  q: quit".to_owned(),
        (_, Some(next)) => format!("n: next ({})  r: again", next.name),
        (Mode::Playing(Control::KeyByKey), _) => "z: undo  r: again".to_owned(),
        _ => "r: again".to_owned(),
    };
    choices + "  m: menu  q: quit"
}
