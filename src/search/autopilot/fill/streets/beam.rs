//! A beam search for routes along the streets.
//!
//! A route may break the rule against the old body, since only the body at the moment of eating has
//! to keep it. Such a route may not eat until the tail has left the cell that it conflicts with.

use super::map::{BORDER, StreetMap};
use crate::search::autopilot::fill::value::transitions::{NO_BLOCK, Transition};
use crate::search::autopilot::fill::value::weights::Weights;
use crate::search::autopilot::fill::value::{CellCosts, FeatureExtractor, Vacancy};
use crate::search::autopilot::model::{Node, NodeMap, Scene};

/// Bounds the time and memory of a search with a far deadline on a large board.
const MOST_TIPS: usize = 500_000;

/// Which routes a search looks for.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    /// About how long they will be.
    pub typical: usize,
    /// Waiting until this step is thought to cost nothing.
    expected: u32,
    /// The steps that a route may waste in waiting beyond that.
    patience: u32,
    deadline: u32,
    /// At how many different steps routes may reach any one cell.
    visits: u32,
}

impl Scope {
    /// Any route of up to `estimate + slack` steps.
    pub fn within(estimate: usize, slack: usize) -> Self {
        Self {
            typical: estimate + slack / 4,
            expected: estimate as u32,
            patience: u32::MAX,
            deadline: (estimate + slack) as u32,
            visits: u32::MAX,
        }
    }

    /// Routes that never wait for the tail. However far the food, they cost only one pass over the
    /// board.
    pub fn direct(estimate: usize, deadline: usize) -> Self {
        Self {
            typical: estimate,
            expected: 0,
            patience: 0,
            deadline: deadline as u32,
            visits: 1,
        }
    }
}

/// What all searches for one food share.
pub struct StreetSearch<'a> {
    pub scene: &'a Scene<'a>,
    pub weights: &'a Weights,
    pub times: Vacancy,
    /// The steps from each cell to the nearest food, were the board empty.
    pub to_food: NodeMap<u32>,
    /// The first step by which every cell that breaks the rule has been left. No route eats sooner.
    pub earliest: u32,
    /// About how long the shortest route will be.
    pub estimate: usize,
}

/// The inputs of one search.
pub struct Beam<'a> {
    pub search: &'a StreetSearch<'a>,
    pub map: &'a StreetMap,
    pub extractor: &'a FeatureExtractor<2>,
    pub costs: &'a CellCosts,
    pub scope: Scope,
}

/// The end of a route so far.
#[derive(Clone, Copy)]
struct Tip {
    node: Node,
    /// The index of the tip that this one extends, in the step before.
    parent: usize,
    cost: f32,
    /// The cost, with the moves that its wait will waste.
    rank: f32,
    /// The route may not eat before this step.
    eats_from: u32,
    /// The snake's newest cell on the border, and the step by which the tail has left it.
    border_cell: Node,
    border_opens: u32,
}

/// The cells of one route, a bit for each.
#[derive(Clone, Copy)]
struct Passed<'a>(&'a [u64]);

impl Passed<'_> {
    fn has(self, node: Node) -> bool {
        self.0[node.index() / 64] >> (node.index() % 64) & 1 == 1
    }
}

