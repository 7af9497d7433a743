//! The screens say a rule in full where it is new, and leave out what says nothing.

use crate::sandbox::Sandbox;

const GATE: &str = "_ > @ P G E\n";
const GATE_RULE: &str = "A gate never shuts on the body";

fn first_screen(sandbox: &Sandbox, level: &str) -> String {
    let text = sandbox.at_terminal(level).shows("q to quit").text();
    text.replace('\n', " ")
}

#[test]
fn a_rule_is_brief_if_the_level_before_has_it_and_a_change_stands_out() {
    let levels = [
        GATE,
        GATE,
        &format!("{GATE}tail: vacates\n"),
        &format!("{GATE}edges: wrap\n"),
    ];
    let sandbox = Sandbox::with("pack.txt", levels.join("---\n"));
    let screens = [1, 2, 3, 4].map(|number| first_screen(&sandbox, &format!("pack.txt/{number}")));
    let with = |text: &str| screens.each_ref().map(|screen| screen.contains(text));
    assert_eq!(with(GATE_RULE), [true, false, false, false]);
    assert_eq!(
        with("RULE CHANGE: The head may enter"),
        [false, false, true, false]
    );
    assert_eq!(
        with("RULE CHANGE: Moving onto the tail kills"),
        [false, false, false, true]
    );
    assert_eq!(
        with("RULE CHANGE: The edges wrap"),
        [false, false, false, true]
    );

    let mut pty = sandbox.at_terminal("live pack.txt/2");
    assert!(
        !pty.shows("every plate")
            .whole_frame()
            .text()
            .contains("never shuts")
    );
    pty.press("?").shows("never shuts");
}

#[test]
fn a_change_from_the_level_that_was_just_played_stands_out_too() {
    let levels = [GATE, GATE, &format!("{GATE}tail: vacates\n")];
    let sandbox = Sandbox::with("pack.txt", levels.join("---\n"));
    let mut pty = sandbox.at_terminal("pack.txt/3");
    pty.shows("moves: 0")
        .press("d play 2\n")
        .shows("RULE CHANGE: Moving onto the tail kills");
}

#[test]
fn what_says_nothing_is_left_out() {
    let sandbox = Sandbox::new();
    let no_tail = first_screen(&sandbox, "1x3:food=fixed:par=2:102");
    assert!(
        !no_tail.contains("tail kills") && !no_tail.contains("score"),
        "{no_tail}"
    );
    assert!(first_screen(&sandbox, "1x3:12E").contains("tail kills"));
    assert!(first_screen(&sandbox, "1x4:goal=1:122E").contains("at least 1 of the 2 foods"));

    let mut pty = sandbox.at_terminal("1x3:food=fixed:par=2:102");
    let won = pty
        .shows("moves: 0")
        .press("dd\n")
        .shows("Enter to quit")
        .text();
    let below_name = won.split_once('\n').unwrap().1;
    assert_eq!(below_name.matches("par").count(), 1, "{won}");
    assert!(!won.contains("best"), "{won}");
}

#[test]
fn the_menu_has_a_page_of_keys_and_no_level_twice() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("live");
    let campaign = pty.shows("First Bite").whole_frame().text();
    assert!(
        !campaign.contains("difficulty") && !campaign.contains("watch"),
        "{campaign}"
    );
    pty.press("?")
        .shows("choose by number")
        .press(" ")
        .shows("[Campaign]");
    let others = pty.press("ll").shows("[More puzzles]").whole_frame().text();
    assert!(
        others.contains(" 3  Not the Nearest") && !others.contains("First Bite"),
        "{others}"
    );
    pty.press("l")
        .shows("[Arenas]")
        .shows("difficulty")
        .shows("play or watch");
}
