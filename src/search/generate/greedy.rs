//! The player that a puzzle must beat: one who always heads for the nearest food.

use std::collections::{HashMap, HashSet};

use crate::search::budget::{Budget, Cancelled};
use crate::{Cell, Direction, Game, Position, Status};

/// Dense food gives a huge number of ties, so the search stops after this many positions.
const MOST_POSITIONS: usize = 5000;

/// The fewest moves, if at most `limit`, in which heading for the nearest food wins.
///
/// Every tie between foods or routes is tried both ways, and distances are measured both round
/// the body and through it. Two lines of play count as one if they enter the same cell from the
/// same side, on the same move, with the same food eaten.
pub(super) fn fewest_greedy_moves(
    game: &mut Game,
    mut limit: usize,
    budget: &mut Budget,
) -> Result<Option<usize>, Cancelled> {
    let mut fewest = None;
    let mut seen = HashSet::new();
    let mut eaten = Vec::new();
    // For each position of the line being played, the moves not yet tried.
    let mut untried = vec![greedy_moves(game, budget)?];
    while let Some(moves) = untried.last_mut() {
        let Some(direction) = moves.pop() else {
            untried.pop();
            _ = game.undo();
            continue;
        };
        let depth = untried.len();
        let score = game.score();
        let status = game.go_ahead(direction);
        eaten.truncate(score as usize);
        if game.score() > score {
            eaten.push(game.head());
        }
        let mut food = eaten.clone();
        food.sort_unstable();
        if status == Status::Won && depth <= limit {
            fewest = Some(depth);
            limit = depth - 1;
        }
        let goes_on = status == Status::Playing
            && depth < limit
            && seen.len() < MOST_POSITIONS
            && seen.insert((depth, game.head(), direction, food));
        untried.push(if goes_on {
            greedy_moves(game, budget)?
        } else {
            Vec::new()
        });
    }
    Ok(fewest)
}

fn greedy_moves(game: &Game, budget: &mut Budget) -> Result<Vec<Direction>, Cancelled> {
    let firsts = towards_food(game, &[Cell::Wall], budget)?
        | towards_food(game, &[Cell::Wall, Cell::Snake], budget)?;
    let directions = Direction::ALL.into_iter();
    Ok(directions
        .filter(|&way| firsts >> way as u8 & 1 == 1)
        .collect())
}

/// The first moves of all the shortest routes to the nearest food, one bit for each.
fn towards_food(game: &Game, obstacles: &[Cell], budget: &mut Budget) -> Result<u8, Cancelled> {
    let board = game.board();
    let mut reached = HashSet::from([game.head()]);
    let mut frontier = HashMap::from([(game.head(), 0)]);
    while !frontier.is_empty() {
        let mut next: HashMap<Position, u8> = HashMap::new();
        for (from, firsts) in frontier {
            budget.spend(1)?;
            for direction in Direction::ALL {
                if let Some(to) = board.neighbour(from, direction, game.rules().edges)
                    && !reached.contains(&to)
                    && !obstacles.contains(&board[to])
                {
                    let is_first_move = from == game.head();
                    let this_move = 1 << direction as u8;
                    *next.entry(to).or_default() |= if is_first_move { this_move } else { firsts };
                }
            }
        }
        let mut to_food = 0;
        for (&cell, &firsts) in &next {
            if board[cell] == Cell::Food {
                to_food |= firsts;
            }
        }
        if to_food != 0 {
            return Ok(to_food);
        }
        reached.extend(next.keys());
        frontier = next;
    }
    Ok(0)
}
