//! Whatever is asked for, the level is as asked and sound, or the error says why not.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::greedy::fewest_greedy_moves;
use super::{GenerateError, Kind, Request, generate};
use crate::level::LevelError;
use crate::search::budget::Budget;
use crate::search::solver::{Verdict, solve};
use crate::{Cell, Edges, Food, Game, Level, Tail};

fn count(level: &Level, cell: Cell) -> usize {
    level.board().positions_of(cell).count()
}

fn puzzle(rows: usize, cols: usize) -> Request {
    Request {
        kind: Kind::Puzzle,
        ..Request::new(rows, cols)
    }
}

fn greedy_moves(level: &Level, limit: usize) -> Option<usize> {
    fewest_greedy_moves(&mut Game::new(level), limit, &mut Budget::unlimited()).unwrap()
}

prop_compose! {
    /// Any share of food and walls that fits, up to a board with no empty cell.
    fn requests()(rows in 1..=6_usize, cols in 2..=6_usize)(
        rows in Just(rows),
        cols in Just(cols),
        shares in [1..rows * cols, 1..rows * cols],
        seed in any::<u64>(),
        food in prop::sample::select(Food::ALL),
        tail in prop::sample::select(Tail::ALL),
        edges in prop::sample::select(Edges::ALL),
    ) -> Request {
        let mut request = Request::new(rows, cols);
        request.seed = seed;
        request.food_cells = Some(shares[0].min(shares[1]));
        request.wall_cells = Some(shares[0].abs_diff(shares[1]));
        request.rules.food = food;
        request.rules.tail = tail;
        request.rules.edges = edges;
        request
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_plain_level_is_as_asked_connected_and_winnable(request in requests()) {
        let level = generate(&request, || true).unwrap();
        let walls = count(&level, Cell::Wall);
        prop_assert_eq!(Some(count(&level, Cell::Food)), request.food_cells);
        prop_assert_eq!(Some(walls), request.wall_cells);
        let game = Game::new(&level);
        prop_assert_eq!(game.room(), request.rows * request.cols - walls);
        if request.rules.food == Food::Fixed {
            let verdict = solve(&game, |progress| progress.best.is_none()).verdict;
            prop_assert!(matches!(verdict, Verdict::Shortest | Verdict::Won));
        } else if walls > 0 {
            prop_assert!(level.rules().goal.is_some());
        }
        prop_assert_eq!(&level.to_string().parse::<Level>().unwrap(), &level);
        prop_assert_eq!(generate(&request, || true), Ok(level));
    }
}

#[test]
fn no_cell_of_an_arena_is_the_only_way_to_another() {
    for seed in 0..40 {
        let request = Request {
            seed,
            wall_cells: Some(16),
            ..Request::new(8, 9)
        };
        let level = generate(&request, || true).unwrap();
        assert_eq!(count(&level, Cell::Wall), 16);
        let free: Vec<_> = level
            .board()
            .positions_of(Cell::Empty)
            .chain([level.start()])
            .collect();
        for (index, &blocked) in free.iter().enumerate() {
            let mut board = level.board().clone();
            board.put(level.start(), Cell::Empty);
            board.put(blocked, Cell::Wall);
            let rest = Level::new(board, free[(index + 1) % free.len()]);
            assert_eq!(
                Game::new(&rest).room(),
                free.len() - 1,
                "{blocked:?} in\n{level}"
            );
        }
    }
}

#[test]
fn a_puzzle_has_a_proven_par_that_greed_misses() {
    for (seed, (rows, cols)) in (0..).zip([(3, 3), (4, 6), (7, 7), (9, 12), (200, 300)]) {
        let mut request = puzzle(rows, cols);
        request.seed = seed;
        let level = generate(&request, || true).unwrap();
        let solution = solve(&Game::new(&level), |_| true);
        assert_eq!(solution.verdict, Verdict::Shortest);
        assert_eq!(level.par(), Some(solution.moves.len() as u64));
        assert_eq!(greedy_moves(&level, solution.moves.len()), None);
    }
}

#[test]
fn the_seed_chooses_the_puzzle() {
    let with_seed = |seed| {
        generate(
            &Request {
                seed,
                ..puzzle(6, 6)
            },
            || true,
        )
        .unwrap()
    };
    assert_eq!(with_seed(1), with_seed(1));
    assert_ne!(with_seed(1), with_seed(2));
}

#[test]
fn the_greedy_player_takes_the_nearest_food_and_the_best_of_a_tie() {
    let moves = |text: &str| greedy_moves(&format!("{text}\nfood: fixed").parse().unwrap(), 20);
    assert_eq!(moves("2 7\n2010220\n0000000"), Some(2 + 6 + 1));
    assert_eq!(moves("2 5\n21002\n30000"), None);
}

#[test]
fn an_impossible_request_says_why() {
    let error = |change: fn(&mut Request)| {
        let mut request = puzzle(4, 4);
        change(&mut request);
        generate(&request, || true).unwrap_err()
    };
    let crowded = |needed| GenerateError::Crowded { needed, cells: 16 };
    assert_eq!(error(|r| r.rows = 0), LevelError::Size.into());
    assert_eq!(error(|r| r.cols = usize::MAX), LevelError::Size.into());
    assert_eq!(error(|r| r.wall_cells = Some(15)), crowded(17));
    assert_eq!(
        error(|r| r.food_cells = Some(usize::MAX)),
        crowded(usize::MAX)
    );
    assert_eq!(error(|r| r.food_cells = Some(0)), GenerateError::NoFood);
    assert_eq!(error(|r| r.food_cells = Some(1)), GenerateError::TooEasy);
    assert_eq!(
        error(|r| r.rules.length = 17),
        GenerateError::Length { most: 16 }
    );
    assert_eq!(
        error(|r| r.rules.goal = Some(99)),
        GenerateError::Goal { most: 13 }
    );
}

#[test]
fn the_caller_can_stop_it() {
    assert_eq!(
        generate(&puzzle(300, 300), || false),
        Err(GenerateError::Stopped)
    );
}
