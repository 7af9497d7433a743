//! Looks for a win on the food that is already on the board, where that is enough for the goal.
//!
//! Such a win needs no refuge and may end in a dead end. That is a puzzle, so the solver is asked.

use crate::search::autopilot::model::Scene;
use crate::search::autopilot::safety::{Ending, Plan};
use crate::search::budget::{Budget, Found};
use crate::search::solver::{Verdict, solve};
use crate::{Cell, Food, Game, Level, LevelBuilder, Position, Rules};

/// The work that the solver may spend: so much for any board, and more for each cell.
const WORK: u64 = 4_000_000;
const WORK_PER_CELL: u64 = 16;

/// The way to the first meal of such a win. New food then lands, so the rest is planned afresh.
pub fn plan(scene: &Scene, budget: &mut Budget) -> Found<Plan> {
    if scene.food_rule != Food::Respawn || scene.foods.len() < scene.foods_to_win {
        return Ok(None);
    }
    let Some(puzzle) = as_puzzle(scene) else {
        return Ok(None);
    };
    let graph = scene.graph;
    let most_work = WORK + WORK_PER_CELL * graph.area() as u64;
    let mut game = Game::new(&puzzle);
    let mut answer = Ok(());
    let solution = solve(&game, |progress| {
        answer = budget.poll();
        answer.is_ok() && progress.best.is_none() && progress.work < most_work
    });
    answer?;
    if !matches!(solution.verdict, Verdict::Shortest | Verdict::Won) {
        return Ok(None);
    }
    let path = solution.moves.into_iter().map(|direction| {
        game.go_ahead(direction);
        graph.node(game.head())
    });
    Ok(Some(Plan::new(scene.until_food(path), Ending::Unprotected)))
}

/// The scene as a level in which no new food comes.
fn as_puzzle(scene: &Scene) -> Option<Level> {
    let graph = scene.graph;
    let mut builder = LevelBuilder::new(graph.rows(), graph.cols()).ok()?;
    for row in 0..graph.rows() {
        for col in 0..graph.cols() {
            let position = Position::new(row, col);
            let cell = match graph.node(position) {
                node if scene.has_food(node) => Cell::Food,
                node if graph.contains(node) => Cell::Empty,
                _ => Cell::Wall,
            };
            builder.set_cell(position, cell).ok()?;
        }
    }
    let body = &scene.body;
    let snake: Vec<Position> = body.cells().map(|node| graph.position(node)).collect();
    builder.set_start(snake[0]).ok()?;
    builder.set_body(&snake[1..]).ok()?;
    builder.set_rules(Rules {
        food: Food::Fixed,
        tail: body.tail_rule(),
        edges: graph.edges(),
        goal: Some(scene.foods_to_win as u32),
        length: body.grown_len().min(graph.area()) as u32,
    });
    builder.build().ok()
}
