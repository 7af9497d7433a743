//! `examples/minimal.rs`, played through its standard input.
//!
//! This program starts itself again as the example, so that the test needs no second build.

#[path = "../examples/minimal.rs"]
mod minimal;

use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, fs};

/// The variable that makes this program the example.
const AS_EXAMPLE: &str = "SNAKE_TEST_AS_EXAMPLE";

fn main() {
    if env::var_os(AS_EXAMPLE).is_some() {
        return minimal::main().unwrap();
    }
    it_prints_a_board_for_each_letter_up_to_the_win();
    it_ends_on_a_death_and_at_the_end_of_its_input();
    the_readme_shows_it_as_it_is();
    println!("the minimal example plays");
}

/// What the example prints on its standard output and its standard error.
fn play(level: &str, typed: &str) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.txt");
    fs::write(&path, level).unwrap();
    let mut game = Command::new(env::current_exe().unwrap())
        .env(AS_EXAMPLE, "1")
        .arg(path)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = game.stdin.take().unwrap();
    input.write_all(typed.as_bytes()).unwrap();
    drop(input);
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (text(output.stdout), text(output.stderr))
}

fn it_prints_a_board_for_each_letter_up_to_the_win() {
    let (boards, errors) = play("1 3\n1 2 2\nfood: fixed", "D\n?\ndd\n");
    assert_eq!(boards, "@ $ $\n\n# @ $\n\n# # @\n\nYou Win! score: 2\n");
    assert_eq!(errors, "'?' is not a move; type w, a, s or d\n");
}

fn it_ends_on_a_death_and_at_the_end_of_its_input() {
    let level = "1 3\n1 0 2\nfood: fixed";
    assert_eq!(
        play(level, "w").0,
        "@ _ $\n\n@ _ $\n\nGame Over! score: 0\n"
    );
    assert_eq!(play(level, "").0, "@ _ $\n\n");
}

fn the_readme_shows_it_as_it_is() {
    let source = include_str!("../examples/minimal.rs");
    let main = &source[source.find("pub fn main").unwrap()..];
    assert!(include_str!("../README.md").contains(main));
}
