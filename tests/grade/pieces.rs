//! The figures of puzzles with a drawn body, exits, plates and gates, and which of those matter.

use std::cmp::Reverse;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use snake::grade::{Grade, Part, Solved, analyse, hardest_change};
use snake::{Cell, Direction, Game, Level, LevelBuilder, Position};

use crate::plain::Plain;
use crate::{after, assert_agrees, assert_offers_the_best_change, figures, seeded};

const DEEP: &str = "_ @ $ _ P _ / _ X $ G X _ / _ _ X E _ _ / X _ _ _ X _";

/// A `/` stands for a line end.
fn level(text: &str) -> Level {
    text.replace(" / ", "\n").parse().unwrap()
}

fn idle(text: &str) -> Vec<Part> {
    let idle = Solved::new(&level(text), |_| true).idle_parts(|| true);
    assert_eq!(idle.undecided, []);
    idle.proven
}

#[test]
fn known_boards_have_their_par_and_their_ways() {
    for (text, par, ways) in [
        ("> > v _ _ / ^ @ < _ E / ^ _ _ _ _", 5, 2),
        ("@ E $ / _ _ _", 5, 3),
        ("@ E $ / _ _ _ / tail: vacates", 3, 1),
        ("@ $ _ X _ / _ _ _ G E / $ P _ X _", 9, 2),
        (DEEP, 40, 1),
    ] {
        let analysis = analyse(&Game::new(&level(text)), || true);
        assert_eq!(analysis.solution.moves.len(), par, "{text}");
        assert_eq!(analysis.ways, Some(ways), "{text}");
    }
    let too_short = level("@ $ _ X _ / _ _ _ G E / _ P _ X _");
    assert_eq!(figures(&analyse(&Game::new(&too_short), || true)), None);
}

#[test]
fn a_puzzle_whose_whole_difficulty_lies_in_one_leg_is_hard() {
    let tangled = level("> > v _ _ / ^ @ < _ E / ^ _ _ _ _");
    let analysis = analyse(&Game::new(&tangled), || true);
    assert_eq!(figures(&analysis), Some((Grade::Hard, 1, 5, Reverse(2))));
    let straight = analyse(&Game::new(&level("> @ _ E")), || true);
    assert_eq!(straight.grade, Some(Grade::Easy));
}

#[test]
fn each_kind_of_piece_can_matter_or_not() {
    assert_eq!(idle("> > v _ _ / ^ @ < _ E / ^ _ _ _ _"), []);
    assert_eq!(idle("> @ _ E"), [Part::Body]);
    assert_eq!(idle("@ $ E"), [Part::Exits]);
    assert_eq!(idle("$ _ @ $ E / _ _ _ _ _"), []);
    let gate = |row, col| Part::Gate(Position::new(row, col));
    assert_eq!(idle("@ P G E"), [gate(0, 2)], "it is never in the way");
    assert_eq!(idle("@ _ E / P G _"), [gate(1, 1)], "it is never needed");
    let second_plate = Part::Plate(Position::new(0, 1));
    assert!(idle("@ P P G E / length: 3").contains(&second_plate));
    assert!(!idle(DEEP).contains(&gate(1, 3)));
}

#[test]
fn the_exits_matter_if_the_walk_to_them_is_not_plain() {
    let exits_are_idle = |text| idle(text).contains(&Part::Exits);
    assert!(exits_are_idle("@ $ _ _ / X X X _ / E _ _ _"), "only walls");
    assert!(
        !exits_are_idle("E @ $ _ / _ _ _ _"),
        "the body is in the way"
    );
    assert!(!exits_are_idle("@ $ P G E"), "it passes a gate");
    assert!(
        exits_are_idle("@ P G $ E"),
        "the gate comes before the food"
    );
    assert!(
        !exits_are_idle("E @ $ _ _ _ E"),
        "the nearest is out of reach"
    );
}

#[test]
fn an_idle_gate_comes_with_what_could_replace_it() {
    for (text, expected) in [
        ("@ P G E", &[Cell::Empty][..]),
        ("@ G E / _ _ _ / P X X", &[Cell::Wall]),
        ("@ _ E / P G _", &[Cell::Empty, Cell::Wall]),
    ] {
        let idle = Solved::new(&level(text), |_| true).idle_parts(|| true);
        let cells: Vec<_> = idle
            .gate_replacements
            .iter()
            .map(|&(_, cell)| cell)
            .collect();
        assert_eq!(cells, expected, "{text}");
    }
}

#[test]
fn the_hardest_change_has_the_fewest_flaws_of_all_that_are_harder() {
    for text in [
        "> > v _ _ / ^ @ < _ E / ^ _ _ _ _",
        "@ $ _ X _ / _ _ _ G E / $ P _ X _",
        "@ _ _ / _ _ $ / food: fixed / edges: wrap",
        "@ $ E / _ _ _",
    ] {
        assert_offers_the_best_change(&level(text), |_| {});
    }
}

#[test]
fn a_search_that_is_stopped_calls_no_part_idle() {
    let solved = Solved::new(&level("> @ P G E"), |_| true);
    let idle = solved.idle_parts(|| false);
    assert_eq!(idle.proven, []);
    assert!(idle.undecided.contains(&Part::Body));
}

