//! Finding the first cycle.

use super::*;
use crate::search::autopilot::cover;
use crate::search::autopilot::model::{Body, Cycle};
use crate::search::autopilot::safety::holds;

fn first_cycle(game: &Game) -> Option<Cycle> {
    let graph = graph_of(game);
    let body = Body::of(&Sight::of(game), &graph);
    let budget = &mut Budget::unlimited();
    let complete = cover::complete(&graph, &body, budget).unwrap();
    let cycle = complete.or(cover::around(&graph, &body, cover::BRIEF, budget).unwrap())?;
    assert!(holds(&cycle, &body));
    Some(cycle)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_hamiltonian_cycle_is_found_whenever_there_is_one(level in any_level(5, 5)) {
        let game = Game::new(&level);
        let graph = graph_of(&game);
        prop_assume!(graph.room() <= 18);
        let closes = |path: &[Node]| path.len() > 2 && graph.touches(path[0], path[path.len() - 1]);
        let found = first_cycle(&game).is_some_and(|cycle| cycle.is_hamiltonian(&graph));
        prop_assert_eq!(found, has_hamiltonian_path(&graph, closes), "\n{}", level);
    }
}

#[test]
fn open_boards_get_the_longest_cycle_there_is() {
    for (rows, cols) in (2..10).flat_map(|rows| (2..10).map(move |cols| (rows, cols))) {
        for (options, spare) in [("", rows * cols % 2), ("edges: wrap", 0)] {
            let game = open(rows, cols, options, 0);
            assert_eq!(
                first_cycle(&game).unwrap().len(),
                rows * cols - spare,
                "{rows}x{cols}"
            );
        }
    }
}

#[test]
fn thin_walls_and_pillars_leave_a_hamiltonian_cycle() {
    for rows in [
        "1000000000 0000000000 0000000000 0033333300 0000000000
         0000000000 0033333300 0000000000 0000000000 0000000000",
        "1000000000 0000000000 0030000300 0000000000 0000000000
         0000000000 0000000000 0030000300 0000000000 0000000000",
        "100003000 000003000 000000000 000000000 000003000 000003000",
    ] {
        let game = game_on(rows, "");
        assert_eq!(first_cycle(&game).unwrap().len(), game.room(), "{rows}");
    }
}

#[test]
fn without_a_hamiltonian_cycle_only_what_must_be_is_left_out() {
    let two_light_pillars =
        "10000000 00000000 00300000 00000000 00000000 00000300 00000000 00000000";
    let blind_alley = "100033 000000 000033 000033";
    for rows in [two_light_pillars, blind_alley] {
        let game = game_on(rows, "");
        assert_eq!(first_cycle(&game).unwrap().len(), game.room() - 2, "{rows}");
    }
}
