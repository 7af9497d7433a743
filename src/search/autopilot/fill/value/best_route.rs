//! Picks the best of the routes that a search finds.

use std::collections::BTreeSet;

use super::features::{FeatureExtractor, dot};
use super::weights::Weights;
use crate::search::autopilot::model::{Node, Scene};

/// How often a search may be repeated for one food.
#[derive(Clone, Copy, Debug)]
pub struct Retries {
    least: usize,
    most: usize,
}

impl Retries {
    pub const NONE: Self = Self::between(0, 0);

    pub const fn between(least: usize, most: usize) -> Self {
        Self { least, most }
    }
}

/// Keeps the route with the fewest moves, counting those expected after it.
pub struct BestRoute<'a> {
    scene: &'a Scene<'a>,
    weights: &'a Weights,
    judged: BTreeSet<u64>,
    body: Vec<Node>,
    /// The moves expected after a food that leaves things as they are now.
    usual_moves: f32,
    best_moves: f32,
    pub best: Option<Vec<Node>>,
}

impl<'a> BestRoute<'a> {
    pub fn new<const N: usize>(
        scene: &'a Scene,
        weights: &'a Weights,
        extractor: &mut FeatureExtractor<N>,
    ) -> Self {
        let body: Vec<Node> = scene.body.cells().collect();
        let usual_moves = dot(&weights.value, &extractor.measure(&body));
        Self {
            scene,
            weights,
            judged: BTreeSet::new(),
            body,
            usual_moves,
            best_moves: f32::INFINITY,
            best: None,
        }
    }

    /// How many further searches a food `steps` away deserves.
    ///
    /// More searching pays mostly on a few foods: those whose best route so far is long, or leaves
    /// the snake worse off than it is.
    pub fn retries(&self, steps: usize, Retries { least, most }: Retries) -> usize {
        let setback = (self.best_moves - self.usual_moves - steps as f32).max(0.0);
        let need = (setback + steps as f32 * 0.4) / (self.scene.graph.room() as f32).sqrt();
        let extra = (need * need * most as f32 / 4.0) as usize;
        least.saturating_add(extra).min(most)
    }

    /// Weighs a route that ends on food, and tells whether it is the new best.
    pub fn consider<const N: usize>(
        &mut self,
        extractor: &mut FeatureExtractor<N>,
        route: &[Node],
    ) -> bool {
        if !self.judged.insert(fingerprint(route)) {
            return false;
        }
        let before = &self.scene.body;
        self.body.clear();
        self.body
            .extend(route.iter().rev().copied().chain(before.cells()));
        self.body.truncate(before.grown_len().saturating_add(1));

        let moves = route.len() as f32 + dot(&self.weights.value, &extractor.measure(&self.body));
        let is_best = moves < self.best_moves;
        if is_best {
            self.best_moves = moves;
            self.best = Some(route.to_vec());
        }
        is_best
    }
}

/// A hash that tells a route seen before. A collision only makes the search miss one route.
fn fingerprint(route: &[Node]) -> u64 {
    route.iter().fold(1, |hash: u64, node| {
        (hash.rotate_left(23) ^ node.index() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    })
}
