//! Which moves into gates the snake can never make, however it plays.
//!
//! A gate is judged from each side by itself. Where the plates lie too far from one side, the gate
//! lets the snake through in one direction only.

mod plates;

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use self::plates::Plates;
use super::solution::Reason;
use crate::board::Tile;
use crate::search::budget::{Budget, Cancelled};
use crate::search::graph::Graph;
use crate::search::node::Node;
use crate::{Cell, Game};

/// A move into a gate.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    gate: Node,
    beside: Node,
}

/// What is known of a level's gates before any move is tried. The default is a level with none.
#[derive(Default)]
pub(super) struct Gates {
    pub plates: Plates,
    /// The entries that the head can come up to, but never take.
    barred: BTreeSet<Entry>,
    /// Why nothing wins, if those keep the snake from too much food or from every exit.
    pub obstacle: Option<Reason>,
}

impl Gates {
    /// Looks at a game that takes `needed` more meals to win, with `food` that walls do not cut
    /// off.
    ///
    /// It floods the board from the head, and lets the snake eat all that it comes to. A gate is
    /// passed once every plate has been reached and the snake has grown long enough.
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
        let plates = Plates::new(nodes.collect(), length_after(food), graph, budget)?;

        let cell = |node| game.board()[graph.position(node)];
        let piece = |node| pieces[graph.position(node)];
        let mut plates_to_reach = game.board().count(Tile::Plate);
        let mut meals = 0;
        let mut has_way_out = !has_exit;
        let mut reached = graph.map(false);
        let mut pending = vec![graph.node(game.head())];
        // The entries that the flood has come up to, the one for the shortest snake on top.
        let mut waiting = BinaryHeap::new();
        while let Some(from) = pending.pop() {
            budget.spend(1)?;
            if !std::mem::replace(&mut reached[from], true) {
                meals += usize::from(cell(from) == Cell::Food);
                plates_to_reach -= usize::from(cell(from) == Cell::Plate);
                has_way_out |= piece(from) == Cell::Exit;
                for to in graph.neighbours(from) {
                    if piece(to) == Cell::Gate {
                        let length = plates.length_to_enter(from, to, graph, budget)?;
                        waiting.push((
                            Reverse(length),
                            Entry {
                                gate: to,
                                beside: from,
                            },
                        ));
                    } else if !reached[to] {
                        pending.push(to);
                    }
                }
            }
            while let Some(&(Reverse(length), entry)) = waiting.peek()
                && plates_to_reach == 0
                && length <= length_after(meals)
            {
                waiting.pop();
                pending.push(entry.gate);
            }
        }

        let barred: BTreeSet<Entry> = waiting.into_iter().map(|(_, entry)| entry).collect();
        let mut obstacle = None;
        if meals < needed || !has_way_out {
            let mut uncovered = game.board().positions_of(Cell::Plate);
            let plate = uncovered.find(|&at| !reached[graph.node(at)]);
            let entry = barred.iter().find(|entry| !reached[entry.gate]);
            obstacle = match (plate, entry) {
                (Some(plate), _) => Some(Reason::PlateOutOfReach(plate)),
                (None, Some(entry)) => Some(Reason::TooShortForGate(graph.position(entry.gate))),
                // Walls are to blame.
                (None, None) => None,
            };
        }
        Ok(Self {
            plates,
            barred,
            obstacle,
        })
    }

    /// Whether the level has any gates.
    pub fn exist(&self) -> bool {
        !self.plates.nodes.is_empty()
    }

    /// Whether no snake of this game ever enters `gate` from the cell `beside` it.
    pub fn is_barred(&self, beside: Node, gate: Node) -> bool {
        self.barred.contains(&Entry { gate, beside })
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
