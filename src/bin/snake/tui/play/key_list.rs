//! The keys that work in each mode, for the panel and for the page behind `?`.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use snake::playthrough::Series;

use super::game::{LiveGame, Mode, WayToMenu};
use super::settings::Control;
use super::story;
use crate::tui::keys::{Intent, Keymap};
use crate::tui::style;

const WIDEST_PAGE: u16 = 76;
/// The narrowest page that has room for each key's effect in full.
const NARROWEST_IN_FULL: u16 = 58;

/// A key, its effect in a word or two, and its effect in full.
pub struct KeyHelp {
    pub name: String,
    pub brief: &'static str,
    full: String,
}

impl KeyHelp {
    pub fn new(name: &str, brief: &'static str, full: &str) -> Self {
        Self {
            name: name.to_owned(),
            brief,
            full: full.to_owned(),
        }
    }
}

pub fn keys_of(game: &LiveGame) -> Vec<KeyHelp> {
    let keymap = game.settings.keymap;
    let key = |intent, brief, full| KeyHelp::new(&keymap.name(intent), brief, full);
    let steering = format!("steer; so do {}", keymap.steering_letters());
    let steer = KeyHelp::new("arrows", "steer", &steering);
    let pause = key(Intent::Pause, "pause", "pause and resume");
    let speed_keys = [Intent::Faster, Intent::Slower].map(|intent| keymap.name(intent));
    let speed = KeyHelp::new(&speed_keys.join(" "), "speed", "go faster or slower");
    let tab = match game.mode {
        Mode::Watching => key(Intent::Tab, "take over", "take over from the autopilot"),
        _ if game.tab_hints() => key(
            Intent::Tab,
            "hint",
            "get a hint; one that names a move counts as help",
        ),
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
            KeyHelp::new("arrows", "step", "step back (left) or forward (right)"),
            KeyHelp::new("Home End", "jump", "jump to the start or the end"),
            pause,
            speed,
        ],
    };
    match game.way_to_menu {
        Some(WayToMenu::MenuKey) => keys.push(key(Intent::Menu, "menu", "go to the menu")),
        Some(WayToMenu::MenuKeyOrEsc) => {
            let full = format!("go back to the menu; so does {}", keymap.name(Intent::Menu));
            keys.push(KeyHelp::new(&keymap.name(Intent::Escape), "menu", &full));
        }
        None => {}
    }
    if game.has_menu() && matches!(game.play.view().entry().series(), Some(Series::Random(_))) {
        keys.push(key(
            Intent::Next,
            "another",
            "give this puzzle up, and get another",
        ));
    }
    keys.extend([
        key(
            Intent::Restart,
            "restart",
            "start again, with the same food",
        ),
        key(Intent::Help, "keys", "list the keys"),
        key(Intent::Quit, game.way_out(), game.way_out()),
    ]);
    keys
}

/// The keys, and the level's rules, note and hint, which the board may have left no room for.
pub fn draw(game: &LiveGame, frame: &mut Buffer) {
    let width = frame.area.width.min(WIDEST_PAGE);
    let mut rest = vec![
        Line::styled("Esc or Space goes back.", style::FAINT),
        Line::default(),
    ];
    rest.extend(story::lines_in_full(game.play.view(), width));
    if let Some(hint) = story::hint(game.play.view()) {
        rest.extend(style::paragraph(&hint, style::ALERT, width));
    }

    let mut keys = keys_of(game);
    if game.has_menu() {
        keys.extend(keys_for_results(game.settings.keymap));
    }
    draw_page(&keys, rest, frame);
}

/// The keys that the game and the menu share. The panel has no room for them.
pub fn keys_for_results(keymap: Keymap) -> [KeyHelp; 3] {
    let key = |intent, brief, full| KeyHelp::new(&keymap.name(intent), brief, full);
    [
        key(
            Intent::Replay,
            "replay",
            "replay this game, or your best win",
        ),
        key(
            Intent::Share,
            "share",
            "copy the result and the level as one line",
        ),
        key(Intent::Daily, "daily", "play today's puzzle"),
    ]
}

/// A page of `keys`, with the lines `rest` below them.
pub fn draw_page(keys: &[KeyHelp], rest: Vec<Line<'static>>, frame: &mut Buffer) {
    let width = frame.area.width.min(WIDEST_PAGE);
    let mut lines = in_full(keys);
    if width < NARROWEST_IN_FULL || lines.len() + rest.len() > frame.area.height.into() {
        lines = in_brief(keys, width);
    }
    lines.extend(rest);
    style::draw_centred(lines.into(), frame.area, frame);
}

/// A heading, and a line for each key.
fn in_full(keys: &[KeyHelp]) -> Vec<Line<'static>> {
    let mut lines = vec![Line::styled("Keys", style::HEADING)];
    for key in keys {
        let name = Span::styled(format!("{:<10}", key.name), style::SNAKE);
        lines.push(name + Span::raw(key.full.clone()));
    }
    lines
}

/// One paragraph for all the keys, which leaves a small window more lines for the story.
fn in_brief(keys: &[KeyHelp], width: u16) -> Vec<Line<'static>> {
    let pair = |key: &KeyHelp| format!("{}: {}", key.name, key.brief);
    let pairs: Vec<String> = keys.iter().map(pair).collect();
    style::paragraph(&pairs.join("  "), style::PLAIN, width)
}
