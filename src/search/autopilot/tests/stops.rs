//! The pilot gives the true reason when it names no move.

use super::*;
use crate::Position;
use crate::search::autopilot::leaves;

fn stop_on(rows: &str, options: &str) -> Stop {
    stop_of(&mut game_on(rows, options))
}

#[test]
fn each_stop_has_its_reason() {
    assert_eq!(stop_on("10 00", ""), Stop::GameOver);
    assert_eq!(stop_on("1032", "food: fixed"), Stop::NoFood);
    let coiled = "length: 6\nmoves: dsaaw";
    assert_eq!(stop_on("010 000 000", coiled), Stop::Trapped);
}

#[test]
fn food_in_a_dead_end_is_pointed_at() {
    let dead_end = |row, col| Stop::DeadEnd(Position::new(row, col));
    let options = "food: fixed\nlength: 5\nmoves: ssdd";
    assert_eq!(stop_on("100033 000022 000033", options), dead_end(1, 4));
    // The small room has a cycle, but the snake is too long for it, however long the corridor.
    let far_room = "100033333302 000000000002 000033333333";
    assert_eq!(stop_on(far_room, options), dead_end(0, 11));
}

#[test]
fn a_cancelled_pilot_does_not_say_that_there_is_no_way() {
    let mut game = game_on("1000 0300 0000", "");
    let stop = play_until_stop(&mut game, |_, _| ControlFlow::Continue(()), || false);
    assert_eq!(stop, Stop::Cancelled);
}

#[test]
fn leaves_that_walls_cut_off_are_not_listed() {
    let game = game_on("100030 003330", "");
    assert_eq!(leaves(&game), [Position::new(0, 3)]);
}
