//! Levels made in code, and the library's words for its values.

use snake::level::{Key, LevelError};
use snake::{Cell, Edges, Food, Level, LevelBuilder, Position, Rules, Tail};

fn builder(text: &str) -> LevelBuilder {
    text.parse::<Level>().unwrap().to_builder()
}

#[test]
fn rows_and_columns_come_and_go_and_the_head_moves_with_its_cell() {
    let mut draft = builder("2 2\n2 3\n0 1");
    draft.insert_row(1).unwrap();
    draft.insert_col(0).unwrap();
    draft.insert_col(3).unwrap();
    assert_eq!(draft, builder("3 4\n0230\n0000\n0010"));
    draft.remove_row(0).unwrap();
    draft.remove_col(1).unwrap();
    assert_eq!(draft, builder("2 3\n000\n010"));
    assert_eq!(draft.board()[Position::new(1, 1)], Cell::Snake);
    draft.remove_col(1).unwrap();
    assert_eq!(draft.build(), Err(LevelError::NoHead));
}

#[test]
fn there_is_at_most_one_head() {
    let mut draft = builder("1 3\n1 0 2");
    draft.set_start(Position::new(0, 2)).unwrap();
    assert_eq!(draft, builder("1 3\n0 0 1"));
    draft.set_cell(Position::new(0, 2), Cell::Wall).unwrap();
    assert_eq!(draft.start(), None);
}

#[test]
fn a_change_that_fails_changes_nothing() {
    let mut draft = builder("1 2\n1 2\nlength: 2");
    let before = draft.clone();
    assert_eq!(
        draft.set_start(Position::new(1, 0)),
        Err(LevelError::Outside)
    );
    assert_eq!(draft.insert_col(3), Err(LevelError::Outside));
    assert_eq!(draft.remove_col(2), Err(LevelError::Outside));
    assert_eq!(draft.remove_row(0), Err(LevelError::Size));
    for (key, text) in [(Key::Length, "3"), (Key::Food, "fixd"), (Key::Moves, "dx")] {
        let error = format!("1 2\n1 2\n{key}: {text}")
            .parse::<Level>()
            .unwrap_err();
        assert_eq!(
            draft.set_option(key, text).as_ref(),
            Err(&error.faults.listed()[0].what)
        );
    }
    assert_eq!(draft, before);
}

#[test]
fn an_option_reads_back_as_text_and_blank_text_clears_it() {
    let mut draft = builder("1 2\n1 2");
    for (key, text, expected) in [
        (Key::Edges, " WRAP ", "wrap"),
        (Key::Seed, "007", "7"),
        (Key::Title, " Room #1 ", "Room #1"),
    ] {
        draft.set_option(key, text).unwrap();
        assert_eq!(draft.option(key).as_deref(), Some(expected));
        draft.set_option(key, " ").unwrap();
        assert_eq!(draft, builder("1 2\n1 2"));
    }
}

#[test]
fn building_refuses_what_the_loader_would() {
    let mut draft = builder("1 3\n1 0 0\nlength: 3\nfood: fixed\nmoves: dd");
    draft.set_cell(Position::new(0, 1), Cell::Wall).unwrap();
    assert!(matches!(
        draft.build(),
        Err(LevelError::MoveAfterEnd { played: 1, .. })
    ));
    draft.set_option(Key::Title, "two\nlines").unwrap();
    assert_eq!(draft.build(), Err(LevelError::Text(Key::Title)));
    draft.remove_col(2).unwrap();
    assert!(matches!(
        draft.build(),
        Err(LevelError::Length { cells: 2, .. })
    ));
}

#[test]
fn values_print_and_parse() {
    assert_eq!(
        ("Fixed".parse(), "vacates".parse()),
        (Ok(Food::Fixed), Ok(Tail::Vacates))
    );
    let error = "warp".parse::<Edges>().unwrap_err();
    assert_eq!(
        error.to_string(),
        "bad value `warp`; expected solid or wrap"
    );
    assert_eq!(Position::new(2, 0).to_string(), "(2, 0)");
}

#[test]
fn an_open_level_refuses_a_size_or_a_goal_of_zero() {
    assert_eq!(Level::open(0, 4), Err(LevelError::Size));
    let mut rules = Rules::default();
    rules.goal = Some(0);
    let open = Level::open(4, 6).unwrap();
    assert_eq!(open.with_rules(rules), Err(LevelError::Goal));
}
