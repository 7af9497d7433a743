//! Holds every file in `levels/` to what a built-in level promises, and the campaign to its rules.

mod state_graph;

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use snake::grade::Grade::{self, Easy, Hard, Medium};
use snake::grade::{IdleParts, Solved, analyse, idle_rules};
use snake::solver::{Solution, Verdict, solve};
use snake::{Cell, Direction, Edges, Food, Game, Level, Position, Rules, Status, Tail};

use self::state_graph::StateGraph;

/// Every numbered puzzle, in order: its name, par, ways, grade and detours.
const PUZZLES: &[(&str, u64, u64, Grade, u32)] = &[
    ("01-first-bite", 9, 8, Easy, 0),
    ("02-no-way-back", 9, 10, Easy, 0),
    ("03-not-the-nearest", 18, 1, Easy, 0),
    ("04-dessert", 14, 2, Medium, 0),
    ("05-pick-and-choose", 16, 2, Easy, 0),
    ("06-through-the-edge", 13, 50, Easy, 0),
    ("07-in-your-own-way", 20, 4, Easy, 0),
    ("08-pantry", 27, 8, Medium, 0),
    ("09-about-turn", 17, 12, Medium, 0),
    ("10-tail-chaser", 27, 8, Medium, 0),
    ("11-clean-plate", 27, 141, Medium, 0),
    ("12-cloverleaf", 24, 16, Easy, 0),
    ("13-knot", 17, 3, Medium, 0),
    ("14-back-streets", 51, 16, Medium, 0),
    ("15-grand-tour", 67, 8, Medium, 0),
    ("16-orchard", 24, 1, Medium, 0),
    ("17-trapdoors", 32, 1, Medium, 0),
    ("18-valentine", 36, 1, Medium, 0),
    ("19-spectacles", 26, 4, Medium, 0),
    ("20-wings", 19, 2, Hard, 1),
    ("21-latchkey", 23, 2, Hard, 1),
    ("22-revolving-door", 27, 2, Hard, 1),
    ("23-barbell", 22, 1, Hard, 1),
    ("24-keyhole", 26, 2, Hard, 1),
    ("25-anchor", 31, 2, Hard, 1),
    ("26-trident", 27, 2, Hard, 1),
    ("27-python", 43, 1, Hard, 1),
    ("28-fir-tree", 22, 2, Hard, 2),
    ("29-belt", 22, 2, Hard, 2),
    ("30-lantern", 26, 1, Hard, 2),
    ("31-crown", 28, 2, Hard, 2),
    ("32-millstone", 30, 1, Hard, 2),
    ("33-turnstile", 32, 2, Hard, 2),
    ("34-chain", 34, 2, Hard, 2),
    ("35-chimney", 44, 4, Hard, 2),
    ("36-four-corners", 30, 4, Hard, 3),
    ("37-crab", 35, 4, Hard, 3),
    ("38-puppet", 39, 4, Hard, 3),
    ("39-cloisters", 49, 2, Hard, 3),
];

/// The puzzles in `levels/campaign/`, in the order of play: name, par and ways.
const CAMPAIGN_PUZZLES: &[(&str, u64, u64)] = &[
    ("round-trip", 14, 1),
    ("elbow-room", 8, 2),
    ("growing-pains", 19, 2),
    ("way-out", 7, 2),
    ("patience", 12, 1),
    ("forbidden-fruit", 11, 2),
    ("way-you-came", 16, 1),
    ("welcome-mat", 21, 1),
    ("figure-of-eight", 37, 2),
    ("open-sesame", 6, 1),
    ("double-lock", 11, 1),
    ("packed-lunch", 17, 2),
    ("open-house", 19, 1),
    ("half-now", 20, 2),
    ("switchboard", 19, 1),
    ("small-change", 26, 1),
    ("back-to-front", 30, 1),
    ("run-up", 9, 1),
    ("doorbell", 15, 1),
    ("table-for-one", 19, 1),
    ("return-ticket", 30, 1),
    ("far-shore", 18, 2),
    ("master-key", 36, 1),
    ("combination", 30, 1),
    ("home-straight", 29, 1),
    ("knitting", 34, 1),
    ("airlock", 25, 1),
    ("lobster-pot", 33, 1),
    ("clockwork", 38, 1),
];

/// The first of the puzzles that come after the lessons.
const FIRST_CHALLENGE: usize = 16;

