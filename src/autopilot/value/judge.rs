//! Picks the best of the routes that a search finds.

use std::collections::BTreeSet;

use super::features::{Surveyor, dot};
use super::weights::Weights;
use crate::autopilot::model::{Scene, Spot};

/// Keeps the route with the fewest moves, counting those expected after it.
pub struct Judge<'a> {
    scene: &'a Scene<'a>,
    weights: &'a Weights,
    judged: BTreeSet<u64>,
    body: Vec<Spot>,
    best_moves: f32,
    pub best: Option<Vec<Spot>>,
}

impl<'a> Judge<'a> {
    pub fn new(scene: &'a Scene, weights: &'a Weights) -> Self {
        let (judged, body) = (BTreeSet::new(), Vec::new());
        Self {
            scene,
            weights,
            judged,
            body,
            best_moves: f32::INFINITY,
            best: None,
        }
    }

    /// Weighs a route that ends on food, and tells whether it is the new best.
    pub fn consider<const N: usize>(&mut self, surveyor: &mut Surveyor<N>, route: &[Spot]) -> bool {
        if !self.judged.insert(fingerprint(route)) {
            return false;
        }
        let before = &self.scene.body;
        self.body.clear();
        self.body
            .extend(route.iter().rev().copied().chain(before.cells()));
        self.body.truncate(before.grown_len().saturating_add(1));

        let moves = route.len() as f32 + dot(&self.weights.value, &surveyor.measure(&self.body));
        let is_best = moves < self.best_moves;
        if is_best {
            self.best_moves = moves;
            self.best = Some(route.to_vec());
        }
        is_best
    }
}

/// A hash to skip repeats by. A collision costs one candidate and no safety.
fn fingerprint(route: &[Spot]) -> u64 {
    route.iter().fold(1, |hash: u64, spot| {
        (hash.rotate_left(23) ^ spot.index() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    })
}
