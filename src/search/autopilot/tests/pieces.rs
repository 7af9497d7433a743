//! Levels with a drawn body, exits, plates and gates.

use super::*;
use crate::search::autopilot::{Autopilot, Prospect, prospect};
use crate::{Cell, Position};

/// `level` with a body of up to `cells` that wanders back from the head.
fn with_body(level: &Level, cells: usize, rng: &mut Rng) -> Level {
    let board = level.board();
    let mut snake = vec![level.start()];
    for _ in 0..cells {
        let tail = snake[snake.len() - 1];
        let neighbour = |way| board.neighbour(tail, way, level.rules().edges);
        let mut free: Vec<Position> = Direction::ALL.into_iter().filter_map(neighbour).collect();
        free.retain(|&cell| board[cell] == Cell::Empty && !snake.contains(&cell));
        if !free.is_empty() {
            snake.push(free[rng.below(free.len())]);
        }
    }
    let mut builder = level.to_builder();
    builder.set_body(&snake[1..]).unwrap();
    builder.build().unwrap()
}

/// `level` with a plate, up to four gates and up to two exits, as far as it has empty cells.
fn with_pieces(level: &Level, rng: &mut Rng) -> Level {
    let mut free: Vec<Position> = level.board().positions_of(Cell::Empty).collect();
    let mut builder = level.to_builder();
    let gates = rng.below(5);
    let exits = rng.below(3);
    for (piece, count) in [(Cell::Plate, 1), (Cell::Gate, gates), (Cell::Exit, exits)] {
        for _ in 0..count.min(free.len()) {
            let cell = free.swap_remove(rng.below(free.len()));
            builder.set_cell(cell, piece).unwrap();
        }
    }
    builder.build().unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_drawn_body_is_played_safely_and_its_prospect_is_true(
        level in any_level(6, 3), cells in 1..16_usize, seed: u64,
    ) {
        let mut game = Game::new(&with_body(&level, cells, &mut Rng::new(seed)));
        let prospect = prospect(&game, || true);
        play_out(&mut game);
        prop_assert!(is_alive(&game));
        match prospect {
            Prospect::Winnable => prop_assert_eq!(game.status(), Status::Won),
            Prospect::Unfillable(_) => prop_assert_eq!(game.status(), Status::Playing),
            Prospect::Unknown => {}
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    /// The random moves at the start may leave the head or the body in a gate.
    #[test]
    fn among_pieces_no_move_is_fatal_or_enters_a_gate(level in any_level(6, 4), seed: u64) {
        let rng = &mut Rng::new(seed);
        let level = with_body(&level, rng.below(8), rng);
        let level = with_pieces(&level, rng);
        let mut game = Game::new(&level);
        wander(&mut game, rng.below(30), rng);
        for direction in play_out(&mut game.clone()) {
            game.go_ahead(direction);
            prop_assert!(is_alive(&game));
            prop_assert_ne!(level.board()[game.head()], Cell::Gate);
        }
    }
}

#[test]
fn an_arena_that_starts_with_a_tangled_body_is_filled() {
    for seed in 0..5 {
        let rows = "______ _>>>v_ _^@<<_ _^____ _^<<__ ______";
        assert_wins(game_on(rows, &format!("seed: {seed}")));
    }
}

#[test]
fn a_drawn_body_brings_the_goal_that_fills_the_room_nearer() {
    let rows = "X>>@ ____ ____ ___X";
    let prospect_with = |options| prospect(&game_on(rows, options), || true);
    assert!(matches!(prospect_with("goal: 11"), Prospect::Unfillable(_)));
    assert_eq!(prospect_with("goal: 10"), Prospect::Unknown);
}

#[test]
fn it_eats_and_then_takes_an_exit() {
    // Each exit lies in a dead end, which the snake enters only to win.
    assert_wins(game_on(">>@_XX ____XX _$___E __$_XX", ""));
    assert_wins(game_on(">>@___E", ""));
}

#[test]
fn food_past_the_goal_is_eaten_only_on_the_way_to_the_exit() {
    let mut game = game_on("$X___XX $_>@$$E XX___XX", "goal: 1");
    play_out(&mut game);
    assert_eq!((game.status(), game.score()), (Status::Won, 2));
}

#[test]
fn a_gate_is_a_wall_even_while_it_is_open() {
    let mut game = game_on("@PG$ __X_", "moves: d");
    assert!(Sight::of(&game).gates_are_open());
    assert_eq!(stop_of(&mut game), Stop::NoFood);

    let mut game = game_on("@PGE __X_", "");
    assert!(Sight::of(&game).exits_are_open());
    assert!(!Sight::of(&game).gates_are_open());
    assert_eq!(stop_of(&mut game), Stop::NoExit);

    let mut game = game_on("@PGE ____", "");
    assert_eq!(play_out(&mut game).len(), 5);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_head_in_a_gate_is_led_out_of_it() {
    let mut game = game_on(">@PG_$ XXXX_E", "moves: dd");
    assert!(!Sight::of(&game).exits_are_open());
    assert_wins(game.clone());
    let mut pilot = Autopilot::new();
    while let Some(direction) = pilot.next_move_while(&Sight::of(&game), || true) {
        game.go_ahead(direction);
    }
    assert_eq!(game.status(), Status::Won);
}
