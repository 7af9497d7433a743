//! Learns the autopilot's weights from scratch, and writes them to
//! `src/search/autopilot/fill/value/weights.txt`:
//!
//! ```sh
//! cargo run --release --features learn --example learn
//! ```

use std::error::Error;

use snake::Edges;
use snake::autopilot::learn::{Training, learn};

const FILE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/search/autopilot/fill/value/weights.txt"
);

const HEADER: &str = "\
# Written by `cargo run --release --features learn --example learn`.
# A table names its planner, and the edges and side of the board it was learned on.
# A row gives a feature's weight, in moves, for a board 0%, 10%, ... 100% full.
";

const fn training(
    planner: &'static str,
    edges: Edges,
    side: usize,
    rounds: usize,
    games: usize,
) -> Training {
    Training {
        planner,
        edges,
        side,
        rounds,
        games,
    }
}

const TRAININGS: [Training; 5] = [
    training("streets", Edges::Solid, 20, 5, 80),
    training("streets", Edges::Solid, 30, 5, 30),
    training("anneal", Edges::Solid, 10, 5, 300),
    training("anneal", Edges::Solid, 20, 5, 24),
    training("anneal", Edges::Wrap, 20, 5, 36),
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut text = HEADER.to_owned();
    for training in TRAININGS {
        eprintln!("{training:?}");
        let table = learn(training, |moves| eprintln!("  {moves:.0} moves a game"));
        text += "\n";
        text += &table.ok_or("a game of self-play was not won")?;
    }
    Ok(std::fs::write(FILE, text)?)
}
