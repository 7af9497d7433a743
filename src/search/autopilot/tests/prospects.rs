//! What `prospect` calls proven is so.

use super::*;
use crate::Position;
use crate::search::autopilot::{Obstacle, Prospect, prospect};

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_verdict_is_never_wrong(level in any_level(5, 8)) {
        let game = Game::new(&level);
        match prospect(&game, || true) {
            Prospect::Winnable => assert_wins(game),
            Prospect::Unfillable(_) => {
                prop_assert!(!has_hamiltonian_path(&graph_of(&game), |_| true));
            }
            Prospect::Unknown => {}
        }
    }
}

fn prospect_of(rows: &str, options: &str) -> Prospect {
    prospect(&game_on(rows, options), || true)
}

#[test]
fn too_many_cells_of_one_colour_cannot_be_filled() {
    let obstacle = Obstacle::Colours { more: 8, fewer: 6 };
    assert_eq!(
        prospect_of("3100 0000 0000 0003", ""),
        Prospect::Unfillable(obstacle)
    );
}

#[test]
fn three_leaves_cannot_be_filled_but_two_may() {
    let Prospect::Unfillable(obstacle) = prospect_of("303 010 333", "") else {
        panic!("three arms meet at the head");
    };
    assert!(matches!(obstacle, Obstacle::LeafBlocks { count: 3, .. }));
    let arms = [(0, 1), (1, 0), (1, 2)].map(|(row, col)| Some(Position::new(row, col)));
    assert!(arms.contains(&obstacle.position()));
    assert_eq!(prospect_of("333 010 333", ""), Prospect::Unknown);
}

#[test]
fn a_room_behind_a_door_is_a_leaf_block() {
    let three_rooms = "0033300 0001000 3330333 3330033 3330033";
    assert!(matches!(
        prospect_of(three_rooms, ""),
        Prospect::Unfillable(Obstacle::LeafBlocks { count: 3, .. })
    ));
    assert_eq!(prospect_of(three_rooms, "goal: 3"), Prospect::Unknown);
}

#[test]
fn an_odd_board_is_sure_only_with_a_goal_or_a_tail_that_vacates() {
    let rows = "000 010 000";
    assert_eq!(prospect_of(rows, ""), Prospect::Unknown);
    assert_eq!(prospect_of(rows, "goal: 8"), Prospect::Unknown);
    assert_eq!(prospect_of(rows, "goal: 7"), Prospect::Winnable);
    assert_eq!(prospect_of(rows, "tail: vacates"), Prospect::Winnable);
}

#[test]
fn a_stopped_search_proves_nothing() {
    assert_eq!(
        prospect(&open(300, 300, "", 0), || false),
        Prospect::Unknown
    );
}