/// Few enough positions for a hint to prove the par in the time that it has.
const MOST_POSITIONS: u64 = 1_000_000;

/// How many chapters teach something. The one after them only uses what they taught.
const TEACHING_CHAPTERS: usize = 5;

/// The most moves that a lesson may take.
const LONGEST_LESSON: u64 = 9;

/// How many times less likely a win without a plan is in the last chapter than anywhere before it.
const LAST_CHAPTER_HARDER_BY: f64 = 50.0;

/// The levels in `folder`, each with its file's name less the extension, in name order.
/// Loading them checks that the loader has nothing to say about any.
fn levels_in(folder: &str) -> Vec<(String, Level)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let mut levels = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if !path.is_file() || path.ends_with("order.list") {
            continue;
        }
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let text = fs::read_to_string(path).unwrap();
        let loaded = Level::load(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(loaded.warnings.is_empty(), "{name} draws a warning");
        assert!(loaded.ignored.is_empty(), "{name} has an ignored line");
        assert!(loaded.remarks.is_empty(), "{name} draws a remark");
        levels.push((name, loaded.level));
    }
    levels.sort_by(|one, other| one.0.cmp(&other.0));
    levels
}

/// The numbered puzzles and the arenas, the campaign's own puzzles, and the extra ones.
fn levels() -> Vec<(String, Level)> {
    ["levels", "levels/campaign", "levels/extra"]
        .map(levels_in)
        .concat()
}

fn is_numbered(name: &str) -> bool {
    name.starts_with(|symbol: char| symbol.is_ascii_digit())
}

fn numbered_puzzles() -> Vec<(String, Level)> {
    let mut levels = levels_in("levels");
    levels.retain(|(_, level)| level.rules().food == Food::Fixed);
    levels
}

struct Chapter {
    title: &'static str,
    levels: Vec<(String, Level)>,
}

fn chapters() -> Vec<Chapter> {
    let mut unused: HashMap<_, _> = levels().into_iter().collect();
    let mut chapters = Vec::new();
    for line in include_str!("../../levels/campaign/order.list").lines() {
        if let Some(title) = line.strip_prefix("chapter: ") {
            let levels = Vec::new();
            chapters.push(Chapter { title, levels });
        } else if !line.is_empty() && !line.starts_with('#') {
            let level = unused.remove_entry(line);
            let level = level.unwrap_or_else(|| panic!("{line} is missing, or is listed twice"));
            chapters.last_mut().unwrap().levels.push(level);
        }
    }
    chapters
}

fn levels_with(food: Food) -> impl Iterator<Item = (String, Level)> {
    let levels = levels().into_iter();
    levels.filter(move |(_, level)| level.rules().food == food)
}

fn prove(level: &Level) -> Solution {
    solve(&Game::new(level), |progress| {
        progress.searched < MOST_POSITIONS
    })
}

fn is_free(level: &Level, position: Position) -> bool {
    level
        .board()
        .get(position)
        .is_some_and(|cell| cell != Cell::Wall)
}

fn free_cells(level: &Level) -> impl Iterator<Item = Position> {
    let cols = level.board().cols();
    (0..level.board().rows())
        .flat_map(move |row| (0..cols).map(move |col| Position::new(row, col)))
        .filter(|&position| is_free(level, position))
}

fn has(level: &Level, cell: Cell) -> bool {
    level.board().positions_of(cell).next().is_some()
}

/// A name or a title without its number, article, case and punctuation.
fn bare_name(name: &str) -> String {
    let name = name.strip_prefix("The ").unwrap_or(name).to_lowercase();
    name.chars().filter(char::is_ascii_alphabetic).collect()
}

#[test]
fn there_are_enough_levels_and_each_has_a_title_and_no_cell_walled_off() {
    assert!(levels().len() >= 20);
    for (name, level) in levels() {
        assert!(level.title().is_some(), "{name}");
        assert_eq!(
            Game::new(&level).room(),
            free_cells(&level).count(),
            "{name}"
        );
    }
}

#[test]
fn each_numbered_puzzle_has_the_figures_in_the_table_and_the_next_number() {
    let puzzles = numbered_puzzles();
    assert_eq!(puzzles.len(), PUZZLES.len());
    for (index, ((file, level), &(name, par, ways, grade, detours))) in
        puzzles.iter().zip(PUZZLES).enumerate()
    {
        assert_eq!(file, name);
        assert!(name.starts_with(&format!("{:02}-", index + 1)), "{name}");
        let found = analyse(&Game::new(level), || true);
        assert_eq!(
            (level.par(), found.ways, found.grade, found.detours),
            (Some(par), Some(ways), Some(grade), Some(detours)),
            "{name}"
        );
    }
}

