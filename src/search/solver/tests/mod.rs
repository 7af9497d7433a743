//! The solver's tests, and the slow and obvious search that they hold it against.

mod cases;
mod pieces;
mod properties;

use std::collections::{HashSet, VecDeque};

use super::{Solution, Verdict, solve};
use crate::{Cell, Direction, Food, Game, Level, Status};

/// More work than any of these tests should need.
const PLENTY: u64 = 1 << 28;

/// A puzzle from rows of cells and any options, with `/` for a line break.
fn puzzle(rows: &str, options: &str) -> Game {
    let rows: Vec<&str> = rows.split('/').collect();
    let header = format!("{} {}", rows.len(), rows[0].len());
    let matrix = rows.join("\n");
    let text = format!(
        "{header}\n{matrix}\nfood: fixed\n{}",
        options.replace('/', "\n")
    );
    Game::new(&text.parse::<Level>().expect("a valid level"))
}

/// The fewest moves that win.
fn fewest_moves(game: &Game) -> Option<usize> {
    let won = nearest(game, |game| game.status() == Status::Won)?;
    Some((won.moves() - game.moves()) as usize)
}

/// The game that `is_wanted` after the fewest further moves, by a plain breadth-first search.
fn nearest(game: &Game, is_wanted: impl Fn(&Game) -> bool) -> Option<Game> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([game.clone()]);
    while let Some(game) = queue.pop_front() {
        if is_wanted(&game) {
            return Some(game);
        }
        if game.status() != Status::Playing {
            continue;
        }
        let snake: Vec<_> = game.snake().collect();
        let food: Vec<_> = game.board().positions_of(Cell::Food).collect();
        if seen.insert((snake, food)) {
            for direction in Direction::ALL {
                let mut next = game.clone();
                next.go_ahead(direction);
                queue.push_back(next);
            }
        }
    }
    None
}

/// Plays a solution through the engine, which must agree with its verdict.
fn assert_replays(game: &Game, solution: &Solution) {
    let mut game = game.clone();
    for &direction in &solution.moves {
        assert_eq!(game.status(), Status::Playing, "a move after the end");
        game.go_ahead(direction);
    }
    match solution.verdict {
        Verdict::Shortest | Verdict::Won => assert_eq!(game.status(), Status::Won),
        Verdict::GaveUp => assert_eq!(game.status(), Status::Playing),
        Verdict::Unsolvable => assert_eq!(solution.moves, []),
    }
    let is_unsolvable = solution.verdict == Verdict::Unsolvable;
    assert_eq!(solution.reason.is_some(), is_unsolvable);
    let is_unproven = matches!(solution.verdict, Verdict::Won | Verdict::GaveUp);
    let is_puzzle = game.rules().food == Food::Fixed;
    assert_eq!(solution.limit.is_some(), is_puzzle && is_unproven);
}

/// Solves with at most `work`, and replays the answer.
fn solve_within(game: &Game, work: u64) -> Solution {
    let solution = solve(game, |progress| progress.work < work);
    assert_replays(game, &solution);
    solution
}
