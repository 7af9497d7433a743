//! Plays games and writes down what each food cost.

use crate::search::autopilot::fill::anneal::AnnealSettings;
use crate::search::autopilot::fill::streets::{BeamSettings, Streets};
use crate::search::autopilot::fill::value::features::{
    FEATURES, SHAPE, SUMMARIES, add_scaled, summaries,
};
use crate::search::autopilot::fill::value::weights::Table;
use crate::search::autopilot::fill::value::{FeatureExtractor, Retries};
use crate::search::autopilot::model::{Node, Scene};
use crate::search::autopilot::runner::PlanRunner;
use crate::search::autopilot::sight::Sight;
use crate::search::budget::Budget;
use crate::{Game, Level, Status};

/// The features of a position, then the luck of its food.
pub const INPUTS: usize = FEATURES + SUMMARIES;

/// A position just after eating, and the way to the next food.
#[derive(Clone, Copy)]
pub struct Sample {
    /// The *luck* is how far off the food fell, less what was to be expected. It explains most of
    /// the moves and nothing about the position, so a fit that knows it needs far fewer games.
    pub inputs: [f32; INPUTS],
    pub moves: f32,
}

/// One game of `level` by the planner and weights of `table`: a sample for each length.
///
/// It searches less than in a real game, since many games teach more than a few good ones.
pub fn play(level: &Level, table: &Table) -> Option<Vec<Sample>> {
    let mut game = Game::new(level);
    let budget = &mut Budget::unlimited();
    let mut runner = PlanRunner::begin(&Sight::of(&game), budget).ok()?;
    if table.planner == Streets::NAME {
        let planner = runner.strategy.streets.as_mut()?;
        planner.table = table.clone();
        planner.settings = BeamSettings::new(32, usize::MAX, Retries::between(0, 1));
    } else {
        runner.strategy.streets = None;
        let planner = runner.strategy.annealer.as_mut()?;
        planner.table = table.clone();
        planner.settings = AnnealSettings::new(40, Retries::between(0, 1));
    }

    let mut meals = Vec::new();
    while game.status() == Status::Playing {
        let scene = Scene::of(&Sight::of(&game), &runner.graph);
        let inputs = match &mut runner.strategy.streets {
            Some(streets) => observe(&mut streets.extractor, &scene),
            None => observe(&mut runner.strategy.annealer.as_mut()?.extractor, &scene),
        };
        let score = game.score();
        let start = game.moves();
        while game.score() == score {
            game.go_ahead(runner.next_move(&Sight::of(&game), budget).ok()?);
        }
        meals.push(Sample {
            inputs,
            moves: (game.moves() - start) as f32,
        });
    }
    Some(meals)
}

fn observe<const N: usize>(extractor: &mut FeatureExtractor<N>, scene: &Scene) -> [f32; INPUTS] {
    let body: Vec<Node> = scene.body.cells().collect();
    let mut inputs = [0.0; INPUTS];
    let features = extractor.measure(&body);
    inputs[..FEATURES].copy_from_slice(&features);

    let flood = extractor.flood(&body, body.len());
    if let Some((steps, _)) = flood.soonest(scene.foods.iter().copied()) {
        inputs[FEATURES..].copy_from_slice(&summaries(steps, extractor.side));
        add_scaled(&mut inputs[FEATURES..], &features[SHAPE..], -1.0);
    }
    inputs
}
