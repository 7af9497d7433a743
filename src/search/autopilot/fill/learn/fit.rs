//! Fits weights to games, by regression on TD(λ) returns.

use super::regression::Regression;
use super::selfplay::{INPUTS, Sample};
use crate::search::autopilot::fill::value::features::{FEATURES, SHAPE, add_scaled, dot};
use crate::search::autopilot::fill::value::weights::{FILLS, Table, nearest_fills};

/// How much each food counts, relative to the one before it.
const DISCOUNT: f32 = 0.97;
/// How far a return trusts the moves that were played over the estimate of them.
const LAMBDA: f32 = 0.6;
/// How much a fill learns from the samples of the fills next to it.
const SMOOTHING: f64 = 0.3;
/// The returns depend on the weights, so the fit is repeated.
const SWEEPS: usize = 5;

/// Subtracts from each sample the mean of all samples at that length. What is left is what makes
/// one position better than another of the same length.
pub fn centre(games: &mut [Vec<Sample>]) {
    let share = 1.0 / games.len() as f32;
    for length in 0..games.first().map_or(0, Vec::len) {
        let mut mean = Sample {
            inputs: [0.0; INPUTS],
            moves: 0.0,
        };
        for game in &*games {
            add_scaled(&mut mean.inputs, &game[length].inputs, share);
            mean.moves += share * game[length].moves;
        }
        for game in &mut *games {
            add_scaled(&mut game[length].inputs, &mean.inputs, -1.0);
            game[length].moves -= mean.moves;
        }
    }
}

/// Replaces the weights of `table` with those that best predict `games`.
pub fn fit(table: &mut Table, games: &[Vec<Sample>]) {
    let mut fitted = table.fills.map(|weights| {
        let mut all = [0.0; INPUTS];
        all[..FEATURES].copy_from_slice(&weights.value);
        all
    });
    for _ in 0..SWEEPS {
        let mut samples = vec![Regression::new(INPUTS); FILLS];
        for game in games {
            add_returns(&mut samples, game, &fitted);
        }
        for fill in 0..FILLS {
            let mut pooled = samples[fill].clone();
            for beside in (0..FILLS).filter(|other| other.abs_diff(fill) == 1) {
                pooled.add_all(&samples[beside], SMOOTHING);
            }
            fitted[fill].copy_from_slice(&pooled.solve(INPUTS));
            let weights = &mut table.fills[fill];
            weights.value.copy_from_slice(&fitted[fill][..FEATURES]);
            weights.guide.copy_from_slice(&pooled.solve(SHAPE));
        }
    }
}

/// Works back through `game`, and adds each position with the moves that followed it.
fn add_returns(samples: &mut [Regression], game: &[Sample], fitted: &[[f32; INPUTS]; FILLS]) {
    let mut future = 0.0;
    for (eaten, sample) in game.iter().enumerate().skip(1).rev() {
        // A position is judged before its last food is eaten, at one cell less.
        let fills = nearest_fills(eaten, game.len() + 1);
        let target = sample.moves + DISCOUNT * future;
        let mut value = 0.0;
        let mut luck = 0.0;
        for (fill, share) in fills {
            samples[fill].add(&sample.inputs, target, share);
            value += share * dot(&fitted[fill][..FEATURES], &sample.inputs);
            luck += share * dot(&fitted[fill][FEATURES..], &sample.inputs[FEATURES..]);
        }
        future = LAMBDA * (target - luck) + (1.0 - LAMBDA) * value;
    }
}
