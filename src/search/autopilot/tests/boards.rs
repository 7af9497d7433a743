//! What the pilot achieves on each kind of board.

use std::path::Path;

use super::*;

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn open_boards_are_won_unless_both_sides_are_odd(
        rows in 2..8_usize, cols in 2..8_usize, rules in any_rules(), seed: u64,
    ) {
        prop_assume!(rules.length as usize <= rows * cols);
        let mut game = open_with(rows, cols, rules, seed);
        play_out(&mut game);
        if (rows * cols).is_multiple_of(2) || rules.edges == Edges::Wrap {
            prop_assert_eq!(game.status(), Status::Won);
        } else {
            prop_assert!(game.status() == Status::Won || game.length() == rows * cols - 1);
        }
    }
}

#[test]
fn the_last_cell_of_an_odd_board_is_taken_whenever_it_can_be() {
    let mut wins = 0;
    for seed in 0..60 {
        let mut game = open(5, 5, "", seed);
        let mut could_win = false;
        let look_ahead = |_, game: &Game| {
            could_win |= game.length() == 23 && wins_within(game, 30);
            ControlFlow::Continue(())
        };
        play_until_stop(&mut game, look_ahead, || true);
        assert!(game.length() >= 24, "seed {seed}");
        assert_eq!(game.status() == Status::Won, could_win, "seed {seed}");
        wins += usize::from(could_win);
    }
    assert!(wins > 0);
}

fn wins_within(game: &Game, moves: usize) -> bool {
    let wins_after = |direction| {
        let mut game = game.clone();
        game.go_ahead(direction);
        wins_within(&game, moves - 1)
    };
    game.status() == Status::Won || (moves > 0 && game.safe_moves().any(wins_after))
}

#[test]
fn every_built_in_arena_with_a_goal_is_won() {
    let mut arenas = 0;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    for file in folder.read_dir().unwrap() {
        let path = file.unwrap().path();
        if path.is_dir() {
            continue;
        }
        let level: Level = std::fs::read_to_string(&path).unwrap().parse().unwrap();
        let has_goal = level.rules().goal.is_some() || path.ends_with("classic.txt");
        if level.rules().food != Food::Respawn || !has_goal {
            continue;
        }
        arenas += 1;
        for seed in 0..4 {
            assert_wins(Game::new(&level.clone().with_seed(seed).unwrap()));
        }
    }
    assert!(arenas > 0);
}

#[test]
fn it_leaves_the_cycle_for_food_when_it_can_get_back() {
    // Each pillar takes a cell of the same colour, so no cycle is full.
    let pillars = "10000000 00000000 00303000 00000000 00303000 00000000 00000000";
    for seed in 0..10 {
        assert_wins(game_on(pillars, &format!("goal: 30\nseed: {seed}")));
    }
}

#[test]
fn it_enters_a_dead_end_only_to_win() {
    assert_wins(game_on("100333 000002 000333", "food: fixed\nlength: 3"));

    let mut two_foods = game_on("33100333 20000002 33000333", "food: fixed\nlength: 3");
    play_out(&mut two_foods);
    assert_eq!(
        (two_foods.status(), two_foods.score()),
        (Status::Playing, 0)
    );
    assert!(two_foods.safe_moves().next().is_some());
}

/// The moves that the first `meals` take on an open board that is to be filled.
fn moves_for(meals: u32, side: usize) -> u64 {
    let mut game = open(side, side, "", 1);
    let until_fed = |_, game: &Game| {
        if game.score() < meals {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    play_until_stop(&mut game, until_fed, || true);
    assert_eq!(game.score(), meals);
    game.moves()
}

#[test]
fn boards_too_large_to_search_are_played_with_shortcuts() {
    // Following the cycle would take half a lap for each food.
    assert!(moves_for(200, 200) < 200 * 1000);
    assert!(moves_for(200, 201) < 200 * 1000);
}

#[test]
fn the_learned_weights_beat_the_public_record() {
    let moves = |seed| play_out(&mut open(10, 10, "", seed)).len();
    assert!((0..4).map(moves).sum::<usize>() < 4 * 1032);
}

#[test]
fn a_level_and_a_seed_give_the_same_moves() {
    for (rows, cols) in [(6, 6), (5, 6), (14, 14)] {
        let script = || play_out(&mut open(rows, cols, "goal: 100", 3));
        assert_eq!(script(), script());
    }
}

#[test]
fn either_callback_stops_the_game() {
    let mut game = open(8, 8, "", 0);
    play_until_stop(&mut game, |_, _| ControlFlow::Break(()), || true);
    assert_eq!(game.moves(), 1);
    play_until_stop(&mut game, |_, _| ControlFlow::Continue(()), || false);
    assert_eq!(game.moves(), 1);
}

#[test]
fn large_boards_are_played_on_the_streets_without_a_wide_search() {
    // Shortcuts would take a body's length for each food, and more.
    assert!(moves_for(700, 66) < 700 * 200);
}
