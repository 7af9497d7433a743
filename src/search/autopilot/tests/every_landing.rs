//! On the smallest boards, every place where food could land is tried.
//!
//! A seed cannot be made to put food on a given cell, so these games are played on the pilot's
//! model, which `model.rs` holds against the engine.

use std::collections::BTreeSet;

use super::*;
use crate::search::autopilot::model::{Body, Cycle, Scene};
use crate::search::autopilot::safety::simulate;
use crate::search::autopilot::strategy::Strategy;

/// The shortest that the snake ends up, over all ways for food to land.
fn worst_length(level: &Level) -> usize {
    let game = Game::new(level);
    let graph = graph_of(&game);
    let mut strategy = Strategy::new(&graph);
    let mut positions = vec![(Body::of(&Sight::of(&game), &graph), None)];
    let mut seen = BTreeSet::new();
    let mut worst = graph.room();
    while let Some((body, cycle)) = positions.pop() {
        for food in graph.nodes().filter(|&node| !body.covers(node)) {
            strategy.cycle.clone_from(&cycle);
            let Some(fed) = eat(&mut strategy, &graph, body.clone(), food) else {
                worst = worst.min(body.len());
                continue;
            };
            let cycle: Option<Cycle> = strategy.cycle.take();
            let lap: Vec<Node> = cycle
                .iter()
                .flat_map(|cycle| cycle.lap(fed.head()))
                .collect();
            if seen.insert((fed.cells().collect::<Vec<_>>(), lap)) {
                positions.push((fed, cycle));
            }
        }
    }
    worst
}

/// The body once it has eaten `food`, unless the pilot gives up.
fn eat(strategy: &mut Strategy, graph: &Graph, mut body: Body, food: Node) -> Option<Body> {
    let mut hunger = 0;
    while body.head() != food {
        let foods_to_win = graph.room() - body.len();
        let mut scene = Scene::new(graph, body, vec![food], foods_to_win);
        scene.hunger = hunger;
        let route: Vec<Node> = strategy
            .choose(&scene, &mut Budget::unlimited())
            .ok()?
            .collect();
        hunger += route.len();
        body = simulate(&scene, &route).unwrap();
    }
    Some(body)
}

#[test]
fn boards_with_a_hamiltonian_cycle_are_always_filled() {
    for (rows, options, room) in [
        ("10 00", "", 4),
        ("010 000", "", 6),
        ("00 01 00 00 00", "", 10),
        ("0000 0100 0000", "", 12),
        ("0000 0000 0010 0000", "", 16),
        ("000 010 000", "edges: wrap", 9),
        ("10000", "edges: wrap", 5),
        ("1000 0330 0000 0000", "tail: vacates", 14),
    ] {
        assert_eq!(worst_length(&level(rows, options)), room, "{rows}");
    }
}

#[test]
fn an_odd_board_is_always_filled_but_for_one_cell() {
    for rows in ["100 000 000", "010 000 000", "000 010 000"] {
        assert_eq!(worst_length(&level(rows, "")), 8, "{rows}");
        assert_eq!(worst_length(&level(rows, "tail: vacates")), 9, "{rows}");
    }
}
