//! Arenas where the food that is already on the board is enough for the goal.

use super::*;
use crate::Cell;
use crate::Direction::Right;
use crate::search::autopilot::model::Scene;
use crate::search::autopilot::planner::last_meals::sure_win;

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

/// New food lands on the route of the solver's first win, which would leave the snake trapped.
#[test]
fn a_refuge_is_not_given_up_for_a_win_that_is_not_sure() {
    let rows = "3202 2003 0003 0123";
    assert_wins(game_on(rows, "goal: 5\nlength: 4\nseed: 9851"));
    let rows = "0320 3003 0233 0000 1000 3002 0300 0020";
    assert_wins(game_on(rows, "goal: 7\nlength: 3\nseed: 866"));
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

    #[test]
    fn a_sure_win_wins_wherever_new_food_lands(level in any_level(4, 3), goal in 3..5_u32) {
        let rules = Rules { goal: Some(goal), ..level.rules() };
        let arena = level.with_rules(rules).unwrap();
        let start = Game::new(&arena);
        let graph = graph_of(&start);
        let scene = Scene::of(&Sight::of(&start), &graph);
        let Some(path) = sure_win(&scene, &mut Budget::unlimited()).unwrap() else {
            return Ok(());
        };
        // Another seed would move the food of move 0 too, so that is drawn into the level.
        let mut builder = arena.to_builder();
        for &food in &scene.foods {
            builder.set_cell(graph.position(food), Cell::Food).unwrap();
        }
        let arena = builder.build().unwrap();
        for seed in 0..20 {
            let mut game = Game::new(&arena.clone().with_seed(seed).unwrap());
            for &node in &path {
                if game.status() == Status::Playing {
                    game.go_ahead(graph.direction(graph.node(game.head()), node).unwrap());
                }
            }
            prop_assert_eq!(game.status(), Status::Won, "seed {}", seed);
        }
    }
}
