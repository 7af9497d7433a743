//! On the smallest boards, every place where food could land is tried.
//!
//! A seed cannot be made to put food on a given cell, so these games are played on the pilot's
//! model, which `model.rs` holds against the engine.

use std::collections::BTreeSet;

use super::*;
use crate::search::autopilot::model::{Body, Scene};
use crate::search::autopilot::safety::{Refuge, simulate};
use crate::search::autopilot::strategy::Strategy;

/// The shortest that the snake ends up, over all ways for food to land. It starts as one cell.
fn worst_length(level: &Level) -> usize {
    let game = Game::new(level);
    let graph = graph_of(&game);
    let mut strategy = Strategy::new(&graph);
    let mut positions = vec![(Body::of(&Sight::of(&game), &graph), None)];
    let mut seen = BTreeSet::new();
    let goal = level.rules().goal;
    let to_win = goal.map_or(graph.room(), |goal| goal as usize + 1);
    let mut worst = to_win;
    while let Some((body, refuge)) = positions.pop() {
        for food in graph.nodes().filter(|&node| !body.covers(node)) {
            strategy.refuge.clone_from(&refuge);
            let Some(fed) = eat(&mut strategy, &graph, body.clone(), food, to_win) else {
                worst = worst.min(body.len());
                continue;
            };
            let refuge: Option<Refuge> = strategy.refuge.take();
            let ahead = refuge.iter().flat_map(|refuge| refuge.ahead(fed.head()));
            if fed.len() < to_win
                && seen.insert((Vec::from_iter(fed.cells()), Vec::from_iter(ahead)))
            {
                positions.push((fed, refuge));
            }
        }
    }
    worst
}

/// The body once it has eaten `food`, unless the pilot gives up.
fn eat(
    strategy: &mut Strategy,
    graph: &Graph,
    mut body: Body,
    food: Node,
    to_win: usize,
) -> Option<Body> {
    let mut hunger = 0;
    while body.head() != food {
        let foods_to_win = to_win - body.len();
        let mut scene = Scene::new(graph, body, vec![food], foods_to_win);
        scene.hunger = hunger;
        let route = Vec::from_iter(strategy.choose(&scene, &mut Budget::unlimited()).ok()?);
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

#[test]
fn going_straight_for_the_food_never_costs_a_sure_goal() {
    for rows in [
        "0000 0100 0000 0000",
        "00000 01000 00000",
        "1000 0330 0000 0000",
    ] {
        assert_eq!(worst_length(&level(rows, "goal: 6")), 7, "{rows}");
    }
}
