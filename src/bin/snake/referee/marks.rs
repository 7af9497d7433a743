//! The results of a run: a line of JSON for each game, or a table with a row for each level.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;

use super::game::GameResult;
use super::schedule::Pairing;
use super::times::MoveTimes;
use super::verdict::End;
use crate::text::{aligned, printable};

/// A game's line of `--json`.
#[derive(Debug, Serialize)]
pub struct GameLine<'a> {
    level: &'a str,
    seed: u64,
    end: &'static str,
    cause: Option<&'static str>,
    score: u32,
    length: usize,
    moves: u64,
    par: Option<u64>,
    #[serde(flatten)]
    times: Option<TimeFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

#[derive(Debug, Serialize)]
struct TimeFields {
    mean_move_ms: Option<f64>,
    slowest_move_ms: Option<f64>,
}

impl<'a> GameLine<'a> {
    pub fn new(pairing: Pairing<'a>, result: &'a GameResult, shows_times: bool) -> Self {
        Self {
            level: &pairing.named.name,
            seed: pairing.seed,
            end: result.verdict.end.name(),
            cause: result.cause,
            score: result.score,
            length: result.length,
            moves: result.moves,
            par: pairing.named.level.par(),
            times: shows_times.then(|| TimeFields {
                mean_move_ms: result.times.mean_ms(),
                slowest_move_ms: result.times.slowest_ms(),
            }),
            message: result.message.as_deref(),
        }
    }
}

/// How well a game was played. The worse of two sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Lost { score: u32, moves: Reverse<u64> },
    Won { moves: Reverse<u64> },
    WonInPar,
}

impl Rank {
    pub fn of(pairing: Pairing<'_>, result: &GameResult) -> Self {
        let par = pairing.named.level.par();
        let is_in_par = par.is_some_and(|par| result.moves <= par);
        let moves = Reverse(result.moves);
        match result.verdict.end {
            End::Won if is_in_par => Self::WonInPar,
            End::Won => Self::Won { moves },
            _ => Self::Lost {
                score: result.score,
                moves,
            },
        }
    }
}

#[derive(Debug, Default)]
pub struct Marks<'a> {
    /// For each level that has a result, by its index: its first game, and the sums over all.
    levels: BTreeMap<usize, (Pairing<'a>, Sums)>,
    total: Sums,
    /// The first game in which the bot failed in each way, and its message.
    failures: BTreeMap<End, (Pairing<'a>, String)>,
}

impl<'a> Marks<'a> {
    pub fn add(&mut self, pairing: Pairing<'a>, result: &GameResult) {
        let par = pairing.named.level.par();
        let level = self.levels.entry(pairing.index);
        let (_, sums) = level.or_insert_with(|| (pairing, Sums::default()));
        sums.add(result, par);
        self.total.add(result, par);
        if let Some(message) = &result.message {
            let failure = self.failures.entry(result.verdict.end);
            failure.or_insert_with(|| (pairing, message.clone()));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.levels.is_empty()
    }

    pub fn wins(&self) -> u64 {
        self.total.wins()
    }

    /// The table, and an example of each way in which the bot failed.
    pub fn table(&self, shows_times: bool) -> String {
        let mut rows = vec![HEADING.map(str::to_owned)];
        for (pairing, sums) in self.levels.values() {
            let par = pairing.named.level.par().map(|par| par.to_string());
            rows.push(sums.row(&pairing.named.name, par));
        }
        if self.levels.len() > 1 {
            let par = self.total.mean_par_of_wins().map(|par| format!("{par:.1}"));
            rows.push(self.total.row("total", par));
        }
        if !shows_times {
            for row in &mut rows {
                // An empty column takes no room.
                row[TIME_COLUMNS].fill(String::new());
            }
        }

        let mut table = aligned(&rows).join("\n") + "\n";
        for (end, (pairing, message)) in &self.failures {
            let message = message.replace('\n', "\n  | ");
            table += &format!("\n{pairing}, {}: {message}\n", end.name());
        }
        table
    }
}

const HEADING: [&str; 8] = [
    "level",
    "games",
    "wins",
    "mean score",
    "moves of a win",
    "mean move",
    "slowest move",
    "other ends",
];
const TIME_COLUMNS: Range<usize> = 5..7;

/// The sums over the games of one row.
#[derive(Debug, Default)]
struct Sums {
    ends: BTreeMap<End, u64>,
    scores: f64,
    squared_scores: f64,
    moves_of_wins: f64,
    pars_of_wins: f64,
    wins_without_par: u64,
    times: MoveTimes,
}

impl Sums {
    fn add(&mut self, result: &GameResult, par: Option<u64>) {
        *self.ends.entry(result.verdict.end).or_default() += 1;
        self.scores += f64::from(result.score);
        self.squared_scores += f64::from(result.score).powi(2);
        self.times.merge(result.times);
        if result.verdict.end == End::Won {
            self.moves_of_wins += result.moves as f64;
            match par {
                Some(par) => self.pars_of_wins += par as f64,
                None => self.wins_without_par += 1,
            }
        }
    }

    fn games(&self) -> u64 {
        self.ends.values().sum()
    }

    fn wins(&self) -> u64 {
        self.ends.get(&End::Won).copied().unwrap_or(0)
    }

    /// `None` unless every win had a par, since it stands beside the mean moves of all the wins.
    fn mean_par_of_wins(&self) -> Option<f64> {
        let is_comparable = self.wins() > 0 && self.wins_without_par == 0;
        is_comparable.then(|| self.pars_of_wins / self.wins() as f64)
    }

    /// The cells under [`HEADING`].
    fn row(&self, name: &str, par: Option<String>) -> [String; 8] {
        let time = |ms: Option<f64>| ms.map_or("-".to_owned(), |ms| format!("{ms:.2} ms"));
        [
            printable(name),
            self.games().to_string(),
            self.wins().to_string(),
            self.mean_score(),
            self.moves_of_a_win(par),
            time(self.times.mean_ms()),
            time(self.times.slowest_ms()),
            self.other_ends(),
        ]
    }

    /// The mean, with its standard error if there are several games.
    fn mean_score(&self) -> String {
        let games = self.games() as f64;
        let mean = self.scores / games;
        if self.games() == 1 {
            return format!("{mean:.1}");
        }
        let variance = (self.squared_scores - mean * self.scores).max(0.0) / (games - 1.0);
        format!("{mean:.1} +/- {:.1}", (variance / games).sqrt())
    }

    fn moves_of_a_win(&self, par: Option<String>) -> String {
        let mean = match self.wins() {
            0 => "-".to_owned(),
            wins => format!("{:.1}", self.moves_of_wins / wins as f64),
        };
        match par {
            Some(par) => format!("{mean} (par {par})"),
            None => mean,
        }
    }

    fn other_ends(&self) -> String {
        let others = self.ends.iter().filter(|&(&end, _)| end != End::Won);
        let counts: Vec<String> = others
            .map(|(end, count)| format!("{count} {}", end.name()))
            .collect();
        counts.join(", ")
    }
}
