//! The live mode's menu, and the way between it and a game.

use crate::sandbox::Sandbox;

const ESC: &str = "\x1b";
const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const END: &str = "\x1b[F";

/// Three puzzles in two chapters, each won by `dd`.
fn with_chapters() -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, columns, options) in [
        ("a", "3\n1 0 2", "title: First\nchapter: Dawn"),
        ("b", "4\n1 0 2 0", "title: Second"),
        ("c", "5\n1 0 2 0 0", "title: Third\nchapter: Dusk"),
    ] {
        let level = format!("1 {columns}\nfood: fixed\npar: 2\n{options}");
        sandbox.write(&format!("pack/{name}.txt"), level);
    }
    sandbox
}

#[test]
fn it_opens_on_the_campaign_with_the_other_lists_in_a_ring() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("live");
    pty.shows("[Campaign]")
        .shows("\nChapter 1: ")
        .shows("> 1-1 ")
        .shows("Enter: start");
    assert!(pty.text().find("First Bite") < pty.text().find("Enter: start"));
    pty.press(LEFT).shows("[Arenas]").shows("Courtyard");
    pty.press(RIGHT).shows("[Campaign]");
    pty.press(RIGHT).shows("[Daily and random]");
    pty.press(RIGHT).shows("[More puzzles]");
    sandbox.at_terminal("live puzzles").shows("0 of 39 solved");
}

#[test]
fn typing_a_number_selects_that_level() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("live puzzles");
    pty.shows("First Bite").press("13").shows("> 13  The Knot");
    pty.press("26").shows("> 26  ");
    pty.press("k4").shows(">  4  ");
}

#[test]
fn a_puzzle_opens_key_by_key_and_a_win_offers_the_next() {
    let sandbox = with_chapters();
    let mut pty = sandbox.at_terminal("live pack");
    pty.shows("> 1-1  First   1x3  par 2")
        .press("\r")
        .shows("One key is one move");
    pty.press("\t")
        .shows("hint: right (d)")
        .press("d")
        .shows("Moves   1")
        .press("z")
        .shows("Moves   0");
    pty.press("rdd")
        .shows("You Win! 2 moves, exactly par.")
        .shows("n: next (Second)");
    pty.press("n")
        .shows_cells(&["@ _ $ _"])
        .press("m")
        .shows("par 2  * solved in par  best: 2 moves")
        .shows("> 1-2  Second");
}

#[test]
fn a_game_shows_its_chapter_and_marks_the_end_of_one() {
    let sandbox = with_chapters();
    let mut pty = sandbox.at_terminal("live pack");
    pty.shows("Chapter 2: Dusk (0 of 1 solved)")
        .press("\r")
        .shows("Chapter 1: Dawn, level 1 of 2");
    assert!(!pty.press("dd").shows("n: next").text().contains("complete"));
    pty.press("\rdd")
        .shows("Chapter 1: Dawn, level 2 of 2")
        .shows("The chapter \"Dawn\" is complete");
    pty.press("\rdd")
        .shows("Chapter 2: Dusk, level 1 of 1")
        .shows("The pack is complete");
    pty.press("m").shows("Chapter 1: Dawn (2 of 2 solved");
}

#[test]
fn esc_goes_back_to_the_list_that_the_game_came_from() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("live");
    pty.shows("[Campaign]")
        .press(&RIGHT.repeat(2))
        .press("12\r")
        .shows("Esc       menu");
    pty.press("?").shows("goes back.").press(ESC).shows("Moves");
    pty.press(ESC)
        .shows("[More puzzles]")
        .shows("> 12  Cloverleaf");
    assert!(pty.press(ESC).exit().success());

    let mut pty = sandbox.at_terminal("live knot");
    assert!(pty.shows("Moves").press(ESC).exit().success());
}

#[test]
fn it_sets_the_size_the_difficulty_and_who_plays() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("live");
    pty.shows("[Campaign]")
        .press(LEFT)
        .press(END)
        .press("wwwwww+")
        .shows("< hard >")
        .press("\r")
        .shows("Speed   12.0/s");
    pty.shows(&format!("┌{}┐", "─".repeat(20)))
        .press("m\t--")
        .shows("< watch >")
        .shows("< easy >")
        .press("\r")
        .shows("The autopilot is playing");
}

#[test]
fn a_failed_try_at_a_puzzle_is_no_best() {
    let sandbox = Sandbox::with("pack/a.txt", "1 4\n1 2 0 2\nfood: fixed");
    let mut pty = sandbox.at_terminal("live pack");
    pty.shows("1x4").press("\rdw").shows("r: again");
    assert!(!pty.whole_frame().text().to_lowercase().contains("best"));
    assert!(!pty.press("m").shows("m: back").text().contains("best"));
}

#[test]
fn a_level_from_a_folder_shows_its_warning() {
    let sandbox = Sandbox::with("pack/a.txt", "1 3\n1 0 2\nfod: fixed");
    sandbox
        .at_terminal("live pack")
        .shows("1x3")
        .press("\r")
        .shows("unknown option `fod`");
}

#[test]
fn a_level_whose_file_has_gone_is_refused_in_a_line() {
    let sandbox = with_chapters();
    let mut pty = sandbox.at_terminal("live pack");
    pty.shows("Second");
    std::fs::remove_file(sandbox.path("pack/b.txt")).unwrap();
    pty.press("2\r").shows("gone or broken");
    pty.press("1\rddn")
        .shows("You Win!")
        .shows("gone or broken");
}

#[test]
fn the_notice_of_a_broken_file_does_not_hide_the_keys() {
    let sandbox = with_chapters();
    sandbox.write("pack/broken.txt", "@ @ $");
    sandbox
        .at_terminal("live pack")
        .shows("broken.txt")
        .shows("Enter: start");
}
