//! Learns the pilot's weights by self-play. A tool for maintainers, outside the stable interface.

mod fit;
mod regression;
mod selfplay;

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

/// Learns one table from scratch, and returns it as text for the weights file. `report` is told the
/// mean moves of each round. `None` if a game was not won.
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
        let games = seeds.by_ref().take(training.games).map(play);
        let mut games: Vec<_> = games.collect::<Option<_>>()?;
        let samples = games.iter().flatten();
        let moves: f64 = samples.map(|sample| f64::from(sample.moves)).sum();
        report(moves / training.games as f64);

        fit::centre(&mut games);
        memory.append(&mut games);
        let kept = ROUNDS_REMEMBERED * training.games;
        memory.drain(..memory.len().saturating_sub(kept));
        fit::fit(&mut table, &memory);
    }
    write(table)
}

fn write(mut table: Table) -> Option<String> {
    let mut text = format!("table {} {} {}\n", table.planner, table.edges, table.side);
    let names = features::names();
    for (kind, names) in [("value", &names[..]), ("guide", &names[..SHAPE])] {
        for (feature, name) in names.iter().enumerate() {
            text += &format!("{kind} {name:<24}");
            for weights in &mut table.fills {
                text += &format!(" {:7.3}", weights.row(kind)?[feature]);
            }
            text.push('\n');
        }
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::autopilot::fill::value::weights::parse;

    #[test]
    fn training_writes_a_table_that_reads_back() {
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
