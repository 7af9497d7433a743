//! The pilot gives the true reason when it names no move.

use super::*;
use crate::Position;
use crate::search::autopilot::{Autopilot, Stop, dead_ends, play_until_stop};

#[test]
fn each_stop_has_its_reason() {
    let dead_end = |row, col| Stop::DeadEnd(Position::new(row, col));
    for (rows, options, expected) in [
        ("10 00", "", Stop::GameOver),
        ("010 000 000", "length: 6\nmoves: dsaaw", Stop::Trapped),
        ("1032", "food: fixed", Stop::NoFood),
        (
            "33100333 20000002 33000333",
            "food: fixed\nlength: 3",
            dead_end(1, 0),
        ),
        // The small room has a cycle, but the snake is too long for it.
        (
            "1000322 0000000 0000333",
            "food: fixed\nlength: 8\nmoves: ssdddww",
            dead_end(0, 5),
        ),
    ] {
        let mut game = Game::new(&level(rows, options));
        let stop = play_until_stop(&mut game, |_, _| ControlFlow::Continue(()), || true);
        assert_eq!(stop, expected, "{rows}");
    }
}

#[test]
fn a_cancelled_pilot_does_not_say_that_there_is_no_way() {
    let game = Game::new(&level("1000 0300 0000", ""));
    let answer = Autopilot::new().try_next_move(&Sight::of(&game), || false);
    assert_eq!(answer, Err(Stop::Cancelled));
}

#[test]
fn cells_that_walls_cut_off_are_no_dead_ends() {
    let game = Game::new(&level("100030 003330", ""));
    assert_eq!(dead_ends(&game), [Position::new(0, 3)]);
}
