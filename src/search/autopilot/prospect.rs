//! What can be proven about a game without playing it.

use super::cover;
use super::model::{Cycle, Scene};
use super::obstacle::{self, Obstacle};
use super::sight::Sight;
use crate::search::budget::{Budget, Cancelled};
use crate::{Food, Game, Status, Tail};

/// Whether a game can be won, wherever its food lands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prospect {
    /// The game is won, or the pilot is sure to win it.
    Winnable,
    /// Only a snake that fills the room would win, and none can.
    Unfillable(Obstacle),
    /// Neither is proven. Playing the game may still win it.
    Unknown,
}

/// Looks for a proof that `game`, whose food respawns, can or cannot be won.
///
/// `keep_going` is asked often; once it says no, the answer is [`Prospect::Unknown`].
///
/// ```
/// use snake::autopilot::{Prospect, prospect};
/// use snake::{Game, Level};
///
/// let game = Game::new(&Level::open(6, 7)?);
/// assert_eq!(prospect(&game, || true), Prospect::Winnable);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn prospect(game: &Game, mut keep_going: impl FnMut() -> bool) -> Prospect {
    match game.status() {
        Status::Won => Prospect::Winnable,
        Status::Playing if game.rules().food == Food::Respawn => {
            let budget = &mut Budget::new(|_| keep_going());
            prove(&Sight::of(game), budget).unwrap_or(Prospect::Unknown)
        }
        _ => Prospect::Unknown,
    }
}

/// The quick half of [`prospect`]: the proof, if one is found, that only a snake that fills the
/// room would win `game`, and that none can.
pub fn unfillable(game: &Game, mut keep_going: impl FnMut() -> bool) -> Option<Obstacle> {
    let sight = Sight::of(game);
    if game.status() != Status::Playing || game.rules().food != Food::Respawn || !must_fill(&sight)
    {
        return None;
    }
    let budget = &mut Budget::new(|_| keep_going());
    let graph = sight.graph(budget).ok()?;
    obstacle::find(&graph, budget).ok()?
}

/// Whether only a snake that fills the room wins. Each meal adds a cell, so that is so if the goal
/// is at least as many meals away as there are cells left.
fn must_fill(sight: &Sight) -> bool {
    let Some(goal) = sight.rules().goal else {
        return true;
    };
    goal.saturating_sub(sight.score()) as usize >= sight.room() - sight.length()
}

fn prove(sight: &Sight, budget: &mut Budget) -> Result<Prospect, Cancelled> {
    let graph = sight.graph(budget)?;
    let scene = Scene::of(sight, &graph);
    if must_fill(sight)
        && let Some(obstacle) = obstacle::find(&graph, budget)?
    {
        return Ok(Prospect::Unfillable(obstacle));
    }
    let cycle = cover::complete(&graph, &scene.body, budget)?;
    Ok(match cycle {
        Some(cycle) if guarantees_win(&scene, &cycle) => Prospect::Winnable,
        _ => Prospect::Unknown,
    })
}

/// Whether a snake that lies along a complete `cycle` wins wherever food lands.
fn guarantees_win(scene: &Scene, cycle: &Cycle) -> bool {
    if cycle.is_hamiltonian(scene.graph) {
        return true;
    }
    // The spare cell can be swapped in, so the snake can eat any food until it fills the cycle. It
    // gets the last food too if it can then follow its own tail.
    let body = &scene.body;
    let wins_in_time = scene.final_len() <= cycle.len();
    let can_follow_tail = body.tail_rule() == Tail::Vacates && body.grown_len() == body.len();
    wins_in_time || can_follow_tail
}
