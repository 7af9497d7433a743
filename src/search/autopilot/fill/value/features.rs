//! The numbers by which a position is judged.

use super::flood::Flood;
use super::geometry::{Geometry, NEARNESS};
use super::transitions::Transitions;
use super::vacancy::Vacancy;
use crate::search::autopilot::model::{Graph, Node};

/// How many things are counted for each cell of the body: the newer cells in each way of being
/// near, the three numbers of [`Geometry::exposure`], and a step against a one-way street.
pub const COUNTS: usize = NEARNESS + 4;
/// Each count is summed over the body for three spans of time.
pub const SPANS: usize = 3;
/// The features that are sums over the body's cells. They come first.
pub const SHAPE: usize = COUNTS * SPANS;
/// How many numbers sum up the distances of one flood.
pub const SUMMARIES: usize = 5;
const FLOODS: usize = 2;
pub const FEATURES: usize = SHAPE + FLOODS * SUMMARIES + 3;

pub type Features = [f32; FEATURES];

/// The name of each feature, in order.
pub fn names() -> Vec<String> {
    let counts = "beside corner two-apart three-apart wall near-wall remote wrong-way";
    let summaries = "mean root over-1-side over-2-sides over-4-sides";
    let mut names = Vec::new();
    for span in ["soon", "later", "last"] {
        names.extend(counts.split(' ').map(|name| format!("{name}.{span}")));
    }
    for flood in ["flood", "next-flood"] {
        names.extend(summaries.split(' ').map(|name| format!("{flood}.{name}")));
    }
    names.extend(["head.wall", "head.near-wall", "head.remote"].map(String::from));
    names
}

/// How much a cell that stays for `life` more steps counts in each span, in a body of `len` cells:
/// in full if it outlasts the span.
pub fn span_shares(life: u32, len: usize) -> [f32; SPANS] {
    [len / 16, len / 3, len].map(|span| (life as f32 / (span + 2) as f32).min(1.0))
}

/// What a flood's distance of `steps` adds to each of its summaries.
pub fn summaries(steps: usize, side: f32) -> [f32; SUMMARIES] {
    let steps = steps as f32;
    let over = |sides: f32| (steps - sides * side).max(0.0);
    let root = (steps * side).sqrt();
    [steps, root, over(1.0), over(2.0), over(4.0)]
}

/// Measures bodies on one board, for a planner with `N` steps out of a cell.
#[derive(Debug)]
pub struct FeatureExtractor<const N: usize> {
    pub geometry: Geometry,
    pub transitions: Transitions<N>,
    /// The side of a square with the board's room.
    pub side: f32,
    /// When the body that was last measured or flooded leaves each cell.
    pub times: Vacancy,
    flood: Flood,
}

impl<const N: usize> FeatureExtractor<N> {
    pub fn new(graph: &Graph, transitions: Transitions<N>) -> Self {
        Self {
            geometry: Geometry::new(graph),
            side: (graph.room() as f32).sqrt(),
            times: Vacancy::new(graph, &transitions),
            flood: Flood::new(graph),
            transitions,
        }
    }

    /// The features of `body`, which is given head first.
    pub fn measure(&mut self, body: &[Node]) -> Features {
        self.times.set(&self.transitions, body, body.len());
        let mut features = [0.0; FEATURES];
        let (shape, rest) = features.split_at_mut(SHAPE);
        shape.copy_from_slice(self.shape(body).as_flattened());

        // The second flood looks at the room as it will be about a food later.
        let skip = (body.len() / 3).min(2 * self.side as usize) as u32;
        let floods = [0, skip].map(|skip| self.summarise(body, skip));
        let (flood, head) = rest.split_at_mut(FLOODS * SUMMARIES);
        flood.copy_from_slice(floods.as_flattened());
        head.copy_from_slice(&self.geometry.exposure[body[0]]);
        features
    }

    /// A flood from the head of `body`, which will grow to `grown_len`.
    pub fn flood(&mut self, body: &[Node], grown_len: usize) -> &Flood {
        self.times.set(&self.transitions, body, grown_len);
        self.flood.run(&self.transitions, &self.times, body, 0);
        &self.flood
    }

    fn shape(&self, body: &[Node]) -> [[f32; COUNTS]; SPANS] {
        let mut sums = [[0.0; COUNTS]; SPANS];
        let mut ahead = None;
        for &cell in body {
            let life = self.times.cells[cell];
            let is_newer = |&other: &Node| u8::from(self.times.cells[other] > life);
            let newer = |near: &[Node; 4]| f32::from(near.iter().map(is_newer).sum::<u8>());
            let [beside, corner, two_apart, three_apart] =
                self.geometry.near[cell].each_ref().map(newer);
            let [wall, near_wall, remote] = self.geometry.exposure[cell];
            let wrong_way = ahead.is_some_and(|ahead| self.geometry.is_wrong_way(cell, ahead));
            let counts = [
                beside,
                corner,
                two_apart,
                three_apart,
                wall,
                near_wall,
                remote,
                wrong_way.into(),
            ];
            for (sum, weight) in sums.iter_mut().zip(span_shares(life, body.len())) {
                add_scaled(sum, &counts, weight);
            }
            ahead = Some(cell);
        }
        sums
    }

    fn summarise(&mut self, body: &[Node], skip: u32) -> [f32; SUMMARIES] {
        let histogram = self.flood.run(&self.transitions, &self.times, body, skip);
        let cells = histogram.iter().sum::<u32>().max(1) as f32;
        let mut means = [0.0; SUMMARIES];
        for (steps, &count) in histogram.iter().enumerate() {
            if count > 0 {
                let share = count as f32 / cells;
                add_scaled(&mut means, &summaries(steps, self.side), share);
            }
        }
        means
    }
}

/// Adds `scale` times `terms` to `sums`.
pub fn add_scaled(sums: &mut [f32], terms: &[f32], scale: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += scale * term;
    }
}

pub fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