#[test]
fn the_challenges_take_thought_and_need_all_their_rules() {
    let challenges = &PUZZLES[FIRST_CHALLENGE - 1..];
    let needing = |least| {
        challenges
            .iter()
            .filter(|&&(.., detours)| detours >= least)
            .count()
    };
    assert!(PUZZLES.len() >= 36 && needing(1) >= 12 && needing(3) >= 4);
    for &(name, _, ways, grade, _) in challenges {
        assert!(grade > Easy && ways <= 4, "{name}");
    }
    for (name, level) in &numbered_puzzles()[FIRST_CHALLENGE - 1..] {
        assert_eq!(idle_rules(level, || true), [], "{name}");
    }
}

#[test]
fn a_puzzle_has_a_hint_and_fits_a_small_screen() {
    for (name, level) in levels_with(Food::Fixed) {
        assert!(
            level.board().rows() <= 12 && level.board().cols() <= 20,
            "{name}"
        );
        assert!(level.hint().is_some_and(|hint| hint.len() <= 160), "{name}");
        assert!(level.note().is_none_or(|note| note.len() <= 100), "{name}");
    }
}

#[test]
fn each_par_is_the_proven_fewest() {
    for (name, level) in levels_with(Food::Fixed) {
        let solution = prove(&level);
        assert_eq!(solution.verdict, Verdict::Shortest, "{name}");
        assert_eq!(level.par(), Some(solution.moves.len() as u64), "{name}");
        let mut game = Game::new(&level);
        game.go_along(&solution.moves);
        assert_eq!(game.status(), Status::Won, "{name}");
    }
}

