//! Which games there are, and playing them on several threads with the results in order.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use snake::{Food, Level};

use super::game::{Broadcast, GameResult, Referee};
use crate::os::progress::ProgressLine;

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

/// A level under the argument that names it.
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

/// Each level with each seed. A puzzle is played once, and so is a game that has begun, whose
/// seed cannot change.
pub fn pairings<'a>(
    levels: &'a [NamedLevel],
    seeds: &'a Seeds,
) -> impl Iterator<Item = Pairing<'a>> + Send {
    levels.iter().enumerate().flat_map(|(index, named)| {
        let (level, first) = (&named.level, *seeds.0.start());
        let seeds = match level.seed().unwrap_or(0) {
            own if !level.moves().is_empty() => own..=own,
            _ if level.rules().food == Food::Fixed => first..=first,
            _ => seeds.0.clone(),
        };
        seeds.map(move |seed| Pairing { index, named, seed })
    })
}

/// Plays the pairings on `jobs` threads, and hands each result to `record` in the pairings' order.
/// If the run is stopped, the games that had ended are still recorded.
pub fn play_all<'a>(
    referee: &Referee,
    pairings: impl Iterator<Item = Pairing<'a>> + Send,
    jobs: usize,
    audience: Option<SyncSender<Broadcast>>,
    mut record: impl FnMut(Pairing<'a>, GameResult, &ProgressLine) -> Result<()>,
) -> Result<()> {
    let queue = Mutex::new((0_u64..).zip(pairings));
    let play_some = |results: SyncSender<_>| {
        let next = || queue.lock().ok()?.next().filter(|_| !referee.has_stopped());
        while let Some((order, pairing)) = next() {
            let NamedLevel { name, level } = pairing.named;
            let level = level
                .clone()
                .with_seed(pairing.seed)
                .map_err(anyhow::Error::from);
            let result = level.and_then(|level| referee.play(name, &level, audience.as_ref()));
            let _ = results.send((order, pairing, result));
        }
    };
    thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(jobs);
        let run = || {
            for sender in vec![sender; jobs] {
                thread::Builder::new().spawn_scoped(scope, || play_some(sender))?;
            }
            let (progress, mut early, mut due) =
                (ProgressLine::start(Duration::MAX), BTreeMap::new(), 0);
            loop {
                match results.recv_timeout(Duration::from_millis(100)) {
                    Ok((order, pairing, result)) => {
                        early.extend(result?.map(|result| (order, (pairing, result))))
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                while let Some((pairing, result)) = early.remove(&due) {
                    record(pairing, result, &progress)?;
                    due += 1;
                }
                if audience.is_none() {
                    progress.keep_going(format_args!("{} games played", due + early.len() as u64));
                }
            }
            drop(results);
            early
                .into_values()
                .try_for_each(|(pairing, result)| record(pairing, result, &progress))
        };
        run().inspect_err(|_| referee.stop())
    })
}
