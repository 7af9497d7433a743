//! Looks for a win on the food that is already on the board, where that is enough for the goal.
//!
//! Such a win needs no refuge and may end in a dead end. That is a puzzle, so the solver is asked.
//!
//! The solver does not know of the new food that lands after each meal. If that lands on the route,
//! the snake grows sooner and may be in its own way. A win is *sure* if that cannot spoil it.

use crate::search::autopilot::model::{Node, Scene};
use crate::search::autopilot::safety::{self, Ending, Plan};
use crate::search::budget::{Budget, Found};
use crate::search::solver::{Verdict, solve};
use crate::{Cell, Food, Game, Level, LevelBuilder, Position, Rules};

/// The work that the solver may spend: so much for any board, and more for each cell.
const WORK: u64 = 4_000_000;
const WORK_PER_CELL: u64 = 16;

/// A longer win is seldom sure, and looking for one after every meal would slow a long game down.
const MOST_SURE_MEALS: usize = 8;

/// The cells that the head enters in a sure win.
pub fn sure_win(scene: &Scene, budget: &mut Budget) -> Found<Vec<Node>> {
    if scene.foods_to_win > MOST_SURE_MEALS {
        return Ok(None);
    }
    Ok(find_win(scene, budget)?.filter(|path| is_sure(scene, path)))
}

/// The way to the first meal of a win that need not be sure, for a snake with nothing to lose.
pub fn gamble(scene: &Scene, budget: &mut Budget) -> Found<Plan> {
    let win = find_win(scene, budget)?;
    Ok(win.map(|path| Plan::new(scene.until_food(path), Ending::Unprotected)))
}

/// Whether the snake survives `path` even if every meal before the winning one comes straight after
/// the first. A snake that grows later covers only some of the same cells at each step.
fn is_sure(scene: &Scene, path: &[Node]) -> bool {
    let first_leg = scene.until_food(path.iter().copied());
    let Some(mut body) = safety::simulate(scene, &first_leg) else {
        return false;
    };
    body.feed(scene.foods_to_win.saturating_sub(2));
    body.survives(path[first_leg.len()..].iter().copied())
}

/// The cells that the head enters in the solver's first win.
fn find_win(scene: &Scene, budget: &mut Budget) -> Found<Vec<Node>> {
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
    let mut path = Vec::new();
    for direction in solution.moves {
        game.go_ahead(direction);
        path.push(graph.node(game.head()));
    }
    Ok(Some(path))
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
