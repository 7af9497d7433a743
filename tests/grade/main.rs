//! Holds the grader against a plain search and against known values.

mod generated;
mod pieces;
mod plain;
mod varied;

use std::cmp::Reverse;

use plain::Plain;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use snake::grade::{
    Analysis, Change, Grade, Solved, analyse, hardest_change, idle_rules, most_food,
    seek_hardest_change,
};
use snake::level::Key;
use snake::solver::Verdict;
use snake::{Cell, Game, Level, Position, Rules};

const TWO_DETOURS: &str =
    "6 8\n00003000\n20220300\n30330303\n00030022\n33003202\n21033030\nfood: fixed";

/// The rules that `options`, with commas between them, give a level.
fn rules_from(options: &str) -> Rules {
    let text = format!("2 3\n1 0 2\n0 0 0\n{}", options.replace(", ", "\n"));
    text.parse::<Level>().unwrap().rules()
}

fn game(text: &str) -> Game {
    Game::new(&text.parse().unwrap())
}

/// The grade, the detours, the par and the ways, which sort from easy to hard.
type Figures = (Grade, u32, usize, Reverse<u64>);

fn figures(analysis: &Analysis) -> Option<Figures> {
    let par = analysis.solution.moves.len();
    Some((
        analysis.grade?,
        analysis.detours?,
        par,
        Reverse(analysis.ways?),
    ))
}

#[track_caller]
fn assert_agrees(game: &Game, plain: &Plain) {
    let analysis = analyse(game, || true);
    let expected = plain.grade_and_detours().zip(plain.par_and_ways());
    let expected =
        expected.map(|((grade, detours), (par, ways))| (grade, detours, par, Reverse(ways)));
    assert_eq!(figures(&analysis), expected);
    if expected.is_none() {
        assert_eq!(analysis.ways, None);
        assert_eq!(analysis.grade, None);
        assert_eq!(analysis.detours, None);
    }
    assert_eq!(most_food(game, || true), plain.most_food());
}

#[test]
fn a_known_puzzle_needs_two_detours() {
    let analysis = analyse(&game(TWO_DETOURS), || true);
    assert_eq!(figures(&analysis), Some((Grade::Hard, 2, 45, Reverse(2))));
}

/// Holds the offer against every change of one cell, each of which `inspect` sees.
#[track_caller]
fn assert_offers_the_best_change(level: &Level, inspect: impl Fn(&Game)) {
    let before = analyse(&Game::new(level), || true);
    let cols = level.board().cols();
    let mut best = None;
    for index in 0..level.board().rows() * cols {
        let position = Position::new(index / cols, index % cols);
        for cell in [Cell::Empty, Cell::Food, Cell::Wall, Cell::Snake] {
            let changes_snake = cell == Cell::Snake || level.board()[position] == Cell::Snake;
            if changes_snake && !level.body().is_empty() {
                continue;
            }
            let mut builder = level.to_builder();
            builder.set_cell(position, cell).unwrap();
            let Ok(changed) = builder.build() else {
                continue;
            };
            inspect(&Game::new(&changed));
            let solved = Solved::new(&changed, |_| true);
            let after = solved.analyse(|| true);
            if figures(&after) > figures(&before) {
                let idle = solved.idle_parts(|| true).proven.len();
                let flaws = idle + usize::from(after.ways > before.ways);
                best = best.max(Some((Reverse(flaws), figures(&after))));
            }
        }
    }
    let change = hardest_change(level, || true).unwrap();
    assert_eq!(Some(rank(&change)), best, "{level}");
    assert_eq!(change.undecided, 0);
}

fn rank(change: &Change) -> (Reverse<usize>, Option<Figures>) {
    let flaws = change.idle.proven.len() + usize::from(change.adds_ways());
    (Reverse(flaws), figures(&change.analysis))
}

