//! When the body will be out of the way.

use super::transitions::{Block, Transitions};
use crate::search::autopilot::model::{Graph, Node, NodeMap};

/// For each cell and block, the first step that finds the body gone from it: zero if it is not
/// there now.
#[derive(Clone, Debug)]
pub struct Vacancy {
    pub cells: NodeMap<u32>,
    blocks: Vec<u32>,
}

impl Vacancy {
    pub fn new<const N: usize>(graph: &Graph, transitions: &Transitions<N>) -> Self {
        Self {
            cells: graph.map(0),
            blocks: vec![0; transitions.block_count],
        }
    }

    /// Fills the tables for `body`, head first, which will grow to `grown_len`.
    pub fn set<const N: usize>(
        &mut self,
        transitions: &Transitions<N>,
        body: &[Node],
        grown_len: usize,
    ) {
        self.cells.fill(0);
        self.blocks.fill(0);
        let tail_opens = (grown_len + 2 - body.len()) as u32;
        for (&cell, opens) in body.iter().rev().zip(tail_opens..) {
            self.cells[cell] = opens;
            if let Some(blocks) = &transitions.blocks {
                for block in blocks[cell] {
                    self.blocks[block as usize] = opens;
                }
            }
        }
    }

    pub fn block(&self, block: Block) -> u32 {
        self.blocks[block as usize]
    }
}
