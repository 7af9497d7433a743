//! Broken levels, stray words, random bytes and streams that fail.

use std::io::Write;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::sandbox::{Ran, Sandbox, snake};

#[test]
fn a_broken_level_shows_all_its_faults_with_carets() {
    let ran = Sandbox::with("bad.txt", "2 3\n1\u{3000}0\t5\n0 0\n")
        .run("bad.txt")
        .exits(2);
    let expected = "\
bad.txt:2:5: error: unknown cell `5`; expected 0 (empty), 1 (the head), 2 (food) or 3 (a wall)
 2 | 1\u{3000}0 5
   |      ^
bad.txt:3:4: error: this row is too short with 2 cells; expected 3, as the header says
 3 | 0 0
   |    ^
";
    assert_eq!(ran.out, "");
    assert_eq!(ran.err, expected);
}

#[test]
fn a_long_line_is_clipped_and_a_flood_of_faults_is_counted() {
    let row = format!("1{}{}", "0".repeat(2000), "7".repeat(1999));
    let ran = Sandbox::with("wide", format!("1 4000\n{row}"))
        .run("wide")
        .reports("`7`, 1999 times");
    let lines: Vec<_> = ran.err.lines().collect();
    assert_eq!(lines.len(), 3);
    assert!(
        lines[1].len() <= 80 && lines[1].starts_with(" 2 | ...0") && lines[1].ends_with("7...")
    );
    assert_eq!(lines[1].find('7'), lines[2].find('^'));
    let short_rows = Sandbox::with("tall", format!("50 3\n{}", "0 0\n0\n".repeat(25)));
    let ran = short_rows.run("tall").reports("more errors not shown");
    assert_eq!(ran.err.lines().count(), 61);
}

#[test]
fn input_past_a_limit_is_refused() {
    Sandbox::with("huge", "1000000000 1000000000\n1")
        .run("huge")
        .exits(2)
        .reports("at most 4096 rows");
    snake("5000x5", "").exits(2).reports("1 to 4096 rows");
    let sandbox = Sandbox::new();
    std::fs::File::create(sandbox.path("vast"))
        .unwrap()
        .set_len((128 << 20) + 1)
        .unwrap();
    sandbox.run("vast").exits(2).reports("128 MiB");
    if cfg!(unix) {
        sandbox.run("/dev/zero").exits(2).reports("128 MiB");
    }
}

#[test]
fn an_unknown_word_is_skipped_whole_and_after_ten_only_counted() {
    let ran = snake(
        "9x9 --quiet",
        format!("w\n  pause\n{}d", "oops ".repeat(14)),
    )
    .exits(0)
    .prints("moves: 2,");
    let ran = ran
        .reports("warning: line 2, column 3: `pause`")
        .reports("warning: line 3: moves were made")
        .reports("warning: 5 more");
    assert_eq!(ran.err.lines().count(), 12);
}

#[test]
fn text_from_files_names_and_input_never_steers_the_terminal() {
    let evil = "\x1b]0;x\x07\u{9b}2J";
    let sandbox = Sandbox::with(
        "pack/a.txt",
        format!("{evil}\n1 2\n1 2\ntitle: {evil}\n{evil}"),
    );
    sandbox.write("pack/b.txt", format!("1 2\n1 {evil}\nfood: {evil}"));
    let commands = [
        "pack/a.txt",
        "pack/a.txt --json",
        "pack/a.txt --strict",
        "pack/b.txt",
        "check pack",
        "levels pack",
    ];
    for arguments in commands.map(String::from).into_iter().chain([
        evil.to_owned(),
        format!("--{evil}"),
        format!("--seed {evil}"),
    ]) {
        let Ran { out, err, .. } = sandbox.play(&arguments, evil);
        assert!(
            !(out + &err).contains(|symbol: char| symbol.is_control() && symbol != '\n'),
            "{arguments:?}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_each_command_quietly() {
    let sandbox = Sandbox::new();
    for (arguments, code) in [
        ("classic", 0),
        ("classic --must-win", 1),
        ("classic --json --save game", 0),
        ("solve 20x20", 0),
        ("check classic classic", 1),
        ("new 9 9", 0),
        ("levels", 0),
        ("completions zsh", 0),
        ("--help", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = sandbox.command(arguments).stdout(writer).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(b"w\n");
        assert_eq!(Ran::from(child).exits(code).err, "", "{arguments}");
    }
    assert!(sandbox.read("game").contains("saved: 1"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in [
        "classic",
        "classic --quiet --must-win",
        "solve 4x4",
        "check classic",
        "new 3 3",
        "levels",
        "--help",
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let sandbox = Sandbox::new();
        Ran::from(sandbox.command(arguments).stdout(full).spawn().unwrap())
            .exits(2)
            .reports("No space left");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn random_bytes_are_refused_as_a_level_and_survived_as_a_script(bytes in vec(any::<u8>(), 0..400)) {
        Sandbox::with("level", &bytes).run("level").exits(2).reports(": error: ");
        prop_assert_eq!(snake("classic --json --quiet", &bytes).exits(0).json().len(), 1);
    }
}
