//! Games that a person has played too.

use super::*;
use crate::search::autopilot::Autopilot;

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn it_names_no_fatal_move_however_it_is_interrupted(level in any_level(6, 4), seed: u64) {
        let mut game = Game::new(&level);
        let mut rng = Rng::new(seed);
        let mut pilot = Autopilot::new();
        for _ in 0..60 {
            let advice = pilot.next_move_while(&Sight::of(&game), || true);
            if let Some(direction) = advice {
                prop_assert_eq!(pilot.next_move_while(&Sight::of(&game), || true), advice);
                game.go_ahead(direction);
            }
            prop_assert!(is_alive(&game));
            match rng.below(20) {
                0 => game.restart(),
                1 | 2 => wander(&mut game, 3, &mut rng),
                3 if game.undo().is_ok() => wander(&mut game, 1, &mut rng),
                _ => {}
            }
        }
    }
}

#[test]
fn move_by_move_it_plays_the_same_game() {
    let mut game = open(6, 7, "", 5);
    let script = play_out(&mut game.clone());
    let mut pilot = Autopilot::new();
    for direction in script {
        assert_eq!(
            pilot.next_move_while(&Sight::of(&game), || true),
            Some(direction)
        );
        game.go_ahead(direction);
    }
    assert_eq!(game.status(), Status::Won);
    assert_eq!(pilot.next_move_while(&Sight::of(&game), || true), None);
}

#[test]
fn following_the_hints_of_one_new_pilot_after_another_wins() {
    for seed in 0..5 {
        let mut game = open(6, 6, "", seed);
        for _ in 0..1000 {
            let Some(hint) = Autopilot::new().next_move_while(&Sight::of(&game), || true) else {
                break;
            };
            game.go_ahead(hint);
        }
        assert_eq!(game.status(), Status::Won, "seed {seed}");
    }
}

#[test]
fn a_new_pilot_wins_from_any_point_of_another_pilots_game() {
    let mut game = open(6, 7, "", 1);
    for direction in play_out(&mut game.clone()) {
        if game.moves().is_multiple_of(3) {
            assert_wins(game.clone());
        }
        game.go_ahead(direction);
    }
}

/// Whether the snake can make `moves` more moves.
fn can_last(game: &Game, moves: usize) -> bool {
    let lasts_after = |direction| {
        let mut game = game.clone();
        game.go_ahead(direction);
        can_last(&game, moves - 1)
    };
    moves == 0 || game.safe_moves().any(lasts_after)
}

#[test]
fn it_wins_from_a_tangle_that_is_not_yet_a_trap() {
    let mut tangles = 0;
    for (rows, cols, seeds) in [(6, 6, 25), (6, 7, 25), (14, 14, 4)] {
        for seed in 0..seeds {
            let mut game = open(rows, cols, "length: 12", seed);
            wander(&mut game, 20, &mut Rng::new(seed));
            if can_last(&game, game.length() + 2) {
                tangles += 1;
                assert_wins(game);
            }
        }
    }
    assert!(tangles > 20);
}

#[test]
fn a_trapped_snake_gets_no_move() {
    let game = game_on("010 000 000", "length: 6\nmoves: dsaaw");
    assert_eq!(game.status(), Status::Playing);
    assert_eq!(
        Autopilot::new().next_move_while(&Sight::of(&game), || true),
        None
    );
}

#[test]
fn a_pilot_can_move_to_another_thread() {
    let game = open(4, 4, "", 0);
    let mut pilot = Autopilot::new();
    let advice = pilot.next_move_while(&Sight::of(&game), || true);
    let elsewhere = std::thread::spawn(move || pilot.next_move_while(&Sight::of(&game), || true));
    assert_eq!(elsewhere.join().unwrap(), advice);
}
