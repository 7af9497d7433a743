//! The pilot's copy of the rules, held against the engine.

use super::*;
use crate::search::autopilot::model::{Body, Scene};
use crate::search::autopilot::safety::rehearse;

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_grid_is_the_room(level in any_level(7, 12)) {
        let game = Game::new(&level);
        let grid = grid_of(&game);
        prop_assert_eq!(grid.room(), game.room());
        for spot in grid.spots() {
            for direction in Direction::ALL {
                let Some(next) = grid.step(spot, direction) else { continue };
                let expected = game.board().neighbour(grid.position(spot), direction, game.rules().edges);
                prop_assert_eq!(Some(grid.position(next)), expected);
                prop_assert_eq!(grid.step(next, direction.opposite()), Some(spot));
            }
        }
    }

    #[test]
    fn a_rehearsed_step_is_the_engines_step(level in any_level(6, 5), seed: u64) {
        let (mut game, mut rng) = (Game::new(&level), Rng::new(seed));
        let grid = grid_of(&game);
        for _ in 0..60 {
            if game.status() != Status::Playing {
                break;
            }
            let scene = Scene::of(&Sight::of(&game), &grid);
            for direction in Direction::ALL {
                let Some(next) = grid.step(scene.body.head(), direction) else { continue };
                let mut after = game.clone();
                after.go_ahead(direction);
                let rehearsed = rehearse(&scene, &[next]);
                prop_assert_eq!(rehearsed.is_some(), is_alive(&after));
                if let Some(body) = rehearsed {
                    let real = Body::of(&Sight::of(&after), &grid);
                    prop_assert!(body.cells().eq(real.cells()));
                    prop_assert_eq!(body.grown_len(), real.grown_len());
                    prop_assert!(grid.spots().all(|spot| body.covers(spot) == real.covers(spot)));
                }
            }
            wander(&mut game, 1, &mut rng);
        }
    }

    #[test]
    fn cells_open_when_the_engine_frees_them(length in 1..9_u32, moves in 0..12_usize) {
        let mut game = Game::new(&level(&format!("1{}", "0".repeat(30)), &format!("food: fixed\nlength: {length}")));
        game.go_along(&vec![Direction::Right; moves]);
        let grid = grid_of(&game);
        let openings: Vec<_> = Body::of(&Sight::of(&game), &grid).openings().collect();
        for step in 1..12 {
            for &(cell, opens) in &openings {
                let is_empty = game.snake().all(|position| position != grid.position(cell));
                prop_assert_eq!(is_empty, step >= opens);
            }
            game.go_ahead(Direction::Right);
        }
    }
}

#[test]
fn a_sight_does_not_print_the_seed() {
    let game = open(4, 4, Rules::default(), 987_654_321);
    assert!(!format!("{:?}", Sight::of(&game)).contains("987654321"));
}
