//! Everything that a planner is told.

use super::body::Body;
use crate::board::Tile;
use crate::search::autopilot::sight::Sight;
use crate::search::graph::Graph;
use crate::search::node::{Node, NodeMap};
use crate::{Board, Cell, Food};

/// One position of a game: the room, the snake and the food.
#[derive(Debug)]
pub struct Scene<'a> {
    pub graph: &'a Graph,
    pub body: Body,
    /// The food within reach, in reading order. Once exits are open, they take its place here: an
    /// open exit is planned for as a last food.
    pub foods: Vec<Node>,
    /// The game is won after this many more foods, at the latest. An exit counts as one.
    pub foods_to_win: usize,
    pub food_rule: Food,
    /// The moves since the last meal, or since the pilot took over.
    pub hunger: usize,
    has_food: NodeMap<bool>,
}

impl<'a> Scene<'a> {
    pub fn of(sight: &Sight, graph: &'a Graph) -> Self {
        let body = Body::of(sight, graph);
        let within_reach = |board: &Board, cell| -> Vec<Node> {
            let nodes = board.positions_of(cell).map(|at| graph.node(at));
            nodes.filter(|&node| graph.contains(node)).collect()
        };
        let foods = within_reach(sight.board(), Cell::Food);
        let mut scene = Self::new(graph, body, foods, foods_to_win(sight));
        scene.food_rule = sight.rules().food;
        if sight.exits_are_open() {
            // Food that a goal has left over is no longer sought, but `has_food` still knows it.
            scene.foods = within_reach(sight.pieces(), Cell::Exit);
            for &exit in &scene.foods {
                scene.has_food[exit] = true;
            }
        }
        scene
    }

    /// A scene in which food respawns.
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
            food_rule: Food::Respawn,
            hunger: 0,
            has_food,
        }
    }

    /// Whether entering `node` is a meal, which ends a route.
    pub fn has_food(&self, node: Node) -> bool {
        self.has_food[node]
    }

    /// Whether `node` is one of [`Self::foods`].
    pub fn is_sought(&self, node: Node) -> bool {
        self.has_food(node) && self.foods.binary_search(&node).is_ok()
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

fn foods_to_win(sight: &Sight) -> usize {
    let rules = sight.rules();
    let to_goal = match rules.goal {
        Some(goal) => goal.saturating_sub(sight.score()) as usize,
        None => usize::MAX,
    };
    match rules.food {
        Food::Respawn => to_goal.min(sight.room() - sight.length()),
        Food::Fixed => {
            let on_board = sight.board().positions_of(Cell::Food).count();
            let has_exit = sight.pieces().count(Tile::Exit) > 0;
            to_goal.min(on_board) + usize::from(has_exit)
        }
    }
}
