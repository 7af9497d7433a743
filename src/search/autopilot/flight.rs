//! One unbroken run of the pilot's own moves.

use super::Sight;
use super::model::Grid;
use super::navigator::Navigator;
use super::safety::Course;
use super::watch::Watch;
use crate::Direction;

/// Hands out the moves of one course after another. It takes for granted that
/// each is made, and no other.
#[derive(Debug)]
pub struct Flight {
    pub grid: Grid,
    pub navigator: Navigator,
    course: Course,
    /// The score, and the move at which it was reached or the flight began.
    last_meal: (usize, u64),
}

impl Flight {
    pub fn begin(sight: &Sight, watch: &mut Watch) -> Option<Self> {
        let grid = Grid::survey(sight, watch)?;
        let navigator = Navigator::new(&grid);
        let last_meal = (sight.score(), sight.moves());
        Some(Self {
            grid,
            navigator,
            course: Course::default(),
            last_meal,
        })
    }

    pub fn next_move(&mut self, sight: &Sight, watch: &mut Watch) -> Option<Direction> {
        if !sight.is_playing() {
            return None;
        }
        let next = self.course.next().or_else(|| {
            if sight.score() != self.last_meal.0 {
                self.last_meal = (sight.score(), sight.moves());
            }
            let hunger = sight.moves().saturating_sub(self.last_meal.1) as usize;
            self.course = self.navigator.course(&self.grid, sight, hunger, watch)?;
            self.course.next()
        })?;
        self.grid.direction(self.grid.spot(sight.head()), next)
    }
}
