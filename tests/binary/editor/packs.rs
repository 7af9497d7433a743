//! Editing the levels of a pack.

use super::{CTRL_C, CTRL_S, RIGHT, paste};
use crate::sandbox::Sandbox;

const PACK: &str = "@ _ $ \ntitle: One\n---\n1 2\n1 9\n---\n$ _ _ @\n# three\n";

#[test]
fn a_save_changes_one_level_and_leaves_the_rest() {
    let sandbox = Sandbox::with("pack.txt", PACK);
    let mut pty = sandbox.at_terminal("edit pack.txt/3");
    pty.shows("pack.txt/3 of 3")
        .press(RIGHT)
        .press("2")
        .press(CTRL_S);
    assert!(pty.press("q").exit().success());
    assert_eq!(sandbox.read("pack.txt"), PACK.replace("$ _ _ @", "$ $ _ @"));
    sandbox
        .run("edit pack.txt/2")
        .exits(2)
        .reports("pack.txt:5:3");
    sandbox
        .run("edit pack.txt/4")
        .exits(2)
        .reports("has no level `4`");
}

#[test]
fn keys_go_from_level_to_level_and_ask_about_unsaved_work() {
    let sandbox = Sandbox::with("pack.txt", PACK);
    let mut pty = sandbox.at_terminal("edit pack.txt");
    pty.shows("/1 of 3").press("[").shows("no level before");
    pty.press("]").shows("/3 of 3").shows("Skipped 1 level");
    pty.press(RIGHT).press("2[").shows("Save this level first?");
    pty.press("n").shows("/1 of 3");
    assert_eq!(sandbox.read("pack.txt"), PACK);
    pty.press(RIGHT).press("2]y").shows("/3 of 3");
    assert_eq!(sandbox.read("pack.txt"), PACK.replace("@ _ $ ", "@ $ $ "));
}

#[test]
fn a_new_level_is_added_once_at_the_end_and_may_be_pasted_as_a_code() {
    let sandbox = Sandbox::with("one.txt", "@ $");
    let mut pty = sandbox.at_terminal("edit one.txt");
    pty.shows("Ctrl-S").press("+").shows("one.txt/2 of 2");
    pty.press(&paste("1x3:goal=1:201"))
        .press(CTRL_S)
        .press(CTRL_S);
    assert!(pty.press("q").exit().success());
    assert_eq!(sandbox.read("one.txt"), "@ $\n---\n1 3\n2 0 1\ngoal: 1\n");
}

#[test]
fn a_folder_is_a_pack_too() {
    let sandbox = Sandbox::with("set/01-a.txt", "@ $");
    sandbox.write("set/02-b.txt", "@ $\n---\n$ @");
    let mut pty = sandbox.at_terminal("edit set");
    pty.shows("01-a.txt").press("]]").shows("02-b.txt/2 of 2");
    pty.press("+")
        .shows("03.txt (new)")
        .press(CTRL_S)
        .press("[");
    pty.shows("02-b.txt/2 of 2").press("[[").shows("01-a.txt");
    assert!(sandbox.read("set/03.txt").starts_with("1 2\n"));
}

#[test]
fn a_code_is_copied_to_a_file_of_its_own() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("edit 1x3:goal=1:moves=a:201");
    assert!(
        pty.shows("a copy of")
            .press(CTRL_S)
            .press(CTRL_C)
            .exit()
            .success()
    );
    assert_eq!(sandbox.read("level.txt"), "1 3\n2 0 1\ngoal: 1\n");
}

#[test]
fn a_save_loses_nothing_that_another_program_wrote_into_the_pack() {
    let sandbox = Sandbox::with("pack.txt", PACK);
    let mut pty = sandbox.at_terminal("edit pack.txt/3");
    pty.shows("/3 of 3").press(RIGHT).press("2");
    let elsewhere = PACK.replace("One", "First") + "---\n@ E\n";
    sandbox.write("pack.txt", &elsewhere);
    pty.press(CTRL_S).shows("/3 of 4");
    assert_eq!(
        sandbox.read("pack.txt"),
        elsewhere.replace("$ _ _ @", "$ $ _ @")
    );

    sandbox.write("pack.txt", PACK);
    pty.press(CTRL_S)
        .shows("changed on disk")
        .press("y")
        .shows("pack.txt.bak");
    assert_eq!(sandbox.read("pack.txt.bak"), PACK);
}
