//! Levels with a drawn body, exits, plates and gates.

use snake::level::{Key, LevelError, Warning};
use snake::{Cell, Edges, Food, Game, Level, LevelBuilder, Position};

use crate::faults;

/// Every piece, as `snake` writes them.
const WRITTEN: &str = "3 4\n> > v E\n^ 1 < P\n2 3 G 0\nfood: fixed\n";

/// `/` is a line end.
fn level(text: &str) -> Level {
    text.replace('/', "\n").parse().unwrap()
}

fn builder(text: &str) -> LevelBuilder {
    level(text).to_builder()
}

fn warnings(text: &str) -> Vec<(usize, Warning)> {
    let warnings = Level::load(&text.replace('/', "\n")).unwrap().warnings;
    let listed = warnings.listed().iter();
    listed
        .map(|found| (found.place.line, found.what.clone()))
        .collect()
}

#[test]
fn pieces_are_spelled_alike_among_digits_and_drawn_cells() {
    for text in [
        WRITTEN,
        "3 4/>>Ve/^1<p/23g0",
        "> > v E/^ @ < P/$ X G _",
        "A title/>>vE/^@<P/$XG_",
        "3,4,,/>,>,v,E/^,@,<,P/$,X,G,_",
    ] {
        assert_eq!(level(text).to_string(), WRITTEN, "{text}");
        assert_eq!(warnings(text), [], "{text}");
    }
    let body = [(1, 2), (0, 2), (0, 1), (0, 0), (1, 0)].map(|(row, col)| Position::new(row, col));
    assert_eq!(level(WRITTEN).body(), body);
}

#[test]
fn a_picture_with_pieces_beside_a_board_of_digits_is_only_text() {
    assert_eq!(level("1 3/1 E 0/@ E _"), level("1 3/1 E 0"));
}

#[test]
fn a_line_of_pieces_that_touches_a_board_without_a_header_is_a_row() {
    for (text, rows) in [
        ("> > v/^ @ <", 2),
        ("v < </> > v/_ @ </E P _/G E _", 5),
        (">>@", 1),
        ("@ _ _/P E G/_ _ $", 3),
        ("@ < <//_ _ ^//> > ^//_ _ _", 4),
        ("Egg/@ _ _ $", 1),
    ] {
        assert_eq!(level(text).board().rows(), rows, "{text}");
        assert_eq!(warnings(text), [], "{text}");
    }
}

#[test]
fn each_fault_of_the_pieces_has_its_place() {
    for (text, expected) in [
        ("@ _ >/_ _ _", "1:5 ArrowOffBoard"),
        ("@ _ < </_ _ _ _", "1:5 StrayArrow"),
        ("> @ <", "1:5 TwoArrows"),
        ("@ > v/_ ^ <", "1:3 StrayArrow"),
        ("@ ^/edges: wrap", "1:3 StrayArrow"),
        ("@ _ G G $", "1:5 GateWithoutPlate"),
        ("@ E/food: respawn", "2:7 RespawnWithPieces"),
        ("1 3/1 E 4", "2:5 UnknownCell('4')"),
        ("@ _ _/E P/_ _ $", "2:1 UnevenRow { found: 2, expected: 3 }"),
    ] {
        assert_eq!(faults(&text.replace('/', "\n")), [expected], "{text}");
    }
    assert_eq!(warnings("@ P $"), [(1, Warning::PlateWithoutGate)]);
}

#[test]
fn a_level_refuses_rules_that_its_pieces_cannot_take() {
    let across = level("@ _ >/edges: wrap");
    let mut solid = across.rules();
    assert_eq!(solid.food, Food::Respawn);
    solid.edges = Edges::Solid;
    assert_eq!(across.with_rules(solid), Err(LevelError::BodyAcrossEdge));
    let with_exit = level("@ _ E");
    assert_eq!(
        with_exit.with_rules(solid),
        Err(LevelError::RespawnWithPieces)
    );
}

