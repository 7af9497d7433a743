//! Holds every file in `levels/` to what a built-in level promises.

use std::fs;
use std::path::Path;

use snake::grade::Grade::{self, Easy, Hard, Medium};
use snake::grade::{analyse, idle_rules};
use snake::solver::{Solution, Verdict, solve};
use snake::{Cell, Direction, Edges, Food, Game, Level, Position, Rules, Status, Tail};

/// Every puzzle, in order: its name, par, ways, grade and detours.
const PUZZLES: &[(&str, u64, u64, Grade, u32)] = &[
    ("01-first-bite", 9, 8, Easy, 0),
    ("02-no-way-back", 9, 10, Easy, 0),
    ("03-not-the-nearest", 18, 1, Easy, 0),
    ("04-dessert", 14, 2, Medium, 0),
    ("05-pick-and-choose", 16, 2, Easy, 0),
    ("06-through-the-edge", 13, 50, Easy, 0),
    ("07-in-your-own-way", 20, 4, Easy, 0),
    ("08-pantry", 27, 8, Medium, 0),
    ("09-about-turn", 17, 12, Medium, 0),
    ("10-tail-chaser", 27, 8, Medium, 0),
    ("11-clean-plate", 27, 141, Medium, 0),
    ("12-cloverleaf", 24, 16, Easy, 0),
    ("13-knot", 17, 3, Medium, 0),
    ("14-back-streets", 51, 16, Medium, 0),
    ("15-grand-tour", 67, 8, Medium, 0),
    ("16-orchard", 24, 1, Medium, 0),
    ("17-trapdoors", 32, 1, Medium, 0),
    ("18-valentine", 36, 1, Medium, 0),
    ("19-spectacles", 26, 4, Medium, 0),
    ("20-wings", 19, 2, Hard, 1),
    ("21-latchkey", 23, 2, Hard, 1),
    ("22-revolving-door", 27, 2, Hard, 1),
    ("23-barbell", 22, 1, Hard, 1),
    ("24-keyhole", 26, 2, Hard, 1),
    ("25-anchor", 31, 2, Hard, 1),
    ("26-trident", 27, 2, Hard, 1),
    ("27-python", 43, 1, Hard, 1),
    ("28-fir-tree", 22, 2, Hard, 2),
    ("29-belt", 22, 2, Hard, 2),
    ("30-lantern", 26, 1, Hard, 2),
    ("31-crown", 28, 2, Hard, 2),
    ("32-millstone", 30, 1, Hard, 2),
    ("33-turnstile", 32, 2, Hard, 2),
    ("34-chain", 34, 2, Hard, 2),
    ("35-chimney", 44, 4, Hard, 2),
    ("36-four-corners", 30, 4, Hard, 3),
    ("37-crab", 35, 4, Hard, 3),
    ("38-puppet", 39, 4, Hard, 3),
    ("39-cloisters", 49, 2, Hard, 3),
];

/// The first of the puzzles that come after the lessons.
const FIRST_CHALLENGE: usize = 16;

/// Few enough positions for a hint to prove the par in the time that it has.
const MOST_POSITIONS: u64 = 1_000_000;

/// Each level's name and content. Loading them checks that the loader has nothing to say about any.
fn levels() -> Vec<(String, Level)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let load = |entry: fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let text = fs::read_to_string(entry.path()).unwrap();
        let loaded = Level::load(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(loaded.warnings.is_empty(), "{name} draws a warning");
        assert!(loaded.ignored.is_empty(), "{name} has an ignored line");
        assert!(loaded.remarks.is_empty(), "{name} draws a remark");
        (name, loaded.level)
    };
    let entries = fs::read_dir(folder).unwrap();
    let files = entries
        .map(Result::unwrap)
        .filter(|entry| entry.path().is_file());
    let mut levels: Vec<_> = files.map(load).collect();
    levels.sort_by(|one, other| one.0.cmp(&other.0));
    levels
}

fn levels_with(food: Food) -> impl Iterator<Item = (String, Level)> {
    let levels = levels().into_iter();
    levels.filter(move |(_, level)| level.rules().food == food)
}

fn prove(level: &Level) -> Solution {
    solve(&Game::new(level), |progress| {
        progress.searched < MOST_POSITIONS
    })
}

fn is_free(level: &Level, position: Position) -> bool {
    level
        .board()
        .get(position)
        .is_some_and(|cell| cell != Cell::Wall)
}

fn free_cells(level: &Level) -> impl Iterator<Item = Position> {
    let kinds = [Cell::Empty, Cell::Food, Cell::Snake].into_iter();
    kinds.flat_map(|cell| level.board().positions_of(cell))
}

