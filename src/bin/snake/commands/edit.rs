//! `snake edit FILE`: the level editor.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::catalog::source::Source;
use crate::os::streams::tell;
use crate::outcome::Outcome;
use crate::text::printable;
use crate::tui::{self, Editor, LevelFile, ScreenFlags};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Keys: the arrows move; 0, 1, 2 and 3 paint an empty cell, the head, food and a wall, and so does
the mouse; Ctrl-S saves; q quits. The screen lists the rest.

Example:
  snake edit mine.txt --size 6x8")]
pub struct Args {
    /// The level to change, or to make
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
    let mut editor = Editor::new(file, args.screen.keys);
    let stopped = tui::run(&mut editor, args.screen.ascii);
    if let Some(recovery) = editor.keep_unsaved_work()? {
        tell(format_args!(
            "The unsaved work is kept in {}",
            printable(&recovery.to_string_lossy())
        ));
    }
    stopped.map(|()| Outcome::Done)
}
