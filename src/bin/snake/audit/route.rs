//! A win as arrows and as letters.

use snake::{Direction, Game, Level};

/// A move as an arrow.
pub fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '^',
        Direction::Left => '<',
        Direction::Down => 'v',
        Direction::Right => '>',
    }
}

/// The moves of a win as `wasd` letters, with a space after each meal but the last.
pub fn letters(level: &Level, win: &[Direction]) -> String {
    let mut game = Game::new(level);
    let mut letters = String::new();
    for &direction in win {
        let score = game.score();
        game.go_ahead(direction);
        letters.push(direction.letter());
        if game.score() > score {
            letters.push(' ');
        }
    }
    letters.trim_end().to_owned()
}
