//! Random small games under every rule, where a plain search knows the truth.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::{PLENTY, fewest_moves, nearest, puzzle, solve_within};
use crate::search::budget::Budget;
use crate::search::graph::Graph;
use crate::search::solver::bound::{Stage, TourBound, spacing_bound};
use crate::search::solver::exhaustive::{Exhaustion, exhaust};
use crate::search::solver::food_map::FoodMap;
use crate::search::solver::iterative_deepening::{Deepening, search_within};
use crate::search::solver::transposition::TranspositionTable;
use crate::search::solver::walker::Walker;
use crate::search::solver::{Undos, Verdict, count_undos, sealed_gates};
use crate::{Cell, Direction, Game, Level, Position, Status};

prop_compose! {
    fn options(cells: usize)(
        tail in prop_oneof![Just("solid"), Just("vacates")],
        edges in prop_oneof![3 => Just("solid"), 1 => Just("wrap")],
        goal in prop::option::weighted(0.3, prop_oneof![Just(1), 1..6]),
        length in prop_oneof![Just(1), 1..=cells.min(7)],
    ) -> String {
        let goal = goal.map_or(String::new(), |goal| format!("goal: {goal}"));
        format!("tail: {tail}/edges: {edges}/length: {length}/{goal}")
    }
}

prop_compose! {
    /// A level of food and walls, under any rules.
    fn levels(most_food: usize)(rows in prop_oneof![1..=5_usize, 4..=5_usize], cols in 1..=5_usize)(
        cols in Just(cols),
        mut cells in prop::collection::vec(
            prop_oneof![4 => Just(b'0'), 1 => Just(b'3')],
            rows * cols,
        ),
        food in prop::collection::vec(0..rows * cols, 0..=most_food),
        head in 0..rows * cols,
        options in options(rows * cols),
    ) -> Level {
        for index in food {
            cells[index] = b'2';
        }
        cells[head] = b'1';
        let rows: Vec<_> = cells.chunks(cols).map(String::from_utf8_lossy).collect();
        puzzle(&rows.join("/"), &options).level().clone()
    }
}

/// Up to `most` directions.
fn moves(most: usize) -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(prop::sample::select(&Direction::ALL), 0..=most)
}

prop_compose! {
    /// A level with a drawn body, exits, plates and gates, or some of them.
    fn levels_with_pieces()(
        level in levels(4),
        backwards in moves(8),
        exits in prop::collection::vec(any::<Index>(), 0..=2),
        plates in prop::collection::vec(any::<Index>(), 1..=3),
        gates in prop::collection::vec(any::<Index>(), 0..=5),
    ) -> Level {
        let board = level.board();
        let mut snake = vec![level.start()];
        for direction in backwards {
            let next = board.neighbour(snake[snake.len() - 1], direction, level.rules().edges);
            if let Some(next) = next && board[next] == Cell::Empty && !snake.contains(&next) {
                snake.push(next);
            }
        }
        let mut builder = level.to_builder();
        builder.set_body(&snake[1..]).expect("cells on the board");
        let mut free: Vec<Position> = board.positions_of(Cell::Empty).collect();
        free.retain(|cell| !snake.contains(cell));
        // The plates go first, because a gate needs one.
        for (piece, places) in [(Cell::Plate, plates), (Cell::Exit, exits), (Cell::Gate, gates)] {
            for place in places.into_iter().take(free.len()) {
                let cell = free.swap_remove(place.index(free.len()));
                builder.set_cell(cell, piece).expect("a cell on the board");
            }
        }
        builder.build().expect("a valid level")
    }
}

prop_compose! {
    /// A level that a column of gates cuts in two, so that most wins have to pass one.
    fn fenced_levels()(
        rows in 2..=4_usize,
        fence in 2..=3_usize,
        things in prop::collection::vec(any::<Index>(), 8),
        plates in 1..=3_usize,
        has_exit in prop::bool::weighted(0.7),
        options in options(7),
    ) -> Level {
        let mut cells = vec![vec!['_'; 6]; rows];
        for line in &mut cells {
            line[fence] = 'G';
        }
        let exit = if has_exit { "E" } else { "X" };
        let symbols = format!("@{}$$X{exit}", "P".repeat(plates));
        for (symbol, place) in symbols.chars().zip(things) {
            // The head and the plates are on one side, or no gate would ever open.
            let cols = if matches!(symbol, '@' | 'P') { fence } else { 6 };
            let mut free = Vec::new();
            for (row, line) in cells.iter().enumerate() {
                free.extend((0..cols).filter(|&col| line[col] == '_').map(|col| (row, col)));
            }
            let &(row, col) = place.get(&free);
            cells[row][col] = symbol;
        }
        let rows: Vec<String> = cells.iter().map(String::from_iter).collect();
        puzzle(&rows.join("/"), &options).level().clone()
    }
}

