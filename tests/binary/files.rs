//! Finding a level, and files in the encodings that people save them in.

use crate::sandbox::{Sandbox, snake};

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(order)
        .collect()
}

fn encodings(text: &str) -> [Vec<u8>; 5] {
    let windows = text.replace('\n', "\r\n");
    [
        format!("\u{feff}{windows}").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        utf16(&windows, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        [b"# Latin-1: caf\xe9\n", text.as_bytes()].concat(),
    ]
}

#[test]
fn every_encoding_gives_the_same_game() {
    let level = "Höhle\n2 2\n1 2\n0 2\nfood: fixed\n";
    let script = "d\n# rechts, dann ↓\ns";
    let clean = Sandbox::with("level", level)
        .play("level", script)
        .prints("You Win!");
    for (level, script) in encodings(level).into_iter().zip(encodings(script)) {
        let ran = Sandbox::with("level", level).play("level", script);
        assert_eq!(ran.out, clean.out);
        assert_eq!(ran.err, "");
    }
}

#[test]
fn a_level_is_a_file_else_a_built_in_name_else_a_size() {
    let sandbox = Sandbox::new();
    sandbox.run("").prints("_ _ $ _ $ _ _\n");
    sandbox
        .run("play 2x3 --food fixed")
        .prints("_ _ _\n_ @ _\n");
    for name in ["data.txt", "classic", "2x3", "check"] {
        sandbox.write(name, "1 3\n3 1 3");
    }
    for argument in ["", "classic", "2x3", "./check", "play check"] {
        sandbox.run(argument).exits(0).prints("X @ X\n");
    }
    sandbox.run("check").exits(2).reports("Usage");
}

#[test]
fn a_mistyped_name_gets_the_nearest_suggested() {
    snake("clasic", "")
        .exits(2)
        .reports("did you mean `classic`?");
    snake("solve frist-bite", "")
        .exits(2)
        .reports("did you mean `01-first-bite`?");
    snake("sovle", "").exits(2).reports("did you mean `solve`?");
    snake("nothing/here.txt", "")
        .exits(2)
        .reports("`snake levels`");
}

#[test]
fn flags_override_the_options_in_every_command() {
    let sandbox = Sandbox::with("level", "1 3\n1 3 2\nfood: fixed\ngoal: 1\npar: 5");
    sandbox
        .play("level --edges WRAP --goal none --must-win", "a")
        .exits(0);
    sandbox
        .run("solve level --edges wrap")
        .exits(0)
        .prints("a\n");
    sandbox.run("check --strict level --edges wrap").exits(0);
    sandbox
        .run("level --length 4")
        .exits(2)
        .reports("from 1 to 3");
    sandbox
        .run("--seed 3 solve level")
        .exits(2)
        .reports("a command must come first");
}

#[test]
fn a_puzzle_goes_by_its_number_or_its_bare_name_unless_a_file_does() {
    let sandbox = Sandbox::new();
    let whole = sandbox.run("03-not-the-nearest").out;
    for name in ["3", "03", "Not-The-Nearest"] {
        assert_eq!(sandbox.run(name).exits(0).out, whole);
    }
    assert_eq!(sandbox.run("puzzles").out, sandbox.run("1").out);
    sandbox.run("solve puzzles").exits(2).reports("is a pack");
    let listed = sandbox.run("levels puzzles").exits(0).out;
    assert!(listed.lines().all(|line| line.contains(" puzzle ")));
    for name in ["3", "puzzles", "-"] {
        sandbox.write(name, "1 3\n3 1 2\nfood: fixed");
        sandbox
            .run(&format!("check {name}"))
            .prints(&format!("{name}: 1x3"));
    }
}

#[test]
fn check_and_solve_read_a_level_from_standard_input() {
    let level = "1 3\n1 0 2\nfood: fixed";
    snake("check -", level)
        .exits(0)
        .prints("-: 1x3, eat 1 food");
    snake("solve -", level).exits(0).prints("dd\n");
    snake("check -", "1 2\n1 7")
        .exits(1)
        .reports("-:2:3: error");
}
