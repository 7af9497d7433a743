//! Everything that a planner is told.

use super::{Body, Grid, Spot, SpotMap};
use crate::search::autopilot::Sight;
use crate::{Cell, Food};

/// One position of a game: the room, the snake and the food.
#[derive(Debug)]
pub struct Scene<'a> {
    pub grid: &'a Grid,
    pub body: Body,
    /// The food that walls do not cut off, in reading order.
    pub foods: Vec<Spot>,
    /// The game is won after this many more foods, at the latest.
    pub foods_to_win: usize,
    has_food: SpotMap<bool>,
}

impl<'a> Scene<'a> {
    pub fn of(sight: &Sight, grid: &'a Grid) -> Self {
        let body = Body::of(sight, grid);
        let all_foods = sight.board().positions_of(Cell::Food);
        let mut foods: Vec<Spot> = all_foods.map(|position| grid.spot(position)).collect();
        let to_finish = match sight.rules().food {
            Food::Respawn => grid.room().saturating_sub(body.len()),
            Food::Fixed => foods.len(),
        };
        let to_goal = |goal: u32| (goal as usize).saturating_sub(sight.score());
        let foods_to_win = sight.rules().goal.map_or(to_finish, to_goal).min(to_finish);

        foods.retain(|&food| grid.contains(food));
        Self::new(grid, body, foods, foods_to_win)
    }

    pub fn new(grid: &'a Grid, body: Body, foods: Vec<Spot>, foods_to_win: usize) -> Self {
        let mut has_food = grid.map(false);
        for &food in &foods {
            has_food[food] = true;
        }
        Self {
            grid,
            body,
            foods,
            foods_to_win,
            has_food,
        }
    }

    pub fn has_food(&self, spot: Spot) -> bool {
        self.has_food[spot]
    }

    /// The part of `path` up to and including its first food.
    pub fn until_food(&self, path: impl IntoIterator<Item = Spot>) -> Vec<Spot> {
        let mut route = Vec::new();
        for spot in path {
            route.push(spot);
            if self.has_food(spot) {
                break;
            }
        }
        route
    }
}