impl Beam<'_> {
    /// The routes found that end on food by the deadline, shortest first.
    pub fn routes(&self) -> Vec<Vec<Node>> {
        let scene = self.search.scene;
        let words = scene.graph.area() / 64 + 1;
        let mut latest = self.latest_visits();
        let mut visits = scene.graph.map(0);
        let mut tips = vec![self.start()];
        let mut passed = inherit(&tips, &vec![0; words], words);
        let mut history = Vec::new();
        let mut routes = Vec::new();
        let mut shortlist = Shortlist {
            tips: Vec::new(),
            slots: scene.graph.map(0),
        };
        let mut work = 0;
        for step in 1..=self.scope.deadline {
            for (parent, (tip, bits)) in tips.iter().zip(passed.chunks(words)).enumerate() {
                let transitions = &self.extractor.transitions.from[tip.node];
                for (kind, transition) in transitions.iter().enumerate() {
                    if step <= latest[transition.to]
                        && let Some(child) = self.extend(tip, Passed(bits), kind, transition, step)
                    {
                        shortlist.offer(Tip { parent, ..child });
                    }
                }
            }
            history.push(std::mem::replace(&mut tips, shortlist.take()));
            for tip in &tips {
                visits[tip.node] += 1;
                if visits[tip.node] == self.scope.visits {
                    latest[tip.node] = 0;
                }
            }
            for tip in tips.extract_if(.., |tip| scene.has_food(tip.node)) {
                routes.push(trace(&history, tip));
            }
            work += tips.len();
            if tips.is_empty() || work > MOST_TIPS {
                break;
            }
            passed = inherit(&tips, &passed, words);
        }
        routes
    }

    fn start(&self) -> Tip {
        let body = &self.search.scene.body;
        let on_border = body.cells().find(|&cell| self.map.is_on_border(cell));
        Tip {
            node: body.head(),
            parent: 0,
            cost: 0.0,
            rank: 0.0,
            eats_from: self.search.earliest,
            border_cell: on_border.unwrap_or(body.head()),
            border_opens: self.search.times.block(BORDER),
        }
    }

    /// For each cell, the last step at which it can lie on a route that is in time.
    fn latest_visits(&self) -> NodeMap<u32> {
        let StreetSearch { scene, times, .. } = self.search;
        let mut latest = scene.graph.map(0);
        let mut queue = scene.foods.clone();
        for &food in &queue {
            latest[food] = self.scope.deadline;
        }
        let mut done = 0;
        while let Some(&node) = queue.get(done) {
            done += 1;
            let before = latest[node] - 1;
            for from in self.map.predecessors[node] {
                let is_new = latest[from] == 0 && from != scene.graph.nowhere();
                if is_new && before >= times.cells[from].max(1) {
                    latest[from] = before;
                    queue.push(from);
                }
            }
        }
        latest
    }

    /// `tip` after taking `transition` as its `step`, if that is allowed.
    fn extend(
        &self,
        tip: &Tip,
        passed: Passed,
        kind: usize,
        transition: &Transition,
        step: u32,
    ) -> Option<Tip> {
        let node = transition.to;
        if self.search.times.cells[node] > step || passed.has(node) {
            return None;
        }
        let eats_from = tip.eats_from.max(self.wait(tip, passed, kind, transition)?);
        let eats = self.search.scene.has_food(node);
        let eats_by = if eats { step } else { self.scope.deadline };
        if eats_from > eats_by {
            return None;
        }
        let wasted =
            eats_from.saturating_sub(self.scope.expected.max(step + self.search.to_food[node]));
        if wasted > self.scope.patience {
            return None;
        }
        let geometry = &self.extractor.geometry;
        let cost = tip.cost + self.costs.cost(geometry, node, |other| passed.has(other));
        let mut child = Tip {
            node,
            cost,
            rank: cost + wasted as f32,
            eats_from,
            ..*tip
        };
        if self.map.is_on_border(node) {
            child.border_cell = node;
            child.border_opens = step + self.search.scene.body.grown_len() as u32 + 1;
        }
        Some(child)
    }

    /// The step before which taking `transition` forbids eating. `None` if the route would break
    /// the rule against itself.
    fn wait(&self, tip: &Tip, passed: Passed, kind: usize, transition: &Transition) -> Option<u32> {
        match transition.block {
            NO_BLOCK => Some(0),
            BORDER if tip.border_cell == transition.left_by => Some(0),
            BORDER => Some(tip.border_opens),
            _ if passed.has(transition.left_by) => Some(0),
            block => {
                let second = self.map.predecessors[transition.left_by][1 - kind];
                let third = self.map.predecessors[second][1 - kind];
                let opens = self.search.times.block(block);
                let wait = if self.search.times.cells[transition.left_by] == opens {
                    0
                } else {
                    opens
                };
                (!passed.has(second) && !passed.has(third)).then_some(wait)
            }
        }
    }
}

/// Keeps the best tip for each cell, out of those offered for one step.
///
/// Keeping more gains little, because the next best routes are nearly the same.
struct Shortlist {
    tips: Vec<Tip>,
    /// One more than the index of each cell's tip, or zero.
    slots: NodeMap<u32>,
}

impl Shortlist {
    fn offer(&mut self, tip: Tip) {
        match self.slots[tip.node] as usize {
            0 => {
                self.tips.push(tip);
                self.slots[tip.node] = self.tips.len() as u32;
            }
            slot if tip.rank < self.tips[slot - 1].rank => self.tips[slot - 1] = tip,
            _ => {}
        }
    }

    /// The tips kept, which leaves the list empty for the next step.
    fn take(&mut self) -> Vec<Tip> {
        for tip in &self.tips {
            self.slots[tip.node] = 0;
        }
        let next = Vec::with_capacity(2 * self.tips.len());
        std::mem::replace(&mut self.tips, next)
    }
}

/// The cells passed by each of `tips`, given those of their parents.
fn inherit(tips: &[Tip], parents: &[u64], words: usize) -> Vec<u64> {
    let mut passed = Vec::with_capacity(tips.len() * words);
    for tip in tips {
        let start = passed.len();
        passed.extend_from_slice(&parents[tip.parent * words..][..words]);
        passed[start + tip.node.index() / 64] |= 1 << (tip.node.index() % 64);
    }
    passed
}

/// The route that ends in `tip`, given the tips of every step before it.
fn trace(history: &[Vec<Tip>], mut tip: Tip) -> Vec<Node> {
    let mut route = Vec::with_capacity(history.len());
    for earlier in history.iter().rev() {
        route.push(tip.node);
        tip = earlier[tip.parent];
    }
    route.reverse();
    route
}