prop_compose! {
    /// A game at its start, or after some moves of which none is fatal.
    ///
    /// Random moves seldom open a gate, so some games are first led into the nearest.
    fn games()(
        level in prop_oneof![1 => levels(7), 2 => levels_with_pieces(), 2 => fenced_levels()],
        enters_gate in prop::bool::weighted(0.4),
        moves in prop_oneof![1 => moves(0), 3 => moves(16)],
    ) -> Game {
        let mut game = Game::new(&level);
        let has_gate = level.board().positions_of(Cell::Gate).next().is_some();
        if enters_gate && has_gate {
            let is_in_gate = |game: &Game| level.board()[game.head()] == Cell::Gate;
            game = nearest(&game, is_in_gate).unwrap_or(game);
        }
        for direction in moves {
            if let Status::Dead(_) = game.go_ahead(direction) {
                game.undo().expect("a move to take back");
            }
        }
        game
    }
}

/// Enough for these boards. The search sizes its table by this, so more would only slow the test.
const EXHAUSTIVE_WORK: u64 = 1 << 22;

/// Whether the search found a win, or `None` if it did not finish.
fn has_win(outcome: &Exhaustion) -> Option<bool> {
    match outcome {
        Exhaustion::Win(_) => Some(true),
        Exhaustion::NoWin => Some(false),
        Exhaustion::OutOfWork | Exhaustion::OutOfMemory => None,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_verdict_is_that_of_a_plain_search(game in games()) {
        let solution = solve_within(&game, PLENTY);
        match fewest_moves(&game) {
            Some(fewest) => {
                prop_assert_eq!(solution.verdict, Verdict::Shortest);
                prop_assert_eq!((solution.moves.len(), solution.lower_bound), (fewest, fewest));
            }
            None => prop_assert_eq!(solution.verdict, Verdict::Unsolvable),
        }
    }

    /// In `solve` the quickest search hides the faults of the others, so each runs alone here.
    #[test]
    fn each_proof_holds_by_itself(game in games()) {
        if game.status() != Status::Playing {
            return Ok(());
        }
        let fewest = fewest_moves(&game);
        let budget = &mut Budget::unlimited();
        let graph = Graph::of(&game, budget).unwrap();
        let food_map = FoodMap::new(&game, &graph, budget).unwrap();
        if food_map.obstacle(&game, &graph).is_some() {
            prop_assert_eq!(fewest, None);
            return Ok(());
        }
        let walker = &mut Walker::new(&game, &graph, &food_map.gates, budget).unwrap();
        let head = walker.head();

        let outcome = exhaust(walker, &food_map, None, EXHAUSTIVE_WORK, budget).unwrap();
        prop_assert_eq!(has_win(&outcome), Some(fewest.is_some()));

        let tour = TourBound::new(&graph, &food_map, head, usize::MAX, budget).unwrap();
        let tour = &mut tour.expect("little food on a small board");
        let outcome = exhaust(walker, &food_map, Some(tour), EXHAUSTIVE_WORK, budget).unwrap();
        prop_assert_eq!(has_win(&outcome), Some(fewest.is_some()));

        let Some(fewest) = fewest else { return Ok(()) };
        prop_assert!(spacing_bound(&graph, &food_map, head, budget).unwrap() <= fewest);

        let table = &mut TranspositionTable::default();
        let mut limit = tour.estimate(Stage::START, head);
        let win = loop {
            prop_assert!(limit as usize <= fewest);
            match search_within(walker, tour, table, limit, u64::MAX, budget).unwrap() {
                Deepening::Win(win) => break win,
                Deepening::AtLeast(more) => limit = more,
                Deepening::OutOfWork => unreachable!("the work has no limit"),
            }
        };
        prop_assert_eq!(win.len(), fewest);
    }

    #[test]
    fn no_move_enters_a_sealed_gate(game in games()) {
        let sealed = sealed_gates(&game, || true);
        if !sealed.is_empty() {
            let is_in_sealed_gate = |game: &Game| sealed.contains(&game.head());
            prop_assert!(nearest(&game, is_in_sealed_gate).is_none());
        }
    }

    #[test]
    fn the_fewest_undos_that_save_a_lost_game_are_counted(mut game in games(), last in 0..4_usize) {
        game.go_ahead(Direction::ALL[last]);
        if fewest_moves(&game).is_some() {
            return Ok(());
        }
        match count_undos(&game, |_| true) {
            Undos::Exactly(undos) => {
                for _ in 0..undos {
                    prop_assert_eq!(fewest_moves(&game), None);
                    prop_assert!(game.undo().is_ok());
                }
                prop_assert!(fewest_moves(&game).is_some());
            }
            Undos::NoneHelp => {
                while game.undo().is_ok() {}
                prop_assert_eq!(fewest_moves(&game), None);
            }
            unsure => prop_assert!(false, "{unsure:?} with all the time it needs"),
        }
    }
}
