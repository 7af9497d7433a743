//! Plain searches for a way across the graph.

use std::collections::VecDeque;

use super::model::{Body, Scene};
use crate::Tail;
use crate::search::budget::{Budget, Cancelled, Found};
use crate::search::graph::Graph;
use crate::search::node::{Node, NodeMap};

/// A shortest path of at least one step from `start`, which it leaves out, to a goal. `can_enter`
/// is given a cell and the number of the step that enters it.
pub fn shortest(
    graph: &Graph,
    start: Node,
    can_enter: impl Fn(Node, usize) -> bool,
    is_goal: impl Fn(Node) -> bool,
    budget: &mut Budget,
) -> Found<Vec<Node>> {
    let mut way_back = graph.map(None);
    let (mut frontier, mut step) = (vec![start], 0);
    while !frontier.is_empty() {
        step += 1;
        for from in std::mem::take(&mut frontier) {
            budget.spend(1)?;
            for to in graph.neighbours(from) {
                if to == start || way_back[to].is_some() || !can_enter(to, step) {
                    continue;
                }
                way_back[to] = graph.direction(to, from);
                if is_goal(to) {
                    let back = |&node: &Node| graph.step(node, way_back[node]?);
                    let mut path: Vec<Node> = std::iter::successors(Some(to), back).collect();
                    path.pop();
                    path.reverse();
                    return Ok(Some(path));
                }
                frontier.push(to);
            }
        }
    }
    Ok(None)
}

/// The fewest steps from each cell to one of `goals`, or `u32::MAX`, when a cell can be entered
/// only from its `entries`.
pub fn steps_to(
    graph: &Graph,
    goals: &[Node],
    mut entries: impl FnMut(Node) -> [Option<Node>; 2],
) -> NodeMap<u32> {
    let mut steps = graph.map(u32::MAX);
    goals.iter().for_each(|&goal| steps[goal] = 0);
    let mut queue = VecDeque::from(goals.to_vec());
    while let Some(node) = queue.pop_front() {
        for from in entries(node).into_iter().flatten() {
            if steps[from] == u32::MAX {
                steps[from] = steps[node] + 1;
                queue.push_back(from);
            }
        }
    }
    steps
}

/// A short route to `is_goal` that uses cells as soon as the tail has left them, and passes over no
/// food.
pub fn dash(
    scene: &Scene,
    is_goal: impl Fn(Node) -> bool,
    budget: &mut Budget,
) -> Found<Vec<Node>> {
    let mut opens = scene.graph.map(0_u32);
    for (cell, step) in scene.body.openings() {
        opens[cell] = u32::try_from(step).unwrap_or(u32::MAX);
    }
    let head_start = usize::from(scene.body.tail_rule() == Tail::Vacates);
    let can_enter = |node, step| {
        opens[node] as usize <= step + head_start && (is_goal(node) || !scene.has_food(node))
    };
    shortest(scene.graph, scene.body.head(), can_enter, &is_goal, budget)
}

/// Shows `visit` up to `most_routes` routes that the snake survives, depth first, each with the
/// body that it leaves, until `visit` gives an answer.
///
/// A route enters no cell twice and ends at its first food. Tight nodes are tried first, which
/// packs the snake and so buys the tail time.
pub fn explore<T>(
    scene: &Scene,
    most_routes: usize,
    mut visit: impl FnMut(&[Node], &Body) -> Found<T>,
) -> Found<T> {
    let mut body = scene.body.clone();
    let mut entered = scene.graph.map(false);
    let (mut route, mut vacated) = (Vec::new(), Vec::new());
    let mut choices = vec![steps_from(scene.graph, &body)];
    let mut visits = 0;
    while visits < most_routes
        && let Some(untried) = choices.last_mut()
    {
        let Some(node) = untried.pop() else {
            choices.pop();
            let Some((node, vacated)) = route.pop().zip(vacated.pop()) else {
                break;
            };
            entered[node] = false;
            body.retreat(vacated);
            if scene.has_food(node) {
                body.unfeed();
            }
            continue;
        };
        if std::mem::replace(&mut entered[node], true) {
            continue;
        }
        if scene.has_food(node) {
            body.feed();
        }
        vacated.push(body.advance(node));
        route.push(node);
        visits += 1;
        if let Some(answer) = visit(&route, &body)? {
            return Ok(Some(answer));
        }
        choices.push(if scene.has_food(node) {
            Vec::new()
        } else {
            steps_from(scene.graph, &body)
        });
    }
    Ok(None)
}

/// The cells that the head can enter, with the tightest last.
fn steps_from(graph: &Graph, body: &Body) -> Vec<Node> {
    let exits = |node| graph.neighbours(node).filter(|&next| body.can_enter(next));
    let mut steps: Vec<Node> = exits(body.head()).collect();
    steps.sort_by_key(|&node| std::cmp::Reverse(exits(node).count()));
    steps
}

/// A route to `via` that leaves a way from there to the tail, over cells that are free now. It
/// finds one whenever there is one, which a shortest route may not be.
///
/// These are two paths from `via` that share no cell: a flow of two units.
pub fn with_way_back(
    graph: &Graph,
    body: &Body,
    via: Node,
    budget: &mut Budget,
) -> Found<Vec<Node>> {
    let mut sources = graph.map(None);
    for _ in 0..2 {
        if !add_flow(graph, body, via, &mut sources, budget)? {
            return Ok(None);
        }
    }
    let route = std::iter::successors(sources[body.head()], |&node| sources[node]);
    Ok(Some(route.collect()))
}

/// Sends one more unit from `via` to an end of the body, and diverts earlier flow if it must.
/// `sources` gives the cell from which each cell gets its flow.
fn add_flow(
    graph: &Graph,
    body: &Body,
    via: Node,
    sources: &mut NodeMap<Option<Node>>,
    budget: &mut Budget,
) -> Result<bool, Cancelled> {
    let is_end = |node| node == body.head() || node == body.tail();
    // For each cell that has a unit to pass on: the cell that had it before, and the cell which
    // that one then fed. `from == to` cancels this cell's flow.
    let mut trail: NodeMap<Option<(Node, Node)>> = graph.map(None);
    let mut queue = VecDeque::from([via]);
    let end = 'search: loop {
        let Some(from) = queue.pop_front() else {
            return Ok(false);
        };
        budget.spend(1)?;
        let onward = graph
            .neighbours(from)
            .filter(|&to| !body.covers(to) || is_end(to));
        for to in onward.chain([from]).filter(|&to| to != via) {
            let has_unit = sources[to].unwrap_or(to);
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
        sources[to] = (from != to).then_some(from);
    }
    Ok(true)
}
