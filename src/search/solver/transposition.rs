//! A transposition table: the lower bounds that iterative deepening has proven.
//!
//! Most of a body never gets in the way. So an entry names only the front part that did, and serves
//! every snake with the same front, however the rest of it lies. A closed gate counts as the body
//! getting in the way: the entry then names enough of the front to show that a plate is uncovered.

use std::collections::HashMap;

use super::bound::Stage;
use super::walker::Walker;
use crate::search::node::Node;

/// The most fronts and heads remembered: about 120 MB and 70 MB. Past them nothing more is added,
/// which costs only time.
const MAX_FRONTS: usize = 6_000_000;
const MAX_HEADS: usize = 3_500_000;

/// A bound about more of the body than this would hardly ever apply again.
const MAX_REACH: usize = 64;

/// A proven bound, and how much of the body the proof relies on.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    /// No win takes fewer moves.
    pub moves: u32,
    /// How many cells behind the head must lie as they do now.
    pub reach: usize,
}

/// The front of a snake, as a node in a trie that grows one cell towards the tail at a time.
#[derive(Default)]
struct Front {
    moves: u32,
    /// The fronts that are one cell longer, by direction; 0 for none.
    longer: [u32; 4],
}

/// Bounds by stage, head, length and front. Keys are compared whole, never by hash alone.
#[derive(Default)]
pub(super) struct TranspositionTable {
    heads: HashMap<(Stage, Node, u32), u32>,
    fronts: Vec<Front>,
}

impl TranspositionTable {
    fn key(stage: Stage, walker: &Walker) -> (Stage, Node, u32) {
        (stage, walker.head(), walker.length() as u32)
    }

    /// The most general bound that says that this position takes `moves` or more.
    pub fn recall(&self, stage: Stage, walker: &Walker, moves: u32) -> Option<Bound> {
        let mut front = &self.fronts[*self.heads.get(&Self::key(stage, walker))? as usize];
        let mut shape = walker.shape();
        let mut reach = 0;
        while front.moves < moves {
            match front.longer[shape.next()? as usize] {
                0 => return None,
                longer => front = &self.fronts[longer as usize],
            }
            reach += 1;
        }
        let moves = front.moves;
        Some(Bound { moves, reach })
    }

    pub fn learn(&mut self, stage: Stage, walker: &Walker, bound: Bound) {
        let is_full = self.fronts.len() >= MAX_FRONTS || self.heads.len() >= MAX_HEADS;
        if is_full || bound.reach > MAX_REACH {
            return;
        }
        let fronts = &mut self.fronts;
        let head = self.heads.entry(Self::key(stage, walker));
        let mut index = *head.or_insert_with(|| add_front(fronts)) as usize;
        for direction in walker.shape().take(bound.reach) {
            if fronts[index].longer[direction as usize] == 0 {
                fronts[index].longer[direction as usize] = add_front(fronts);
            }
            index = fronts[index].longer[direction as usize] as usize;
        }
        fronts[index].moves = fronts[index].moves.max(bound.moves);
    }
}

fn add_front(fronts: &mut Vec<Front>) -> u32 {
    fronts.push(Front::default());
    fronts.len() as u32 - 1
}
