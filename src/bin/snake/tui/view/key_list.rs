//! The keys that work in each mode, for the panel and for the page behind `?`.

use super::canvas::{Canvas, Ink};
use crate::tui::Control;
use crate::tui::round::{Mode, Round};

#[derive(Debug, Clone, Copy)]
pub struct KeyNote {
    pub name: &'static str,
    pub brief: &'static str,
    full: &'static str,
}

const fn key(name: &'static str, brief: &'static str, full: &'static str) -> KeyNote {
    KeyNote { name, brief, full }
}

pub fn keys_of(round: &Round) -> Vec<KeyNote> {
    let steer = key("arrows", "steer", "steer; so do WASD and hjkl");
    let pause = key("space", "pause", "pause and resume");
    let speed = key("+ -", "speed", "go faster or slower");
    let tab = match round.mode() {
        Mode::Watching => key("tab", "take over", "take over from the autopilot"),
        _ if round.tab_hints() => key("tab", "hint", "get a hint; sets no best"),
        _ => key("tab", "autopilot", "let the autopilot play; sets no best"),
    };
    let menu = key("m", "menu", "go to the menu");
    let mut keys = match round.mode() {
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

pub fn draw_keys(round: &Round, canvas: &mut Canvas) {
    const WIDTH: usize = 44;
    let keys = keys_of(round);
    let (x, y) = (
        canvas.width.saturating_sub(WIDTH) / 2,
        canvas.height.saturating_sub(keys.len() + 4) / 2,
    );
    canvas.put(x, y, "Keys", Ink::Heading);
    for (line, key) in keys.iter().enumerate() {
        canvas.put(x, y + 2 + line, key.name, Ink::Snake);
        canvas.put(
            x + 8,
            y + 2 + line,
            if canvas.width < WIDTH {
                key.brief
            } else {
                key.full
            },
            Ink::Plain,
        );
    }
    canvas.put(x, y + keys.len() + 3, "Esc or Space goes back.", Ink::Faint);
}
