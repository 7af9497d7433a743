//! A beam search for routes along the streets.
//!
//! A route may break the rule against the old body, since only the body at the
//! moment of eating has to keep it. It then owes a wait: it may not eat until
//! the cell that it offended has been left.

use super::map::{BORDER, StreetMap};
use crate::autopilot::model::{Scene, Spot, SpotMap};
use crate::autopilot::value::roads::{NO_BLOCK, Road};
use crate::autopilot::value::{Guide, Surveyor, Timetable};

/// How widely to search.
#[derive(Clone, Copy, Debug)]
pub struct Width {
    /// The routes kept for each cell at each step.
    pub per_cell: usize,
    /// The routes kept at each step in all.
    pub per_step: usize,
}

/// What stays the same through one search.
pub struct Beam<'a> {
    pub scene: &'a Scene<'a>,
    pub map: &'a StreetMap,
    pub surveyor: &'a Surveyor<2>,
    pub times: &'a Timetable,
    pub guide: &'a Guide,
    /// The steps from each cell to the nearest food, were the board empty.
    pub to_food: &'a SpotMap<u32>,
    /// No route may eat before this step.
    pub earliest: u32,
    /// Waiting until this step is thought to cost nothing.
    pub expected: u32,
    pub deadline: u32,
    pub width: Width,
}

/// The end of a route so far.
#[derive(Clone, Copy)]
struct Tip {
    spot: Spot,
    /// The index of the tip that this one extends, in the step before.
    parent: usize,
    cost: f32,
    /// The cost, with the moves that its wait will waste.
    rank: f32,
    eats_from: u32,
    /// The newest cell on the border, and the step that finds it left.
    border: (Spot, u32),
}

/// The cells of one route, a bit for each.
#[derive(Clone, Copy)]
struct Passed<'a>(&'a [u64]);

impl Passed<'_> {
    fn has(self, spot: Spot) -> bool {
        self.0[spot.index() / 64] >> (spot.index() % 64) & 1 == 1
    }
}

impl Beam<'_> {
    /// The routes found that end on food by the deadline, shortest first.
    pub fn routes(&self) -> Vec<Vec<Spot>> {
        let words = self.scene.grid.area() / 64 + 1;
        let latest = self.latest_visits();
        let mut tips = vec![self.start()];
        let mut passed = inherit(&tips, &vec![0; words], words);
        let (mut history, mut routes) = (Vec::new(), Vec::new());
        let mut kept = self.scene.grid.map(0_u32);
        for step in 1..=self.deadline {
            let mut children = Vec::with_capacity(2 * tips.len());
            for (parent, (tip, bits)) in tips.iter().zip(passed.chunks(words)).enumerate() {
                for (kind, road) in self.surveyor.roads.from[tip.spot].iter().enumerate() {
                    if step <= latest[road.to] {
                        let child = self.extend(tip, Passed(bits), (kind, road), step);
                        children.extend(child.map(|child| Tip { parent, ..child }));
                    }
                }
            }
            self.thin(&mut children, &mut kept);
            history.push(std::mem::replace(&mut tips, children));
            for tip in tips.extract_if(.., |tip| self.scene.has_food(tip.spot)) {
                routes.push(trace(&history, tip));
            }
            if tips.is_empty() {
                break;
            }
            passed = inherit(&tips, &passed, words);
        }
        routes
    }

    fn start(&self) -> Tip {
        let body = &self.scene.body;
        let on_border = body.cells().find(|&cell| self.map.is_on_border(cell));
        let border = (on_border.unwrap_or(body.head()), self.times.block(BORDER));
        Tip {
            spot: body.head(),
            parent: 0,
            cost: 0.0,
            rank: 0.0,
            eats_from: self.earliest,
            border,
        }
    }

    /// For each cell, the last step at which it can lie on a route that is in time.
    fn latest_visits(&self) -> SpotMap<u32> {
        let mut latest = self.scene.grid.map(0);
        let mut queue = self.scene.foods.clone();
        queue.iter().for_each(|&food| latest[food] = self.deadline);
        let mut done = 0;
        while let Some(&spot) = queue.get(done) {
            done += 1;
            let before = latest[spot] - 1;
            for from in self.map.entries[spot] {
                let is_new = latest[from] == 0 && from != self.scene.grid.nowhere();
                if is_new && before >= self.times.cells[from].max(1) {
                    latest[from] = before;
                    queue.push(from);
                }
            }
        }
        latest
    }

    /// `tip` after taking `road` as its `step`, if that is allowed.
    fn extend(
        &self,
        tip: &Tip,
        passed: Passed,
        (kind, road): (usize, &Road),
        step: u32,
    ) -> Option<Tip> {
        let spot = road.to;
        if self.times.cells[spot] > step || passed.has(spot) {
            return None;
        }
        let eats_from = tip.eats_from.max(self.wait(tip, passed, kind, road)?);
        if eats_from
            > if self.scene.has_food(spot) {
                step
            } else {
                self.deadline
            }
        {
            return None;
        }
        let cost = tip.cost
            + self
                .guide
                .cost(&self.surveyor.terrain, spot, |other| passed.has(other));
        let wasted = eats_from.saturating_sub(self.expected.max(step + self.to_food[spot]));
        let border = if self.map.is_on_border(spot) {
            (spot, step + self.scene.body.grown_len() as u32 + 1)
        } else {
            tip.border
        };
        Some(Tip {
            spot,
            parent: 0,
            cost,
            rank: cost + wasted as f32,
            eats_from,
            border,
        })
    }

    /// The step before which taking `road` forbids eating. `None` if the route
    /// would break the rule against itself.
    fn wait(&self, tip: &Tip, passed: Passed, kind: usize, road: &Road) -> Option<u32> {
        match road.block {
            NO_BLOCK => Some(0),
            BORDER if tip.border.0 == road.gate => Some(0),
            BORDER => Some(tip.border.1),
            _ if passed.has(road.gate) => Some(0),
            block => {
                let second = self.map.entries[road.gate][1 - kind];
                let third = self.map.entries[second][1 - kind];
                let opens = self.times.block(block);
                let wait = if self.times.cells[road.gate] == opens {
                    0
                } else {
                    opens
                };
                (!passed.has(second) && !passed.has(third)).then_some(wait)
            }
        }
    }

    /// Keeps the best few of `tips` for each cell. `kept` is all zeros before and after.
    fn thin(&self, tips: &mut Vec<Tip>, kept: &mut SpotMap<u32>) {
        tips.sort_by(|one, other| one.rank.total_cmp(&other.rank));
        tips.retain(|tip| {
            kept[tip.spot] += 1;
            kept[tip.spot] as usize <= self.width.per_cell
        });
        tips.iter().for_each(|tip| kept[tip.spot] = 0);
        tips.truncate(self.width.per_step);
    }
}

/// The cells passed by each of `tips`, given those of their parents.
fn inherit(tips: &[Tip], parents: &[u64], words: usize) -> Vec<u64> {
    let mut passed = Vec::with_capacity(tips.len() * words);
    for tip in tips {
        let start = passed.len();
        passed.extend_from_slice(&parents[tip.parent * words..][..words]);
        passed[start + tip.spot.index() / 64] |= 1 << (tip.spot.index() % 64);
    }
    passed
}

/// The route that ends in `tip`, given the tips of every step before it.
fn trace(history: &[Vec<Tip>], mut tip: Tip) -> Vec<Spot> {
    let mut route = Vec::with_capacity(history.len());
    for earlier in history.iter().rev() {
        route.push(tip.spot);
        tip = earlier[tip.parent];
    }
    route.reverse();
    route
}
