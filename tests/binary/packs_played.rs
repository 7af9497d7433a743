//! Playing through a pack at a terminal.

use crate::sandbox::Sandbox;

fn with_pack() -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, row, title) in [
        ("a", "1 0 2", "First"),
        ("b", "2 0 1", "Second"),
        ("c", "0 1 2", "Third"),
    ] {
        let par = if name == "c" { 1 } else { 2 };
        let level = format!("1 3\n{row}\nfood: fixed\npar: {par}\ntitle: {title}");
        sandbox.write(&format!("pack/{name}.txt"), level);
    }
    sandbox
}

#[test]
fn a_pack_leads_from_level_to_level_remembers_and_ends() {
    let sandbox = with_pack();
    let mut pty = sandbox.at_terminal("pack");
    pty.shows("1. First   (0 of 3 solved)")
        .press("dd\n")
        .shows("Next level: 2. Second");
    pty.press("\n")
        .shows("2. Second   (1 of 3 solved, 1 in par)")
        .press("next\n")
        .shows("Third");
    pty.press("hint d\n")
        .shows("Solved with help!")
        .press("levels\n")
        .shows("Enter goes back");
    let list = "   1  First   * solved in par\n   2  Second\n>  3  Third   ~ solved with help\n";
    assert!(pty.text().contains(list), "{}", pty.text());
    for (name, heading) in [("1", "1. First"), ("C", "3. Third"), ("b.txt", "2. Second")] {
        pty.press(&format!("play {name}\n")).shows(heading);
    }
    assert!(
        pty.press("play 4\n")
            .shows("No level here")
            .press("q\n")
            .exit()
            .success()
    );

    let mut pty = sandbox.at_terminal("pack");
    pty.shows("2. Second").press("adaa\n");
    pty.shows("The pack is complete: 3 levels solved! In all, 7 moves, 2 over par 5.");
    assert!(pty.press("q\n").exit().success());

    sandbox
        .at_terminal("levels pack")
        .shows("Second  + solved ")
        .shows("\n3 of 3 solved, 1 in par");
    assert_eq!(
        sandbox
            .run("levels pack")
            .prints("+ solved ")
            .out
            .lines()
            .count(),
        3
    );
    sandbox
        .at_terminal("live pack")
        .shows("3 of 3 solved")
        .shows("~ solved with help");
    sandbox.play("pack", "dd").prints("par: 2, next: b.txt");
}

#[test]
fn a_built_in_level_belongs_to_the_built_in_pack_and_a_file_to_none() {
    let sandbox = with_pack();
    let mut pty = sandbox.at_terminal("1");
    pty.press(&sandbox.run("solve 1").out)
        .shows("Type next")
        .press("n\n")
        .shows("No Way Back   (1 of ");
    pty.press("play knot\n")
        .shows("13. The Knot")
        .press("levels\n")
        .shows("Enter shows more");
    pty.press("\n")
        .until("the next page", |pty| !pty.text().contains("First Bite"));
    sandbox.at_terminal("puzzles").shows("2. No Way Back");
    sandbox
        .at_terminal("live")
        .shows("[Campaign]")
        .shows("> 1-2 ");
    sandbox
        .at_terminal("pack/a.txt")
        .press("next\n")
        .shows("in no pack");
}

#[test]
fn a_pack_names_the_broken_and_the_huge_files_that_it_left_out() {
    let sandbox = with_pack();
    sandbox.write("pack/0-broken.txt", "1 2\n1 7");
    let huge = std::fs::File::create(sandbox.path("pack/huge.txt")).unwrap();
    huge.set_len(120 << 20).unwrap();
    for command in ["pack", "live pack"] {
        let mut pty = sandbox.at_terminal(command);
        pty.shows("First")
            .shows("too large: 0-broken.txt, huge.txt.");
        assert!(!pty.text().contains("Open board"));
    }
    sandbox.run("pack").exits(0).reports("warning: Left out");
    sandbox
        .run("pack --strict")
        .exits(2)
        .reports("error: Left out");
}

#[test]
fn a_menu_of_ten_thousand_levels_goes_to_its_end() {
    let sandbox = Sandbox::new();
    for number in 0..10_000 {
        sandbox.write(&format!("pack/{number:04}.txt"), "1 2\n1 2\nfood: fixed");
    }
    let mut pty = sandbox.at_terminal("live pack");
    pty.shows(">     1  Level 0000")
        .press(&"j".repeat(500))
        .shows(">   501  Level 0500")
        .press("\x1b[F")
        .shows("> 10000  Level 9999");
}

