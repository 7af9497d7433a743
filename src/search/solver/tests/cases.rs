//! Named situations: each reason, each way to stop early, and boards past the tour's limits.

use super::{PLENTY, puzzle, solve_within};
use crate::search::solver::{Limit, Reason, Undos, Verdict, count_undos, solve};
use crate::{Direction, Game, Level, Position};

/// A square puzzle with the head in its first cell, and each other cell as `digit` says.
fn square(size: usize, options: &str, digit: impl Fn(usize, usize) -> char) -> Game {
    let cell = |row, col| if row + col == 0 { '1' } else { digit(row, col) };
    let row = |row| (0..size).map(|col| cell(row, col)).collect::<String>();
    puzzle(&(0..size).map(row).collect::<Vec<_>>().join("/"), options)
}

/// Food in an irregular pattern, on about one cell in `spacing`.
fn sprinkled(size: usize, spacing: usize) -> Game {
    square(size, "", |row, col| {
        let has_food = (row * row * 7 + col * col * 3 + row * col + col) % spacing == 1;
        if has_food { '2' } else { '0' }
    })
}

#[test]
fn hopeless_levels_are_seen_without_a_search() {
    let cases = [
        ("100/000", Reason::NoFood),
        ("1232/0030", Reason::WalledOff(Position::new(0, 3))),
        (
            "23032/00100/00000",
            Reason::DeadEnds(Position::new(0, 0), Position::new(0, 4)),
        ),
    ];
    for (rows, reason) in cases {
        let solution = solve_within(&puzzle(rows, ""), PLENTY);
        assert_eq!((solution.reason, solution.searched), (Some(reason), 0));
    }
}

#[test]
fn a_room_is_a_dead_end_for_a_snake_that_does_not_fit() {
    let rooms = "2033302/0001000";
    let short = solve_within(&puzzle(rooms, ""), PLENTY);
    assert_eq!(short.verdict, Verdict::Shortest);

    let mut long = puzzle(
        "20333302/00000000/33303333/33303333/33303333/33313333",
        "length: 8",
    );
    long.go_along(&[Direction::Up; 4]);
    let reason = solve_within(&long, PLENTY).reason;
    assert_eq!(
        reason,
        Some(Reason::DeadEnds(Position::new(0, 0), Position::new(0, 7)))
    );
}

#[test]
fn a_goal_excuses_food_that_cannot_be_had() {
    let solution = solve_within(&puzzle("1232/0030", "goal: 1"), PLENTY);
    assert_eq!(solution.moves, [Direction::Right]);
}

#[test]
fn a_finished_game_needs_no_search() {
    let won = solve_within(&puzzle("12", "moves: d"), PLENTY);
    assert_eq!((won.verdict, won.moves.len()), (Verdict::Shortest, 0));
    let dead = solve_within(&puzzle("12", "moves: a"), PLENTY);
    assert_eq!(dead.reason, Some(Reason::AlreadyDead));
}

#[test]
fn nothing_is_claimed_where_food_respawns() {
    let mut game = Game::new(&"1 3\n100".parse::<Level>().unwrap());
    assert_eq!(solve_within(&game, PLENTY).verdict, Verdict::GaveUp);
    game.go_ahead(Direction::Up);
    assert_eq!(
        solve_within(&game, PLENTY).reason,
        Some(Reason::AlreadyDead)
    );
}

#[test]
fn a_long_snake_that_can_only_circle_is_unsolvable() {
    // A ring of 44 cells, with food at both ends of a wall that it runs round.
    let ring = |row, col| match (row, col) {
        (0 | 11, _) | (_, 0 | 11) => '0',
        (1 | 10, 5) => '2',
        _ => '3',
    };
    let mut game = square(12, "length: 40/tail: vacates", ring);
    let reason = solve_within(&game, PLENTY).reason;
    assert_eq!(reason, Some(Reason::Exhausted));
    game.go_ahead(Direction::Right);
    assert_eq!(count_undos(&game, |_| true), Undos::NoneHelp);
}

#[test]
fn a_board_full_of_food_is_won_without_a_wasted_move() {
    let solution = solve_within(&square(60, "", |_, _| '2'), PLENTY);
    assert_eq!(solution.verdict, Verdict::Shortest);
    assert_eq!(solution.moves.len(), 60 * 60 - 1);
}

#[test]
fn too_much_food_for_a_tour_is_still_won() {
    let solution = solve_within(&sprinkled(80, 11), PLENTY);
    assert_eq!(solution.verdict, Verdict::Won);
    assert_eq!(solution.limit, Some(Limit::TooMuchFood));
    assert!((1000..solution.moves.len()).contains(&solution.lower_bound));
}

#[test]
fn more_time_never_gives_a_worse_answer() {
    let game = sprinkled(20, 11);
    let solutions = [15, 18, 21, 24].map(|power| solve_within(&game, 1 << power));
    for pair in solutions.windows(2) {
        assert_ne!(pair[0].verdict, Verdict::GaveUp);
        assert!(pair[1].moves.len() <= pair[0].moves.len());
        assert!(pair[1].lower_bound >= pair[0].lower_bound);
    }
    assert!(solutions[3].moves.len() < solutions[0].moves.len());
}

#[test]
fn giving_up_returns_the_best_try() {
    let solution = solve_within(&square(300, "", |_, _| '2'), 1_000_000);
    assert_eq!(solution.verdict, Verdict::GaveUp);
    assert_eq!(solution.limit, Some(Limit::Cancelled));
    assert!(!solution.moves.is_empty());
}

#[test]
fn the_first_refusal_is_the_last_question() {
    let game = sprinkled(200, 11);
    for patience in [0, 1, 5, 20] {
        let mut questions = 0;
        solve(&game, |_| {
            questions += 1;
            questions <= patience
        });
        assert_eq!(questions, patience + 1);
    }
}
