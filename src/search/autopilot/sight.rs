//! What the pilot is allowed to know.

use std::fmt;

use crate::search::budget::{Budget, Cancelled};
use crate::search::graph::Graph;
use crate::{Board, Game, Position, Rules, Status};

/// A game as a player sees it: the board, the rules, the snake and the score.
///
/// It gives out neither the seed nor the [`Game`], so the pilot cannot try a
/// move to learn where food will land.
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
    pub(super) fn graph(&self, budget: &mut Budget) -> Result<Graph, Cancelled> {
        Ok(Graph::of(self.game, budget)?.preferring_plain_moves())
    }

    pub(super) fn board(&self) -> &Board {
        self.game.board()
    }

    pub(super) fn rules(&self) -> Rules {
        self.game.rules()
    }

    pub(super) fn head(&self) -> Position {
        self.game.head()
    }

    pub(super) fn tail(&self) -> Position {
        self.game.tail()
    }

    /// The snake's cells, head first.
    pub(super) fn snake(&self) -> impl Iterator<Item = Position> {
        self.game.snake()
    }

    pub(super) fn score(&self) -> usize {
        self.game.score() as usize
    }

    /// How many cells longer the snake will get with no more food.
    pub(super) fn growth(&self) -> usize {
        let grown = (self.rules().length as usize).saturating_add(self.score());
        grown.saturating_sub(self.game.length())
    }

    pub(super) fn room(&self) -> usize {
        self.game.room()
    }

    pub(super) fn moves(&self) -> u64 {
        self.game.moves()
    }

    pub(super) fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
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
