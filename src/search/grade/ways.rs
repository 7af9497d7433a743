//! Counts the shortest wins, by a breadth-first search that adds up the paths to each state.

use super::states::{Id, States};
use crate::search::budget::Budget;
use crate::search::graph::Graph;
use crate::search::solver::Limit;
use crate::search::solver::bound::{Stage, TourBound};

/// The solver's lower bound, which rules out the states that no win in `par` moves passes.
pub(super) struct Pruning<'a> {
    pub graph: &'a Graph,
    pub tour: TourBound<'a>,
    pub par: usize,
}

/// The fewest moves that win and how many sequences do, or `None` if nothing wins. A count too
/// large to hold is `u64::MAX`. `states` must be new, so that its numbers follow this search.
pub(super) fn shortest_wins(
    states: &mut States,
    mut pruning: Option<Pruning<'_>>,
    budget: &mut Budget,
) -> Result<Option<(usize, u64)>, Limit> {
    // For each state: how many shortest paths lead to it, and the tour's name for its food.
    let mut reached = vec![(1_u64, Stage::START)];
    // The states that are `moves` from the start have consecutive numbers.
    let (mut layer, mut moves) = (0..1, 0);
    while !layer.is_empty() {
        let wins = layer.clone().filter(|&id| states.is_won(id));
        if let Some(ways) = wins
            .map(|id| reached[id as usize].0)
            .reduce(u64::saturating_add)
        {
            return Ok(Some((moves, ways)));
        }
        for id in layer.clone() {
            let (paths, stage) = reached[id as usize];
            if let Some(Pruning { graph, tour, par }) = &pruning
                && moves + tour.estimate(stage, graph.node(states.head(id))) as usize > *par
            {
                continue;
            }
            for next in states.successors(id, budget)? {
                if next as usize == reached.len() {
                    let has_eaten = states.eaten(next) != states.eaten(id) && !states.is_won(next);
                    reached.push(match &mut pruning {
                        Some(Pruning { graph, tour, .. }) if has_eaten => (
                            0,
                            tour.after_meal(stage, graph.node(states.head(next)), budget)?,
                        ),
                        _ => (0, stage),
                    });
                }
                if next >= layer.end {
                    let count = &mut reached[next as usize].0;
                    *count = count.saturating_add(paths);
                }
            }
        }
        (layer, moves) = (layer.end..reached.len() as Id, moves + 1);
    }
    Ok(None)
}
