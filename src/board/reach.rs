//! A scanline flood fill, which finds the cells that walls cut off from the start.

use super::geometry::{Direction, Edges, Position};
use super::grid::{Board, Spot};
use super::tile::{Cell, Tile};

impl Board {
    /// Marks every cell that no path from the cells of the `snake` reaches.
    pub(crate) fn mark_cut_off(&mut self, snake: impl Iterator<Item = Position>, edges: Edges) {
        if self.count(Tile::Wall) == 0 {
            return;
        }
        for tile in &mut self.tiles {
            *tile = tile.cut_off();
        }
        let mut pending = Vec::new();
        for position in snake {
            let start = self.spot(position);
            pending.extend(Direction::ALL.map(|way| self.step(start, way, edges)));
            while let Some(spot) = pending.pop() {
                if self[spot].is_cut_off() {
                    self.unmark_run(spot, edges, &mut pending);
                }
            }
        }
    }

    /// Unmarks the horizontal run of marked cells around `spot`, and queues the runs that touch it.
    /// Filling whole runs reads memory in order and keeps the queue short.
    fn unmark_run(&mut self, spot: Spot, edges: Edges, pending: &mut Vec<Spot>) {
        let (before, after) = self.tiles.split_at(spot.index());
        let to_the_left = before
            .iter()
            .rev()
            .take_while(|tile| tile.is_cut_off())
            .count();
        let from_here = after.iter().take_while(|tile| tile.is_cut_off()).count();
        let first = Spot(spot.0 - to_the_left as u32);
        let last = Spot(spot.0 + from_here as u32 - 1);
        for tile in &mut self.tiles[first.index()..=last.index()] {
            *tile = Tile::from(Cell::from(*tile));
        }

        if edges == Edges::Wrap {
            pending.push(self.step(first, Direction::Left, edges));
            pending.push(self.step(last, Direction::Right, edges));
        }
        for direction in [Direction::Up, Direction::Down] {
            let beside = self.step(first, direction, edges).0..=self.step(last, direction, edges).0;
            let mut in_run = false;
            for spot in beside.map(Spot) {
                let marked = self[spot].is_cut_off();
                if marked && !in_run {
                    pending.push(spot);
                }
                in_run = marked;
            }
        }
    }
}
