//! Terminals as they really are: slow, pasted into, white, black or dumb.

use std::time::Duration;

use crate::pty::rgb;
use crate::sandbox::Sandbox;

const RING: &str = "live 1x9 --edges wrap --food fixed --step";

#[test]
fn a_long_paste_is_played_to_its_end() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal(RING);
    pty.shows("Moves   0")
        .press(&format!("{}q", "d".repeat(3000)));
    assert!(pty.exit().success());
    assert!(pty.text().contains("moves: 3000,"), "{}", pty.text());
}

#[test]
fn an_arrow_key_may_arrive_in_two_parts_and_either_backspace_undoes() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal(RING);
    pty.shows("Moves   0").press("dd\x1b");
    std::thread::sleep(Duration::from_millis(5));
    pty.press("[C").shows("Moves   3");
    pty.press("\x08")
        .shows("Moves   2")
        .press("\x7f")
        .shows("Moves   1");
}

/// The contrast ratio of the Web Content Accessibility Guidelines, which ask for 3 on graphics.
fn contrast(one: [u8; 3], other: [u8; 3]) -> f64 {
    let luminance = |colour: [u8; 3]| {
        let [red, green, blue] = colour.map(|part| (f64::from(part) / 255.0).powf(2.2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let ratio = luminance(one) / luminance(other);
    ratio.max(ratio.recip())
}

#[test]
fn every_colour_shows_on_white_and_on_black() {
    let sandbox = Sandbox::with("level", "1 5\n1 2 3 2 0\nfood: fixed");
    for arguments in ["level", "live level --step"] {
        let mut pty = sandbox.at_terminal(arguments);
        let colours = pty.shows("@").press("dd\n").shows("Game Over!").colours();
        assert!(colours.len() >= 4, "{colours:?}");
        for (colour, background) in colours.iter().flat_map(|&c| [(c, 0), (c, 255)]) {
            assert!(
                contrast(rgb(colour), [background; 3]) > 3.5,
                "{colour} on {background}"
            );
        }
    }
}

#[test]
fn colour_can_be_turned_off_and_a_dumb_terminal_gets_no_escape_code() {
    let sandbox = Sandbox::new();
    for setting in ["NO_COLOR=1", "CLICOLOR=0"] {
        for (arguments, last_words) in [("classic", "q to quit"), ("live classic", "the keys.")] {
            let mut pty = sandbox.at_terminal_with(setting, arguments);
            assert!(pty.shows(last_words).colours().is_empty(), "{setting}");
        }
    }
    sandbox.play("classic --save game", "ww");
    for (arguments, code) in [
        ("classic", 0),
        ("replay game", 0),
        ("live", 2),
        ("--help", 0),
    ] {
        let mut pty = sandbox.at_terminal_with("TERM=dumb CI=true", arguments);
        assert_eq!(pty.press("w\nq\n").exit().exit_code(), code);
        assert!(!pty.bytes.contains(&0x1b), "{arguments}");
    }
}

#[test]
fn a_title_keeps_its_combining_marks() {
    let sandbox = Sandbox::with(
        "level",
        "1 2\n1 2\ntitle: Cafe\u{301} \u{e01}\u{e34}\u{e19}",
    );
    sandbox
        .at_terminal("live level")
        .shows("Cafe\u{301} \u{e01}\u{e34}\u{e19}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_hundred_tabs_start_one_thread() {
    for flags in ["--step", "--tick 1000"] {
        let sandbox = Sandbox::new();
        let mut pty = sandbox.at_terminal(&format!("live 1000x1000 {flags}"));
        let tasks = format!("/proc/{}/task", pty.pid());
        let threads = || std::fs::read_dir(&tasks).unwrap().count();
        pty.shows("the keys.");
        let before = threads();
        pty.press(&format!("{}?", "\t".repeat(100)))
            .shows("goes back");
        assert_eq!(threads(), before + 1);
    }
}
