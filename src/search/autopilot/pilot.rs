//! The pilot for games that someone else may touch between its moves.

use super::runner::PlanRunner;
use super::sight::Sight;
use crate::search::budget::Budget;
use crate::{Direction, Effect, Position, Rules};

/// Names one move after another, and plans afresh when the game has gone another way.
///
/// Keep one for the whole game: it remembers the route that it is on, which is quicker and safer
/// than working out a new one from halfway along.
///
/// ```
/// use snake::autopilot::{Autopilot, Sight};
/// use snake::{Game, Level, Status};
///
/// let mut game = Game::new(&Level::open(6, 6)?);
/// let mut pilot = Autopilot::new();
/// while let Some(direction) = pilot.next_move_while(&Sight::of(&game), || true) {
///     game.go_ahead(direction);
/// }
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Autopilot {
    under_way: Option<(PlanRunner, NamedMove)>,
}

impl Autopilot {
    /// A pilot that has seen no game yet. Its first move takes the longest.
    pub fn new() -> Self {
        Self::default()
    }

    /// The move to make, which is never fatal.
    ///
    /// `None` if the game is over, if every move kills, if the snake could only circle for ever, or
    /// as soon as `keep_going` says no. Until the move is made, asking again names it again.
    pub fn next_move_while(
        &mut self,
        sight: &Sight,
        mut keep_going: impl FnMut() -> bool,
    ) -> Option<Direction> {
        let budget = &mut Budget::new(|_| keep_going());
        let now = Fingerprint::of(sight);
        if let Some((_, named)) = &self.under_way
            && named.before == now
            && is_safe(sight, named.direction)
        {
            return Some(named.direction);
        }
        let mut runner = match self.under_way.take() {
            Some((runner, named)) if named.was_taken(sight, &now) => runner,
            _ => PlanRunner::begin(sight, budget).ok()?,
        };
        let mut direction = runner.next_move(sight, budget).ok()?;
        // A fingerprint holds only the front of the snake. If the rest has changed, the old route
        // may now be fatal.
        if !is_safe(sight, direction) {
            runner = PlanRunner::begin(sight, budget).ok()?;
            direction = runner.next_move(sight, budget).ok()?;
        }
        let named = NamedMove {
            direction,
            eats: sight.effect_of(direction) == Some(Effect::Eat),
            before: now,
        };
        self.under_way = Some((runner, named));
        Some(direction)
    }
}

/// A move that was named, and the game before it.
#[derive(Debug)]
struct NamedMove {
    direction: Direction,
    eats: bool,
    before: Fingerprint,
}

/// Enough of a game to know it again in constant time.
#[derive(Debug, PartialEq)]
struct Fingerprint {
    rules: Rules,
    /// The rows, the columns and the room. With the rules they tell most levels apart.
    sizes: [usize; 3],
    moves: u64,
    score: u32,
    /// The front of the snake, head first, where any other moves would show.
    front: Vec<Position>,
}

impl Fingerprint {
    fn of(sight: &Sight) -> Self {
        const FRONT: usize = 32;

        Self {
            rules: sight.rules(),
            sizes: [sight.board().rows(), sight.board().cols(), sight.room()],
            moves: sight.moves(),
            score: sight.score(),
            front: sight.snake().take(FRONT).collect(),
        }
    }
}

impl NamedMove {
    /// Whether the game has gone on by this move and no other.
    fn was_taken(&self, sight: &Sight, now: &Fingerprint) -> bool {
        let board = sight.board();
        let then = &self.before;
        let head = board.neighbour(then.front[0], self.direction, sight.rules().edges);
        now.rules == then.rules
            && now.sizes == then.sizes
            && now.moves == then.moves + 1
            && now.score == then.score + u32::from(self.eats)
            && head == Some(sight.head())
            && then.front.starts_with(&now.front[1..])
    }
}

fn is_safe(sight: &Sight, direction: Direction) -> bool {
    sight.safe_moves().any(|safe| safe == direction)
}
