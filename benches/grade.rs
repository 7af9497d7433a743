//! Measures the grader as the editor uses it, and the generator of graded puzzles.
//!
//! `cargo bench --bench grade` runs every part; `-- edits` runs only that one.

use std::fs;
use std::time::{Duration, Instant};

use snake::generate::{Request, generate};
use snake::grade::{Grade, analyse, hardest_change};
use snake::solver::solve;
use snake::{Cell, Food, Game, Level, Position};

/// An edit that takes longer than this is stopped, and counts with this time.
const LIMIT: Duration = Duration::from_secs(1);

fn main() {
    let chosen: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let parts: [(&str, fn()); 3] = [
        ("edits", edits),
        ("changes", changes),
        ("generate", generating),
    ];
    for (name, run) in parts {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            run();
        }
    }
}

/// Every change of one cell in every built-in puzzle.
fn edits() {
    let (mut solving, mut grading) = (Vec::new(), Vec::new());
    for (_, level) in puzzles() {
        for game in edits_of(&level).map(|level| Game::new(&level)) {
            solving.push(timed(|start| solve(&game, |_| start.elapsed() < LIMIT)).0);
            grading.push(timed(|start| analyse(&game, || start.elapsed() < LIMIT)).0);
        }
    }
    println!("{} edits", solving.len());
    println!("verdict and par      {}", spread(solving));
    println!("with ways and grade  {}", spread(grading));
}

fn changes() {
    let mut times = Vec::new();
    for (name, level) in puzzles() {
        let (time, change) = timed(|_| hardest_change(&level, || true));
        let undecided = change.map_or(0, |change| change.undecided);
        println!("{name:28} {time:8.1?}  {undecided} undecided");
        times.push(time);
    }
    println!("the hardest change   {}", spread(times));
}

/// Each row is a size, a grade, rules, and how many seeds to try.
fn generating() {
    let rows = [
        ((6, 8), Grade::Hard, "", 100),
        ((6, 8), Grade::Medium, "", 20),
        ((6, 8), Grade::Easy, "", 20),
        ((6, 8), Grade::Hard, "edges: wrap, tail: vacates", 20),
        ((6, 8), Grade::Hard, "goal: 5, length: 4", 20),
        ((4, 5), Grade::Hard, "", 20),
        ((10, 14), Grade::Hard, "", 20),
    ];
    for ((height, width), grade, rules, seeds) in rows {
        let mut request = Request::new(height, width);
        (request.grade, request.rules) = (Some(grade), rules.parse().unwrap());
        let mut times = Vec::new();
        // The search's constants were chosen on seeds below 100.
        for seed in 1000..1000 + seeds {
            request.seed = seed;
            if let (time, Ok(level)) = timed(|_| generate(&request, || true)) {
                assert_eq!(analyse(&Game::new(&level), || true).grade, Some(grade));
                times.push(time);
            }
        }
        let (found, quick) = (
            times.len(),
            times.iter().filter(|&&time| time < LIMIT).count(),
        );
        print!("{height}x{width} {grade:6} {rules:26} {found} of {seeds} found, ");
        println!("{quick} within {LIMIT:?}; {}", spread(times));
    }
}

fn puzzles() -> Vec<(String, Level)> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap();
    let mut puzzles = Vec::new();
    for file in folder.map(Result::unwrap) {
        if file.path().is_dir() {
            continue;
        }
        let level: Level = fs::read_to_string(file.path()).unwrap().parse().unwrap();
        if level.rules().food == Food::Fixed {
            puzzles.push((file.file_name().to_string_lossy().into_owned(), level));
        }
    }
    puzzles.sort_by(|one, other| one.0.cmp(&other.0));
    puzzles
}

fn edits_of(level: &Level) -> impl Iterator<Item = Level> {
    let cols = level.board().cols();
    let edit = move |index: usize, cell| {
        let mut builder = level.to_builder();
        builder
            .set_cell(Position::new(index / cols, index % cols), cell)
            .ok()?;
        builder.build().ok().filter(|edited| edited != level)
    };
    let cells = [Cell::Empty, Cell::Snake, Cell::Food, Cell::Wall];
    (0..level.board().rows() * cols)
        .flat_map(move |index| cells.into_iter().filter_map(move |cell| edit(index, cell)))
}

fn timed<T>(run: impl FnOnce(Instant) -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = run(start);
    (start.elapsed(), result)
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, high, longest] =
        [50, 90, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    format!("median {median:.1?}, 90% within {high:.1?}, longest {longest:.1?}")
}