#[test]
fn play_takes_the_number_in_the_list_a_title_or_a_name() {
    let sandbox = Sandbox::new();
    for (name, title) in [
        ("level1.txt", "title: The Long Way Round"),
        ("level2.txt", "title: The Short Way"),
        ("level10.txt", "title: Épée"),
        ("05-digits.txt", ""),
    ] {
        let level = format!("1 2\n1 2\nfood: fixed\n{title}");
        sandbox.write(&format!("pack/{name}"), level);
    }
    let mut pty = sandbox.at_terminal("pack");
    pty.shows("1. digits ");
    for (typed, heading) in [
        ("3", "3. The Short Way"),
        ("the long way round", "2. The Long Way Round"),
        ("éPÉe", "4. Épée"),
        ("short", "3. The Short Way"),
        ("level10", "4. Épée"),
        ("digits", "1. digits"),
    ] {
        pty.press(&format!("play {typed}\n")).shows(heading);
    }
    pty.press("play way\n")
        .shows("No level here is called `way`");
    let list = pty.press("levels\n").shows("Enter goes back").text();
    assert!(!list.contains(".txt"), "{list}");
}

#[test]
fn a_chapter_is_shown_and_its_end_is_marked() {
    let sandbox = with_pack();
    for (name, chapter) in [("a", "Fields"), ("c", "Caves")] {
        let path = format!("pack/{name}.txt");
        let level = format!("{}\nchapter: {chapter}", sandbox.read(&path));
        sandbox.write(&path, level);
    }
    let mut pty = sandbox.at_terminal("pack");
    pty.shows("Chapter 1: Fields, level 1 of 2\n1-1. First");
    let first_win = pty.press("dd\n").shows("Enter to go on").text();
    assert!(!first_win.contains("complete"), "{first_win}");
    pty.press("\naa\n")
        .shows("Chapter 1: Fields, level 2 of 2")
        .shows("The chapter \"Fields\" is complete: 2 levels solved!");
    pty.press("\n").shows("Chapter 2: Caves, level 1 of 1");
    pty.press("levels\n")
        .shows("Chapter 1: Fields (2 of 2 solved, 2 in par)\n  1-1  First")
        .shows("Chapter 2: Caves (0 of 1 solved)\n> 2-1  Third");
    sandbox
        .at_terminal("levels pack")
        .shows("Chapter 2: Caves (0 of 1 solved)\n2-1  c.txt");
}

#[test]
fn a_narrow_list_of_a_pack_keeps_the_titles() {
    let name = format!("pack/{}.txt", "long-".repeat(14));
    let sandbox = Sandbox::with(&name, "1 2\n1 2\nfood: fixed\ntitle: Snack");
    sandbox
        .at_terminal("levels pack")
        .shows(" 1  Snack  1x2  puzzle\n");
}

#[test]
fn the_total_says_which_levels_it_counts() {
    let sandbox = with_pack();
    sandbox.write("pack/d.txt", "1 4\n1 0 2 0\ngoal: 1");
    sandbox
        .at_terminal("pack")
        .press("dd\n\naa\n\nd\n\ndd\n")
        .shows("4 levels solved! The 3 with a par took 5 moves, exactly\npar.");

    let sandbox = Sandbox::with("pack/a.txt", "1 2\n1 2\nfood: fixed\npar: 1");
    sandbox.write("pack/b.txt", "1 2\n2 1\nfood: fixed");
    sandbox
        .at_terminal("pack")
        .press("d\n\na\n")
        .shows("2 levels solved! The one with a par took 1 move");
}

#[test]
fn a_puzzle_solved_by_its_number_is_solved_in_the_campaign() {
    let sandbox = Sandbox::new();
    sandbox
        .at_terminal("1")
        .press(&sandbox.run("solve 1").out)
        .shows("You Win!");
    sandbox
        .at_terminal("campaign")
        .shows("Chapter 1: ")
        .shows("\n1-2. No Way Back   (1 of ");
}

#[test]
fn a_level_is_read_when_it_is_played() {
    let sandbox = with_pack();
    let mut pty = sandbox.at_terminal("pack");
    pty.shows("1. First");
    sandbox.write("pack/b.txt", "1 2\n1 7");
    pty.press("next\n")
        .shows("That level's file is gone or broken")
        .shows("1. First");
    sandbox.write("pack/b.txt", "1 4\n2 0 0 1\nfood: fixed");
    pty.press("next\n").shows("$ _ _ @\n");
}
