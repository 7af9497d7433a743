//! Plain searches for a way across the grid.

use super::model::{Body, Grid, Scene, Spot};
use super::watch::Watch;

/// A shortest path of at least one step from `start`, which it leaves out, to a
/// goal. `can_enter` is given a cell and the number of the step that enters it.
pub fn shortest(
    grid: &Grid,
    start: Spot,
    can_enter: impl Fn(Spot, usize) -> bool,
    is_goal: impl Fn(Spot) -> bool,
    watch: &mut Watch,
) -> Option<Vec<Spot>> {
    let mut way_back = grid.map(None);
    let (mut frontier, mut step) = (vec![start], 0);
    while !frontier.is_empty() {
        step += 1;
        for from in std::mem::take(&mut frontier) {
            watch.tick()?;
            for to in grid.neighbours(from) {
                if to == start || way_back[to].is_some() || !can_enter(to, step) {
                    continue;
                }
                way_back[to] = grid.direction(to, from);
                if is_goal(to) {
                    let back = |&spot: &Spot| grid.step(spot, way_back[spot]?);
                    let mut path: Vec<Spot> = std::iter::successors(Some(to), back).collect();
                    path.pop();
                    path.reverse();
                    return Some(path);
                }
                frontier.push(to);
            }
        }
    }
    None
}

/// A short route to `is_goal` that uses cells as soon as the tail has left them,
/// and passes over no food.
pub fn dash(scene: &Scene, is_goal: impl Fn(Spot) -> bool, watch: &mut Watch) -> Option<Vec<Spot>> {
    let mut opens = scene.grid.map(0_u32);
    for (cell, step) in scene.body.openings() {
        opens[cell] = u32::try_from(step).unwrap_or(u32::MAX);
    }
    let head_start = usize::from(scene.body.tail_vacates());
    let can_enter = |spot, step| {
        opens[spot] as usize <= step + head_start && (is_goal(spot) || !scene.has_food(spot))
    };
    shortest(scene.grid, scene.body.head(), can_enter, &is_goal, watch)
}

/// Shows `visit` up to `budget` routes that the snake survives, depth first,
/// each with the body that it leaves, until `visit` gives an answer.
///
/// A route enters no cell twice and ends at its first food. Tight spots are
/// tried first, which packs the snake and so buys the tail time.
pub fn explore<T>(
    scene: &Scene,
    budget: usize,
    mut visit: impl FnMut(&[Spot], &Body) -> Option<T>,
) -> Option<T> {
    let mut body = scene.body.clone();
    let mut entered = scene.grid.map(false);
    let (mut route, mut vacated) = (Vec::new(), Vec::new());
    let mut choices = vec![steps_from(scene.grid, &body)];
    let mut visits = 0;
    while visits < budget {
        let Some(spot) = choices.last_mut()?.pop() else {
            choices.pop();
            let spot = route.pop()?;
            entered[spot] = false;
            body.retreat(vacated.pop()?);
            if scene.has_food(spot) {
                body.unfeed();
            }
            continue;
        };
        if std::mem::replace(&mut entered[spot], true) {
            continue;
        }
        if scene.has_food(spot) {
            body.feed();
        }
        vacated.push(body.advance(spot));
        route.push(spot);
        visits += 1;
        if let Some(answer) = visit(&route, &body) {
            return Some(answer);
        }
        choices.push(if scene.has_food(spot) {
            Vec::new()
        } else {
            steps_from(scene.grid, &body)
        });
    }
    None
}

/// The cells that the head can enter, with the tightest last.
fn steps_from(grid: &Grid, body: &Body) -> Vec<Spot> {
    let exits = |spot| grid.neighbours(spot).filter(|&next| body.can_enter(next));
    let mut steps: Vec<Spot> = exits(body.head()).collect();
    steps.sort_by_key(|&spot| std::cmp::Reverse(exits(spot).count()));
    steps
}
