//! The food that the border points to when the board is larger than the window.

use snake::{Cell, Game, Position};

/// The food that was nearest when the score last changed. It is kept between frames, because
/// finding it scans the board.
pub struct NearestFood {
    pub position: Option<Position>,
    score: u32,
}

impl NearestFood {
    pub fn find(game: &Game) -> Self {
        let head = game.head();
        let distance = |food: &Position| food.row.abs_diff(head.row) + food.col.abs_diff(head.col);
        let food = game.board().positions_of(Cell::Food);
        let within_reach = food.filter(|&food| !game.is_cut_off(food));
        Self {
            position: within_reach.min_by_key(distance),
            score: game.score(),
        }
    }

    /// Whether it has to be found again. The score alone does not tell: an undo and another meal
    /// between two frames leave it as it was.
    pub fn is_stale(&self, game: &Game) -> bool {
        let is_eaten = |position| game.board()[position] != Cell::Food;
        self.score != game.score() || self.position.is_some_and(is_eaten)
    }
}
