//! Measures the solver on seeded 15x15 boards with 15% random walls and no food in a blind alley.
//!
//! `cargo bench --bench solver` runs every row; `-- 20` runs only the one with 20 foods.

use std::time::{Duration, Instant};

use snake::solver::{Solution, Verdict, solve};
use snake::{Game, Level, Status};

const SIDE: usize = 15;
const CELLS: usize = SIDE * SIDE;
const BOARDS: u64 = 20;

/// How much food, and the time limit in seconds.
const ROWS: [(usize, u64); 3] = [(12, 1), (20, 10), (40, 2)];

fn main() {
    let chosen: Vec<usize> = std::env::args().filter_map(|a| a.parse().ok()).collect();
    println!("foods  limit  shortest  won  median time  longest time  mean gap  widest gap");
    for (foods, seconds) in ROWS {
        if chosen.is_empty() || chosen.contains(&foods) {
            measure(foods, Duration::from_secs(seconds));
        }
    }
}

fn measure(foods: usize, limit: Duration) {
    let mut times = Vec::new();
    let mut gaps = Vec::new();
    for seed in 0..BOARDS {
        let game = Game::new(&board(seed, foods));
        let start = Instant::now();
        let solution = solve(&game, |_| start.elapsed() < limit);
        times.push(start.elapsed());
        if matches!(solution.verdict, Verdict::Shortest | Verdict::Won) {
            assert!(wins(game, &solution), "board {seed} does not replay");
            gaps.push(solution.moves.len() - solution.lower_bound);
        }
    }
    times.sort();
    println!(
        "{foods:5}  {limit:5.0?}  {:8}  {:3}  {:11.1?}  {:12.1?}  {:8.1}  {:10}",
        gaps.iter().filter(|&&gap| gap == 0).count(),
        gaps.len(),
        times[times.len() / 2],
        times[times.len() - 1],
        gaps.iter().sum::<usize>() as f64 / gaps.len() as f64,
        gaps.iter().max().unwrap_or(&0),
    );
}

fn wins(mut game: Game, solution: &Solution) -> bool {
    let statuses = solution.moves.iter().map(|&way| game.go_ahead(way));
    statuses.last() == Some(Status::Won)
}

/// Walls fall anywhere. The head and the food fall on cells that are joined to each other
/// and remain when leaves are pruned. Nothing checks that the board can be won.
fn board(seed: u64, foods: usize) -> Level {
    let mut order: Vec<usize> = (0..CELLS).collect();
    order.sort_by_key(|&cell| scramble(seed * CELLS as u64 + cell as u64));
    let (walls, free) = order.split_at((CELLS * 15).div_ceil(100));
    let mut digits = ['0'; CELLS];
    for &cell in walls {
        digits[cell] = '3';
    }

    let mut open = digits.map(|digit| digit == '0');
    let is_leaf = |open: &[bool], cell: usize| open[cell] && neighbours(open, cell).len() < 2;
    while let Some(cell) = (0..CELLS).find(|&cell| is_leaf(&open, cell)) {
        open[cell] = false;
    }
    let mut regions = free.iter().map(|&cell| region(&open, cell));
    let main = regions.find(|cells| cells.len() > CELLS / 3);
    let main = main.expect("so few walls leave one large region");
    let places = free.iter().filter(|cell| main.contains(cell));
    for (index, &cell) in places.take(1 + foods).enumerate() {
        digits[cell] = if index == 0 { '1' } else { '2' };
    }
    let rows: Vec<String> = digits.chunks(SIDE).map(String::from_iter).collect();
    let text = format!("{SIDE} {SIDE}\n{}\nfood: fixed", rows.join("\n"));
    text.parse().expect("a valid level")
}

fn neighbours(open: &[bool], cell: usize) -> Vec<usize> {
    let apart = |to: usize| (to / SIDE).abs_diff(cell / SIDE) + (to % SIDE).abs_diff(cell % SIDE);
    (0..CELLS)
        .filter(|&to| open[to] && apart(to) == 1)
        .collect()
}

fn region(open: &[bool], start: usize) -> Vec<usize> {
    let mut cells = Vec::new();
    let mut unvisited = vec![start];
    while let Some(cell) = unvisited.pop() {
        if open[cell] && !cells.contains(&cell) {
            cells.push(cell);
            unvisited.extend(neighbours(open, cell));
        }
    }
    cells
}

/// Turns consecutive numbers into ones that look unrelated.
fn scramble(number: u64) -> u64 {
    (0..3).fold(number + 1, |x, _| {
        (x ^ x >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    })
}
