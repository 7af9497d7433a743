//! The keys that work in each mode, for the panel and for the page behind `?`.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use super::game::{LiveGame, Mode};
use super::settings::Control;
use crate::tui::keys::Intent;
use crate::tui::style;

/// Each key's name, its effect in a word, and its effect in full.
pub fn keys_of(game: &LiveGame) -> Vec<[String; 3]> {
    let keymap = game.settings.keymap;
    let note = |name: &str, brief: &str, full: &str| [name, brief, full].map(str::to_owned);
    let key = |key, brief, full| note(&keymap.name(key), brief, full);
    let steer = note(
        "arrows",
        "steer",
        &format!("steer; so do {}", keymap.steering_letters()),
    );
    let pause = key(Intent::Pause, "pause", "pause and resume");
    let speed = [Intent::Faster, Intent::Slower].map(|key| keymap.name(key));
    let speed = note(&speed.join(" "), "speed", "go faster or slower");
    let tab = match game.mode {
        Mode::Watching => key(Intent::Tab, "take over", "take over from the autopilot"),
        _ if game.tab_hints() => key(Intent::Tab, "hint", "get a hint; sets no best"),
        _ => key(
            Intent::Tab,
            "autopilot",
            "let the autopilot play; sets no best",
        ),
    };
    let mut keys = match game.mode {
        Mode::Playing(Control::RealTime) => vec![steer, pause, speed, tab],
        Mode::Playing(Control::KeyByKey) => vec![
            steer,
            key(Intent::Undo, "undo", "undo a move"),
            key(Intent::Redo, "redo", "redo a move, also after a restart"),
            tab,
        ],
        Mode::Watching => vec![pause, speed, tab],
        Mode::Replaying => vec![
            note("arrows", "step", "step back (left) or forward (right)"),
            note("Home End", "jump", "jump to the start or the end"),
            pause,
            speed,
        ],
    };
    keys.extend(
        game.has_menu()
            .then(|| key(Intent::Menu, "menu", "go to the menu")),
    );
    keys.extend([
        key(Intent::Restart, "restart", "restart with the same seed"),
        key(Intent::Help, "keys", "list the keys"),
        key(Intent::Quit, game.way_out(), game.way_out()),
    ]);
    keys
}

/// The keys, and the level's rules and note, which the board may have left no room for.
pub fn draw_keys(game: &LiveGame, frame: &mut Buffer) {
    let width = frame.area.width.min(60);
    let line = |[name, brief, full]: [String; 3]| {
        Span::styled(format!("{name:<10}"), style::SNAKE)
            + Span::raw(if width < 46 { brief } else { full })
    };
    let mut lines = vec![Line::styled("Keys", style::HEADING), Line::default()];
    lines.extend(keys_of(game).into_iter().map(line));
    lines.extend([
        Line::styled("Esc or Space goes back.", style::FAINT),
        Line::default(),
    ]);
    for text in [game.play.attempt.briefing(), game.play.attempt.note()] {
        lines.extend(style::paragraph(&text, style::PLAIN, width));
    }
    style::draw_centred(lines.into(), frame.area, frame);
}
