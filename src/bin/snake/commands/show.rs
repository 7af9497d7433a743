//! `snake show LEVEL`: a level as a clean file or as a code, and a pack as one file.

use std::path::PathBuf;

use anyhow::Result;
use snake::Level;
use snake::level::{Key, PackFile};

use crate::catalog::named::Named;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::os::streams::{Reader, print};
use crate::outcome::Outcome;
use crate::text::printable;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  snake show 13 > knot.txt          a built-in level as a file
  snake show game.txt --code        a saved game on one line, with its moves
  snake show my-levels > pack.txt   a folder as a pack in one file")]
pub struct Args {
    /// A level or a pack, or - for standard input
    level: PathBuf,
    /// Print each level as a code: one line, which every command takes as a LEVEL
    #[arg(long)]
    code: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let named = Named::find_or_input(&args.level, &args.rules)?;
    let pack = named.into_pack();
    let mut outcome = Outcome::Done;
    let mut is_first = true;
    for (index, source) in pack.levels().enumerate() {
        let level = match to_show(&source, pack.chapter_opened_by(index), &args.rules) {
            Ok(level) => level,
            Err(error) => {
                outcome = Outcome::report(error);
                continue;
            }
        };
        let text = if args.code {
            level.code() + "\n"
        } else if is_first {
            as_file(&level)
        } else {
            format!("{}\n{}", PackFile::DIVIDER, as_file(&level))
        };
        is_first = false;
        if print(text)? == Reader::Gone {
            break;
        }
    }
    Ok(outcome)
}

/// A saved game loses its mark. Its comments, which say who helped in it, are not printed, so
/// finishing it must set no best result.
fn to_show(source: &Source, opens_chapter: Option<&str>, flags: &RuleFlags) -> Result<Level> {
    let mut level = source.open(flags)?.warned().level().to_builder();
    level.clear_option(Key::Saved);
    if let Some(chapter) = opens_chapter {
        level.set_option(Key::Chapter, chapter)?;
    }
    Ok(level.build()?)
}

fn as_file(level: &Level) -> String {
    let text = level.to_string();
    text.lines().map(|line| printable(line) + "\n").collect()
}
