//! The rules one at a time, each with the board that it should leave.

use super::*;
use crate::board::Cell;

fn game(level: &str) -> Game {
    Game::new(&level.parse().unwrap())
}

fn after(level: &str, letters: &str) -> Game {
    let mut game = game(level);
    for letter in letters.chars() {
        game.go_ahead(Direction::from_letter(letter).unwrap());
    }
    game
}

#[track_caller]
fn assert_board(game: &Game, rows: &[&str]) {
    assert_eq!(game.to_string().lines().collect::<Vec<_>>(), rows);
}

#[rustfmt::skip]
#[test]
fn a_move_gives_up_the_tail_unless_it_eats() {
    let game = after("2 4\n1200\n0302\nfood: fixed", "dd");
    assert_board(&game, &[
        "_ # @ _",
        "_ X _ $",
    ]);
    assert_eq!((game.score(), game.length(), game.moves()), (1, 2, 2));
}

#[test]
fn a_fatal_move_counts_and_leaves_the_board_as_it_was() {
    for (letter, cause) in [('w', Cause::Edge), ('s', Cause::Wall), ('a', Cause::Body)] {
        let game = after("2 3\n120\n032\nfood: fixed", &format!("d{letter}d"));
        assert_eq!((game.status(), game.moves()), (Status::Dead(cause), 2));
        assert_board(&game, &["# @ _", "_ X $"]);
    }
}

#[test]
fn only_a_vacating_tail_can_be_followed() {
    let ring = "2 2\n10\n00\nfood: fixed\nlength: 4";
    assert_eq!(after(ring, "dsaw").status(), Status::Dead(Cause::Body));
    assert_board(
        &after(&format!("{ring}\ntail: vacates"), "dsaw"),
        &["@ #", "# #"],
    );
}

#[test]
fn a_vacating_tail_stays_while_the_snake_grows() {
    let level = |length| format!("1 4\n1000\nfood: fixed\ntail: vacates\nlength: {length}");
    assert_board(&after(&level(2), "da"), &["@ # _ _"]);
    assert_eq!(after(&level(3), "da").status(), Status::Dead(Cause::Body));
}

#[rustfmt::skip]
#[test]
fn wrapping_edges_lead_to_the_opposite_side() {
    assert_board(&after("3 3\n100\n000\n000\nfood: fixed\nedges: wrap\nlength: 3", "aw"), &[
        "# _ #",
        "_ _ _",
        "_ _ @",
    ]);
}

#[test]
fn food_adds_to_the_starting_length() {
    assert_board(
        &after("1 7\n1200002\nfood: fixed\nlength: 3", "ddddd"),
        &["_ _ # # # @ $"],
    );
}

#[test]
fn a_puzzle_is_won_by_its_last_food_or_its_goal() {
    assert_eq!(
        after("1 3\n122\nfood: fixed", "d").status(),
        Status::Playing
    );
    assert_eq!(after("1 3\n122\nfood: fixed", "dd").status(), Status::Won);
    assert_eq!(
        after("1 3\n122\nfood: fixed\ngoal: 1", "d").status(),
        Status::Won
    );
    assert_eq!(
        after("1 4\n1232\nfood: fixed", "d").status(),
        Status::Playing
    );
    assert_eq!(
        after("1 2\n10\nfood: fixed\nlength: 2", "d").status(),
        Status::Playing
    );
}

#[test]
fn filling_every_cell_within_the_walls_wins() {
    let game = after("1 5\n12030", "dd");
    assert_board(&game, &["# # @ X _"]);
    assert_eq!(game.status(), Status::Won);
    assert_eq!(self::game("1 1\n1").status(), Status::Won);
}

