//! Measures how soon the solver decides seeded puzzles with a drawn body, an exit and gates.
//!
//! `cargo bench --bench pieces` runs both families, and `-- gates` only that one. `-- slow` also
//! prints each level that takes longer than its family's first limit.

mod families;
mod sketch;

use std::time::{Duration, Instant};

use snake::solver::{Solution, Verdict, solve};
use snake::{Game, Level, Status};

const BOARDS: u64 = 200;

/// Seeds from here on are kept for this benchmark: nothing is tuned on them.
const FIRST_SEED: u64 = 10_000_000;

/// A search that takes longer than this is stopped, and its level counts as undecided.
const TIME_LIMIT: Duration = Duration::from_secs(10);

struct Family {
    name: &'static str,
    draw: fn(u64) -> Level,
    /// The report says how many levels are decided within each of these.
    limits: [Duration; 2],
}

const FAMILIES: [Family; 2] = [
    Family {
        name: "mazes",
        draw: families::maze,
        limits: [Duration::from_millis(50), Duration::from_secs(1)],
    },
    Family {
        name: "gates",
        draw: families::gated,
        limits: [Duration::from_millis(100), Duration::from_secs(1)],
    },
];

fn main() {
    let words: Vec<String> = std::env::args().collect();
    let is_asked = |name: &str| words.iter().any(|word| word == name);
    let runs_all = !FAMILIES.iter().any(|family| is_asked(family.name));
    for family in &FAMILIES {
        if runs_all || is_asked(family.name) {
            measure(family, is_asked("slow"));
        }
    }
}

fn measure(family: &Family, prints_slow_levels: bool) {
    let mut shortest = 0;
    let mut refuted_at_sight = 0;
    let mut refuted_by_search = 0;
    let mut times = Vec::new();
    for seed in FIRST_SEED..FIRST_SEED + BOARDS {
        let level = (family.draw)(seed);
        let game = Game::new(&level);
        let start = Instant::now();
        let solution = solve(&game, |_| start.elapsed() < TIME_LIMIT);
        let time = start.elapsed();
        times.push(time);
        match (solution.verdict, solution.reason) {
            (Verdict::Shortest, _) => {
                assert!(wins(game, &solution), "board {seed} does not replay");
                shortest += 1;
            }
            (_, Some(_)) if solution.searched > 0 => refuted_by_search += 1,
            (_, Some(_)) => refuted_at_sight += 1,
            (_, None) => {}
        }
        if prints_slow_levels && time > family.limits[0] {
            println!("# seed {seed}: {:?} in {time:.0?}", solution.verdict);
            println!("{level}");
        }
    }
    times.sort();

    let undecided = BOARDS - shortest - refuted_at_sight - refuted_by_search;
    println!("{}, {BOARDS} boards", family.name);
    println!("  won in the fewest moves   {shortest}");
    println!("  refuted without a search  {refuted_at_sight}");
    println!("  refuted by search         {refuted_by_search}");
    println!("  undecided                 {undecided}");
    for limit in family.limits {
        let in_time = times.partition_point(|&time| time <= limit);
        println!("  decided within {limit:<10.0?} {in_time}");
    }
    println!("  median time               {:.1?}", times[times.len() / 2]);
    println!("  longest time              {:.1?}", times[times.len() - 1]);
}

fn wins(mut game: Game, solution: &Solution) -> bool {
    let made = game.go_along(&solution.moves);
    made == solution.moves.len() && game.status() == Status::Won
}
