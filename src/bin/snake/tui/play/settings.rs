//! What the flags and the menu choose.

use std::time::Duration;

use super::pace::Difficulty;
use crate::tui::keys::Keymap;

/// What moves the snake while a person steers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Control {
    #[default]
    RealTime,
    KeyByKey,
}

/// Where the key that quits leads.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Exit {
    #[default]
    Quit,
    /// The game tries out a level for the editor.
    ToEditor,
    /// It is a replay, which the game or the menu has opened.
    Back,
}

/// How games are played.
#[derive(Debug, Clone, Copy, Default)]
pub struct Settings {
    /// A fixed pace, in place of the difficulty's rising one.
    pub tick: Option<Duration>,
    pub difficulty: Difficulty,
    pub control: Control,
    /// Whether the autopilot starts at the controls.
    pub watch: bool,
    pub bell: bool,
    pub keymap: Keymap,
    pub exit: Exit,
}
