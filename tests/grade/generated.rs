//! Puzzles that are generated to a grade, or with pieces.

use std::cmp::Reverse;

use snake::generate::{GenerateError, Piece, Request, generate};
use snake::grade::{Grade, IdleParts, Part, Solved, analyse};
use snake::{Cell, Food, Game, Level};

use crate::{figures, rules_from};

fn request(rows: usize, cols: usize, grade: Grade) -> Request {
    let mut request = Request::new(rows, cols);
    request.grade = Some(grade);
    request
}

fn count(level: &Level, cell: Cell) -> usize {
    level.board().positions_of(cell).count()
}

#[test]
fn a_puzzle_has_its_grade_its_rules_few_ways_and_nothing_useless() {
    let mut seed = 0;
    for &grade in Grade::ALL {
        for rules in ["", "edges: wrap, tail: vacates", "goal: 4, length: 3"] {
            let mut request = request(5, 6, grade);
            request.seed = seed;
            request.rules = rules_from(rules);
            assert_is_met_with_nothing_useless(request);
            seed += 1;
        }
    }
}

fn assert_is_met_with_nothing_useless(mut request: Request) {
    let level = generate(&request, || true).unwrap();
    request.rules.food = Food::Fixed;
    assert_eq!(level.rules(), request.rules);
    let whole = figures(&analyse(&Game::new(&level), || true));
    let (grade, _, par, Reverse(ways)) = whole.unwrap();
    assert_eq!(Some(grade), request.grade, "{level}");
    assert_eq!(Some(par as u64), level.par(), "{level}");
    assert!(ways <= 4, "{level}");
    let room = Game::new(&level).room();
    assert_eq!(room + count(&level, Cell::Wall), 30, "{level}");

    for position in [Cell::Food, Cell::Wall]
        .into_iter()
        .flat_map(|cell| level.board().positions_of(cell))
    {
        let mut builder = level.to_builder();
        builder.set_cell(position, Cell::Empty).unwrap();
        let game = Game::new(&builder.build().unwrap());
        let lacks_food = request.rules.goal > Some(count(game.level(), Cell::Food) as u32);
        let is_valid = !game.is_cut_off(position) && !lacks_food;
        let is_needed = !is_valid || figures(&analyse(&game, || true)) != whole;
        assert!(is_needed, "{position} in {level}");
    }
}

#[test]
fn a_puzzle_has_the_pieces_that_were_asked_for_and_each_matters() {
    use Piece::{Body, Exit, Gate};
    for (pieces, grade, rules) in [
        (&[Body][..], None, ""),
        (&[Exit], Some(Grade::Easy), "goal: 3"),
        (&[Gate], Some(Grade::Hard), "tail: vacates, length: 3"),
        (&[Exit, Body], Some(Grade::Medium), "edges: wrap"),
        (&[Body, Exit, Gate], None, ""),
        (&[Body, Exit, Gate], Some(Grade::Easy), ""),
    ] {
        let mut request = Request::new(5, 7);
        request.pieces = pieces.to_vec();
        request.grade = grade;
        request.rules = rules_from(rules);
        let level = generate(&request, || true).unwrap();
        assert_eq!(!level.body().is_empty(), pieces.contains(&Body), "{level}");
        assert_eq!(count(&level, Cell::Exit) > 0, pieces.contains(&Exit));
        assert_eq!(count(&level, Cell::Gate) > 0, pieces.contains(&Gate));

        let solved = Solved::new(&level, |_| true);
        let (found, _, par, Reverse(ways)) = figures(&solved.analyse(|| true)).unwrap();
        assert!(
            grade.is_none_or(|grade| grade == found) && ways <= 4,
            "{level}"
        );
        assert_eq!(level.par(), Some(par as u64), "{level}");
        let mut idle = solved.idle_parts(|| true);
        idle.proven.retain(|part| !matches!(part, Part::Rule(_)));
        assert_eq!(idle, IdleParts::default(), "{level}");
    }
}

#[test]
fn a_puzzle_with_an_exit_needs_no_food() {
    let mut request = Request::new(5, 6);
    request.food_cells = Some(0);
    request.pieces = vec![Piece::Body];
    assert_eq!(generate(&request, || true), Err(GenerateError::NoFood));
    request.pieces.push(Piece::Exit);
    let level = generate(&request, || true).unwrap();
    assert_eq!(count(&level, Cell::Food), 0);
}

#[test]
fn a_seed_repeats_and_counts_that_are_given_are_kept() {
    let mut request = request(6, 8, Grade::Hard);
    request.food_cells = Some(6);
    request.wall_cells = Some(18);
    let level = generate(&request, || true).unwrap();
    assert_eq!(count(&level, Cell::Food), 6);
    assert_eq!(count(&level, Cell::Wall), 18);
    assert_eq!(generate(&request, || true).as_ref(), Ok(&level));
    request.seed += 1;
    assert_ne!(generate(&request, || true), Ok(level));
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    let error = |request: &Request| generate(request, || true).unwrap_err();
    let corridor = error(&request(1, 6, Grade::Hard));
    assert!(matches!(
        corridor,
        GenerateError::GradeNotFound {
            is_too_open: false,
            ..
        }
    ));
    let mut cramped = Request::new(1, 4);
    cramped.pieces = vec![Piece::Gate];
    assert_eq!(error(&cramped), GenerateError::PiecesNotFound);
    let huge = error(&request(100, 100, Grade::Easy));
    assert!(matches!(huge, GenerateError::TooLargeToDesign { .. }));
    let mut one_meal = request(6, 8, Grade::Medium);
    one_meal.rules.goal = Some(1);
    assert_eq!(error(&one_meal), GenerateError::AlwaysEasy);
    let stopped = generate(&request(6, 8, Grade::Hard), || false);
    assert_eq!(stopped, Err(GenerateError::Stopped));
}
