//! What the pilot is allowed to know.

use std::fmt;

use crate::board::Tile;
use crate::search::budget::{Budget, Cancelled};
use crate::search::graph::Graph;
use crate::search::node::Node;
use crate::{Board, Cell, Direction, Effect, Game, Position, Rules, Status};

/// A game as a player sees it: the board, the rules, the snake and the score.
///
/// It gives out neither the seed nor the [`Game`], so a pilot that is written against it cannot try
/// a move to learn where food will land.
///
/// ```
/// use snake::autopilot::Sight;
/// use snake::{Direction, Effect, Game};
///
/// fn eat_if_possible(sight: &Sight) -> Option<Direction> {
///     sight.safe_moves().max_by_key(|&way| sight.effect_of(way) == Some(Effect::Eat))
/// }
///
/// let game = Game::new(&"1 3\n2 1 0\nfood: fixed".parse()?);
/// assert_eq!(eat_if_possible(&Sight::of(&game)), Some(Direction::Left));
/// # Ok::<(), snake::level::LoadError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    game: &'a Game,
}

impl<'a> Sight<'a> {
    /// Looks at `game`. This copies nothing.
    pub fn of(game: &'a Game) -> Self {
        Self { game }
    }

    /// The room as a graph, in which the opposite direction leads back from every move.
    ///
    /// A gate counts as a wall, unless the head is in it.
    pub(super) fn graph(&self, budget: &mut Budget) -> Result<Graph, Cancelled> {
        let mut graph = Graph::of(self.game, budget)?;
        if self.pieces().count(Tile::Gate) > 0 {
            self.wall_up_gates(&mut graph, budget)?;
        }
        Ok(graph.preferring_plain_moves())
    }

    /// Takes the gates out of `graph`, with the cells that only they lead to.
    fn wall_up_gates(&self, graph: &mut Graph, budget: &mut Budget) -> Result<(), Cancelled> {
        let head = graph.node(self.head());
        let mut reached = graph.map(false);
        graph.flood(head, budget, |node, _| {
            let is_wall = node != head && self.pieces()[graph.position(node)] == Cell::Gate;
            let is_new = !is_wall && !reached[node];
            reached[node] |= is_new;
            is_new
        })?;
        let beyond: Vec<Node> = graph.nodes().filter(|&node| !reached[node]).collect();
        for node in beyond {
            budget.spend(1)?;
            graph.remove(node);
        }
        Ok(())
    }

    pub(super) fn length(&self) -> usize {
        self.game.length()
    }

    /// The board at move 0, which also shows the pieces that are under the snake now.
    pub(super) fn pieces(&self) -> &'a Board {
        self.game.level().board()
    }

    /// The board as it is now.
    pub fn board(&self) -> &'a Board {
        self.game.board()
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.game.rules()
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        self.game.status()
    }

    /// Where the head is.
    pub fn head(&self) -> Position {
        self.game.head()
    }

    /// The snake's cells, head first.
    pub fn snake(&self) -> impl Iterator<Item = Position> + use<'a> {
        self.game.snake()
    }

    /// How many cells longer the snake will get with no more food.
    pub fn growth(&self) -> usize {
        self.game.growth()
    }

    /// How much food has been eaten.
    pub fn score(&self) -> u32 {
        self.game.score()
    }

    /// How many moves have been made.
    pub fn moves(&self) -> u64 {
        self.game.moves()
    }

    /// How many cells walls do not cut off from the snake.
    pub fn room(&self) -> usize {
        self.game.room()
    }

    /// Whether the level has gates and the head may enter one: every plate is under the snake.
    pub fn gates_are_open(&self) -> bool {
        self.game.gates_are_open()
    }

    /// Whether the level has exits and entering one wins: no food is left, or the goal is reached.
    pub fn exits_are_open(&self) -> bool {
        self.game.exits_are_open()
    }

    /// What a move would do, or `None` after the end. It does not say where food would land.
    pub fn effect_of(&self, direction: Direction) -> Option<Effect> {
        self.game.effect_of(direction)
    }

    /// The moves that do not kill at once, in the order of `wasd`.
    pub fn safe_moves(&self) -> impl Iterator<Item = Direction> + use<'a> {
        self.game.safe_moves()
    }
}

// Written by hand because a derived one would print the seed.
impl fmt::Debug for Sight<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Sight")
            .field("head", &self.head())
            .field("score", &self.score())
            .finish_non_exhaustive()
    }
}
