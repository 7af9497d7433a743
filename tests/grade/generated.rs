//! Puzzles that are generated to a grade.

use std::cmp::Reverse;

use snake::generate::{GenerateError, Request, generate};
use snake::grade::{Grade, analyse};
use snake::{Cell, Food, Game, Level};

use crate::figures;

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
    let rules = ["", "edges: wrap, tail: vacates", "goal: 4, length: 3"];
    for (seed, (&grade, rules)) in (0..).zip(
        Grade::ALL
            .iter()
            .flat_map(|grade| rules.map(|rules| (grade, rules))),
    ) {
        let mut request = request(5, 6, grade);
        (request.seed, request.rules) = (seed, rules.parse().unwrap());
        let level = generate(&request, || true).unwrap();
        request.rules.food = Food::Fixed;
        assert_eq!(level.rules(), request.rules);
        let whole = figures(&analyse(&Game::new(&level), || true));
        let (found, _, par, Reverse(ways)) = whole.unwrap();
        assert_eq!((found, Some(par as u64)), (grade, level.par()), "{level}");
        assert!(ways <= 4, "{level}");
        assert_eq!(
            Game::new(&level).room() + count(&level, Cell::Wall),
            30,
            "{level}"
        );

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
}

#[test]
fn a_seed_repeats_and_counts_that_are_given_are_kept() {
    let mut request = request(6, 8, Grade::Hard);
    (request.food_cells, request.wall_cells) = (Some(6), Some(18));
    let level = generate(&request, || true).unwrap();
    assert_eq!(
        (count(&level, Cell::Food), count(&level, Cell::Wall)),
        (6, 18)
    );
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
    let huge = error(&request(100, 100, Grade::Easy));
    assert!(matches!(huge, GenerateError::TooLargeToGrade { .. }));
    let mut one_meal = request(6, 8, Grade::Medium);
    one_meal.rules.goal = Some(1);
    assert_eq!(error(&one_meal), GenerateError::AlwaysEasy);
    let stopped = generate(&request(6, 8, Grade::Hard), || false);
    assert_eq!(stopped, Err(GenerateError::Stopped));
}