#[test]
fn a_puzzle_that_loosens_a_rule_cannot_be_won_in_par_without_it() {
    let tightenings: [fn(&mut Rules); 3] = [
        |rules| rules.tail = Tail::Solid,
        |rules| rules.edges = Edges::Solid,
        |rules| rules.goal = None,
    ];
    for (name, level) in levels_with(Food::Fixed) {
        for tighten in tightenings {
            let mut rules = level.rules();
            tighten(&mut rules);
            if rules != level.rules() {
                let solution = prove(&level.clone().with_rules(rules).unwrap());
                let is_longer = Some(solution.lower_bound as u64) > level.par();
                assert!(
                    is_longer || solution.verdict == Verdict::Unsolvable,
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn no_two_levels_share_a_board_or_any_form_of_a_name() {
    let mut boards = HashMap::new();
    let mut names = HashMap::new();
    for (name, level) in levels() {
        let twin = boards.insert(Game::new(&level).to_string(), name.clone());
        assert_eq!(twin, None, "{name}");
        for form in [&name, level.title().unwrap()] {
            let owner = names.entry(bare_name(form)).or_insert(name.clone());
            assert_eq!(*owner, name);
        }
    }
}

#[test]
fn the_campaign_plays_each_of_its_own_puzzles_with_the_figures_in_the_table() {
    let mut puzzles: Vec<_> = chapters()
        .into_iter()
        .flat_map(|chapter| chapter.levels)
        .collect();
    puzzles.retain(|(name, _)| !is_numbered(name));
    assert_eq!(puzzles.len(), levels_in("levels/campaign").len());
    assert_eq!(puzzles.len(), CAMPAIGN_PUZZLES.len());
    for ((file, level), &(name, par, ways)) in puzzles.iter().zip(CAMPAIGN_PUZZLES) {
        assert_eq!(file, name);
        assert_eq!(level.par(), Some(par), "{name}");
        let found = analyse(&Game::new(level), || true);
        assert_eq!(found.ways, Some(ways), "{name}");
        assert!(ways <= 4, "{name}");
        assert!(level.board().rows() <= 6, "{name}");
        assert!(level.board().cols() <= 8, "{name}");
    }
}

#[test]
fn each_chapter_but_the_last_opens_with_a_short_lesson() {
    let chapters = chapters();
    assert_eq!(chapters.len(), TEACHING_CHAPTERS + 1);
    for Chapter { title, levels } in &chapters[..TEACHING_CHAPTERS] {
        let (_, lesson) = &levels[0];
        assert!(lesson.par().unwrap() <= LONGEST_LESSON, "{title}");
        assert!(lesson.note().is_some(), "{title}");
    }
}

#[test]
fn a_chapter_ends_on_its_longest_puzzle() {
    for Chapter { levels, .. } in chapters() {
        let ((_, last), earlier) = levels.split_last().unwrap();
        for (name, level) in earlier {
            assert!(level.par() <= last.par(), "{name}");
            assert!(is_numbered(name) || level.par().unwrap() < 40, "{name}");
        }
    }
}

#[test]
fn a_piece_first_appears_in_a_lesson_whose_shortest_win_steps_on_it() {
    let chapters = chapters();
    for piece in [Cell::Exit, Cell::Plate, Cell::Gate] {
        let first = chapters[..TEACHING_CHAPTERS]
            .iter()
            .find(|chapter| chapter.levels.iter().any(|(_, level)| has(level, piece)));
        let (name, lesson) = &first.unwrap().levels[0];
        let mut game = Game::new(lesson);
        let mut cells = Vec::new();
        for direction in prove(lesson).moves {
            game.go_ahead(direction);
            cells.push(lesson.board()[game.head()]);
        }
        assert!(cells.contains(&piece), "{name} has no use for {piece:?}");
    }
}

#[test]
fn after_a_lesson_every_piece_and_rule_of_the_campaigns_own_puzzles_matters() {
    for (index, chapter) in chapters().iter().enumerate() {
        let lessons = if index < TEACHING_CHAPTERS { 1 } else { 0 };
        for (name, level) in &chapter.levels[lessons..] {
            if !is_numbered(name) {
                let idle = Solved::new(level, |_| true).idle_parts(|| true);
                assert_eq!(idle, IdleParts::default(), "{name}");
            }
        }
    }
}

#[test]
fn the_last_chapter_is_far_harder_to_win_without_a_plan_than_any_level_before_it() {
    let chance = |(name, level): &(String, Level)| {
        let chance = StateGraph::new(level).chance_of_winning();
        println!("{name}: 1 in {:.0}", chance.recip());
        chance
    };
    let chapters = chapters();
    let (last, earlier) = chapters.split_last().unwrap();
    let earlier_levels = earlier.iter().flat_map(|chapter| &chapter.levels);
    let least_before = earlier_levels.map(chance).fold(1.0, f64::min);

    assert!(last.levels.len() >= 6);
    for level in &last.levels {
        let harder_by = least_before / chance(level);
        assert!(harder_by >= LAST_CHAPTER_HARDER_BY, "{}", level.0);
    }
}

#[test]
fn airlock_cannot_be_won_without_lying_in_both_gates_while_they_are_shut() {
    let level: Level = include_str!("../../levels/campaign/airlock.txt")
        .parse()
        .unwrap();
    let lies_in_both_shut_gates = |game: &Game| {
        let gates = game
            .snake()
            .filter(|&cell| level.board()[cell] == Cell::Gate);
        gates.count() == 2 && !game.gates_are_open()
    };
    assert!(StateGraph::new(&level).has_win());
    assert!(!StateGraph::avoiding(&level, lies_in_both_shut_gates).has_win());
}

#[test]
fn an_arena_has_no_seed_and_no_dead_end() {
    for (name, level) in levels_with(Food::Respawn) {
        assert_eq!(level.seed(), None, "{name}");
        for from in free_cells(&level) {
            let next = |way| level.board().neighbour(from, way, level.rules().edges);
            let exits = Direction::ALL.into_iter().filter_map(next);
            let exits = exits.filter(|&to| is_free(&level, to));
            assert!(exits.count() >= 2, "{name} at {from:?}");
        }
    }
}

/// Two shapes are sure to have a cycle through every cell: an open board of even area, and
/// joined blocks of 2x2 cells, where the cycle runs round a spanning tree of the blocks.
#[test]
fn an_arena_without_a_goal_can_be_filled() {
    for (name, level) in levels_with(Food::Respawn) {
        let cells = level.board().rows() * level.board().cols();
        let is_open_and_even = free_cells(&level).count() == cells && cells.is_multiple_of(2);
        let is_in_blocks = free_cells(&level).all(|Position { row, col }| {
            is_free(&level, Position::new(row ^ 1, col))
                && is_free(&level, Position::new(row, col ^ 1))
        });
        let has_goal = level.rules().goal.is_some();
        assert!(has_goal || is_open_and_even || is_in_blocks, "{name}");
    }
}
