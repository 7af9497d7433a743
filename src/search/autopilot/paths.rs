//! Plain searches for a way across the grid.

use std::collections::VecDeque;

use super::model::{Body, Grid, Scene, Spot, SpotMap};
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

/// The fewest steps from each cell to one of `goals`, or `u32::MAX`, when a cell
/// can be entered only from its `entries`.
pub fn steps_to(
    grid: &Grid,
    goals: &[Spot],
    mut entries: impl FnMut(Spot) -> [Option<Spot>; 2],
) -> SpotMap<u32> {
    let mut steps = grid.map(u32::MAX);
    goals.iter().for_each(|&goal| steps[goal] = 0);
    let mut queue = VecDeque::from(goals.to_vec());
    while let Some(spot) = queue.pop_front() {
        for from in entries(spot).into_iter().flatten() {
            if steps[from] == u32::MAX {
                steps[from] = steps[spot] + 1;
                queue.push_back(from);
            }
        }
    }
    steps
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

/// A route to `via` that leaves a way from there to the tail, over cells that are
/// free now. It finds one whenever there is one, which a shortest route may not be.
///
/// These are two paths from `via` that share no cell: a flow of two units.
pub fn with_way_back(grid: &Grid, body: &Body, via: Spot, watch: &mut Watch) -> Option<Vec<Spot>> {
    let mut feeders = grid.map(None);
    for _ in 0..2 {
        add_flow(grid, body, via, &mut feeders, watch)?;
    }
    Some(std::iter::successors(feeders[body.head()], |&spot| feeders[spot]).collect())
}

/// Sends one more unit from `via` to an end of the body, and diverts earlier flow
/// if it must. `feeders` gives the cell from which each cell gets its flow.
fn add_flow(
    grid: &Grid,
    body: &Body,
    via: Spot,
    feeders: &mut SpotMap<Option<Spot>>,
    watch: &mut Watch,
) -> Option<()> {
    let is_end = |spot| spot == body.head() || spot == body.tail();
    // For each cell that has a unit to pass on: the cell that had it before, and
    // the cell which that one then fed. Feeding itself stands for drying up.
    let mut trail: SpotMap<Option<(Spot, Spot)>> = grid.map(None);
    let mut queue = VecDeque::from([via]);
    let end = 'search: loop {
        let from = queue.pop_front()?;
        watch.tick()?;
        let onward = grid
            .neighbours(from)
            .filter(|&to| !body.covers(to) || is_end(to));
        for to in onward.chain([from]).filter(|&to| to != via) {
            let has_unit = feeders[to].unwrap_or(to);
            if has_unit != via && trail[has_unit].is_none() {
                trail[has_unit] = Some((from, to));
                if is_end(has_unit) {
                    break 'search has_unit;
                }
                queue.push_back(has_unit);
            }
        }
    };
    for (from, to) in std::iter::successors(trail[end], |&(from, _)| trail[from]) {
        feeders[to] = (from != to).then_some(from);
    }
    Some(())
}
