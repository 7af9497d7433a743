//! A pack in one file, wherever a folder may stand.

use serde_json::json;

use crate::sandbox::Sandbox;

/// The second level is broken.
const WEEK: &str = "\
@ _ $
food: fixed
title: Right
chapter: One
---
1 3
1 0 5
chapter: Two
---
$ _ _ @   
food = fixed # no par yet
";

#[test]
fn a_broken_level_keeps_its_place_and_hides_no_other() {
    let sandbox = Sandbox::with("week.txt", WEEK);
    let listed = sandbox.run("levels week.txt --json").exits(2);
    let listed = listed
        .reports("week.txt:7:5: error: unknown cell `5`")
        .json();
    let last = json!({
        "level": "week.txt/3", "number": "2-2", "title": null, "chapter": "Two",
        "rows": 1, "cols": 4, "par": null, "standing": "unsolved", "best_moves": null,
    });
    assert_eq!((listed.len(), &listed[1]), (2, &last));
    sandbox.run("week.txt/2-1").exits(2).reports("week.txt:7:5");
    sandbox
        .run("show week.txt --code")
        .exits(2)
        .prints("1x3:food=fixed:102\n1x4:food=fixed:2001\n");
    sandbox
        .run("check week.txt")
        .exits(1)
        .prints("week.txt/3: 1x4, eat 1 food: winnable, fewest moves 3\n")
        .prints("3 levels: 2 winnable, 1 invalid; 1 error\n")
        .reports("week.txt:10:1: note: this puzzle has no par");
}

#[test]
fn its_levels_stand_in_its_place_in_a_folder() {
    let sandbox = Sandbox::with("set/b.txt", "@ $\n---\n@ _ $\n");
    sandbox.write("set/a.txt", "$ @");
    sandbox.write("set/c.txt", "$ _ @");
    let listed = sandbox.run("levels set --json").exits(0).json();
    for (level, place) in listed.iter().zip(1..) {
        let code = |name: &str| sandbox.run(&format!("show {name} --code")).exits(0).out;
        assert_eq!(
            code(level["level"].as_str().unwrap()),
            code(&format!("set/{place}"))
        );
    }
    assert_eq!(listed.len(), 4);
    assert!(listed[2]["level"].as_str().unwrap().ends_with("b.txt/2"));
}

#[test]
fn fix_changes_only_the_levels_that_it_is_given() {
    let sandbox = Sandbox::with("week.txt", WEEK.replace('\n', "\r\n"));
    sandbox
        .run("check --fix week.txt/3")
        .exits(0)
        .reports("wrote `par: 3`");
    let fixed = format!("{WEEK}par = 3\n");
    assert_eq!(
        sandbox.read("week.txt").replace("par: 3", "par = 3"),
        fixed.replace('\n', "\r\n")
    );

    sandbox.write("codes.txt", "1x3:food=fixed:102\n1x2:food=fixed:par=7:21");
    sandbox.run("check --fix --strict codes.txt").exits(0);
    assert_eq!(
        sandbox.read("codes.txt"),
        "1x3:food=fixed:par=2:102\n1x2:food=fixed:par=1:21"
    );
}

#[test]
fn two_levels_with_no_line_between_them_are_told_to_add_one() {
    let sandbox = Sandbox::with("two.txt", "@ _ $\n\n$ _ @\n");
    sandbox.run("two.txt").exits(2).reports("add a line `---`");
}

#[test]
fn a_command_for_one_level_says_how_to_name_one() {
    let sandbox = Sandbox::with("week.txt", WEEK);
    sandbox.run("solve week.txt").exits(2).reports("week.txt/1");
    sandbox.run("solve week.txt/right").exits(0).prints("dd");
    sandbox
        .run("solve week.txt/4")
        .exits(2)
        .reports("lists its 3 levels");
}

#[cfg(unix)]
#[test]
fn a_pack_that_is_a_pipe_is_read_once() {
    let checked = Sandbox::new().play(
        "check /dev/stdin",
        "@ $\nfood: fixed\n---\n$ @\nfood: fixed",
    );
    checked.exits(0).prints("2 levels: 2 winnable");
}

#[cfg(unix)]
#[test]
fn it_is_played_in_order_typed_and_on_the_full_screen() {
    let sandbox = Sandbox::with("week.txt", WEEK);
    let mut pty = sandbox.at_terminal("week.txt");
    pty.shows("1-1. Right").shows("Left out").press("dd\n");
    pty.shows("Next level: 2-2. Level 2-2").press("\n");
    pty.shows("Chapter 2: Two, level 2 of 2");
    pty.press("play week.txt/1-1\n").shows("Chapter 1: One");

    let mut pty = sandbox.at_terminal("live week.txt/1");
    pty.shows("Chapter 1: One").press("m").shows("> 1-1  Right");
    pty.press("2-2").shows("> 2-2");
}

#[cfg(unix)]
#[test]
fn a_bot_gets_a_name_that_opens_its_level_and_its_losses_are_valid_file_names() {
    let sandbox = Sandbox::with("week.txt", "@ _ $\nfood: fixed\n---\n$ @\nfood: fixed");
    sandbox.write("bot", "echo $SNAKE_LEVEL >> names; echo w");
    sandbox
        .run("run week.txt 1x2:food=fixed:12 --jobs 1 --save-lost lost -- sh bot")
        .exits(0);
    assert_eq!(
        sandbox.read("names"),
        "week.txt/1\nweek.txt/2\n1x2:food=fixed:12\n"
    );
    for name in ["week-1-1.txt", "week-2-1.txt", "1x2-food=fixed-12-1.txt"] {
        assert!(sandbox.path("lost").join(name).exists(), "{name}");
    }
}
