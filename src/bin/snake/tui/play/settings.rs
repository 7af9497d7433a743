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
    /// Whether the game tries out a level for the editor, to which quitting goes back.
    pub is_trial: bool,
}