#[test]
fn there_are_enough_levels_and_each_has_a_title_and_no_cell_walled_off() {
    assert!(levels().len() >= 20);
    for (name, level) in levels() {
        assert!(level.title().is_some(), "{name}");
        assert_eq!(
            Game::new(&level).room(),
            free_cells(&level).count(),
            "{name}"
        );
    }
}

#[test]
fn each_puzzle_has_the_figures_in_the_table_and_the_next_number() {
    let puzzles: Vec<_> = levels_with(Food::Fixed).collect();
    assert_eq!(puzzles.len(), PUZZLES.len());
    for (index, ((file, level), &(name, par, ways, grade, detours))) in
        puzzles.iter().zip(PUZZLES).enumerate()
    {
        assert_eq!(*file, format!("{name}.txt"));
        assert!(name.starts_with(&format!("{:02}-", index + 1)), "{name}");
        let found = analyse(&Game::new(level), || true);
        assert_eq!(
            (level.par(), found.ways, found.grade, found.detours),
            (Some(par), Some(ways), Some(grade), Some(detours)),
            "{name}"
        );
    }
}

#[test]
fn the_challenges_take_thought_and_need_all_their_rules() {
    let challenges = &PUZZLES[FIRST_CHALLENGE - 1..];
    let needing = |detours| {
        challenges
            .iter()
            .filter(|puzzle| puzzle.4 >= detours)
            .count()
    };
    assert!(PUZZLES.len() >= 36 && needing(1) >= 12 && needing(3) >= 4);
    for &(name, _, ways, grade, _) in challenges {
        assert!(grade > Easy && ways <= 4, "{name}");
    }
    for (name, level) in levels_with(Food::Fixed).skip(FIRST_CHALLENGE - 1) {
        assert_eq!(idle_rules(&level, || true), [], "{name}");
    }
}

#[test]
fn a_puzzle_and_its_note_fit_a_small_screen() {
    for (name, level) in levels_with(Food::Fixed) {
        assert!(
            level.board().rows() <= 12 && level.board().cols() <= 20,
            "{name}"
        );
        assert!(level.note().is_some_and(|note| note.len() <= 150), "{name}");
    }
}

#[test]
fn each_par_is_the_proven_fewest() {
    for (name, level) in levels_with(Food::Fixed) {
        let solution = prove(&level);
        assert_eq!(solution.verdict, Verdict::Shortest, "{name}");
        assert_eq!(level.par(), Some(solution.moves.len() as u64), "{name}");
        let mut game = Game::new(&level);
        game.go_along(&solution.moves);
        assert_eq!(game.status(), Status::Won, "{name}");
    }
}

#[test]
fn a_puzzle_that_loosens_a_rule_cannot_be_won_in_par_without_it() {
    let tightenings: [fn(&mut Rules); 3] = [
        |rules| rules.tail = Tail::Solid,
        |rules| rules.edges = Edges::Solid,
        |rules| rules.goal = None,
    ];
    for (name, level) in levels_with(Food::Fixed) {
        for tighten in tightenings {
            let mut rules = level.rules();
            tighten(&mut rules);
            if rules != level.rules() {
                let solution = prove(&level.clone().with_rules(rules).unwrap());
                let is_longer = Some(solution.lower_bound as u64) > level.par();
                assert!(
                    is_longer || solution.verdict == Verdict::Unsolvable,
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn an_arena_has_no_seed_and_no_dead_end() {
    for (name, level) in levels_with(Food::Respawn) {
        assert_eq!(level.seed(), None, "{name}");
        for from in free_cells(&level) {
            let next = |way| level.board().neighbour(from, way, level.rules().edges);
            let exits = Direction::ALL.into_iter().filter_map(next);
            let exits = exits.filter(|&to| is_free(&level, to));
            assert!(exits.count() >= 2, "{name} at {from:?}");
        }
    }
}

/// Two shapes are sure to have a cycle through every cell: an open board of even area, and
/// joined blocks of 2x2 cells, where the cycle runs round a spanning tree of the blocks.
#[test]
fn an_arena_without_a_goal_can_be_filled() {
    for (name, level) in levels_with(Food::Respawn) {
        let cells = level.board().rows() * level.board().cols();
        let is_open_and_even = free_cells(&level).count() == cells && cells.is_multiple_of(2);
        let is_in_blocks = free_cells(&level).all(|Position { row, col }| {
            is_free(&level, Position::new(row ^ 1, col))
                && is_free(&level, Position::new(row, col ^ 1))
        });
        let has_goal = level.rules().goal.is_some();
        assert!(has_goal || is_open_and_even || is_in_blocks, "{name}");
    }
}
