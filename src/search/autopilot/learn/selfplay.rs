//! Plays games and writes down what each food cost.

use crate::search::autopilot::Sight;
use crate::search::autopilot::flight::Flight;
use crate::search::autopilot::model::{Scene, Spot};
use crate::search::autopilot::planner::{Streets, anneal, streets};
use crate::search::autopilot::value::Surveyor;
use crate::search::autopilot::value::features::{FEATURES, SHAPE, SUMMARIES, summaries};
use crate::search::autopilot::value::weights::Table;
use crate::search::autopilot::watch::Watch;
use crate::{Game, Level, Status};

/// The features of a position, then the luck of its food.
pub const INPUTS: usize = FEATURES + SUMMARIES;

/// A position just after eating, and the way to the next food.
#[derive(Clone, Copy)]
pub struct Meal {
    /// The *luck* is how far off the food fell, less what was to be expected. It
    /// explains most of the moves and nothing about the position, so a fit that
    /// knows it needs far fewer games.
    pub inputs: [f32; INPUTS],
    pub moves: f32,
}

/// One game of `level` by the planner and weights of `table`: a meal for each length.
///
/// It searches less than in earnest, since more games teach more than better ones.
pub fn play(level: &Level, table: &Table) -> Option<Vec<Meal>> {
    let mut game = Game::new(level);
    let watch = &mut Watch::patient();
    let mut flight = Flight::begin(&Sight::of(&game), watch)?;
    if table.planner == Streets::NAME {
        let planner = flight.navigator.streets.as_mut()?;
        planner.table = table.clone();
        planner.effort = streets::Effort {
            slack: 32,
            horizon: usize::MAX,
            retries: [0, 1],
        };
    } else {
        flight.navigator.streets = None;
        let planner = flight.navigator.annealer.as_mut()?;
        planner.table = table.clone();
        planner.effort = anneal::Effort {
            tries_per_cell: 40,
            retries: [0, 1],
        };
    }

    let mut meals = Vec::new();
    while game.status() == Status::Playing {
        let scene = Scene::of(&Sight::of(&game), &flight.grid);
        let inputs = match &mut flight.navigator.streets {
            Some(streets) => observe(&mut streets.surveyor, &scene),
            None => observe(&mut flight.navigator.annealer.as_mut()?.surveyor, &scene),
        };
        let (score, start) = (game.score(), game.moves());
        while game.score() == score {
            game.go_ahead(flight.next_move(&Sight::of(&game), watch)?);
        }
        meals.push(Meal {
            inputs,
            moves: (game.moves() - start) as f32,
        });
    }
    Some(meals)
}

fn observe<const N: usize>(surveyor: &mut Surveyor<N>, scene: &Scene) -> [f32; INPUTS] {
    let body: Vec<Spot> = scene.body.cells().collect();
    let mut inputs = [0.0; INPUTS];
    let features = surveyor.measure(&body);
    inputs[..FEATURES].copy_from_slice(&features);

    let flood = surveyor.flood(&body, body.len());
    if let Some(steps) = scene.foods.first().and_then(|&food| flood.steps_to(food)) {
        let drawn = summaries(steps, surveyor.side)
            .into_iter()
            .zip(&features[SHAPE..]);
        for (luck, (drawn, expected)) in inputs[FEATURES..].iter_mut().zip(drawn) {
            *luck = drawn - expected;
        }
    }
    inputs
}
