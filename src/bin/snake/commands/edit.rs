//! `snake edit FILE`: the level editor.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::catalog::source::Source;
use crate::editor::{Editor, LevelFile};
use crate::outcome::Outcome;
use crate::tui::{self, ScreenFlags};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Keys: the arrows move; 0, 1, 2 and 3 paint an empty cell, the head, food and a
wall, and so does the mouse; E, P and G paint an exit, a plate and a gate; b
draws a body; Ctrl-S saves; q quits. The screen lists the rest.

Examples:
  snake edit mine.txt --size 6x8
  snake edit week1.txt/3            change one level of a pack
  snake edit 13                     start from a copy of built-in level 13")]
pub struct Args {
    /// The level or the pack to change or to make, or a built-in level or a code to copy
    file: PathBuf,
    /// The size of a new level [default: 7x9]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    size: Option<(usize, usize)>,
    #[command(flatten)]
    screen: ScreenFlags,
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    match Source::size(text) {
        Some(Source::Size { rows, cols, .. }) => Ok((rows, cols)),
        _ => Err("expected rows and columns, such as 7x9"),
    }
}

pub fn run(args: &Args) -> Result<Outcome> {
    let file = LevelFile::open(&args.file, args.size)?;
    ensure!(
        tui::is_possible(),
        "`snake edit` needs a terminal that can move its cursor; without one, use a text editor and `snake check`"
    );
    let mut editor = Editor::new(file, args.screen.keymap()?);
    let stopped = tui::run(&mut editor, args.screen.ascii);
    editor.close()?;
    stopped.map(|()| Outcome::Done)
}