/// Random boards are seldom hard, so the neighbours of a hard one are tried as well.
#[test]
fn changes_of_a_hard_puzzle_agree_with_the_plain_search_and_the_best_is_offered() {
    assert_offers_the_best_change(&TWO_DETOURS.parse().unwrap(), |game| {
        assert_agrees(game, &Plain::new(game, 1_000_000).unwrap());
    });
}

#[test]
fn each_change_that_is_offered_on_the_way_is_harder_and_beats_the_last() {
    let level: Level = "@ _ _ _\n_ X _ $\n$ _ _ _\nfood: fixed".parse().unwrap();
    let mut offers = Vec::new();
    let hardest = seek_hardest_change(&level, |change| offers.push(change.clone()), || true);
    let unchanged = figures(&analyse(&Game::new(&level), || true));
    let mut last = None;
    for offer in &offers {
        assert!(figures(&offer.analysis) > unchanged);
        assert!(Some(rank(offer)) > last);
        last = Some(rank(offer));
    }
    assert!(offers.len() > 1 && offers[0].undecided > 0);
    assert_eq!(hardest.as_ref().map(rank), last);
}

#[test]
fn no_change_is_offered_where_none_is_harder() {
    for text in ["@ $\nfood: fixed", "@ _ $"] {
        assert_eq!(hardest_change(&text.parse().unwrap(), || true), None);
    }
}

#[test]
fn a_search_that_is_stopped_at_any_point_gives_the_true_figure_or_none() {
    let game = game(include_str!("../../levels/14-back-streets.txt"));
    let whole = analyse(&game, || true);
    for allowed in 0.. {
        let mut asked = 0;
        let partial = analyse(&game, || {
            asked += 1;
            asked <= allowed
        });
        assert!(partial.ways.is_none() || partial.ways == whole.ways);
        assert!(partial.grade.is_none() || partial.grade == whole.grade);
        assert!(partial.detours.is_none() || partial.detours == whole.detours);
        if partial == whole {
            assert!(allowed > 0, "the search never asked");
            break;
        }
        assert_eq!(asked, allowed + 1, "it went on after it was told to stop");
    }
}

#[test]
fn a_snake_too_long_to_store_is_solved_but_not_graded() {
    let analysis = analyse(&game(&format!("@{}\nfood: fixed", "$".repeat(70))), || true);
    assert_eq!(analysis.solution.verdict, Verdict::Shortest);
    assert_eq!(analysis.grade, None);
}

#[test]
fn a_rule_is_idle_if_the_par_stays_without_it() {
    let level = "@ _ _ $\nfood: fixed\nedges: wrap\ntail: vacates\nlength: 2";
    assert_eq!(
        idle_rules(&level.parse().unwrap(), || true),
        [Key::Tail, Key::Length]
    );
}

/// `game` after a safe move for each of `choices`, as far as there is one.
fn after(choices: &[Index], mut game: Game) -> Game {
    for choice in choices {
        let safe: Vec<_> = game.safe_moves().collect();
        if !safe.is_empty() {
            game.go_ahead(*choice.get(&safe));
        }
    }
    game
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

prop_compose! {
    fn puzzle()(rows in 1..6_usize, cols in 1..7_usize)(
        mut cells in vec(select(&["_", "_", "_", "_", "$", "$", "X", "X"][..]), rows * cols),
        cols in Just(cols),
        head in any::<Index>(),
        length in prop_oneof![Just(0), 0..7_usize],
        rules in "tail: (solid|vacates)\nedges: (solid|wrap)\ngoal: (none|none|[1-5])",
    ) -> String {
        *head.get_mut(&mut cells) = "@";
        let rows: Vec<_> = cells.chunks(cols).map(<[_]>::concat).collect();
        format!("{}\nfood: fixed\n{rules}\nlength: {}", rows.join("\n"), 1 + length % cells.len())
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_figure_agrees_with_the_plain_search(text in puzzle(), opening in vec(any::<Index>(), 0..4)) {
        let game = after(&opening, game(&text));
        let plain = Plain::new(&game, 4000);
        prop_assume!(plain.is_some());
        assert_agrees(&game, &plain.unwrap());
    }
}
