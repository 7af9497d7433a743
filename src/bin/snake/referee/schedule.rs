//! Which games there are, and playing them on several threads with the results in order.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use snake::{Food, Level};

use super::game::{Broadcast, Referee, Report};
use crate::os::progress::ProgressLine;
use crate::text::{counted, printable};

/// How often the progress line is brought up to date while no game ends.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Debug, Clone)]
pub struct Seeds(pub RangeInclusive<u64>);

impl FromStr for Seeds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        match (first.parse(), last.trim_start_matches('=').parse()) {
            (Ok(first), Ok(last)) if first <= last => Ok(Self(first..=last)),
            _ => Err("expected one seed, or the first and the last, as in 1..100"),
        }
    }
}

/// A level, and the name that it has in the results.
#[derive(Debug)]
pub struct NamedLevel {
    pub name: String,
    pub level: Level,
}

/// One game to play.
#[derive(Debug, Clone, Copy)]
pub struct Pairing<'a> {
    /// The level's place among all the levels.
    pub index: usize,
    pub named: &'a NamedLevel,
    pub seed: u64,
}

/// The level and the seed, as in `meadow, seed 7`.
impl fmt::Display for Pairing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, seed {}", printable(&self.named.name), self.seed)
    }
}

/// Each level with each seed. A puzzle is played once, and so is a game that has begun, whose
/// seed cannot change.
pub fn pairings<'a>(
    levels: &'a [NamedLevel],
    seeds: &'a Seeds,
) -> impl Iterator<Item = Pairing<'a>> + Send {
    levels.iter().enumerate().flat_map(|(index, named)| {
        let level = &named.level;
        let seeds = if !level.moves().is_empty() {
            let own = level.seed().unwrap_or(0);
            own..=own
        } else if level.rules().food == Food::Fixed {
            let first = *seeds.0.start();
            first..=first
        } else {
            seeds.0.clone()
        };
        seeds.map(move |seed| Pairing { index, named, seed })
    })
}

/// A game that a thread has played.
struct Played<'a> {
    /// Its place among the pairings.
    order: usize,
    pairing: Pairing<'a>,
    report: Result<Report>,
}

/// Plays the pairings on `jobs` threads, and hands each report to `record` in the pairings' order.
/// If the run is stopped, the games that had begun are still recorded.
pub fn play_all<'a>(
    referee: &Referee,
    pairings: impl Iterator<Item = Pairing<'a>> + Send,
    jobs: usize,
    audience: Option<SyncSender<Broadcast>>,
    record: impl FnMut(Pairing<'a>, Report, &ProgressLine) -> Result<()>,
) -> Result<()> {
    let queue = Mutex::new(pairings.enumerate());
    let next_game = || {
        if referee.has_stopped() {
            return None;
        }
        queue.lock().ok()?.next()
    };
    let play = |pairing: Pairing<'a>| {
        let level = pairing.named.level.clone().with_seed(pairing.seed)?;
        referee.play(&pairing.named.name, &level, audience.as_ref())
    };
    let work = |sender: SyncSender<Played<'a>>| {
        while let Some((order, pairing)) = next_game() {
            let report = play(pairing);
            // Nobody listens after an error, and by then the referee is about to stop.
            let _ = sender.send(Played {
                order,
                pairing,
                report,
            });
        }
    };
    thread::scope(|scope| {
        let (sender, games) = mpsc::sync_channel(jobs);
        let run = || {
            for sender in vec![sender; jobs] {
                thread::Builder::new().spawn_scoped(scope, || work(sender))?;
            }
            record_in_order(games, audience.is_none(), record)
        };
        run().inspect_err(|_| referee.stop())
    })
}

/// Hands `games` to `record` until every thread has ended. A game that ends early waits its turn.
fn record_in_order<'a>(
    games: Receiver<Played<'a>>,
    shows_progress: bool,
    mut record: impl FnMut(Pairing<'a>, Report, &ProgressLine) -> Result<()>,
) -> Result<()> {
    let progress = ProgressLine::start(Duration::MAX);
    let mut waiting = BTreeMap::new();
    let mut recorded = 0;
    loop {
        match games.recv_timeout(PROGRESS_INTERVAL) {
            Ok(game) => {
                waiting.insert(game.order, (game.pairing, game.report?));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        while let Some((pairing, report)) = waiting.remove(&recorded) {
            record(pairing, report, &progress)?;
            recorded += 1;
        }
        if shows_progress {
            let played = counted(recorded + waiting.len(), "game");
            progress.keep_going(format_args!("{played} played"));
        }
    }
}
