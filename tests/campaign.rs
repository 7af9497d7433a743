//! Holds every file in `levels/` to what a built-in level promises.

use std::fs;
use std::path::Path;

use snake::solver::{Solution, Verdict, solve};
use snake::{Cell, Direction, Edges, Food, Game, Level, Position, Rules, Status, Tail};

/// Few enough positions for a hint to prove the par in the time that it has.
const MOST_POSITIONS: u64 = 1_000_000;

/// Each level's name and content. Loading them checks that none draws a remark.
fn levels() -> Vec<(String, Level)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let load = |entry: fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let text = fs::read_to_string(entry.path()).unwrap();
        let loaded = Level::load(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(loaded.warnings.is_empty(), "{name} draws a warning");
        assert!(loaded.ignored.is_empty(), "{name} has an ignored line");
        (name, loaded.level)
    };
    let entries = fs::read_dir(folder).unwrap();
    entries.map(Result::unwrap).map(load).collect()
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
    assert!(levels_with(Food::Fixed).count() >= 12);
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
