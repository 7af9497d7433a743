//! Terminals as they really are: slow, pasted into, white, black or dumb.

use std::time::{Duration, Instant};

use vt100::Color;

use crate::pty::{Pty, rgb};
use crate::sandbox::{SNAKE, Sandbox, feed};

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
    pty.shows_cells(&["_ _ _ _ @ _ _ _ _"])
        .press("\x1b\x1b[D")
        .shows_cells(&["_ _ _ @ _ _ _ _ _"]);
    pty.press("\x1b[").listen(Duration::from_millis(300));
    pty.press("D").shows_cells(&["_ _ @ _ _ _ _ _ _"]);
    // Ctrl-F2 in xterm means nothing here. Its last byte alone would quit.
    pty.press("\x1b[1;5").listen(Duration::from_millis(300));
    pty.press("Qa").shows_cells(&["_ @ _ _ _ _ _ _ _"]);
}

#[test]
fn alt_with_a_bracket_does_not_change_a_later_key() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal(RING);
    pty.shows("Moves   0").press("d\x1b[").shows("Moves   1");
    pty.listen(Duration::from_secs(3));
    pty.press("d").shows_cells(&["_ _ _ _ _ _ @ _ _"]);
}

#[test]
fn the_keypads_enter_is_enter_and_takes_no_key_with_it() {
    let sandbox = Sandbox::with("pack/ring.txt", "@ _ _ _ _ _ $\nfood: fixed");
    let mut pty = sandbox.at_terminal("live pack");
    pty.shows("Enter: start")
        .press("\x1bOMddd")
        .shows("Moves   3");
}

#[test]
fn keys_are_read_from_dev_tty() {
    let sandbox = Sandbox::new();
    let script = format!("'{SNAKE}' {RING} < /dev/tty");
    let mut pty = Pty::start(&["sh", "-c", &script], &sandbox.path(""), (80, 24));
    pty.shows("Moves   0").press("d").shows("Moves   1");
    // An ESC is the Esc key only once the wait for more has timed out.
    assert!(pty.press("\x1b").exit().success());
}

#[test]
fn a_letter_that_does_nothing_gets_a_line_until_the_next_key() {
    let sandbox = Sandbox::new();
    for (command, letter) in [
        (RING, "ц"),
        (RING, "n"),
        ("live classic", "ц"),
        ("live classic", "z"),
        ("live", "ц"),
        ("live", "z"),
    ] {
        let mut pty = sandbox.at_terminal(command);
        pty.shows("quit").press(letter).shows(&format!(
            "That key ({letter}) does nothing here. Use the arrows, or choose letters with --keys."
        ));
        pty.press("\x1b[A")
            .until("the line to go", |pty| !pty.text().contains("--keys"));
    }
    let mut pty = sandbox.at_terminal(&format!("{RING} --keys цфыв"));
    pty.shows("Moves   0").press("в").shows("Moves   1");
    assert!(!pty.whole_frame().text().contains("does nothing"));
}

#[test]
fn a_locale_that_rules_out_utf8_gets_ascii() {
    let sandbox = Sandbox::with("level", "@ _ X $\ntitle: Höhle");
    for (variables, is_ascii) in [
        ("LC_ALL=C", true),
        ("LANG=POSIX", true),
        ("LC_CTYPE=ru_RU.KOI8-R", true),
        ("LC_ALL= LANG=de_DE.ISO-8859-15@euro", true),
        ("LC_ALL=en_US.UTF-8 LC_CTYPE=C", false),
        ("LC_CTYPE=UTF-8 LANG=C", false),
        ("LANG=sr_RS.utf8@latin", false),
        ("LANG=", false),
    ] {
        for arguments in ["level", "live level", "edit level"] {
            let mut pty = sandbox.at_terminal_with(variables, arguments);
            let keys = if arguments == "level" { "q\n" } else { "\x03" };
            pty.shows("@").press(keys).exit();
            assert_eq!(pty.bytes.is_ascii(), is_ascii, "{variables} {arguments}");
        }
    }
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
    // The board is too wide for sprites, which have their own background.
    let sandbox = Sandbox::with("level", format!("@ $ X $ _ P G E{}", " _".repeat(8)));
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
fn a_sprite_sets_its_background_and_its_letters_show_on_it() {
    for (keys, last_words) in [("", "One key"), ("dd", "r: again")] {
        let sandbox = Sandbox::with("level", "> > @ $ X P G E");
        let mut pty = sandbox.at_terminal("live level --step");
        let board = pty.shows("One key").press(keys).shows(last_words).board(1);
        let (left, top) = board.origin;
        for line in top..top + board.scale {
            for column in left..left + 8 * 2 * board.scale {
                let cell = pty.screen().cell(line as u16, column as u16).unwrap();
                let (Color::Idx(ink), Color::Idx(ground)) = (cell.fgcolor(), cell.bgcolor()) else {
                    panic!("{:?} has a colour of the theme", cell.contents());
                };
                if cell
                    .contents()
                    .contains(|symbol: char| symbol.is_ascii_graphic())
                {
                    let contrast = contrast(rgb(ink), rgb(ground));
                    assert!(contrast > 4.5, "{:?}", cell.contents());
                }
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
fn the_help_and_the_game_are_coloured_by_one_rule() {
    let sandbox = Sandbox::new();
    for (variables, is_coloured) in [
        ("", true),
        ("CLICOLOR=0", false),
        ("CLICOLOR=0 CLICOLOR_FORCE=1", true),
        ("CLICOLOR=0 CLICOLOR_FORCE=0", false),
        ("NO_COLOR=1 CLICOLOR_FORCE=1", false),
        ("TERM=dumb CLICOLOR_FORCE=1", false),
    ] {
        let mut game = sandbox.at_terminal_with(variables, "classic");
        let colours = game.shows("q to quit").colours();
        assert_eq!(!colours.is_empty(), is_coloured, "{variables}");
        let mut help = sandbox.at_terminal_with(variables, "--help");
        assert!(help.exit().success());
        assert_eq!(help.bytes.contains(&0x1b), is_coloured, "{variables}");
    }
    for arguments in ["classic", "--help"] {
        let mut piped = sandbox.command(arguments);
        piped.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
        assert!(!feed(piped, "w").exits(0).out.contains('\x1b'));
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
