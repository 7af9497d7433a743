//! `snake [LEVEL]`: the turn-based game.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use snake::autopilot::Autopilot;

use super::{Outcome, delivered, print, report};
use crate::catalog::diagnostic::{Refusal, Severity};
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::console::{Format, Host, Script, Stop, Terminal, TerminalInfo};
use crate::os::deadline::Deadline;
use crate::os::interruptible::Interruptible;
use crate::os::printable::printable;
use crate::os::save_file::{self, Saved};
use crate::os::score_file::ScoreFile;
use crate::os::{self, signals, tell};
use crate::playthrough::{Best, HINT_TIME, Playthrough, advice};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file, a built-in name or a size such as 20x30 [default: data.txt if there is one, else classic]
    level: Option<PathBuf>,
    /// Print only the last board and the closing lines
    #[arg(long)]
    quiet: bool,
    /// Print JSON Lines in place of all text
    #[arg(long)]
    json: bool,
    /// Exit with code 1 unless the game is won
    #[arg(long)]
    must_win: bool,
    /// Stop after move N, as if the input ended there
    #[arg(long, value_name = "N")]
    max_moves: Option<u64>,
    /// Make a warning about the level, or any word but a move, an error
    #[arg(long)]
    strict: bool,
    /// Save the game when it stops; only an earlier saved game is ever replaced
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

enum FrontEnd {
    Typed(Terminal),
    Piped(Script),
}

pub fn run(args: &Args) -> Result<Outcome> {
    let (mut play, front_end) = prepare(args)?;
    args.save.as_deref().map_or(Ok(()), save_file::probe)?;

    let typed = matches!(front_end, FrontEnd::Typed(_));
    let stopped = if args.save.is_some() || typed {
        let streams = Interruptible::start()?;
        front_end.play(&mut play, &streams, &streams)
    } else {
        front_end.play(&mut play, io::stdin().lock(), io::stdout().lock())
    };
    // First, so that the game is saved however it stopped.
    let saved = save_on_stop(&play, args.save.as_deref());
    match stopped {
        Ok(()) => {}
        // The terminal may be gone, which is then no news.
        Err(_) if signals::caught() && typed => {
            drop(print(format_args!("\n{}", play.closing_lines())))
        }
        Err(_) if signals::caught() => {}
        Err(Stop::Write(error)) => drop(delivered(Err(error))?),
        Err(error) => return Err(error.into()),
    }
    let must_win_failed = args.must_win && !play.is_won();
    Ok(saved.max(if must_win_failed {
        Outcome::No
    } else {
        Outcome::Done
    }))
}

fn prepare(args: &Args) -> Result<(Playthrough, FrontEnd)> {
    let source = Source::find_or_default(args.level.as_deref())?;
    let loaded = source.load(&args.rules)?;
    if args.strict && !loaded.warnings.is_empty() {
        let mut errors = source
            .document()
            .point_at_all(&loaded.warnings, Severity::Error);
        errors.push("note: --strict makes each warning an error".to_owned());
        return Err(Refusal(errors.join("\n")).into());
    }

    let at_terminal = os::at_terminal();
    let max_moves = args.max_moves.unwrap_or(u64::MAX);
    let typed = at_terminal && !(args.quiet || args.json || args.strict);
    if !typed {
        source.warn(&loaded);
    }
    let entry = source.entry(loaded);
    let play = if at_terminal {
        os::start_fresh(&entry)
    } else {
        entry.start()
    };
    let front_end = if typed {
        FrontEnd::Typed(Terminal {
            max_moves,
            notices: entry.notices,
        })
    } else {
        let format = if args.json {
            Format::Json
        } else {
            Format::Text
        };
        FrontEnd::Piped(Script {
            format,
            quiet: args.quiet,
            strict: args.strict,
            max_moves,
        })
    };
    Ok((play, front_end))
}

impl FrontEnd {
    fn play(self, play: &mut Playthrough, input: impl Read, out: impl Write) -> Result<(), Stop> {
        match self {
            Self::Typed(terminal) => {
                let mut host = SystemHost {
                    scores: ScoreFile::open(),
                    ..SystemHost::default()
                };
                terminal.play(play, &mut host, input, out)
            }
            Self::Piped(script) => script.play(play, &mut SystemHost::default(), input, out),
        }
    }
}

/// Does what `--save` asks for, and reports a failure.
pub fn save_on_stop(play: &Playthrough, path: Option<&Path>) -> Outcome {
    let Some(path) = path else {
        return Outcome::Done;
    };
    match save_file::save(play, path) {
        Ok(Saved::Written) => {}
        Ok(kept) => tell(format_args!("warning: {}", printable(&kept.describe(path)))),
        Err(error) => return report(&error),
    }
    Outcome::Done
}

/// The player's surroundings: files, scores and the terminal.
#[derive(Default)]
pub struct SystemHost {
    scores: ScoreFile,
    pilot: Autopilot,
}

impl Host for SystemHost {
    fn warn(&mut self, message: &str) {
        tell(format_args!("warning: {message}"));
    }

    fn hint(&mut self, play: &Playthrough) -> String {
        let deadline = Deadline::after(HINT_TIME);
        advice(&play.game, &mut self.pilot, || !deadline.has_passed())
    }

    fn save(&mut self, play: &Playthrough, path: &Path) -> String {
        printable(&match save_file::save(play, path) {
            Ok(saved) => saved.describe(path),
            Err(error) if path.starts_with("~") => format!("{error:#}; only a shell expands `~`"),
            Err(error) => format!("{error:#}"),
        })
    }

    fn best(&mut self, play: &Playthrough) -> Option<Best> {
        self.scores.best(play.game.level())
    }

    fn submit(&mut self, play: &Playthrough) -> Option<String> {
        self.scores.submit(play)
    }

    fn look(&self) -> TerminalInfo {
        let (width, height) = os::window_size();
        TerminalInfo {
            width,
            height,
            colour: os::colour_allowed(),
        }
    }
}
