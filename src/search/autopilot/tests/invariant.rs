//! The invariant holds after every food, and plans that break it are refused.

use super::*;
use crate::search::autopilot::cover;
use crate::search::autopilot::model::{Body, Scene};
use crate::search::autopilot::runner::PlanRunner;
use crate::search::autopilot::safety::{Ending, Plan, approve, holds};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn after_every_food_the_body_lies_along_a_hamiltonian_cycle(level in any_level(6, 2)) {
        let (mut game, budget) = (Game::new(&level), &mut Budget::unlimited());
        let graph = graph_of(&game);
        let first = cover::around(&graph, &Body::of(&Sight::of(&game), &graph), cover::THOROUGH, budget).unwrap();
        prop_assume!(first.is_some_and(|cycle| cycle.is_hamiltonian(&graph)));

        let mut runner = PlanRunner::begin(&Sight::of(&game), budget).unwrap();
        while let Ok(direction) = runner.next_move(&Sight::of(&game), budget) {
            let score = game.score();
            if game.go_ahead(direction) == Status::Playing && game.score() > score {
                let cycle = runner.strategy.cycle.as_ref().unwrap();
                prop_assert!(cycle.is_hamiltonian(&graph));
                prop_assert!(holds(cycle, &Body::of(&Sight::of(&game), &graph)));
            }
        }
        prop_assert_eq!(game.status(), Status::Won);
    }

    #[test]
    fn on_any_level_the_script_wins_or_stops_alive(level in any_level(7, 10), is_puzzle: bool) {
        let food = if is_puzzle { Food::Fixed } else { Food::Respawn };
        let level = level.clone().with_rules(Rules { food, ..level.rules() }).unwrap();
        let (mut game, mut replay) = (Game::new(&level), Game::new(&level));
        let script = play_out(&mut game);
        prop_assert_eq!(replay.go_along(&script), script.len());
        prop_assert!(is_alive(&replay));
        prop_assert_eq!((replay.status(), replay.length()), (game.status(), game.length()));
    }
}

/// Whether `route`, as cell numbers, is approved for a snake of three that has come along the top
/// row and means to stay on its cycle.
///
/// ```text
///  0 → 1 → 2 → 3        # # @ $
///  ↑           ↓        _ _ _ _
///  4 ← 5 ← 6 ← 7
/// ```
fn is_approved(route: &[usize]) -> bool {
    let game = Game::new(&level("1002 0000", "food: fixed\nlength: 3\nmoves: dd"));
    let graph = graph_of(&game);
    let scene = Scene::of(&Sight::of(&game), &graph);
    let mut cycle =
        cover::around(&graph, &scene.body, cover::BRIEF, &mut Budget::unlimited()).unwrap();
    let route = route.iter().copied().map(Node::new).collect();
    approve(&scene, Plan::new(route, Ending::SameCycle), &mut cycle).is_some()
}

#[test]
fn only_sound_plans_are_approved() {
    assert!(is_approved(&[3]));
    assert!(
        is_approved(&[6, 5, 4, 0, 1, 2, 3]),
        "a shortcut that has healed by the meal"
    );
    assert!(!is_approved(&[]), "goes nowhere");
    assert!(!is_approved(&[1]), "bites its neck");
    assert!(!is_approved(&[7]), "jumps");
    assert!(
        !is_approved(&[3, 7]),
        "goes on where new food may have landed"
    );
    assert!(!is_approved(&[6, 7, 3]), "ends off its cycle");
}
