//! What becomes of the saved game that a save replaces.

use super::{SAVED_GAME, moves_in, save_as_person};
use crate::sandbox::Sandbox;

#[test]
fn a_scripts_games_share_one_backup_which_only_a_game_as_long_replaces() {
    let sandbox = Sandbox::with("game", SAVED_GAME);
    sandbox
        .play("6x6 --save game", "w")
        .reports("410 moves, which is kept as game.bak");
    assert_eq!(sandbox.read("game.bak"), SAVED_GAME);
    assert_eq!(sandbox.play("game --save game", "a").exits(0).err, "");
    sandbox
        .play("6x6 --save game", "s")
        .exits(0)
        .reports("holds a longer game");
    assert_eq!(moves_in(&sandbox, "game"), "s");
    assert_eq!(sandbox.read("game.bak"), SAVED_GAME);

    sandbox.write("game.bak", "my notes");
    sandbox
        .play("6x6 --save game", "d")
        .exits(0)
        .reports("not a saved game");
    assert_eq!(sandbox.read("game.bak"), "my notes");

    sandbox.write("game.bak", sandbox.read("game"));
    sandbox.play("6x6 --save game", "a").reports("is kept as");
    sandbox.play("6x6 --save game", "w").reports("is kept as");
    assert_eq!(moves_in(&sandbox, "game.bak"), "a");
    assert_eq!(sandbox.names(), ["game", "game.bak"]);
}

#[cfg(unix)]
#[test]
fn each_typed_game_gets_a_backup_and_the_player_is_told_where() {
    let sandbox = Sandbox::new();
    for (moves, message) in [
        ("wwaass", "moves: 6"),
        ("ddss", "6 moves, which is kept as g.bak\n"),
        ("a", "4 moves, which is kept as g.bak.2\n"),
        ("wwwaaasss", "1 move, which is kept as g.bak.3\n"),
    ] {
        let mut pty = sandbox.at_terminal("9x9 --save g");
        pty.press(&format!("{moves}\nquit\n")).shows(message);
        assert!(pty.exit().success());
    }
    let kept = ["g.bak", "g.bak.2", "g.bak.3", "g"].map(|name| moves_in(&sandbox, name));
    assert_eq!(kept, ["wwaass", "ddss", "a", "wwwaaasss"]);
}

#[cfg(unix)]
#[test]
fn a_scripts_game_that_a_person_played_on_is_a_persons() {
    let sandbox = Sandbox::with("g.bak", SAVED_GAME);
    sandbox.play("9x9 --save g", "w").exits(0);
    let mut pty = sandbox.at_terminal("g --save g");
    assert!(pty.press("a\nquit\n").exit().success());
    sandbox.play("9x9 --save g", "s").reports("as g.bak.2");
    assert_eq!(moves_in(&sandbox, "g.bak.2"), "wa");
}

#[test]
fn no_script_replaces_a_persons_backup() {
    let sandbox = Sandbox::new();
    save_as_person(&sandbox, "g", "w");
    sandbox.play("9x9 --save g", "aaa").reports("as g.bak\n");
    sandbox
        .play("9x9 --save g", "sss")
        .exits(0)
        .reports("it holds a person's game");
    assert_eq!(moves_in(&sandbox, "g.bak"), "w");
}

#[test]
fn a_backup_passes_over_names_in_use_and_is_made_only_once() {
    let sandbox = Sandbox::with("g.bak", "my notes");
    sandbox.write("g.bak.2/notes", "");
    for _ in 0..2 {
        save_as_person(&sandbox, "g", "w");
        sandbox.play("9x9 --save g", "a").reports("as g.bak.3\n");
    }
    assert_eq!(sandbox.read("g.bak"), "my notes");
    assert_eq!(sandbox.names(), ["g", "g.bak", "g.bak.2", "g.bak.3"]);
}

#[test]
fn a_resumed_game_is_backed_up_only_if_the_new_one_does_not_go_on_from_it() {
    for (input, is_backed_up) in [("d", false), ("zzd", false), ("restart ws", true)] {
        let sandbox = Sandbox::new();
        save_as_person(&sandbox, "g", "wwaa");
        sandbox.play("g --save g", input).exits(0);
        assert_eq!(sandbox.path("g.bak").exists(), is_backed_up, "{input}");
    }
}

#[test]
fn a_game_with_the_longest_name_gets_a_backup_too() {
    let stem = "g".repeat(251);
    let shorter_stem = "g".repeat(249);
    for (name, backup) in [
        (format!("{stem}.txt"), format!("{stem}.bak")),
        (format!("{stem}.bak"), format!("{shorter_stem}.bak.2")),
    ] {
        let sandbox = Sandbox::new();
        save_as_person(&sandbox, &name, "w");
        sandbox.play(&format!("9x9 --save {name}"), "a").exits(0);
        assert_eq!(moves_in(&sandbox, &name), "a");
        assert_eq!(moves_in(&sandbox, &backup), "w");
    }
}

#[test]
fn a_bots_lost_game_does_not_replace_a_persons_game_without_a_backup() {
    let sandbox = Sandbox::new();
    save_as_person(&sandbox, "lost/3x3-7.txt", "w");
    let bot = if cfg!(windows) { "cmd /c echo" } else { "echo" };
    sandbox
        .run(&format!("run 3x3 --seeds 7 --save-lost lost -- {bot} dd"))
        .exits(0)
        .reports("3x3-7.txt.bak");
    assert_eq!(moves_in(&sandbox, "lost/3x3-7.txt.bak"), "w");
}
