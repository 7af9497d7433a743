//! Counts the moves that the autopilot takes to fill a board.
//!
//! `cargo bench --bench autopilot` runs every board; `-- 30x30` runs those whose
//! name contains that. It fails if a game is not won.

use std::error::Error;
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::Instant;

use snake::{Edges, Game, Level, Rules, Status, autopilot};

/// Seeds from here on are kept for this benchmark: nothing is learned or tuned on them.
const FIRST_SEED: u64 = 7_000_000;

struct Board {
    rows: usize,
    cols: usize,
    edges: Edges,
    games: u64,
    /// The mean of `cell-variant` in twanvl/snake at ee180ed.
    record: Option<u32>,
}

const fn board(rows: usize, cols: usize, edges: Edges, games: u64, record: Option<u32>) -> Board {
    Board {
        rows,
        cols,
        edges,
        games,
        record,
    }
}

const BOARDS: [Board; 8] = [
    board(10, 10, Edges::Solid, 1000, Some(1_032)),
    board(20, 20, Edges::Solid, 100, Some(11_127)),
    board(30, 30, Edges::Solid, 50, Some(47_651)),
    board(20, 20, Edges::Wrap, 50, None),
    // No weights were learned on these.
    board(16, 24, Edges::Solid, 20, None),
    board(15, 20, Edges::Solid, 20, None),
    board(40, 40, Edges::Solid, 5, None),
    board(100, 100, Edges::Solid, 2, None),
];

impl Board {
    fn name(&self) -> String {
        let wrapped = if self.edges == Edges::Wrap {
            " wrapped"
        } else {
            ""
        };
        format!("{}x{}{wrapped}", self.rows, self.cols)
    }

    fn play(&self, seed: u64) -> Result<Game, Box<dyn Error>> {
        let mut rules = Rules::default();
        rules.edges = self.edges;
        let level = Level::open(self.rows, self.cols)?
            .with_rules(rules)?
            .with_seed(seed)?;
        let mut game = Game::new(&level);
        autopilot::play_until_stop(&mut game, |_, _| ControlFlow::Continue(()), || true);
        Ok(game)
    }

    /// Prints the board's line, and returns how many games were not won.
    fn measure(&self) -> Result<usize, Box<dyn Error>> {
        let start = Instant::now();
        let mut moves = Vec::new();
        let mut losses = 0;
        for seed in FIRST_SEED..FIRST_SEED + self.games {
            let game = self.play(seed)?;
            moves.push(game.moves() as f64);
            losses += usize::from(game.status() != Status::Won);
        }
        let games = self.games as f64;
        let seconds = start.elapsed().as_secs_f64() / games;
        let mean = moves.iter().sum::<f64>() / games;
        let squares = moves.iter().map(|count| (count - mean).powi(2));
        let variance = squares.sum::<f64>() / (games - 1.0);
        let error = (variance / games).sqrt();
        let record = match self.record {
            Some(record) => {
                let percent = 100.0 * (mean / f64::from(record) - 1.0);
                format!("{record} ({percent:+.1}%)")
            }
            None => "-".to_owned(),
        };
        let name = self.name();
        println!("{name:<14}{games:>6}{mean:>11.1}{error:>9.1}{losses:>8}{seconds:>9.3}  {record}");
        Ok(losses)
    }
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let filter = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    let filter = filter.unwrap_or_default();
    println!("board          games       mean    error  losses   s/game  public record");
    let mut losses = 0;
    for board in BOARDS.iter().filter(|board| board.name().contains(&filter)) {
        losses += board.measure()?;
    }
    Ok(if losses == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
