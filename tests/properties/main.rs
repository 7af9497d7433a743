//! Seeded property tests of the engine and the loader, through the public interface.

mod codes;
mod levels;
mod model;
mod spellings;

use std::collections::BTreeSet;

use levels::level_text;
use model::Model;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use snake::{Cell, Direction, Game, Level, Status};
use spellings::spelling;

/// Moves that mostly avoid death, since random ones would end nearly every game at once.
fn careful_moves(level: &Level, choices: &[u8]) -> Vec<Direction> {
    let mut model = Model::new(level);
    let choose = |&choice: &u8| {
        let survives = |direction: &Direction| {
            let mut next = model.clone();
            next.play(*direction);
            !matches!(next.status, Status::Dead(_))
        };
        let mut options: Vec<_> = Direction::ALL.into_iter().filter(survives).collect();
        if options.is_empty() || choice < 4 {
            options = Direction::ALL.to_vec();
        }
        let direction = options[usize::from(choice) % options.len()];
        model.play(direction);
        direction
    };
    choices.iter().map(choose).collect()
}

#[track_caller]
fn assert_same(game: &Game, model: &Model) {
    assert_eq!(
        (game.status(), game.moves(), game.score()),
        (model.status, model.moves, model.score)
    );
    assert_eq!(game.snake().collect::<Vec<_>>(), model.snake);
    assert_eq!(
        (game.head(), Some(&game.tail())),
        (model.snake[0], model.snake.last())
    );
    assert_eq!(
        (game.length(), game.room()),
        (model.snake.len(), model.room.len())
    );
    let on_board = |cell| game.board().positions_of(cell).collect::<BTreeSet<_>>();
    assert_eq!(on_board(Cell::Food), model.food);
    let snake: BTreeSet<_> = model.snake.iter().copied().collect();
    assert_eq!(on_board(Cell::Snake), snake);
    assert_eq!(on_board(Cell::Exit), &model.exits - &snake);
    assert_eq!(on_board(Cell::Plate), &model.plates - &snake);
    assert_eq!(on_board(Cell::Gate), &model.gates - &snake);
    assert_eq!(game.gates_are_open(), model.gates_are_open());
    assert_eq!(game.exits_are_open(), model.exits_are_open());
    assert_eq!(game.last_move().is_none(), model.moves == 0);
    for piece in model.exits.iter().chain(&model.plates).chain(&model.gates) {
        assert_eq!(game.is_cut_off(*piece), !model.room.contains(piece));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_engine_follows_the_model_forward_and_back(text in level_text(), choices in vec(any::<u8>(), 0..300)) {
        let level: Level = text.parse().unwrap();
        let mut game = Game::new(&level);
        let mut model = Model::new(&level);
        let mut past = Vec::new();
        assert_same(&game, &model);
        for (direction, choice) in careful_moves(&level, &choices).into_iter().zip(choices) {
            if model.status == Status::Playing {
                past.push((model.clone(), direction));
            }
            model.play(direction);
            prop_assert_eq!(game.go_ahead(direction), model.status);
            if choice % 5 == 0 && let Ok(undone) = game.undo() {
                game.go_ahead(undone);
            }
            assert_same(&game, &model);
        }
        for (model, direction) in past.iter().rev() {
            prop_assert_eq!(game.undo(), Ok(*direction));
            assert_same(&game, model);
        }
        let fresh = Game::new(&level);
        prop_assert_eq!(game.board(), fresh.board());
        prop_assert!(game.undo().is_err());
    }

    #[test]
    fn runs_of_moves_follow_the_model(text in level_text(), choices in vec(any::<u8>(), 0..300), run in 1..80_usize) {
        let level: Level = text.parse().unwrap();
        let mut game = Game::new(&level);
        let mut model = Model::new(&level);
        for moves in careful_moves(&level, &choices).chunks(run) {
            let before = model.moves;
            moves.iter().for_each(|&direction| model.play(direction));
            prop_assert_eq!(game.go_along(moves) as u64, model.moves - before);
            assert_same(&game, &model);
        }
    }

    #[test]
    fn a_level_and_its_saved_game_read_back_unchanged(
        text in level_text(),
        title in "(title|\"title|title\")[:=, ]([a-z#\" ,;:\t\x1b]|\\PC){0,12}",
        choices in vec(any::<u8>(), 0..200),
    ) {
        let level: Level = format!("{text}par: 7\n{title}").parse().unwrap();
        prop_assert_eq!(&level.to_string().parse::<Level>().unwrap(), &level);

        let mut game = Game::new(&level);
        let mut model = Model::new(&level);
        for direction in careful_moves(&level, &choices) {
            game.go_ahead(direction);
            model.play(direction);
        }
        let saved = game.to_saved().unwrap();
        prop_assert_eq!(&saved.to_string().parse::<Level>().unwrap(), &saved);
        assert_same(&Game::new(&saved), &model);
    }

    #[test]
    fn any_damage_to_a_level_gives_a_level_or_faults_at_real_places(
        text in level_text(),
        damage in vec((any::<Index>(), prop_oneof![any::<u8>(), select(&b"0123 ,;\t\r\n#:\"xwEPG^v<>"[..])]), 1..12),
    ) {
        let mut bytes = text.into_bytes();
        for (at, byte) in damage {
            *at.get_mut(&mut bytes) = byte;
        }
        let text = String::from_utf8_lossy(&bytes);
        match text.parse::<Level>() {
            Ok(level) => prop_assert_eq!(level.board().positions_of(Cell::Snake).count(), 1 + level.body().len()),
            Err(error) => {
                prop_assert!(!error.faults.is_empty());
                for found in error.faults.listed() {
                    let before = text[..found.place.offset].replace("\r\n", "\n");
                    let lines: Vec<_> = before.split(['\r', '\n']).collect();
                    prop_assert_eq!(found.place.line, lines.len());
                    prop_assert_eq!(found.place.column, lines.last().unwrap().chars().count() + 1);
                    prop_assert!(!found.what.to_string().contains(char::is_control));
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 30_000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_level_in_any_spelling_loads_as_itself_or_is_refused(clean in level_text(), spelling in spelling()) {
        let level: Level = clean.parse().unwrap();
        let text = spelling.write(&clean);
        match text.parse::<Level>() {
            Ok(loaded) => prop_assert!(loaded == level, "{}\nloads as\n{}", text, loaded),
            Err(error) => prop_assert!(!spelling.is_plain(), "{}\nis refused: {}", text, error),
        }
    }
}
