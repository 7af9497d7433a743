//! Terminals as they really are: slow, pasted into, white, black or dumb.

use std::time::{Duration, Instant};

use crate::pty::{Pty, rgb};
use crate::sandbox::Sandbox;

const RING: &str = "live 1x9 --edges wrap --food fixed --step";

#[test]
fn a_long_burst_of_keys_is_played_to_its_end() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal(RING);
    pty.shows("Moves   0")
        .press(&format!("{}q", "d".repeat(3000)));
    assert!(pty.exit().success());
    assert!(pty.text().contains("moves: 3000\n"), "{}", pty.text());
}

/// `text` as a terminal sends it to a program that has asked for bracketed paste.
fn paste<'a>(pty: &'a mut Pty, text: &str) -> &'a mut Pty {
    pty.until("bracketed paste", |pty| pty.screen().bracketed_paste())
        .press(&format!("\x1b[200~{text}\x1b[201~"))
}

const REFUSAL: &str = "Pasted text is ignored here.";
/// As keys, this would steer, restart, open the menu and quit.
const PROSE: &str = "Go round.\rDo not rush - the corner can wait. \x1b\x03 Quick!\r";

#[test]
fn a_paste_neither_steers_a_game_nor_quits_it() {
    let sandbox = Sandbox::new();
    for text in [PROSE, &PROSE.repeat(20_000)] {
        let mut pty = sandbox.at_terminal(RING);
        paste(pty.shows("Moves   0").press("d"), text).shows(REFUSAL);
        assert!(pty.press("dq").exit().success());
        assert!(pty.text().contains("moves: 2\n"), "{}", pty.text());
        assert!(pty.is_put_back());
    }
}

#[test]
fn every_screen_without_a_field_refuses_a_paste_in_a_line() {
    let sandbox = Sandbox::with("bot", "while read line; do echo d; done");
    sandbox.play("1x9 --edges wrap --food fixed --save game", "d".repeat(900));
    for (command, keys) in [
        ("live", ""),
        ("live classic", "?"),
        ("live 1x9 --edges wrap --food fixed", "d"),
        ("live 20x20 --auto", ""),
        ("replay game", ""),
        (
            "run 1x9 --edges wrap --food fixed --hunger 900 --watch -- sh bot",
            "",
        ),
        ("run 1x3 --seeds 1 --watch -- sh bot", "\x1b[F"),
    ] {
        let mut pty = sandbox.at_terminal(command);
        paste(pty.shows("quit").press(keys), PROSE).shows(REFUSAL);
        assert!(pty.press("q").exit().success(), "{command}");
    }
}

#[test]
fn the_rest_of_a_broken_sequence_is_no_command() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal(RING);
    // Alt-Left in urxvt is Left. Its first byte alone would quit, and its last would steer right.
    pty.shows("╎        @         ╎")
        .press("\x1b\x1b[D")
        .shows("╎      @           ╎");
    pty.press("\x1b[").listen(Duration::from_millis(300));
    pty.press("D").shows("╎    @             ╎");
    // Ctrl-F2 in xterm means nothing here. Its last byte alone would quit.
    pty.press("\x1b[1;5").listen(Duration::from_millis(300));
    pty.press("Qa").shows("╎  @               ╎");
}

#[test]
fn an_arrow_key_may_arrive_just_after_its_first_byte() {
    let sandbox = Sandbox::new();
    for _attempt in 0..100 {
        let mut pty = sandbox.at_terminal(RING);
        pty.shows("Moves   0");
        let start = Instant::now();
        // After 100 ms the ESC is rightly taken for the Esc key, so a slow attempt shows nothing.
        let is_in_time = || start.elapsed() < Duration::from_millis(90);
        // The move shows that the game has read the ESC, and has had to wait for the rest.
        pty.press("d\x1b").until("the move", |pty| {
            pty.text().contains("Moves   1") || !is_in_time()
        });
        if is_in_time() {
            pty.press("[C");
        }
        if is_in_time() {
            pty.shows("Moves   2");
            return;
        }
    }
    panic!("the machine was too slow in every attempt");
}

#[test]
fn either_backspace_undoes() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal(RING);
    pty.shows("Moves   0").press("ddd").shows("Moves   3");
    pty.press("\x08").shows("Moves   2");
    pty.press("\x7f").shows("Moves   1");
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
    let sandbox = Sandbox::with("level", "@ $ X $ _ P G E");
    for (arguments, keys, last_words) in [
        ("level", "dd\n", "Enter"),
        ("live level --step", "dd", "r: again"),
    ] {
        let mut pty = sandbox.at_terminal(arguments);
        pty.shows("@").press(keys).shows("Game Over!");
        let colours = pty.shows(last_words).colours();
        assert!(colours.len() >= 5, "{colours:?}");
        for colour in colours {
            for background in [[0; 3], [255; 3]] {
                let contrast = contrast(rgb(colour), background);
                assert!(contrast > 3.5, "{colour} on {background:?}");
            }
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
        if arguments == "classic" {
            pty.press("w\nq\n");
        }
        assert_eq!(pty.exit().exit_code(), code);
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
