//! Levels with doors, letters and corridors, which have no cycle through every cell.

use super::*;
use crate::search::autopilot::paths;
use crate::{Cell, Position};

/// `count` halls in a row, each joined to the next by a door of one cell.
fn halls(count: usize, (rows, cols): (usize, usize), options: &str, seed: u64) -> Game {
    let mut rng = Rng::new(seed);
    let doors: Vec<usize> = (0..count).map(|_| rng.below(rows)).collect();
    let is_wall = |row, col| col % (cols + 1) == cols && row != doors[col / (cols + 1)];
    drawn((rows, count * (cols + 1) - 1), is_wall, options, seed)
}

fn drawn(
    (rows, cols): (usize, usize),
    is_wall: impl Fn(usize, usize) -> bool,
    options: &str,
    seed: u64,
) -> Game {
    let digit = |row, col| if is_wall(row, col) { '3' } else { '0' };
    let line = |row| (0..cols).map(|col| digit(row, col)).collect::<String>();
    let matrix = (0..rows).map(line).collect::<Vec<_>>().join(" ");
    let level = level(&matrix.replacen('0', "1", 1), options);
    Game::new(&level.with_seed(seed).unwrap())
}

/// Plays `game`, which must be won. Returns its moves over those of a snake with no body.
fn detour_factor(mut game: Game) -> f64 {
    let graph = graph_of(&game);
    let distance_to_food = |game: &Game| {
        let to_node = |at: Position| graph.node(at);
        let food = Vec::from_iter(game.board().positions_of(Cell::Food).map(to_node));
        paths::steps_to(&graph, &food, |node| graph.neighbours(node))[to_node(game.head())]
    };
    let mut least = distance_to_food(&game);
    let add_leg = |_, game: &Game| {
        if game.status() == Status::Playing && game.new_food().is_some() {
            least += distance_to_food(game);
        }
        ControlFlow::Continue(())
    };
    play_until_stop(&mut game, add_leg, || true);
    assert_eq!(game.status(), Status::Won, "\n{game}");
    game.moves() as f64 / f64::from(least)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn halls_that_hold_the_snake_are_won(
        count in 2..5_usize, size in (4..9_usize, 4..9_usize), seed: u64,
    ) {
        let goal = size.0 * size.1 * 2 / 3;
        assert_wins(halls(count, size, &format!("goal: {goal}"), seed));
    }

    #[test]
    fn streets_of_one_cell_between_blocks_are_won(
        blocks in 3..6_usize, side in 1..4_usize, seed: u64,
    ) {
        let is_wall = |row, col| row % (side + 1) > 0 && col % (side + 1) > 0;
        let size = blocks * (side + 1) + 1;
        assert_wins(drawn((size, size), is_wall, "goal: 15", seed));
    }
}

#[test]
fn a_door_is_passed() {
    for seed in 0..40 {
        let options = format!("goal: 3\nseed: {seed}");
        assert_wins(game_on("0003000 1000000 0003000", &options));
    }
}

#[test]
fn a_goal_takes_few_more_moves_than_the_distances() {
    // A row of the letter E.
    let is_letter =
        |row, col| (4..=16).contains(&row) && (col % 11 == 3 || col % 11 > 3 && row % 6 == 4);
    for seed in 0..5 {
        assert!(detour_factor(halls(2, (20, 30), "goal: 30", seed)) < 1.1);
        assert!(detour_factor(halls(5, (20, 30), "goal: 30", seed)) < 1.1);
        assert!(detour_factor(drawn((21, 78), is_letter, "goal: 30", seed)) < 1.15);
    }
}

#[test]
fn without_a_goal_the_snake_nearly_fills_a_hall() {
    for seed in 0..5 {
        let mut game = halls(2, (8, 10), "", seed);
        play_out(&mut game);
        assert!(game.length() >= 72, "seed {seed}\n{game}");
    }
}
