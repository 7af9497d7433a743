//! Measures the grader as the editor uses it, and the generator of graded puzzles.
//!
//! `cargo bench --bench grade` runs every part; `-- edits` runs only that one.

use std::fs;
use std::time::{Duration, Instant};

use snake::generate::{Piece, Request, generate, varied};
use snake::grade::{Analysis, Grade, IdleParts, Solved, analyse, seek_hardest_change};
use snake::solver::solve;
use snake::{Cell, Food, Game, Level, Position, Rules};

/// An edit that takes longer than this is stopped, and counts with this time.
const LIMIT: Duration = Duration::from_secs(1);

/// The time within which a puzzle with pieces is wanted.
const LIMIT_WITH_PIECES: Duration = Duration::from_secs(3);

/// The search's constants were chosen on seeds below 100.
const FIRST_SEED: u64 = 1000;

fn main() {
    let chosen: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let parts: [(&str, fn()); 5] = [
        ("edits", edits),
        ("changes", changes),
        ("generate", generating),
        ("pieces", generating_with_pieces),
        ("varied", generating_varied),
    ];
    for (name, run) in parts {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            run();
        }
    }
}

/// Every change of one cell in every numbered puzzle.
fn edits() {
    let mut solving = Vec::new();
    let mut grading = Vec::new();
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
    let mut first_offers = Vec::new();
    for (name, level) in puzzles() {
        let mut first_offer = None;
        let (time, change) = timed(|start| {
            let on_harder = |_: &_| _ = first_offer.get_or_insert(start.elapsed());
            seek_hardest_change(&level, on_harder, || true)
        });
        let undecided = change.map_or(0, |change| change.undecided);
        println!("{name:28} {time:8.1?}  {undecided} undecided");
        times.push(time);
        first_offers.push(first_offer.unwrap_or(time));
    }
    println!("the hardest change   {}", spread(times));
    println!("its first offer      {}", spread(first_offers));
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
        request.grade = Some(grade);
        request.rules = rules_from(rules);
        print!("{height}x{width} {grade:6} {rules:26} ");
        time_seeds(request, seeds, LIMIT);
    }
}

fn generating_with_pieces() {
    let all = &[Piece::Body, Piece::Exit, Piece::Gate][..];
    let rows = [
        (all, None),
        (all, Some(Grade::Hard)),
        (all, Some(Grade::Medium)),
        (all, Some(Grade::Easy)),
        (&[Piece::Body], None),
        (&[Piece::Exit], None),
        (&[Piece::Gate], None),
    ];
    for (pieces, grade) in rows {
        let mut request = Request::new(6, 8);
        request.pieces = pieces.to_vec();
        request.grade = grade;
        let names: Vec<&str> = pieces.iter().copied().map(Piece::name).collect();
        let grade = grade.map_or("any", Grade::name);
        print!("6x8 {grade:6} with {:15} ", names.join(","));
        time_seeds(request, 20, LIMIT_WITH_PIECES);
    }
}

fn generating_varied() {
    for &grade in Grade::ALL {
        let mut times = Vec::new();
        let mut analyses = Vec::new();
        for seed in FIRST_SEED..FIRST_SEED + 100 {
            let (time, level) = timed(|_| varied(grade, seed, || true).unwrap());
            times.push(time);
            analyses.push(checked(&level, Some(grade), true));
        }
        println!("varied {grade:6} {}; {}", spread(times), means(&analyses));
    }
}

/// Makes a puzzle for each seed, checks it with the solver, and prints the times.
fn time_seeds(mut request: Request, seeds: u64, limit: Duration) {
    let mut times = Vec::new();
    let mut analyses = Vec::new();
    for seed in FIRST_SEED..FIRST_SEED + seeds {
        request.seed = seed;
        let (time, Ok(level)) = timed(|_| generate(&request, || true)) else {
            continue;
        };
        times.push(time);
        analyses.push(checked(&level, request.grade, !request.pieces.is_empty()));
    }
    let quick = times.iter().filter(|&&time| time < limit).count();
    print!(
        "{} of {seeds} found, {quick} within {limit:?}; ",
        times.len()
    );
    println!("{}; {}", spread(times), means(&analyses));
}

/// The solver's analysis of a generated puzzle, which must be what was asked for.
fn checked(level: &Level, grade: Option<Grade>, has_pieces: bool) -> Analysis {
    let solved = Solved::new(level, |_| true);
    let analysis = solved.analyse(|| true);
    if grade.is_some() {
        assert_eq!(analysis.grade, grade);
    }
    if has_pieces {
        assert_eq!(solved.idle_parts(|| true), IdleParts::default());
    }
    analysis
}

/// How good the puzzles are, so that a gain in speed is seen beside what it costs.
fn means(analyses: &[Analysis]) -> String {
    let mean = |figure: fn(&Analysis) -> u64| {
        analyses.iter().map(figure).sum::<u64>() as f64 / analyses.len() as f64
    };
    let par = mean(|analysis| analysis.solution.moves.len() as u64);
    let detours = mean(|analysis| analysis.detours.unwrap().into());
    let ways = mean(|analysis| analysis.ways.unwrap());
    format!("mean par {par:.1}, detours {detours:.2}, ways {ways:.2}")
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
        let edited = builder.build().ok()?;
        (edited != *level).then_some(edited)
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

/// The rules that `options`, with commas between them, give a level.
fn rules_from(options: &str) -> Rules {
    let text = format!("2 3\n1 0 2\n0 0 0\n{}", options.replace(", ", "\n"));
    text.parse::<Level>().unwrap().rules()
}
