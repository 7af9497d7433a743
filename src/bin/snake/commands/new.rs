//! `snake new ROWS COLS`: a level that is ready to edit.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use snake::generate::{Kind, Piece, Request, generate};
use snake::grade::Grade;
use snake::{Food, Game, Rules};

use crate::audit::traps;
use crate::catalog::rule_flags::{RuleFlags, choice};
use crate::catalog::source::Source;
use crate::os::progress::ProgressLine;
use crate::os::seed::fresh_seed;
use crate::os::streams::{print, tell};
use crate::outcome::Outcome;
use crate::text::counted;
use snake::playout::in_words;

const EXAMPLE: &str = "as in `snake new 10 14` or `snake new 10x14`";

const GUIDE: &str = "\
# Cells: 0 empty, 1 the head (exactly one), 2 food, 3 wall
# Pieces: E exit, P plate, G gate; ^ v < > the body, pointing toward the head
# Options go on lines of their own. The first value is the default:
#   food: respawn | fixed     tail: solid | vacates     edges: solid | wrap
#   goal: N    length: N    seed: N    par: N
#   title: TEXT    author: TEXT    note: TEXT    hint: TEXT
";

#[derive(Debug, clap::Args)]
#[command(
    mut_arg("seed", |seed| seed.help("Repeats a result [default: a fresh seed, noted in the level]")),
    after_help = "\
Examples:
  snake new 10 14 --wall-cells 12 > arena.txt
  snake new 6x8 --puzzle --grade hard > puzzle.txt
  snake new 6 8 --puzzle --with body,exit,gate > pieces.txt"
)]
pub struct Args {
    /// The board's height, or its whole size, such as 10x14
    #[arg(value_parser = rows_or_size)]
    rows: RowsOrSize,
    /// The board's width
    #[arg(value_parser = side)]
    cols: Option<usize>,
    /// Scatter this much food
    #[arg(long, value_name = "N")]
    food_cells: Option<usize>,
    /// Scatter this many walls, leaving every free cell reachable
    #[arg(long, value_name = "N")]
    wall_cells: Option<usize>,
    /// Make a puzzle that takes thought, with its proven par
    #[arg(long)]
    puzzle: bool,
    /// Make the puzzle of this grade, with few ways to win in par
    #[arg(long, requires = "puzzle", ignore_case = true, value_parser = choice(Grade::ALL, Grade::name))]
    grade: Option<Grade>,
    /// Give the puzzle these pieces, with commas between them; each will matter
    #[arg(
        long,
        value_name = "LIST",
        requires = "puzzle",
        value_delimiter = ',',
        ignore_case = true,
        value_parser = choice(Piece::ALL, Piece::name)
    )]
    with: Vec<Piece>,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Debug, Clone, Copy)]
enum RowsOrSize {
    Rows(usize),
    Size(usize, usize),
}

impl Args {
    /// The board's rows and columns.
    fn size(&self) -> Result<(usize, usize)> {
        match (self.rows, self.cols) {
            (RowsOrSize::Rows(rows), Some(cols)) | (RowsOrSize::Size(rows, cols), None) => {
                Ok((rows, cols))
            }
            (RowsOrSize::Rows(_), None) => {
                bail!("the board's width is missing; give a size {EXAMPLE}")
            }
            (RowsOrSize::Size(..), Some(_)) => {
                bail!("the board's width is given twice; give a size {EXAMPLE}")
            }
        }
    }
}

fn rows_or_size(text: &str) -> Result<RowsOrSize, String> {
    match Source::size(text) {
        Some(Source::Size { rows, cols, .. }) => Ok(RowsOrSize::Size(rows, cols)),
        _ => side(text).map(RowsOrSize::Rows),
    }
}

fn side(text: &str) -> Result<usize, String> {
    text.parse()
        .map_err(|_| format!("expected a whole number, {EXAMPLE}"))
}

pub fn run(args: &Args) -> Result<Outcome> {
    ensure!(
        !args.puzzle || args.rules.food != Some(Food::Respawn),
        "a puzzle's food is fixed, so --puzzle cannot go with --food respawn"
    );
    let (rows, cols) = args.size()?;
    let mut request = Request::new(rows, cols);
    request.seed = args.rules.seed.unwrap_or_else(fresh_seed);
    request.food_cells = args.food_cells;
    request.wall_cells = args.wall_cells;
    request.grade = args.grade;
    request.pieces = args.with.clone();
    request.rules = args.rules.over(Rules::default());
    request.kind = if args.puzzle {
        Kind::Puzzle
    } else {
        Kind::Plain
    };

    // No time limit: the generator counts its own effort, so that a seed always gives one level.
    let progress = ProgressLine::start(Duration::MAX);
    let level = generate(&request, || progress.keep_going("trying layouts"))
        .context("cannot make this level")?;
    progress.wipe();
    print(format_args!(
        "{level}\n# Made by: {}\n{GUIDE}",
        command_for(args, (rows, cols), request.seed)
    ))?;
    let traps = traps(&Game::new(&level));
    if let Some(&first) = traps.first() {
        let count = counted(traps.len(), "dead end");
        let first = in_words(first);
        tell(format_args!(
            "warning: this arena has {count}, where food would be a trap; the first is at {first}"
        ));
    }
    Ok(Outcome::Done)
}

/// The command that makes the same level again.
fn command_for(args: &Args, (rows, cols): (usize, usize), seed: u64) -> String {
    let mut words = vec![format!("snake new {rows} {cols}")];
    if args.puzzle {
        words.push("--puzzle".to_owned());
    }
    if let Some(grade) = args.grade {
        words.push(format!("--grade {grade}"));
    }
    if !args.with.is_empty() {
        let names: Vec<&str> = args.with.iter().copied().map(Piece::name).collect();
        words.push(format!("--with {}", names.join(",")));
    }
    if let Some(count) = args.food_cells {
        words.push(format!("--food-cells {count}"));
    }
    if let Some(count) = args.wall_cells {
        words.push(format!("--wall-cells {count}"));
    }
    words.extend(args.rules.words());
    words.push(format!("--seed {seed}"));
    words.join(" ")
}
