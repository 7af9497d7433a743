//! The pilot's copy of the rules, held against the engine.

use super::*;
use crate::search::autopilot::model::{Body, Scene};
use crate::search::autopilot::safety::simulate;

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_graph_is_the_room(level in any_level(7, 12)) {
        let game = Game::new(&level);
        let graph = graph_of(&game);
        prop_assert_eq!(graph.room(), game.room());
        for node in graph.nodes() {
            for direction in Direction::ALL {
                let Some(next) = graph.step(node, direction) else { continue };
                let position = graph.position(node);
                let expected = game.board().neighbour(position, direction, game.rules().edges);
                prop_assert_eq!(Some(graph.position(next)), expected);
                prop_assert_eq!(graph.step(next, direction.opposite()), Some(node));
            }
        }
    }

    #[test]
    fn a_rehearsed_step_is_the_engines_step(level in any_level(6, 5), seed: u64) {
        let mut game = Game::new(&level);
        let mut rng = Rng::new(seed);
        let graph = graph_of(&game);
        for _ in 0..60 {
            if game.status() != Status::Playing {
                break;
            }
            let scene = Scene::of(&Sight::of(&game), &graph);
            for direction in Direction::ALL {
                let Some(next) = graph.step(scene.body.head(), direction) else { continue };
                let mut after = game.clone();
                after.go_ahead(direction);
                let simulated = simulate(&scene, &[next]);
                prop_assert_eq!(simulated.is_some(), is_alive(&after));
                if let Some(body) = simulated {
                    let real = Body::of(&Sight::of(&after), &graph);
                    prop_assert!(body.cells().eq(real.cells()));
                    prop_assert_eq!(body.grown_len(), real.grown_len());
                    prop_assert!(graph.nodes().all(|node| body.covers(node) == real.covers(node)));
                }
            }
            wander(&mut game, 1, &mut rng);
        }
    }

    #[test]
    fn cells_open_when_the_engine_frees_them(length in 1..9_u32, moves in 0..12_usize) {
        let corridor = format!("1{}", "0".repeat(30));
        let mut game = game_on(&corridor, &format!("food: fixed\nlength: {length}"));
        game.go_along(&vec![Direction::Right; moves]);
        let graph = graph_of(&game);
        let openings: Vec<_> = Body::of(&Sight::of(&game), &graph).openings().collect();
        for step in 1..12 {
            for &(cell, opens) in &openings {
                let is_empty = game.snake().all(|position| position != graph.position(cell));
                prop_assert_eq!(is_empty, step >= opens);
            }
            game.go_ahead(Direction::Right);
        }
    }
}

#[test]
fn a_sight_does_not_print_the_seed() {
    let game = open(4, 4, "", 987_654_321);
    assert!(!format!("{:?}", Sight::of(&game)).contains("987654321"));
}
