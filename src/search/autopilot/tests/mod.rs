//! Tests of the whole pilot, and what they share.

mod boards;
mod cycles;
mod every_landing;
mod handover;
mod invariant;
mod last_meals;
mod model;
mod pieces;
mod planners;
mod prospects;
mod stops;
mod walls;

use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Sight, Stop, play_until_stop};
use crate::board::Rng;
use crate::search::autopilot::model::{Graph, Node};
use crate::search::budget::Budget;
use crate::{Direction, Edges, Food, Game, Level, Rules, Status, Tail};

/// The same `cases` on every run.
fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A level from rows of cells such as `"010 030"`, and lines of options.
fn level(rows: &str, options: &str) -> Level {
    let rows: Vec<&str> = rows.split_whitespace().collect();
    let header = format!("{} {}", rows.len(), rows[0].len());
    let text = [&header, &rows.join("\n"), options].join("\n");
    text.parse().unwrap()
}

fn game_on(rows: &str, options: &str) -> Game {
    Game::new(&level(rows, options))
}

/// A game on a board without walls, with lines of options.
fn open(rows: usize, cols: usize, options: &str, seed: u64) -> Game {
    let rules = level("10000000 00000000", options).rules();
    open_with(rows, cols, rules, seed)
}

fn open_with(rows: usize, cols: usize, rules: Rules, seed: u64) -> Game {
    let level = Level::open(rows, cols).unwrap().with_rules(rules).unwrap();
    Game::new(&level.with_seed(seed).unwrap())
}

fn graph_of(game: &Game) -> Graph {
    Sight::of(game).graph(&mut Budget::unlimited()).unwrap()
}

/// Lets the pilot play until it stops, and returns its moves.
fn play_out(game: &mut Game) -> Vec<Direction> {
    let mut moves = Vec::new();
    let record = |direction, _: &Game| {
        moves.push(direction);
        ControlFlow::Continue(())
    };
    play_until_stop(game, record, || true);
    moves
}

/// Lets the pilot play until it stops, and returns its reason.
fn stop_of(game: &mut Game) -> Stop {
    play_until_stop(game, |_, _| ControlFlow::Continue(()), || true)
}

#[track_caller]
fn assert_wins(mut game: Game) {
    play_out(&mut game);
    assert_eq!(game.status(), Status::Won, "\n{}\n{game}", game.level());
}

fn is_alive(game: &Game) -> bool {
    matches!(game.status(), Status::Playing | Status::Won)
}

/// Plays up to `moves` moves at random, none of them fatal.
fn wander(game: &mut Game, moves: usize, rng: &mut Rng) {
    for _ in 0..moves {
        let choices: Vec<_> = game.safe_moves().collect();
        if choices.is_empty() {
            return;
        }
        game.go_ahead(choices[rng.below(choices.len())]);
    }
}

/// Whether some path visits the whole room and `ends_well`, by trying them all.
fn has_hamiltonian_path(graph: &Graph, ends_well: impl Fn(&[Node]) -> bool) -> bool {
    let mut paths: Vec<_> = graph.nodes().map(|start| vec![start]).collect();
    while let Some(path) = paths.pop() {
        if path.len() == graph.room() && ends_well(&path) {
            return true;
        }
        let onward = graph
            .neighbours(path[path.len() - 1])
            .filter(|next| !path.contains(next));
        paths.extend(onward.map(|next| [&path[..], &[next]].concat()));
    }
    false
}

prop_compose! {
    /// Any rules under which food respawns.
    fn any_rules()(
        tail in prop::sample::select(&[Tail::Solid, Tail::Vacates][..]),
        edges in prop::sample::select(&[Edges::Solid, Edges::Wrap][..]),
        goal in prop::option::weighted(0.3, 1..30_u32),
        length in prop_oneof![Just(1), 1..12_u32],
    ) -> Rules {
        Rules { food: Food::Respawn, tail, edges, goal, length }
    }
}

prop_compose! {
    /// A board of up to `side` cells each way, with up to `walls` walls and three foods.
    fn any_level(side: usize, walls: usize)(
        rows in 1..=side,
        cols in 1..=side,
        walls in 0..=walls,
        foods in 0..=3_usize,
        rules in any_rules(),
        seed: u64,
    ) -> Level {
        let mut rng = Rng::new(seed);
        let mut cells = vec![vec!['0'; cols]; rows];
        for (cell, count) in [('3', walls), ('2', foods), ('1', 1)] {
            for _ in 0..count {
                let row = rng.below(rows);
                let col = rng.below(cols);
                cells[row][col] = cell;
            }
        }
        let matrix: Vec<String> = cells.iter().map(String::from_iter).collect();
        let rules = Rules { length: rules.length.min((rows * cols) as u32), ..rules };
        level(&matrix.join(" "), "").with_rules(rules).unwrap().with_seed(seed).unwrap()
    }
}
