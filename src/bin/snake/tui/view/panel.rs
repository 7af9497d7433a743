//! The words around the board. In real time none of them changes on an ordinary tick.

use snake::Status;

use super::canvas::{Canvas, Ink, wrapped};
use super::key_list::keys_of;
use crate::os::printable::clipped;
use crate::playthrough::{Best, death};
use crate::tui::Control;
use crate::tui::round::{Flow, Mode, Round};

/// With the gap to the board.
pub const WIDTH: usize = 21;
pub const HEIGHT: usize = 17;
const TEXT_WIDTH: usize = WIDTH - 1;

pub fn draw(
    round: &Round,
    best: Option<Best>,
    (x, y): (usize, usize),
    height: usize,
    canvas: &mut Canvas,
) {
    let title = wrapped(&clipped(round.play.title(), 2 * TEXT_WIDTH), TEXT_WIDTH);
    let mut lines: Vec<_> = title
        .into_iter()
        .take(2)
        .map(|line| (line, Ink::Heading))
        .collect();
    let gap = || (String::new(), Ink::Plain);
    lines.push(gap());
    lines.extend(
        figures(round, best)
            .iter()
            .map(|(name, value)| (format!("{name:<8}{value}"), Ink::Plain)),
    );
    lines.push(gap());
    lines.extend(
        keys_of(round)
            .iter()
            .map(|key| (format!("{:<8}{}", key.name, key.brief), Ink::Faint)),
    );
    for (line, (text, ink)) in lines.iter().take(height).enumerate() {
        canvas.put(x, y + line, &clipped(text, TEXT_WIDTH), *ink);
    }
}

/// The panel's figures, for a window too narrow to hold it.
pub fn one_line(round: &Round, best: Option<Best>) -> String {
    let figures = figures(round, best)
        .into_iter()
        .map(|(name, value)| format!("{name} {value}"));
    figures
        .chain([clipped(round.play.title(), 40)])
        .collect::<Vec<_>>()
        .join("  ")
}

fn figures(round: &Round, best: Option<Best>) -> Vec<(&'static str, String)> {
    let game = &round.play.game;
    let out_of = |total: Option<u64>| {
        total
            .map(|total| format!(" of {total}"))
            .unwrap_or_default()
    };
    let mut figures = vec![
        (
            "Score",
            format!(
                "{}{}",
                game.score(),
                out_of(game.rules().goal.map(u64::from))
            ),
        ),
        (
            "Best",
            best.map_or("none".to_owned(), |best| best.to_string()),
        ),
        ("Length", game.length().to_string()),
    ];
    if round.mode() != Mode::Playing(Control::KeyByKey) {
        let speed = round.pace().speed(game.score());
        figures.push((
            "Speed",
            format!("{speed:.0$}/s", usize::from(speed < 100.0)),
        ));
    }
    if matches!(
        round.mode(),
        Mode::Playing(Control::KeyByKey) | Mode::Replaying
    ) || round.play.is_over()
    {
        figures.push((
            "Moves",
            format!("{}{}", game.moves(), out_of(round.recorded_moves())),
        ));
    }
    figures.extend(game.level().par().map(|par| ("Par", par.to_string())));
    figures.push(("Seed", game.seed().to_string()));
    figures
}

/// What has happened, and what the player can do about it.
pub fn status_lines(round: &Round) -> (String, String) {
    let message = round.message.clone().unwrap_or_default();
    if let Some(ending) = round.play.ending() {
        return (
            outcome(round, ending),
            format!("{message}  {}", choices_at_end(round)),
        );
    }
    let (state, advice) = match (round.flow, round.mode()) {
        (Flow::Paused, _) => ("Paused", "Space resumes."),
        (Flow::Waiting, Mode::Replaying) => (
            "End of the replay",
            "Left steps back, r starts again, q quits.",
        ),
        (Flow::Waiting, Mode::Playing(Control::RealTime)) => {
            ("", "Press an arrow key to start; ? lists the keys.")
        }
        (_, Mode::Playing(Control::KeyByKey)) if round.play.game.moves() == 0 => {
            ("", "One key is one move; ? lists the keys.")
        }
        (_, Mode::Watching) => ("", "The autopilot is playing; Tab takes over."),
        _ => ("", ""),
    };
    (
        if state.is_empty() {
            message
        } else {
            state.to_owned()
        },
        advice.to_owned(),
    )
}

fn outcome(round: &Round, ending: &str) -> String {
    let game = &round.play.game;
    let how = match game.status() {
        Status::Dead(cause) => format!(" {}", death(cause)),
        _ => round
            .play
            .against_par()
            .map(|par| format!(" {par}."))
            .unwrap_or_default(),
    };
    format!(
        "{ending}{how} Length {}, seed {}.",
        game.length(),
        game.seed()
    )
}

fn choices_at_end(round: &Round) -> String {
    let choices = match (round.mode(), round.play.next_level()) {
        (Mode::Replaying, _) => return "left: step back  r: again  q: quit".to_owned(),
        (_, Some(next)) => format!("n: next ({next})  r: again"),
        (Mode::Playing(Control::KeyByKey), _) => "z: undo  r: again".to_owned(),
        _ => "r: again".to_owned(),
    };
    choices + "  m: menu  q: quit"
}
