//! A win, split at its meals.

use snake::{Direction, Game, Level, Position, Status};

/// A move as an arrow.
pub fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '^',
        Direction::Left => '<',
        Direction::Down => 'v',
        Direction::Right => '>',
    }
}

#[derive(Debug)]
pub struct Route {
    /// Each move, with the cell that it leaves.
    pub steps: Vec<(Position, Direction)>,
    /// Each food in eating order and then any exit, with the letters of the moves that lead to it.
    pub legs: Vec<(Position, String)>,
}

impl Route {
    pub fn new(level: &Level, moves: &[Direction]) -> Self {
        let mut game = Game::new(level);
        let mut steps = Vec::new();
        let mut legs = Vec::new();
        let mut letters = String::new();
        for &direction in moves {
            let score = game.score();
            steps.push((game.head(), direction));
            letters.push(direction.letter());
            let status = game.go_ahead(direction);
            if game.score() > score || status == Status::Won {
                legs.push((game.head(), std::mem::take(&mut letters)));
            }
        }
        Self { steps, legs }
    }

    /// The moves, with a space after each meal.
    pub fn letters(&self) -> String {
        let legs: Vec<&str> = self.legs.iter().map(|(_, leg)| leg.as_str()).collect();
        legs.join(" ")
    }
}
