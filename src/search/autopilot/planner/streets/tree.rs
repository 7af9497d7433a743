//! The spanning tree of squares that a lawful body has begun.

use super::map::{CROSS, ROUND, StreetMap};
use crate::search::autopilot::model::{Cycle, Grid, Scene, Spot, SpotMap};
use crate::search::autopilot::partition::Partition;
use crate::search::autopilot::paths;

/// Which exit each cell takes, as far as that is settled.
///
/// Crossing joins two squares and going round joins two gaps. Neither may close
/// a loop, and on a plane the two never both would: so however the choices are
/// made, they can be carried on to a full cycle.
pub struct Tree<'a> {
    map: &'a StreetMap,
    exits: SpotMap<Option<u8>>,
    blocks: Partition,
}

impl<'a> Tree<'a> {
    /// The choices that `body`, given head first, has made. It must keep the rule.
    pub fn under(map: &'a StreetMap, grid: &Grid, body: &[Spot]) -> Self {
        let mut tree = Self {
            map,
            exits: grid.map(None),
            blocks: Partition::new(map.block_count),
        };
        for pair in body.windows(2) {
            tree.take(
                pair[1],
                if map.exits[pair[1]][CROSS] == pair[0] {
                    CROSS
                } else {
                    ROUND
                },
            );
        }
        tree
    }

    /// Settles all other exits, which gives a full cycle.
    pub fn complete(mut self, grid: &Grid) -> Option<Cycle> {
        let order =
            std::iter::successors(Some(Spot::new(0)), |&spot| Some(self.leave(spot, CROSS)));
        Cycle::through(grid, order.take(grid.room()).collect())
    }

    /// A route that heads for food wherever it has the choice. It is seldom the
    /// best, but unlike a search it cannot fail.
    pub fn walk_to_food(mut self, scene: &Scene) -> Vec<Spot> {
        let map = self.map;
        let steps = paths::steps_to(scene.grid, &scene.foods, |spot| {
            [ROUND, CROSS].map(|kind| {
                let from = map.entries[spot][kind];
                (from != scene.grid.nowhere() && self.allows(from, kind)).then_some(from)
            })
        });
        let onward = |&spot: &Spot| {
            let [round, cross] = map.exits[spot].map(|next| steps[next]);
            Some(self.leave(spot, if cross < round { CROSS } else { ROUND }))
        };
        let walk = std::iter::successors(Some(scene.body.head()), onward);
        scene.until_food(walk.skip(1).take(scene.grid.room()))
    }

    /// Leaves `spot` by the `wanted` exit if it may, and else by the other.
    fn leave(&mut self, spot: Spot, wanted: usize) -> Spot {
        let kind = if self.allows(spot, wanted) {
            wanted
        } else {
            1 - wanted
        };
        self.take(spot, kind);
        self.map.exits[spot][kind]
    }

    fn allows(&mut self, spot: Spot, kind: usize) -> bool {
        if let Some(settled) = self.exits[spot] {
            return usize::from(settled) == kind;
        }
        if self.map.faces_edge(spot) {
            return kind == ROUND;
        }
        let [here, there] = self.map.joined_by(spot, kind);
        self.blocks.find(here) != self.blocks.find(there)
    }

    fn take(&mut self, spot: Spot, kind: usize) {
        let [here, there] = self.map.joined_by(spot, kind);
        self.blocks.join(here, there);
        // Two cells face each other across a side, and both cross or neither does.
        let facing = self.map.entries[self.map.exits[spot][ROUND]][CROSS];
        self.exits[spot] = Some(kind as u8);
        self.exits[facing] = Some(kind as u8);
    }
}
