//! The flags and the variables that every full-screen command takes.

use std::env;

use anyhow::{Result, anyhow};
use clap::builder::FalseyValueParser;

use super::keys::Keymap;
use crate::text::clipped;

/// The flags of every command that takes the full screen.
#[derive(Debug, Clone, Copy, clap::Args)]
pub struct ScreenFlags {
    /// Draw with ASCII alone, whatever the locale
    #[arg(long, env = "SNAKE_ASCII", value_parser = FalseyValueParser::new(), hide_env_values = true)]
    pub ascii: bool,
    /// Four more keys for up, left, down and right, such as zqsd [env: SNAKE_KEYS]
    #[arg(long, value_name = "LETTERS")]
    keys: Option<Keymap>,
}

impl ScreenFlags {
    /// The keys of `--keys`, or else of `SNAKE_KEYS`. clap is not given the variable, because a
    /// bad value would then stop the command even where it shows no screen.
    pub fn keymap(self) -> Result<Keymap> {
        if let Some(keymap) = self.keys {
            return Ok(keymap);
        }
        let letters = env::var_os("SNAKE_KEYS").unwrap_or_default();
        let letters = letters.to_string_lossy();
        letters.parse().map_err(|why| {
            let letters = clipped(&letters, 40);
            anyhow!("invalid value '{letters}' for SNAKE_KEYS: {why}")
        })
    }
}
