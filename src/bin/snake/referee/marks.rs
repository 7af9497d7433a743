//! The results of a run: a line of JSON for each game, or a table with a row for each level.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::game::{End, GameResult};
use super::schedule::Pairing;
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
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

impl<'a> GameLine<'a> {
    pub fn new(pairing: Pairing<'a>, result: &'a GameResult) -> Self {
        Self {
            level: &pairing.named.name,
            seed: pairing.seed,
            end: result.end.name(),
            cause: result.cause,
            score: result.score,
            length: result.length,
            moves: result.moves,
            par: pairing.named.level.par(),
            message: result.message.as_deref(),
        }
    }
}

/// The sums over one level's games.
#[derive(Debug, Default)]
struct LevelMarks {
    name: String,
    par: Option<u64>,
    ends: BTreeMap<End, u64>,
    scores: f64,
    squared_scores: f64,
    moves_of_wins: f64,
}

/// Lower is worse: a loss before a win, a low score before a high one, and a slow win before a
/// quick one.
type Rank = (bool, u32, Reverse<u64>);

#[derive(Debug, Default)]
pub struct Marks<'a> {
    levels: BTreeMap<usize, LevelMarks>,
    /// The first game in which the bot failed in each way, and its message.
    failures: BTreeMap<End, (Pairing<'a>, String)>,
    worst: Option<(Rank, Pairing<'a>)>,
    pub wins: u64,
}

impl<'a> Marks<'a> {
    pub fn add(&mut self, pairing: Pairing<'a>, result: &GameResult) {
        let (level, is_won) = (
            self.levels.entry(pairing.index).or_default(),
            result.end == End::Won,
        );
        (level.name, level.par) = (printable(&pairing.named.name), pairing.named.level.par());
        *level.ends.entry(result.end).or_default() += 1;
        level.scores += f64::from(result.score);
        level.squared_scores += f64::from(result.score).powi(2);
        if is_won {
            level.moves_of_wins += result.moves as f64;
            self.wins += 1;
        }
        if let Some(message) = &result.message {
            self.failures
                .entry(result.end)
                .or_insert((pairing, message.clone()));
        }
        let rank = (
            is_won,
            if is_won { 0 } else { result.score },
            Reverse(result.moves),
        );
        if self.worst.is_none_or(|(worst, _)| rank < worst) {
            self.worst = Some((rank, pairing));
        }
    }

    pub fn worst(&self) -> Option<Pairing<'a>> {
        self.worst.map(|(_, pairing)| pairing)
    }

    /// Whether the worst game was lost after at least one move.
    pub fn worst_can_be_replayed(&self) -> bool {
        matches!(self.worst, Some(((false, _, Reverse(1..)), _)))
    }

    /// The table, and an example of each way in which the bot failed.
    pub fn table(&self) -> String {
        let heading = [
            "level",
            "games",
            "wins",
            "mean score",
            "moves of a win",
            "other ends",
        ]
        .map(str::to_owned);
        let rows = Vec::from_iter(
            [heading]
                .into_iter()
                .chain(self.levels.values().map(LevelMarks::row)),
        );
        let mut table = aligned(&rows).join("\n") + "\n";
        for (end, (pairing, message)) in &self.failures {
            let (name, message) = (
                printable(&pairing.named.name),
                message.replace('\n', "\n  | "),
            );
            table += &format!(
                "\n{name}, seed {}, {}: {message}\n",
                pairing.seed,
                end.name()
            );
        }
        table
    }
}

impl LevelMarks {
    fn row(&self) -> [String; 6] {
        let (games, wins) = (
            self.ends.values().sum::<u64>(),
            self.ends.get(&End::Won).copied().unwrap_or(0),
        );
        let (count, mean) = (games as f64, self.scores / games as f64);
        let mut score = format!("{mean:.1}");
        if games > 1 {
            let variance = (self.squared_scores - mean * self.scores).max(0.0) / (count - 1.0);
            score += &format!(" +/- {:.1}", (variance / count).sqrt());
        }
        let mut moves = if wins > 0 {
            format!("{:.1}", self.moves_of_wins / wins as f64)
        } else {
            "-".to_owned()
        };
        moves.extend(self.par.map(|par| format!(" (par {par})")));
        let others = self.ends.iter().filter(|(end, _)| **end != End::Won);
        let others = Vec::from_iter(others.map(|(end, count)| format!("{count} {}", end.name())));
        [
            self.name.clone(),
            games.to_string(),
            wins.to_string(),
            score,
            moves,
            others.join(", "),
        ]
    }
}
