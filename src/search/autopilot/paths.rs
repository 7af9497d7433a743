//! Breadth-first searches for a way across the graph.

use std::collections::VecDeque;

use super::model::{Graph, Node, NodeMap, Scene};
use crate::Tail;
use crate::search::budget::{Budget, Found};

/// A shortest path of at least one step from `start` to a goal, without `start` itself. `can_enter`
/// is given a cell and the number of the step that enters it.
pub fn shortest(
    graph: &Graph,
    start: Node,
    can_enter: impl Fn(Node, usize) -> bool,
    is_goal: impl Fn(Node) -> bool,
    budget: &mut Budget,
) -> Found<Vec<Node>> {
    let mut way_back = graph.map(None);
    let mut frontier = vec![start];
    let mut step = 0;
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
pub fn steps_to<I: Iterator<Item = Node>>(
    graph: &Graph,
    goals: &[Node],
    mut entries: impl FnMut(Node) -> I,
) -> NodeMap<u32> {
    let mut steps = graph.map(u32::MAX);
    for &goal in goals {
        steps[goal] = 0;
    }
    let mut queue = VecDeque::from(goals.to_vec());
    while let Some(node) = queue.pop_front() {
        for from in entries(node) {
            if steps[from] == u32::MAX {
                steps[from] = steps[node] + 1;
                queue.push_back(from);
            }
        }
    }
    steps
}

/// A shortest route to the nearest food, which uses cells as soon as the tail has left them.
pub fn to_nearest_food(scene: &Scene, budget: &mut Budget) -> Found<Vec<Node>> {
    let mut opens = scene.graph.map(0_u32);
    for (cell, step) in scene.body.openings() {
        opens[cell] = u32::try_from(step).unwrap_or(u32::MAX);
    }
    let head_start = usize::from(scene.body.tail_rule() == Tail::Vacates);
    let can_enter = |node, step| opens[node] as usize <= step + head_start;
    let is_goal = |node| scene.is_sought(node);
    shortest(scene.graph, scene.body.head(), can_enter, is_goal, budget)
}
