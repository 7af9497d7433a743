//! Which moves into gates the snake can never make, however it plays.
//!
//! A gate is judged from each side by itself. Where the plates lie too far from one side, the gate
//! lets the snake through in one direction only.

mod flood;
mod plates;

use std::borrow::Cow;
use std::collections::BTreeSet;

use self::flood::{Entry, Flood};
use self::plates::Plates;
use super::solution::Reason;
use crate::board::Tile;
use crate::search::budget::{Budget, Cancelled};
use crate::search::graph::Graph;
use crate::search::node::Node;
use crate::{Cell, Game};

/// What is known of a level's gates before any move is tried. The default is a level with none.
#[derive(Default)]
pub(super) struct Gates {
    pub plates: Plates,
    /// The entries that the head can come up to, but never take.
    barred: BTreeSet<Entry>,
    /// The gates that the head can come up to, but never enter from any side, in reading order.
    pub sealed: Vec<Node>,
    /// Why nothing wins, if the gates keep the snake from too much food or from every exit.
    pub obstacle: Option<Reason>,
}

impl Gates {
    /// Looks at a game that takes `needed` more meals to win, with `food` that walls do not cut
    /// off.
    pub fn new(
        game: &Game,
        graph: &Graph,
        needed: usize,
        food: usize,
        budget: &mut Budget,
    ) -> Result<Self, Cancelled> {
        let pieces = game.level().board();
        if pieces.count(Tile::Gate) == 0 {
            return Ok(Self::default());
        }
        let has_exit = pieces.count(Tile::Exit) > 0;
        // Without an exit the last meal ends the game, so it opens no gate.
        let most_meals = if has_exit {
            food
        } else {
            needed.saturating_sub(1)
        };
        let length_after = |meals: usize| game.length() + game.growth() + meals.min(most_meals);
        let nodes = pieces.positions_of(Cell::Plate).map(|at| graph.node(at));
        let mut plates = Plates::new(nodes.collect(), length_after(food), graph, budget)?;
        let flood = Flood::run(game, graph, &mut plates, length_after, budget)?;

        let mut sealed: Vec<Node> = flood.barred.iter().map(|entry| entry.gate).collect();
        sealed.retain(|&gate| !flood.reached[gate]);
        sealed.sort_unstable();
        sealed.dedup();

        let mut uncovered = game.board().positions_of(Cell::Plate);
        let may_win = flood.meals >= needed && (flood.has_reached_exit || !has_exit);
        let obstacle = if may_win {
            None
        } else if let Some(plate) = uncovered.find(|&at| !flood.reached[graph.node(at)]) {
            Some(Reason::PlateOutOfReach(plate))
        } else {
            let gate = gate_to_blame(&sealed, &flood, graph);
            gate.map(|gate| Reason::TooShortForGate(graph.position(gate)))
        };
        Ok(Self {
            plates,
            barred: flood.barred.into_iter().collect(),
            sealed,
            obstacle,
        })
    }

    /// Whether the level has any gates.
    pub fn exist(&self) -> bool {
        !self.plates.nodes.is_empty()
    }

    /// Whether no snake of this game ever enters `gate` from the cell `beside` it.
    pub fn is_barred(&self, beside: Node, gate: Node) -> bool {
        self.barred.contains(&Entry::new(beside, gate))
    }

    /// The moves that the snake may yet make, each turned round.
    pub fn backwards<'a>(&self, graph: &'a Graph) -> Cow<'a, Graph> {
        let mut backwards = Cow::Borrowed(graph);
        for entry in &self.barred {
            backwards.to_mut().remove_move(entry.gate, entry.beside);
        }
        backwards
    }
}

/// The first sealed gate that hides a part of the board. Others only close a short cut.
fn gate_to_blame(sealed: &[Node], flood: &Flood, graph: &Graph) -> Option<Node> {
    let hides_cells = |&&gate: &&Node| graph.neighbours(gate).any(|next| !flood.reached[next]);
    sealed.iter().find(hides_cells).copied()
}
