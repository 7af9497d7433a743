//! Everything that a planner is told.

use super::body::Body;
use crate::search::autopilot::sight::Sight;
use crate::search::graph::Graph;
use crate::search::node::{Node, NodeMap};
use crate::{Cell, Food};

/// One position of a game: the room, the snake and the food.
#[derive(Debug)]
pub struct Scene<'a> {
    pub graph: &'a Graph,
    pub body: Body,
    /// The food that walls do not cut off, in reading order.
    pub foods: Vec<Node>,
    /// The game is won after this many more foods, at the latest.
    pub foods_to_win: usize,
    /// The moves since the last meal, or since the pilot took over.
    pub hunger: usize,
    has_food: NodeMap<bool>,
}

impl<'a> Scene<'a> {
    pub fn of(sight: &Sight, graph: &'a Graph) -> Self {
        let body = Body::of(sight, graph);
        let all_foods = sight.board().positions_of(Cell::Food);
        let mut foods: Vec<Node> = all_foods.map(|position| graph.node(position)).collect();
        let to_finish = match sight.rules().food {
            Food::Respawn => graph.room().saturating_sub(body.len()),
            Food::Fixed => foods.len(),
        };
        let to_goal = |goal: u32| goal.saturating_sub(sight.score()) as usize;
        let foods_to_win = sight.rules().goal.map_or(to_finish, to_goal).min(to_finish);

        foods.retain(|&food| graph.contains(food));
        Self::new(graph, body, foods, foods_to_win)
    }

    pub fn new(graph: &'a Graph, body: Body, foods: Vec<Node>, foods_to_win: usize) -> Self {
        let mut has_food = graph.map(false);
        for &food in &foods {
            has_food[food] = true;
        }
        Self {
            graph,
            body,
            foods,
            foods_to_win,
            hunger: 0,
            has_food,
        }
    }

    pub fn has_food(&self, node: Node) -> bool {
        self.has_food[node]
    }

    /// The length of the snake when it wins, at the most.
    pub fn final_len(&self) -> usize {
        self.body.grown_len().saturating_add(self.foods_to_win)
    }

    /// Whether the snake must cover more than half of the room to win.
    pub fn needs_most_of_room(&self) -> bool {
        self.final_len() > self.graph.room() / 2
    }

    /// Whether the snake is seldom in its own way: it is no longer than the way round a square of
    /// the room's size.
    pub fn is_short(&self) -> bool {
        self.body.grown_len() <= 4 * self.graph.room().isqrt()
    }

    /// The part of `path` up to and including its first food.
    pub fn until_food(&self, path: impl IntoIterator<Item = Node>) -> Vec<Node> {
        let mut route = Vec::new();
        for node in path {
            route.push(node);
            if self.has_food(node) {
                break;
            }
        }
        route
    }
}
