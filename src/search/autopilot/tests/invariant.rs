//! The invariant holds after every food, and plans that break it are refused.

use super::*;
use crate::search::autopilot::cover;
use crate::search::autopilot::model::{Body, Cycle, Scene};
use crate::search::autopilot::runner::PlanRunner;
use crate::search::autopilot::safety::{Ending, Plan, Refuge, approve, holds};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_hamiltonian_cycle_is_kept_after_every_food_and_wins(level in any_level(6, 2)) {
        let mut game = Game::new(&level);
        let budget = &mut Budget::unlimited();
        let graph = graph_of(&game);
        let first = cover::complete(&graph, &Body::of(&Sight::of(&game), &graph), budget).unwrap();
        prop_assume!(first.is_some_and(|cycle| cycle.is_hamiltonian(&graph)));

        let mut runner = PlanRunner::begin(&Sight::of(&game), budget).unwrap();
        while let Ok(direction) = runner.next_move(&Sight::of(&game), budget) {
            let score = game.score();
            if game.go_ahead(direction) == Status::Playing && game.score() > score {
                let Refuge { approach, cycle } = runner.strategy.refuge.as_ref().unwrap();
                prop_assert!(cycle.is_hamiltonian(&graph));
                // The engine, with whatever food lands, must agree that the approach is safe.
                let mut arrived = game.clone();
                for &node in approach {
                    arrived.go_ahead(graph.direction(graph.node(arrived.head()), node).unwrap());
                    if arrived.status() != Status::Playing {
                        break;
                    }
                }
                let body = Body::of(&Sight::of(&arrived), &graph);
                prop_assert!(arrived.status() == Status::Won || holds(cycle, &body));
                prop_assert!(is_alive(&arrived));
            }
        }
        prop_assert_eq!(game.status(), Status::Won);
    }

    #[test]
    fn on_any_level_the_script_wins_or_stops_alive(level in any_level(7, 10), is_puzzle: bool) {
        let food = if is_puzzle { Food::Fixed } else { Food::Respawn };
        let level = level.clone().with_rules(Rules { food, ..level.rules() }).unwrap();
        let mut game = Game::new(&level);
        let mut replay = game.clone();
        let script = play_out(&mut game);
        prop_assert_eq!(replay.go_along(&script), script.len());
        prop_assert!(is_alive(&replay));
        prop_assert_eq!((replay.status(), replay.length()), (game.status(), game.length()));
    }
}

/// Whether `route`, followed by `approach` to this cycle, is approved for a snake of three that has
/// come along the top row.
///
/// ```text
///  0 → 1 → 2 → 3        # # @ $
///  ↑           ↓        _ _ _ _
///  4 ← 5 ← 6 ← 7
/// ```
fn is_approved(route: &[usize], approach: &[usize]) -> bool {
    let game = game_on("1002 0000", "food: fixed\nlength: 3\nmoves: dd");
    let graph = graph_of(&game);
    let scene = Scene::of(&Sight::of(&game), &graph);
    let nodes = |cells: &[usize]| cells.iter().copied().map(Node::new).collect();
    let approach = nodes(approach);
    let cycle = Cycle::through(&graph, nodes(&[0, 1, 2, 3, 7, 6, 5, 4])).unwrap();
    let ending = Ending::NewRefuge(Refuge { approach, cycle });
    approve(&scene, Plan::new(nodes(route), ending), &mut None).is_some()
}

#[test]
fn only_sound_plans_are_approved() {
    for (route, approach, is_sound, why) in [
        (&[3][..], &[][..], true, "follows the cycle"),
        (&[6, 5, 4, 0, 1, 2, 3], &[], true, "is back by the meal"),
        (&[6], &[5, 4], true, "gets back after the route"),
        (&[], &[], false, "goes nowhere"),
        (&[1], &[], false, "bites its neck"),
        (&[7], &[], false, "jumps"),
        (&[3, 7], &[], false, "goes on after a meal"),
        (&[6, 7, 3], &[], false, "ends off its cycle"),
        (&[6], &[5], false, "is only half way back"),
        (&[6], &[2, 3, 7], false, "dies on the approach"),
    ] {
        assert_eq!(is_approved(route, approach), is_sound, "{why}");
    }
}