#[test]
fn the_builder_draws_pieces_and_refuses_what_the_loader_would() {
    let at = |col| Position::new(0, col);
    let mut draft = builder("@ $ _ _ _");
    draft.set_body(&[at(1), at(2)]).unwrap();
    draft.set_cell(at(4), Cell::Gate).unwrap();
    assert_eq!(draft.build(), Err(LevelError::GateWithoutPlate));
    draft.set_cell(at(3), Cell::Plate).unwrap();
    draft.clear_option(Key::Food);
    assert_eq!(draft.build(), Ok(level("@ < < P G")));

    let before = draft.clone();
    assert_eq!(draft.set_body(&[at(1), at(0)]), Err(LevelError::BrokenBody));
    assert_eq!(draft.set_body(&[at(1), at(1)]), Err(LevelError::BrokenBody));
    assert_eq!(draft.set_body(&[at(5)]), Err(LevelError::Outside));
    assert_eq!(draft, before);
    draft.set_body(&[at(2)]).unwrap();
    assert_eq!(draft.build(), Err(LevelError::BrokenBody));
}

#[test]
fn a_body_ends_where_it_is_painted_over_and_goes_with_its_head() {
    let mut draft = builder("@ < < < _");
    draft.set_cell(Position::new(0, 2), Cell::Wall).unwrap();
    assert_eq!(draft, builder("@ < X _ _"));
    draft.set_start(Position::new(0, 1)).unwrap();
    assert_eq!(draft, builder("_ @ X _ _"));
}

#[test]
fn a_body_stretches_across_a_new_row_and_closes_up_again() {
    let mut draft = builder("> > v/^ @ <");
    draft.insert_row(1).unwrap();
    draft.insert_col(2).unwrap();
    assert_eq!(draft, builder("3 4/> > > v/^ _ _ v/^ @ < <"));
    draft.remove_row(1).unwrap();
    assert_eq!(draft, builder("> > > v/^ @ < <"));
    draft.remove_row(0).unwrap();
    assert_eq!(draft, builder("_ @ < <"));
    draft.remove_col(1).unwrap();
    assert_eq!(draft.board().positions_of(Cell::Snake).count(), 0);
}

#[test]
fn a_rewritten_drawing_gets_a_header_where_a_row_needs_one() {
    let loaded = Level::load("# mine\n_ _ _\n@ _ $\n").unwrap();
    assert_eq!(
        loaded.rewrite(&level("2 3/P E G/@ < $")),
        "# mine\n2 3\nP E G\n@ < $\nfood: fixed\n"
    );
    let loaded = Level::load("@ e $").unwrap();
    assert_eq!(
        loaded.rewrite(&level("@ _ $/food: fixed")),
        "@ _ $\nfood: fixed"
    );
}

#[test]
fn a_hint_adds_up_the_last_chapter_counts_and_both_need_a_colon() {
    let level =
        level("Chapter 2/hint: Go #1,/@ $/chapter: One/Hint = then on./chapter: Two/hint this");
    assert_eq!(level.hint(), Some("Go #1,\nthen on."));
    assert_eq!(level.chapter(), Some("Two"));
    let saved = Game::new(&level).to_saved().unwrap();
    assert_eq!(saved.to_string().parse(), Ok(saved.clone()));
    assert_eq!(saved.hint(), level.hint());
}

#[test]
fn a_stored_game_with_every_piece_opens_whole() {
    let saved = level(include_str!("../fixtures/saved-game-with-pieces.txt"));
    assert_eq!(saved.chapter(), Some("Locks"));
    assert_eq!(
        saved.hint(),
        Some("The plate must be under you,\nbut eat first.")
    );
    let mut game = Game::new(&saved);
    assert_eq!(game.to_string(), "_ _ _ X _ _\n_ _ @ g _ E\n# # # X _ _\n");
    assert!(game.gates_are_open() && game.exits_are_open());
    game.restart();
    assert_eq!(game.to_string(), "_ $ _ X _ _\n# # _ G _ E\n_ @ P X _ _\n");
}
