//! The learned weights, and the text file that holds them.

use std::sync::LazyLock;

use super::features::{self, COUNTS, FEATURES, Features, SHAPE, add_scaled};
use crate::Edges;
use crate::search::graph::Graph;

/// A *fill* is the share of the room that the snake covers. Weights are learned for this many,
/// evenly spaced from empty to full.
pub const FILLS: usize = 11;

/// The weights for one fill of the board, in moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights {
    /// For all features: they judge the position that a route ends in.
    pub value: Features,
    /// For the shape alone: they guide a search cell by cell.
    pub guide: [f32; SHAPE],
}

impl Weights {
    const ZERO: Self = Self {
        value: [0.0; FEATURES],
        guide: [0.0; SHAPE],
    };

    /// The weights that the file lists under `kind`.
    pub fn row(&mut self, kind: &str) -> Option<&mut [f32]> {
        match kind {
            "value" => Some(&mut self.value),
            "guide" => Some(&mut self.guide),
            _ => None,
        }
    }
}

/// The weights for one planner on one kind of board.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub planner: String,
    pub edges: Edges,
    pub side: usize,
    pub fills: [Weights; FILLS],
}

static BUILT_IN: LazyLock<Vec<Table>> =
    LazyLock::new(|| parse(include_str!("weights.txt")).unwrap_or_default());

impl Table {
    /// Where learning starts: keep the free cells near, and stay beside the body and the walls.
    pub fn untrained(planner: &str, edges: Edges, side: usize) -> Self {
        let mut weights = Weights::ZERO;
        weights.guide[COUNTS] = -0.2;
        weights.guide[COUNTS + 4] = -0.1;
        weights.value[..SHAPE].copy_from_slice(&weights.guide);
        weights.value[SHAPE] = 2.0;
        Self {
            planner: planner.to_owned(),
            edges,
            side,
            fills: [weights; FILLS],
        }
    }

    /// The built-in table of `planner` that was learned on the board most like `graph`.
    pub fn nearest(planner: &str, graph: &Graph) -> Self {
        let side = graph.room().isqrt();
        let tables = BUILT_IN.iter().filter(|table| table.planner == planner);
        let nearest =
            tables.min_by_key(|table| (table.edges != graph.edges(), table.side.abs_diff(side)));
        nearest
            .cloned()
            .unwrap_or_else(|| Self::untrained(planner, graph.edges(), side))
    }

    /// The weights for a snake of `len` cells in a room of `room`.
    pub fn at(&self, len: usize, room: usize) -> Weights {
        let mut blend = Weights::ZERO;
        for (fill, share) in nearest_fills(len, room) {
            add_scaled(&mut blend.value, &self.fills[fill].value, share);
            add_scaled(&mut blend.guide, &self.fills[fill].guide, share);
        }
        blend
    }
}

/// The two learned fills around `len` cells of `room`, and the share of each.
pub fn nearest_fills(len: usize, room: usize) -> [(usize, f32); 2] {
    let exact = (len.min(room) * (FILLS - 1)) as f32 / room as f32;
    let below = (exact as usize).min(FILLS - 2);
    let above_share = exact - below as f32;
    [(below, 1.0 - above_share), (below + 1, above_share)]
}

/// Reads a weights file. Each table is a line `table PLANNER EDGES SIDE`, then a line for each
/// weight: `value` or `guide`, a feature's name, and a number for each fill.
pub fn parse(text: &str) -> Option<Vec<Table>> {
    let names = features::names();
    let mut tables: Vec<Table> = Vec::new();
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["table", planner, edges, side] => {
                let edges = edges.parse().ok()?;
                tables.push(Table::untrained(planner, edges, side.parse().ok()?));
            }
            [kind, name, ref numbers @ ..] if numbers.len() == FILLS => {
                let feature = names.iter().position(|known| known == name)?;
                for (weights, number) in tables.last_mut()?.fills.iter_mut().zip(numbers) {
                    *weights.row(kind)?.get_mut(feature)? = number.parse().ok()?;
                }
            }
            [] => {}
            _ => return None,
        }
    }
    Some(tables)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_file_gives_every_weight_of_every_table() {
        let text = include_str!("weights.txt");
        let rows = text
            .lines()
            .filter(|line| line.starts_with("value") || line.starts_with("guide"));
        let tables = parse(text).unwrap();
        assert!(!tables.is_empty());
        assert_eq!(rows.count(), tables.len() * (FEATURES + SHAPE));
    }

    #[test]
    fn weights_between_two_fills_are_blended() {
        let table =
            &parse("table streets solid 10\nvalue flood.mean 0 1 3 3 3 3 3 3 3 3 7").unwrap()[0];
        let weights = [0, 10, 15, 100].map(|len| table.at(len, 100).value[SHAPE]);
        assert_eq!(weights, [0.0, 1.0, 2.0, 7.0]);
    }

    #[test]
    fn a_damaged_file_is_refused() {
        for row in [
            "value flood.mean 1 2",
            "value no-such-feature 0 0 0 0 0 0 0 0 0 0 0",
        ] {
            assert_eq!(parse(&format!("table streets solid 10\n{row}")), None);
        }
    }
}
