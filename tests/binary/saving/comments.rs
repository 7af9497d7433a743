//! What a person writes in a saved game, and the comments that a save writes itself.

use std::fs;

use super::{SAVED_GAME, moves_in, save_as_person};
use crate::sandbox::Sandbox;

#[test]
fn comments_stay_where_they_are_when_the_game_goes_on() {
    for (arguments, input, name) in [
        ("g --save g", "a", "g"),
        ("g --save other", "a", "other"),
        ("g --save g", "z wa", "g"),
        ("9x9 --save g", "wa", "g"),
    ] {
        let sandbox = Sandbox::new();
        save_as_person(&sandbox, "g", "w");
        let game = sandbox.read("g").replace("seed: 0", "seed: 0 # lucky");
        let text = format!("# For Ann.\n{game}# Go left next.\n");
        sandbox.write("g", &text);
        assert_eq!(sandbox.play(arguments, input).exits(0).err, "");
        let expected = text.replace("moves: w", "moves: wa")
            + "# A script, a hint or the autopilot helped in this game.\n";
        assert_eq!(sandbox.read(name), expected, "{arguments}");
    }
}

#[test]
fn a_comment_stays_when_moves_are_taken_back() {
    let sandbox = Sandbox::new();
    save_as_person(&sandbox, "g", "ww");
    let text = sandbox.read("g").replace("moves: ww", "moves: ww # so far");
    sandbox.write("g", text.replace('\n', "\r\n").trim_end());
    sandbox.play("g --save g", "za").reports("kept as g.bak");
    assert_eq!(moves_in(&sandbox, "g"), "wa");
    let saved = sandbox.read("g");
    assert!(saved.contains("# so far\r\n"), "{saved}");
    assert_eq!(saved.matches('\n').count(), saved.matches("\r\n").count());
}

#[test]
fn what_the_new_file_cannot_hold_is_in_the_backup() {
    for (addition, level, input) in [
        (&b"# caf\xe9\n"[..], "g", "a"),
        (b"note: my own\n", "9x9", "wa"),
    ] {
        let sandbox = Sandbox::new();
        save_as_person(&sandbox, "g", "w");
        let bytes = [sandbox.read("g").as_bytes(), addition].concat();
        sandbox.write("g", &bytes);
        sandbox.play(&format!("{level} --save g"), input).exits(0);
        assert_eq!(fs::read(sandbox.path("g.bak")).unwrap(), bytes);
    }
}

#[test]
fn the_comments_of_a_save_do_not_pile_up() {
    let text = format!("{SAVED_GAME}# A person played it too.\n# Mine.\n");
    let sandbox = Sandbox::with("g", text);
    for _ in 0..2 {
        sandbox.play("g --save g", "w").exits(0);
    }
    let saved = sandbox.read("g");
    let comments: Vec<_> = saved.lines().filter(|line| line.starts_with('#')).collect();
    assert_eq!(
        comments,
        [
            "# Mine.",
            "# A script, a hint or the autopilot helped in this game."
        ]
    );
}

#[test]
fn the_end_of_a_bots_game_stays_until_the_game_goes_on() {
    let result = "# Result: exit; the bot's output ended.\n";
    let sandbox = Sandbox::with("g", format!("{SAVED_GAME}{result}"));
    sandbox.run("g --save g").exits(0);
    assert!(sandbox.read("g").ends_with(result));
    sandbox.play("g --save g", "w").exits(0);
    assert!(!sandbox.read("g").contains("Result"));
}
