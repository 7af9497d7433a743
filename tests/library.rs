//! What the library offers beside the rules: the loop, and questions about a game.

use std::collections::HashSet;
use std::io::ErrorKind;

use snake::{Cause, Direction, Effect, Game, Status, repl};

fn game(text: &str) -> Game {
    Game::new(&text.parse().unwrap())
}

#[test]
fn a_script_is_played_over_any_reader_and_writer() {
    let mut corridor = game("1 3\n1 0 2\nfood: fixed");
    let mut boards = Vec::new();
    repl::play(&mut corridor, &b"dz RIGHT restart\nq d"[..], &mut boards).unwrap();
    let turns =
        ["@ _ $", "_ @ $", "@ _ $", "_ @ $", "@ _ $"].map(|row| format!("{row}\nscore: 0\n\n"));
    assert_eq!(String::from_utf8(boards).unwrap(), turns.concat());

    let error = repl::play(&mut corridor, &b"d\n  oops d"[..], Vec::new()).unwrap_err();
    assert_eq!(
        (error.kind(), corridor.moves()),
        (ErrorKind::InvalidData, 1)
    );
    assert_eq!(
        error.to_string(),
        "line 2, column 3: \"oops\" is not a move"
    );
}

#[test]
fn the_effect_of_a_move_is_what_making_it_does() {
    for rules in ["", "tail: vacates", "edges: wrap\nlength: 4"] {
        let mut pending = vec![game(&format!("2 3\n1 2 3\n0 2 0\n{rules}"))];
        let mut seen = HashSet::new();
        while let Some(before) = pending.pop() {
            for direction in Direction::ALL {
                let mut after = before.clone();
                let done = match after.go_ahead(direction) {
                    _ if before.status() != Status::Playing => None,
                    Status::Dead(cause) => Some(Effect::Die(cause)),
                    _ if after.score() > before.score() => Some(Effect::Eat),
                    _ if after.growth() < before.growth() => Some(Effect::Grow),
                    _ => Some(Effect::Slide),
                };
                assert_eq!(before.effect_of(direction), done);
                let is_safe = !matches!(done, None | Some(Effect::Die(_)));
                assert_eq!(before.safe_moves().any(|way| way == direction), is_safe);
                let snake: Vec<_> = after.snake().collect();
                if seen.insert((after.to_string(), after.status(), snake)) {
                    pending.push(after);
                }
            }
        }
        assert!(seen.len() > 20);
    }
}

#[test]
fn a_death_and_its_cause_are_written_as_words() {
    assert_eq!(Status::Dead(Cause::Body).to_string(), "dead");
    assert_eq!(Cause::Body.to_string(), "self");
}
