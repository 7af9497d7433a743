//! Replaying, sharing and going on.

use crate::pty::Pty;
use crate::sandbox::Sandbox;

const PACK: &str = "\
@ _ $
food: fixed
par: 2
title: One\x1b[2J
---
$ _ _ @
food: fixed
par: 3
title: Two
";
const SHARED: &str =
    "One\\u{1b}[2J: won in 2 moves, exactly par. Play it: snake 1x3:food=fixed:par=2:102";

/// What was last sent to the clipboard.
fn clipboard(pty: &Pty) -> Option<String> {
    const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let sent = String::from_utf8_lossy(&pty.bytes);
    let (_, rest) = sent.rsplit_once("\x1b]52;c;")?;
    let (base64, _) = rest.split_once('\x1b')?;
    let values = base64.chars().filter_map(|symbol| ALPHABET.find(symbol));
    let bits: String = values.map(|value| format!("{value:06b}")).collect();
    let byte = |at: usize| u8::from_str_radix(&bits[8 * at..8 * at + 8], 2).unwrap();
    String::from_utf8((0..bits.len() / 8).map(byte).collect()).ok()
}

/// Waits for `line` on the clipboard, and on the screen with no line break where it wraps.
#[track_caller]
fn shares<'a>(pty: &'a mut Pty, line: &str) -> &'a mut Pty {
    pty.until(line, |pty| {
        pty.screen().contents().lines().any(|shown| shown == line)
            && clipboard(pty).is_some_and(|copied| copied == line)
    })
}

#[test]
fn a_typed_win_is_shared_and_replayed() {
    let sandbox = Sandbox::with("pack.txt", PACK);
    let mut pty = sandbox.at_terminal("pack.txt");
    pty.shows("moves: 0").press("dd\n").shows("replay, share");
    shares(pty.press("share\n"), SHARED)
        .press("\n")
        .shows("You Win!");
    pty.press("replay\n")
        .shows("_ @ $\nmoves: 1")
        .shows("This is a replay");
    pty.shows("Next level: 2. Two");
}

#[test]
fn a_win_on_the_full_screen_is_shared_and_replayed_there_and_from_the_menu() {
    let sandbox = Sandbox::with("pack.txt", PACK);
    let mut pty = sandbox.at_terminal("live pack.txt");
    pty.shows("Two").press("v").shows("nothing to replay");
    pty.press("\rdd").shows("v: replay").shows("c: share");
    shares(pty.press("c"), SHARED)
        .press("x")
        .shows("n: next (Two)");
    pty.press("v").shows("Moves   2 of 2").shows("q: back");
    pty.press("q").shows("n: next (Two)");

    pty.press("m").shows("m: back").shows("v: replay  c: share");
    pty.press("v")
        .shows("Moves   2 of 2")
        .press("q")
        .shows("m: back");
    shares(pty.press("c"), SHARED);
}

#[test]
fn a_shared_arena_has_its_seed_and_help_is_owned_up_to() {
    let sandbox = Sandbox::with("arena", "@ $ _ _");
    let mut pty = sandbox.at_terminal("arena --seed 5");
    pty.shows("moves: 0").press("hint\nd share\n");
    let line = "arena: unfinished after 1 move, score 1, with help. Play it: snake 1x4:seed=5:1200";
    shares(&mut pty, line);
    sandbox
        .at_terminal("65x64")
        .press("share\n")
        .shows("too large to share");
}

#[test]
fn a_script_skips_the_words() {
    let ran = Sandbox::new()
        .play("1x3:food=fixed:102 --quiet", "d share\nreplay d")
        .exits(0);
    assert!(
        !ran.prints("You Win!")
            .reports("`share`")
            .out
            .contains('\x1b')
    );
}

#[test]
fn the_end_of_a_pack_leads_to_what_is_not_in_par_and_to_the_daily_puzzle() {
    let sandbox = Sandbox::with("pack.txt", PACK);
    let mut pty = sandbox.at_terminal("pack.txt");
    pty.shows("moves: 0")
        .press("dadd\n\naaa\n")
        .shows("The pack is complete");
    pty.shows("not yet in par: 1. One").shows("play daily");
    pty.press("\n")
        .shows("best: 4 moves")
        .press("dd\n")
        .shows("A new best!");
    pty.press("play daily\n").shows("Daily puzzle 2");

    let mut pty = sandbox.at_terminal("live pack.txt/2");
    pty.shows("Moves   0")
        .press("aaa")
        .shows("t: today's puzzle");
    pty.press("t").shows("Daily puzzle");
}
