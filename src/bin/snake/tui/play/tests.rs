//! The key queue and the pacing, on a clock that the test moves.

use std::time::{Duration, Instant};

use snake::Direction;
use snake::playthrough::{Entry, Playthrough, Setup};

use super::{Control, Difficulty, LiveGame, Settings};
use crate::tui::keys::Intent;

const TICK: Duration = Duration::from_millis(100);
const NO_FOOD: &str = "0 0 0 0";
const FOUR_FOODS: &str = "2 2 2 2";

fn ticking(tick: Duration) -> Settings {
    Settings {
        tick: Some(tick),
        ..Settings::default()
    }
}

/// A game and its clock.
struct Clocked {
    game: LiveGame,
    now: Instant,
}

impl Clocked {
    /// A game on a wide board, with `cells` to the right of the head.
    fn with(cells: &str, options: &str, settings: Settings) -> Self {
        let board = snake::Level::open(9, 201).unwrap().to_string();
        let board = board.replacen("1 0 0 0 0", &format!("1 {cells}"), 1);
        let level = format!("{board}food: fixed\n{options}").parse().unwrap();
        let entry = Entry::new("test", level);
        let play = Playthrough::new(entry, Setup::default());
        Self {
            game: LiveGame::new(play, settings),
            now: Instant::now(),
        }
    }

    fn steady(options: &str) -> Self {
        Self::with(NO_FOOD, options, ticking(TICK))
    }

    fn press(&mut self, letters: &str) -> &mut Self {
        for letter in letters.chars() {
            let key = match letter {
                ' ' => Intent::Pause,
                '+' => Intent::Faster,
                '-' => Intent::Slower,
                'z' => Intent::Undo,
                _ => Intent::Steer(Direction::from_letter(letter).unwrap()),
            };
            self.game.press(key, self.now);
            self.game.tick(self.now);
        }
        self
    }

    /// Wakes the game each time it asks to be, but `late`.
    fn wake(&mut self, times: usize, late: Duration) -> &mut Self {
        for _ in 0..times {
            self.now = self.game.wake_at().unwrap() + late;
            self.game.tick(self.now);
        }
        self
    }

    fn ticks(&mut self, times: usize) -> &mut Self {
        self.wake(times, Duration::ZERO)
    }

    fn moves(&self) -> String {
        let saved = self.game.play.view().game().to_saved().unwrap();
        saved.moves().iter().map(|way| way.letter()).collect()
    }

    fn until_next_tick(&self) -> Duration {
        self.game.wake_at().unwrap() - self.now
    }
}

#[test]
fn the_snake_waits_for_the_first_key_and_then_goes_on_by_itself() {
    let mut clocked = Clocked::steady("length: 3");
    assert_eq!(clocked.game.wake_at(), None);
    assert_eq!(clocked.press("a").ticks(2).moves(), "aaa");
}

#[test]
fn two_turns_inside_one_tick_both_happen_in_order() {
    let mut clocked = Clocked::steady("length: 3");
    clocked.press("d").ticks(1).press("wa").ticks(3);
    assert_eq!(clocked.moves(), "ddwaa");
}

#[test]
fn a_held_key_builds_no_backlog() {
    let mut clocked = Clocked::steady("length: 3");
    clocked.press("dddddddwwwwwwd").ticks(3);
    assert_eq!(clocked.moves(), "dwdd");
}

#[test]
fn a_key_that_turns_the_snake_back_on_itself_is_ignored() {
    let mut clocked = Clocked::steady("length: 3");
    clocked.press("da").ticks(1).press("ws").ticks(2);
    assert_eq!(clocked.moves(), "ddww");

    let mut without_neck = Clocked::steady("length: 1");
    assert_eq!(without_neck.press("da").ticks(1).moves(), "da");
}

#[test]
fn late_wake_ups_do_not_add_up() {
    let mut clocked = Clocked::steady("length: 3");
    let start = clocked.now;
    clocked.press("d").wake(90, Duration::from_millis(30));
    assert_eq!(clocked.moves().len(), 91);
    assert_eq!(clocked.game.wake_at(), Some(start + 91 * TICK));
}

#[test]
fn a_stall_brings_no_burst_of_moves() {
    let mut clocked = Clocked::steady("length: 3");
    assert_eq!(clocked.press("d").wake(1, 20 * TICK).moves(), "dd");
}

#[test]
fn a_paused_game_asks_for_no_wake_up_and_resumes_with_a_whole_tick() {
    let mut clocked = Clocked::steady("length: 3");
    clocked.press("d ");
    assert_eq!(clocked.game.wake_at(), None);
    clocked.now += 50 * TICK + TICK / 2;
    assert_eq!(clocked.press("w ").until_next_tick(), TICK);
    assert_eq!(clocked.ticks(1).moves(), "dd");
}

#[test]
fn plus_and_minus_change_the_speed() {
    let mut clocked = Clocked::steady("length: 3");
    assert_eq!(clocked.press("d+").until_next_tick().as_millis(), 80);
    assert_eq!(clocked.press("--").until_next_tick().as_millis(), 125);
}

#[test]
fn only_a_game_without_a_fixed_tick_speeds_up_with_the_score() {
    let tick_after_three_foods = |settings| {
        let mut clocked = Clocked::with(FOUR_FOODS, "", settings);
        clocked.press("d").ticks(2).until_next_tick()
    };
    assert_eq!(tick_after_three_foods(ticking(TICK)), TICK);
    for (difficulty, milliseconds) in [
        (Difficulty::Easy, 188),
        (Difficulty::Normal, 117),
        (Difficulty::Hard, 78),
    ] {
        let settings = Settings {
            difficulty,
            ..Settings::default()
        };
        assert_eq!(tick_after_three_foods(settings).as_millis(), milliseconds);
    }
}

#[test]
fn a_pace_faster_than_the_screen_makes_several_moves_a_frame() {
    let mut clocked = Clocked::with(NO_FOOD, "length: 3", ticking(TICK / 100));
    assert_eq!(clocked.press("d").ticks(2).moves().len(), 11);
}

#[test]
fn key_by_key_has_no_clock_and_can_undo_a_death() {
    let settings = Settings {
        control: Control::KeyByKey,
        ..Settings::default()
    };
    let mut clocked = Clocked::with(NO_FOOD, "length: 3", settings);
    assert_eq!(clocked.press("ddawwwwww").moves(), "ddwwwww");
    assert_eq!(clocked.press("za").moves(), "ddwwwwa");
    assert_eq!(clocked.game.wake_at(), None);
}