#[test]
fn the_hardest_change_adds_no_piece_and_leaves_the_body_alone() {
    for text in [
        "> > v _ _ / ^ @ < _ E / ^ _ _ _ _",
        "@ $ _ X _ / _ _ _ G E / $ P _ X _",
        "@ _ _ / _ _ $ / food: fixed",
    ] {
        let level = level(text);
        let change = hardest_change(&level, || true).unwrap();
        assert!(!matches!(
            change.cell,
            Cell::Exit | Cell::Plate | Cell::Gate
        ));
        assert_eq!(change.undecided, 0);
        let mut builder = level.to_builder();
        builder.set_cell(change.position, change.cell).unwrap();
        let changed = builder.build().unwrap();
        assert_eq!(changed.body(), level.body());
        assert_eq!(analyse(&Game::new(&changed), || true), change.analysis);
    }
}

/// The par of `level` with `cell` at each of `positions`. The outer `None` means too many states.
fn plain_par(
    mut builder: LevelBuilder,
    positions: &[Position],
    cell: Cell,
) -> Option<Option<usize>> {
    for &position in positions {
        builder.set_cell(position, cell).unwrap();
    }
    let plain = Plain::new(&Game::new(&builder.build().unwrap()), 4000)?;
    Some(plain.par_and_ways().map(|(par, _)| par))
}

/// The pieces that do not matter, by their definitions. `None` if a search had too many states.
fn plain_idle_pieces(level: &Level) -> Option<Vec<Part>> {
    let plain = Plain::new(&Game::new(level), 4000)?;
    let (par, _) = plain.par_and_ways()?;
    let all = |cell| level.board().positions_of(cell).collect::<Vec<_>>();
    let par_with = |positions: &[Position], cell| plain_par(level.to_builder(), positions, cell);
    let mut idle = Vec::new();
    if !level.body().is_empty() {
        let mut rules = level.rules();
        rules.length = rules.length.max(1 + level.body().len() as u32);
        let mut grown = level.to_builder();
        grown.set_rules(rules);
        if plain_par(grown, level.body(), Cell::Empty)? == Some(par) {
            idle.push(Part::Body);
        }
    }
    if !all(Cell::Exit).is_empty() && !all(Cell::Food).is_empty() {
        let eating = par_with(&all(Cell::Exit), Cell::Empty)?.unwrap();
        if plain.walks_out_after(eating, par) {
            idle.push(Part::Exits);
        }
    }
    for plate in all(Cell::Plate) {
        if all(Cell::Plate).len() > 1 && par_with(&[plate], Cell::Empty)? == Some(par) {
            idle.push(Part::Plate(plate));
        }
    }
    for gate in all(Cell::Gate) {
        let pars = [
            par_with(&[gate], Cell::Empty)?,
            par_with(&[gate], Cell::Wall)?,
        ];
        if pars.contains(&Some(par)) {
            idle.push(Part::Gate(gate));
        }
    }
    Some(idle)
}

/// Leads a body from the head by `turns`, leaving out those that would cross it or an edge.
fn draw_body(builder: &mut LevelBuilder, turns: &[Direction]) {
    let mut snake = vec![builder.start().unwrap()];
    for &turn in turns {
        let tail = snake[snake.len() - 1];
        if let Some(next) = builder.board().neighbour(tail, turn, builder.rules().edges)
            && !snake.contains(&next)
        {
            snake.push(next);
        }
    }
    builder.set_body(&snake[1..]).unwrap();
}

prop_compose! {
    /// `None` where a gate is left without a plate.
    fn puzzle()(rows in 2..5_usize, cols in 2..6_usize)(
        rows in Just(rows),
        cols in Just(cols),
        things in vec(
            (any::<Index>(), select(&[Cell::Wall, Cell::Wall, Cell::Food, Cell::Food, Cell::Exit][..])),
            1..9,
        ),
        gates in vec((any::<Index>(), any::<Index>()), 0..3),
        head in any::<Index>(),
        turns in prop_oneof![Just(Vec::new()), vec(select(&Direction::ALL[..]), 1..7)],
        rules in "tail: (solid|vacates), edges: (solid|solid|wrap), goal: (none|none|[1-3]), length: [1-4]",
    ) -> Option<Level> {
        let position = |index: Index| {
            let index = index.index(rows * cols);
            Position::new(index / cols, index % cols)
        };
        let mut builder = LevelBuilder::new(rows, cols).unwrap();
        builder.set_rules(crate::rules_from(&format!("food: fixed, {rules}")));
        for (index, cell) in things {
            builder.set_cell(position(index), cell).unwrap();
        }
        for (gate, plate) in gates {
            builder.set_cell(position(gate), Cell::Gate).unwrap();
            builder.set_cell(position(plate), Cell::Plate).unwrap();
        }
        builder.set_start(position(head)).unwrap();
        draw_body(&mut builder, &turns);
        builder.build().ok()
    }
}

fn valid_puzzle() -> impl Strategy<Value = Level> {
    puzzle().prop_filter_map("a gate has no plate", |level| level)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_figure_agrees_with_the_plain_search(
        level in valid_puzzle(),
        opening in vec(any::<Index>(), 0..4),
    ) {
        let game = after(&opening, Game::new(&level));
        let plain = Plain::new(&game, 4000);
        prop_assume!(plain.is_some());
        assert_agrees(&game, &plain.unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_idle_pieces_agree_with_the_plain_search(level in valid_puzzle()) {
        let expected = plain_idle_pieces(&level);
        prop_assume!(expected.is_some());
        let mut idle = Solved::new(&level, |_| true).idle_parts(|| true);
        idle.proven.retain(|part| !matches!(part, Part::Rule(_)));
        prop_assert_eq!(idle.proven, expected.unwrap());
        prop_assert_eq!(idle.undecided, []);
    }
}
