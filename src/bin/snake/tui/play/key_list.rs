//! The keys that work in each mode, for the panel and for the page behind `?`.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use super::game::{Control, LiveGame, Mode};
use crate::tui::style;

#[derive(Debug, Clone, Copy)]
pub struct KeyNote {
    pub name: &'static str,
    pub brief: &'static str,
    full: &'static str,
}

const fn key(name: &'static str, brief: &'static str, full: &'static str) -> KeyNote {
    KeyNote { name, brief, full }
}

pub fn keys_of(game: &LiveGame) -> Vec<KeyNote> {
    let steer = key("arrows", "steer", "steer; so do WASD and hjkl");
    let pause = key("space", "pause", "pause and resume");
    let speed = key("+ -", "speed", "go faster or slower");
    let tab = match game.mode {
        Mode::Watching => key("tab", "take over", "take over from the autopilot"),
        _ if game.tab_hints() => key("tab", "hint", "get a hint; sets no best"),
        _ => key("tab", "autopilot", "let the autopilot play; sets no best"),
    };
    let menu = key("m", "menu", "go to the menu");
    let mut keys = match game.mode {
        Mode::Playing(Control::RealTime) => vec![steer, pause, speed, tab, menu],
        Mode::Playing(Control::KeyByKey) => vec![steer, key("z", "undo", "undo a move"), tab, menu],
        Mode::Watching => vec![pause, speed, tab, menu],
        Mode::Replaying => vec![
            key("arrows", "step", "step back (left) or forward (right)"),
            pause,
            speed,
        ],
    };
    keys.extend([
        key("r", "restart", "restart with the same seed"),
        key("?", "keys", "list the keys"),
        key("q", "quit", "quit; in a game, so does Esc"),
    ]);
    keys
}

pub fn draw_keys(game: &LiveGame, frame: &mut Buffer) {
    let is_narrow = frame.area.width < 44;
    let line = |key: KeyNote| {
        let name = Span::styled(format!("{:<8}", key.name), style::SNAKE);
        name + Span::raw(if is_narrow { key.brief } else { key.full })
    };
    let mut lines = vec![Line::styled("Keys", style::HEADING), Line::default()];
    lines.extend(keys_of(game).into_iter().map(line));
    lines.extend([
        Line::default(),
        Line::styled("Esc or Space goes back.", style::FAINT),
    ]);
    style::draw_centred(lines.into(), frame.area, frame);
}