#[test]
fn food_lands_evenly_on_open_and_on_crowded_boards() {
    let crowded = format!("1 1000\n100003{}", "0".repeat(994));
    for text in ["1 5\n10000", &crowded] {
        let level: Level = text.parse().unwrap();
        let mut hits = [0; 5];
        for seed in 0..4000 {
            let game = Game::new(&level.clone().with_seed(seed).unwrap());
            hits[game.board().positions_of(Cell::Food).next().unwrap().col] += 1;
        }
        assert!(
            hits[1..].iter().all(|hits| (900..1100).contains(hits)),
            "{hits:?}"
        );
    }
}

#[test]
fn undo_and_saving_reach_ten_million_moves_and_then_say_so() {
    let lap = [
        Direction::Right,
        Direction::Down,
        Direction::Left,
        Direction::Up,
    ];
    let laps = lap.repeat(snake::HISTORY / 4);
    let mut game = game("2 2\n10\n00\nfood: fixed\nlength: 3");
    game.go_along(&laps);
    assert_eq!(game.to_saved().unwrap().moves(), laps);

    game.go_along(&lap.repeat(5));
    lap.iter()
        .for_each(|&direction| _ = game.go_ahead(direction));
    assert_eq!(game.to_saved(), Err(TooLongToSave));
    let undone = std::iter::from_fn(|| game.undo().ok()).count();
    assert!(undone >= snake::HISTORY);
    assert_eq!(game.undo(), Err(UndoError::Forgotten));
    assert_eq!(game.snake().count(), 3);
    game.restart();
    assert_eq!(game.undo(), Err(UndoError::AtStart));
}

#[test]
fn a_drawn_body_is_the_start_and_length_only_adds_to_it() {
    assert_board(
        &after("> > @ _ _\nfood: fixed\nlength: 2", "d"),
        &["_ # # @ _"],
    );
    let mut longer = after("> > @ _ _\nfood: fixed\nlength: 4", "dd");
    assert_board(&longer, &["_ # # # @"]);
    longer.restart();
    assert_board(&longer, &["# # @ _ _"]);
    assert_eq!(longer.undo(), Err(UndoError::AtStart));
    assert_eq!(longer.last_move(), None);
}

#[test]
fn an_exit_opens_on_the_last_food_or_the_goal() {
    let mut game = after("@ E $\n_ _ _", "dd");
    assert!(game.exits_are_open() && game.status() == Status::Playing);
    game.undo().unwrap();
    assert!(!game.exits_are_open());
    assert_eq!(after("@ E $\n_ _ _", "sddwa").status(), Status::Won);
    assert_eq!(after("@ E $\ntail: vacates", "dda").status(), Status::Won);
    assert_eq!(after("@ $ $ E $\ngoal: 1", "ddd").status(), Status::Won);
    assert_eq!(after("@ E", "d").status(), Status::Won);
}

#[test]
fn a_gate_needs_every_plate_under_the_snake_before_the_move() {
    assert_eq!(
        after("@ P P G E", "ddd").status(),
        Status::Dead(Cause::Gate)
    );
    assert_board(&after("> @ P P G E", "dd"), &["_ _ # @ g E"]);
    // The move into the gate uncovers a plate, and the gate does not close on the snake.
    assert_board(&after("> @ P P G E", "ddd"), &["_ _ P # @ E"]);
    assert_eq!(after("> @ P P G E", "dddd").status(), Status::Won);
}

#[test]
fn a_closed_gate_under_the_tail_kills_as_the_tail_would_or_else_as_a_gate() {
    let level = "> @ P G _ $";
    assert_eq!(after(level, "ddda").status(), Status::Dead(Cause::Body));
    let vacates = format!("{level}\ntail: vacates");
    assert_eq!(after(&vacates, "ddda").status(), Status::Dead(Cause::Gate));
}

#[test]
fn only_food_that_respawned_is_pointed_at() {
    let arena = after("1 9\n120000000", "d");
    assert_eq!(arena.board()[arena.new_food().unwrap()], Cell::Food);
    assert_eq!(after("1 3\n122\nfood: fixed", "d").new_food(), None);
}
