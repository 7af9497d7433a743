//! Arenas where the food that is already on the board is enough for the goal.

use super::*;
use crate::Direction::Right;

#[test]
fn a_snake_with_no_refuge_passes_over_the_nearest_food_for_a_win() {
    let mut game = game_on("122 232", "goal: 2\nlength: 2\nseed: 993");
    assert_eq!(play_out(&mut game), [Right, Right]);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_snake_leaves_its_refuge_for_a_dead_end_that_holds_enough() {
    for seed in 0..10 {
        let options = format!("goal: 3\nlength: 3\nseed: {seed}");
        assert_wins(game_on("100333 000222 000333", &options));
    }
}

#[test]
fn food_that_becomes_enough_is_taken_too() {
    for seed in 0..10 {
        let options = format!("goal: 4\nlength: 3\nseed: {seed}");
        assert_wins(game_on("120333 000222 000333", &options));
    }
}

#[test]
fn safe_food_is_not_eaten_in_an_order_that_spoils_the_win() {
    let options = "goal: 5\nlength: 2\nseed: 267\ntail: vacates";
    assert_wins(game_on("12022 22300 03330 30000", options));
}

proptest! {
    #![proptest_config(seeded(1500))]

    /// With a goal of 2, the only new food that matters lands after the first meal, and can only
    /// end the game sooner.
    #[test]
    fn a_goal_of_two_is_reached_if_the_drawn_food_allows_it(level in any_level(4, 6)) {
        let rules = Rules { goal: Some(2), ..level.rules() };
        let arena = level.with_rules(rules).unwrap();
        let puzzle = arena.clone().with_rules(Rules { food: Food::Fixed, ..rules }).unwrap();
        let mut solved = Game::new(&puzzle);
        solved.go_along(&crate::solver::solve(&solved.clone(), |_| true).moves);
        if solved.score() == 2 {
            assert_wins(Game::new(&arena));
        }
    }
}
