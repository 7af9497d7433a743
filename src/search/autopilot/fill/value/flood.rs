//! Estimates how soon the snake could eat in each free cell.

use super::transitions::Transitions;
use super::vacancy::Vacancy;
use crate::search::autopilot::model::{Graph, Node, NodeMap};

const UNREACHED: u32 = u32::MAX;
const END_OF_LIST: u32 = u32::MAX;

/// A cell, and the step at which the head gets there.
type Arrival = (Node, u32);

/// A breadth-first search from the head that waits for the tail. It is kept to reuse its buffers.
///
/// The head may pass into a block at the wrong side, but then may not eat until the body has left
/// that block. So a cell has two times: when the head can get there, and when it can eat there. The
/// flood spreads in order of the second.
#[derive(Debug)]
pub struct Flood {
    eats_at: NodeMap<u32>,
    /// How many free cells were reached at each step.
    histogram: Vec<u32>,
    now: Vec<Arrival>,
    next: Vec<Arrival>,
    /// Visits put off until a later step, in a linked list for each step.
    later: Vec<(Arrival, u32)>,
    first_later: Vec<u32>,
    nowhere: Node,
    room: usize,
}

impl Flood {
    pub fn new(graph: &Graph) -> Self {
        Self {
            eats_at: graph.map(UNREACHED),
            histogram: Vec::new(),
            now: Vec::new(),
            next: Vec::new(),
            later: Vec::new(),
            first_later: Vec::new(),
            nowhere: graph.nowhere(),
            room: graph.room(),
        }
    }

    /// Floods from the head of `body` as if its tail were `skip` steps further on, and returns how
    /// many free cells it reaches at each step.
    pub fn run<const N: usize>(
        &mut self,
        transitions: &Transitions<N>,
        times: &Vacancy,
        body: &[Node],
        skip: u32,
    ) -> &[u32] {
        let last_opening = times.cells[body[0]];
        self.reset(body[0], last_opening);
        let mut unreached = (self.room - body.len()) as u32 + skip;
        let mut step = 0;
        while unreached > 0 && (step <= last_opening || !self.now.is_empty()) {
            self.resume(step);
            let mut reached = 0;
            let mut done = 0;
            while let Some(&(node, arrival)) = self.now.get(done) {
                done += 1;
                reached += u32::from(times.cells[node] <= skip + 1);
                self.spread(transitions, times, (node, arrival), step, skip);
            }
            self.histogram.push(reached);
            unreached = unreached.saturating_sub(reached);
            self.now.clear();
            std::mem::swap(&mut self.now, &mut self.next);
            step += 1;
        }
        &self.histogram
    }

    /// The first of `cells` that the last run reached, with the step at which it did.
    pub fn soonest(&self, cells: impl Iterator<Item = Node>) -> Option<(usize, Node)> {
        let (step, node) = cells.map(|node| (self.eats_at[node], node)).min()?;
        (step != UNREACHED).then_some((step as usize, node))
    }

    fn reset(&mut self, head: Node, last_opening: u32) {
        self.eats_at.fill(UNREACHED);
        self.eats_at[self.nowhere] = 0;
        self.eats_at[head] = 0;
        self.histogram.clear();
        self.now.clear();
        self.now.push((head, 0));
        self.later.clear();
        self.first_later.clear();
        self.first_later
            .resize(last_opening as usize + 1, END_OF_LIST);
    }

    /// Takes up the visits that were put off until `step`.
    fn resume(&mut self, step: u32) {
        let mut link = *self.first_later.get(step as usize).unwrap_or(&END_OF_LIST);
        while let Some(&(visit, rest)) = self.later.get(link as usize) {
            let (node, _) = visit;
            if self.eats_at[node] == UNREACHED {
                self.eats_at[node] = step;
                self.now.push(visit);
            }
            link = rest;
        }
    }

    fn spread<const N: usize>(
        &mut self,
        transitions: &Transitions<N>,
        times: &Vacancy,
        (node, arrival): Arrival,
        step: u32,
        skip: u32,
    ) {
        for transition in &transitions.from[node] {
            if self.eats_at[transition.to] != UNREACHED {
                continue;
            }
            let arrival = (arrival + 1).max(times.cells[transition.to].saturating_sub(skip));
            let mut eats_at = arrival;
            let block_opens = times.block(transition.block);
            if block_opens > step + skip
                && times.cells[transition.left_by] != block_opens
                && self.eats_at[transition.left_by] == UNREACHED
            {
                eats_at = eats_at.max(block_opens - skip);
            }
            let visit = (transition.to, arrival);
            if eats_at <= step {
                self.eats_at[transition.to] = step;
                self.now.push(visit);
            } else if eats_at == step + 1 {
                self.eats_at[transition.to] = eats_at;
                self.next.push(visit);
            } else {
                let first = &mut self.first_later[eats_at as usize];
                self.later.push((visit, *first));
                *first = self.later.len() as u32 - 1;
            }
        }
    }
}
