//! Learns the pilot's weights by self-play. A tool for maintainers, outside the
//! stable interface.

mod fit;
mod regression;
mod selfplay;

use std::fmt::Write;

use super::value::features::{self, SHAPE};
use super::value::weights::Table;
use crate::{Edges, Level, Rules};

/// Self-play uses seeds from here on, far from those of the benchmark.
const FIRST_SEED: u64 = 1 << 40;
/// A fit sees the games of this many rounds.
const ROUNDS_REMEMBERED: usize = 4;

/// One table to learn, and how long to practise for it.
#[derive(Clone, Copy, Debug)]
pub struct Training {
    /// The planner's name in the weights file.
    pub planner: &'static str,
    /// The edges of the board.
    pub edges: Edges,
    /// The side of the square board.
    pub side: usize,
    /// How often the weights are fitted anew.
    pub rounds: usize,
    /// The games played before each fit.
    pub games: usize,
}

/// Learns one table from scratch, and returns it as text for the weights file.
/// `report` is told the mean moves of each round. `None` if a game was not won.
pub fn learn(training: Training, mut report: impl FnMut(f64)) -> Option<String> {
    let level = Level::open(training.side, training.side).ok()?;
    let rules = Rules {
        edges: training.edges,
        ..Rules::default()
    };
    let level = level.with_rules(rules).ok()?;

    let mut table = Table::untrained(training.planner, training.edges, training.side);
    let mut seeds = FIRST_SEED..;
    let mut memory = Vec::new();
    for _ in 0..training.rounds {
        let play = |seed| selfplay::play(&level.clone().with_seed(seed).ok()?, &table);
        let mut games: Vec<_> = seeds
            .by_ref()
            .take(training.games)
            .map(play)
            .collect::<Option<_>>()?;
        let moves: f64 = games
            .iter()
            .flatten()
            .map(|sample| f64::from(sample.moves))
            .sum();
        report(moves / training.games as f64);

        fit::centre(&mut games);
        memory.append(&mut games);
        memory.drain(
            ..memory
                .len()
                .saturating_sub(ROUNDS_REMEMBERED * training.games),
        );
        fit::fit(&mut table, &memory);
    }
    write(&table).ok()
}

fn write(table: &Table) -> Result<String, std::fmt::Error> {
    let edges = if table.edges == Edges::Wrap {
        "wrap"
    } else {
        "solid"
    };
    let mut text = format!("table {} {edges} {}\n", table.planner, table.side);
    let names = features::names();
    for (kind, names) in [("value", &names[..]), ("guide", &names[..SHAPE])] {
        for (feature, name) in names.iter().enumerate() {
            write!(text, "{kind} {name:<24}")?;
            for weights in &table.fills {
                let row = if kind == "value" {
                    &weights.value[..]
                } else {
                    &weights.guide[..]
                };
                write!(text, " {:7.3}", row[feature])?;
            }
            writeln!(text)?;
        }
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::autopilot::value::weights::parse;

    #[test]
    fn a_lesson_writes_a_table_that_reads_back() {
        let training = Training {
            planner: "anneal",
            edges: Edges::Wrap,
            side: 6,
            rounds: 1,
            games: 20,
        };
        let tables = parse(&learn(training, |_| {}).unwrap()).unwrap();
        assert_eq!(
            (tables.len(), tables[0].edges, tables[0].side),
            (1, Edges::Wrap, 6)
        );
        assert_ne!(tables[0], Table::untrained("anneal", Edges::Wrap, 6));
    }
}
