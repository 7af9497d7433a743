//! Counts the shortest wins, by a breadth-first search that adds up the paths to each state.

use std::ops::Range;

use super::states::{Id, States};
use crate::Game;
use crate::search::budget::Budget;
use crate::search::graph::Graph;
use crate::search::solver::Limit;
use crate::search::solver::bound::{Stage, TourBound};
use crate::search::solver::food_map::FoodMap;

/// The wins in the fewest moves.
pub(super) struct Wins {
    pub moves: usize,
    /// How many sequences of moves they are. A count too large to hold is `u64::MAX`.
    pub ways: u64,
}

/// The solver's lower bound, which rules out the states from which no win comes soon enough.
pub(super) struct Pruning<'a> {
    graph: &'a Graph,
    tour: TourBound<'a>,
}

/// What is known of the shortest paths to one state.
#[derive(Clone, Copy)]
struct Paths {
    count: u64,
    /// The solver's name for the food that is left.
    stage: Stage,
}

/// The wins of a game whose `par` the solver has proven. `states` must be new, and of that game.
pub(super) fn wins_in_par(
    game: &Game,
    states: &mut States,
    par: usize,
    budget: &mut Budget,
) -> Result<Option<Wins>, Limit> {
    let graph = &Graph::of(game, budget)?;
    let food_map = FoodMap::new(game, graph, budget)?;
    let tour = match par {
        0 => None,
        _ => TourBound::new(graph, &food_map, graph.node(game.head()), par, budget)?,
    };
    let pruning = tour.map(|tour| Pruning { graph, tour });
    shortest_wins(states, par, pruning, budget)
}

/// The shortest wins, or `None` if nothing wins within `most_moves`. `states` must be new, so that
/// it numbers the states in the order in which this search finds them.
pub(super) fn shortest_wins(
    states: &mut States,
    most_moves: usize,
    mut pruning: Option<Pruning<'_>>,
    budget: &mut Budget,
) -> Result<Option<Wins>, Limit> {
    let mut paths_to = vec![Paths {
        count: 1,
        stage: Stage::START,
    }];
    // The states that are `moves` from the start have consecutive numbers.
    let mut layer = 0..1;
    for moves in 0..=most_moves {
        let wins = wins_among(layer.clone(), moves, states, &paths_to);
        if wins.is_some() || layer.is_empty() || moves == most_moves {
            return Ok(wins);
        }
        for id in layer.clone() {
            let paths = paths_to[id as usize];
            if let Some(Pruning { graph, tour }) = &pruning {
                let to_go = tour.estimate(paths.stage, graph.node(states.head(id)));
                if moves + to_go as usize > most_moves {
                    continue;
                }
            }
            for next in states.successors(id, budget)? {
                if next as usize == paths_to.len() {
                    let mut stage = paths.stage;
                    if let Some(Pruning { graph, tour }) = &mut pruning
                        && states.eaten(next) != states.eaten(id)
                        && !states.is_won(next)
                    {
                        stage = tour.after_meal(stage, graph.node(states.head(next)), budget)?;
                    }
                    paths_to.push(Paths { count: 0, stage });
                }
                if next >= layer.end {
                    let count = &mut paths_to[next as usize].count;
                    *count = count.saturating_add(paths.count);
                }
            }
        }
        layer = layer.end..paths_to.len() as Id;
    }
    Ok(None)
}

/// The wins that end in `layer`, whose states are `moves` from the start.
fn wins_among(layer: Range<Id>, moves: usize, states: &States, paths_to: &[Paths]) -> Option<Wins> {
    let ways = layer
        .filter(|&id| states.is_won(id))
        .map(|id| paths_to[id as usize].count)
        .reduce(u64::saturating_add)?;
    Some(Wins { moves, ways })
}
