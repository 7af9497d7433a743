//! Named situations with a drawn body, exits, plates and gates.

use super::{PLENTY, fewest_moves, puzzle, solve_within};
use crate::search::solver::{Reason, Undos, Verdict, count_undos};
use crate::{Direction, Position};

#[test]
fn the_fewest_moves_are_proven() {
    let cases = [
        (">>v__/^@<_E/^____", "", 5),
        ("@E$/___", "", 5),
        ("@E$/___", "tail: vacates", 3),
        ("@$_X_/___GE/$P_X_", "", 9),
        ("_@$_P_/_X$GX_/__XE__/X___X_", "", 40),
    ];
    for (rows, options, fewest) in cases {
        let solution = solve_within(&puzzle(rows, options), PLENTY);
        assert_eq!(solution.verdict, Verdict::Shortest, "{rows}");
        assert_eq!(solution.moves.len(), fewest, "{rows}");
    }
}

#[test]
fn hopeless_levels_are_seen_without_a_search() {
    let at = Position::new;
    let cases = [
        ("@$XE", Reason::ExitWalledOff(at(0, 3))),
        ("@_X$/____/E___", Reason::DeadEndWithoutExit(at(0, 3))),
        ("@$_X_/___GE/_P_X_", Reason::TooShortForGate(at(1, 3))),
        // The food that would make the snake long enough lies behind the gate.
        ("@$_X$/___GE/_P_X$", Reason::TooShortForGate(at(1, 3))),
        ("@$P__G$", Reason::TooShortForGate(at(0, 5))),
        // Each plate is near enough, but not both together.
        ("$$PX_/$@_GE/__PX_", Reason::TooShortForGate(at(1, 3))),
        // The first gate only closes a short cut, so the second is to blame.
        ("@G_X_/___GE/P__X_", Reason::TooShortForGate(at(1, 3))),
        ("@$$GPE", Reason::PlateOutOfReach(at(0, 4))),
        ("PX@$$GE", Reason::PlateOutOfReach(at(0, 0))),
        ("@_PG", Reason::NoFood),
    ];
    for (rows, reason) in cases {
        let game = puzzle(rows, "");
        let solution = solve_within(&game, PLENTY);
        assert_eq!(
            (solution.reason, solution.searched),
            (Some(reason), 0),
            "{rows}"
        );
        assert_eq!(fewest_moves(&game), None, "{rows}");
    }
}

#[test]
fn a_gate_is_judged_as_closely_at_the_end_of_a_long_flood() {
    // A corridor that winds through 160,000 cells, and then a room whose three plates are each
    // near the gate. No snake covers them all, since each lies in a leaf.
    const WIDTH: usize = 800;
    let mut rows = Vec::new();
    for _ in 0..100 {
        rows.push("_".repeat(WIDTH));
        rows.push(format!("{:X>WIDTH$}", "_"));
        rows.push("_".repeat(WIDTH));
        rows.push(format!("{:X<WIDTH$}", "_"));
    }
    rows[0].replace_range(..1, "@");
    for row in ["_XPXPXX", "_____GE", "XXXPXXX"] {
        rows.push(format!("{row:X<WIDTH$}"));
    }
    let game = puzzle(&rows.join("/"), "length: 20");
    let solution = solve_within(&game, PLENTY);
    let gate = Position::new(401, 5);
    assert_eq!(solution.reason, Some(Reason::TooShortForGate(gate)));
}

#[test]
fn a_gate_that_never_opens_is_no_obstacle_if_there_is_a_way_round() {
    let solution = solve_within(&puzzle("P_@GE/_____", ""), PLENTY);
    assert_eq!(solution.moves.len(), 4);
}

#[test]
fn food_past_the_goal_still_makes_the_snake_longer() {
    let solution = solve_within(&puzzle("@$$P__GE", "goal: 1"), PLENTY);
    assert_eq!(solution.moves, [Direction::Right; 7]);
}

#[test]
fn undos_are_counted_back_to_before_a_gate_that_leads_one_way() {
    let mut game = puzzle("$__X___/_@PG__E/___X___", "");
    game.go_along(&[Direction::Right; 4]);
    assert_eq!(count_undos(&game, |_| true), Undos::Exactly(2));
}
