//! What becomes of the saved game that a save replaces.

use super::{SAVED_GAME, moves_in, save_as_person};
use crate::sandbox::Sandbox;

#[test]
fn scripts_games_share_one_backup() {
    let sandbox = Sandbox::with("g.bak", "my notes");
    sandbox.play("9x9 --save g", "w").exits(0);
    assert_eq!(sandbox.play("g --save g", "a").exits(0).err, "");
    for (moves, replaced) in [("s", "wa"), ("d", "s"), ("a", "d")] {
        sandbox.play("9x9 --save g", moves).reports("as g.bak.2\n");
        assert_eq!(moves_in(&sandbox, "g.bak.2"), replaced);
    }
    assert_eq!(sandbox.read("g.bak"), "my notes");
    assert_eq!(sandbox.names(), ["g", "g.bak", "g.bak.2"]);
}

/// Saves the games of three scripts to `g`, which is enough to push a script's out of its backup.
fn save_scripts_games(sandbox: &Sandbox) {
    for moves in ["sssaaa", "dddsss", "aaasss"] {
        sandbox.play("8x8 --save g", moves).exits(0);
    }
}

#[test]
fn a_game_of_an_earlier_release_counts_as_a_persons() {
    for comment in [
        "",
        "# A person played it too.\n",
        "# Result: exit; the bot's output ended.\n",
    ] {
        let text = format!("{SAVED_GAME}{comment}");
        let sandbox = Sandbox::with("g", &text);
        save_scripts_games(&sandbox);
        assert_eq!(sandbox.read("g.bak"), text);
    }
}

#[cfg(unix)]
#[test]
fn a_typed_game_stays_a_persons_when_a_script_plays_on() {
    for flags in ["", "--quiet", "--json"] {
        for (level, moves) in [("g", "a"), ("9x9 --seed 1", "wwa")] {
            let sandbox = Sandbox::new();
            let mut pty = sandbox.at_terminal(&format!("9x9 --seed 1 --save g {flags}"));
            assert!(pty.press("ww\nquit\n").exit().success());
            let played_on = sandbox.play(&format!("{level} --save g"), moves);
            assert_eq!(played_on.exits(0).err, "");
            save_scripts_games(&sandbox);
            assert_eq!(moves_in(&sandbox, "g.bak"), "wwa", "{flags} {level}");
        }
    }
}

#[test]
fn a_persons_game_stays_one_under_another_name() {
    let sandbox = Sandbox::new();
    save_as_person(&sandbox, "typed", "w");
    sandbox.play("typed --save g", "a").exits(0);
    save_scripts_games(&sandbox);
    assert_eq!(moves_in(&sandbox, "g.bak"), "wa");
}

#[test]
fn a_scripts_game_that_a_person_wrote_in_is_a_persons() {
    let sandbox = Sandbox::new();
    sandbox.play("9x9 --save g", "w").exits(0);
    let text = sandbox.read("g") + "# Try left next.\n";
    sandbox.write("g", &text);
    save_scripts_games(&sandbox);
    assert_eq!(sandbox.read("g.bak"), text);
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
        .reports("as g.bak.2\n");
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
fn a_game_is_backed_up_unless_the_new_one_begins_with_all_its_moves_but_a_fatal_one() {
    for (moves, input, is_backed_up) in [
        ("wwaassddww", "", false),
        ("wwaassddww", "d", false),
        ("wwaassddww", "zz wwd", false),
        ("wwaassddww", "z", true),
        ("wwaassddww", "zd", true),
        ("wwaassddww", "zzzzz d", true),
        ("wwaassddww", "restart ws", true),
        // The fifth move hits the edge.
        ("wwwww", "zd", false),
        ("wwwww", "zzd", true),
    ] {
        let sandbox = Sandbox::new();
        save_as_person(&sandbox, "g", moves);
        let earlier = sandbox.read("g");
        sandbox.play("g --save g --keep-going", input).exits(0);
        assert_eq!(sandbox.path("g.bak").exists(), is_backed_up, "{input}");
        if is_backed_up {
            assert_eq!(sandbox.read("g.bak"), earlier);
        }
    }
}

#[test]
fn the_same_moves_on_another_board_or_with_other_rules_or_another_seed_are_another_game() {
    for (level, is_backed_up) in [
        ("9x9", false),
        ("9x8", true),
        ("9x9 --edges wrap", true),
        ("9x9 --seed 5", true),
    ] {
        let sandbox = Sandbox::new();
        save_as_person(&sandbox, "g", "w");
        sandbox.play(&format!("{level} --save g"), "wa").exits(0);
        assert_eq!(sandbox.path("g.bak").exists(), is_backed_up, "{level}");
    }
}

#[cfg(unix)]
#[test]
fn moves_that_are_undone_at_a_terminal_stay_in_the_backup() {
    let sandbox = Sandbox::new();
    save_as_person(&sandbox, "g", "wwaassddww");
    let mut pty = sandbox.at_terminal("g --save g");
    assert!(pty.press("zzzzz d\nquit\n").exit().success());
    assert_eq!(moves_in(&sandbox, "g"), "wwaasd");
    assert_eq!(moves_in(&sandbox, "g.bak"), "wwaassddww");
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
fn a_bots_lost_game_replaces_no_file_and_the_table_names_its_own() {
    let sandbox = Sandbox::new();
    save_as_person(&sandbox, "lost/3x3-7.txt", "w");
    let bot = if cfg!(windows) { "cmd /c echo" } else { "echo" };
    for (moves, name) in [
        ("dd", "3x3-7.2.txt"),
        ("aa", "3x3-7.3.txt"),
        ("dd", "3x3-7.2.txt"),
    ] {
        sandbox
            .run(&format!(
                "run 3x3 --seeds 7 --save-lost lost -- {bot} {moves}"
            ))
            .exits(0)
            .prints(name);
    }
    let kept = ["3x3-7.txt", "3x3-7.2.txt", "3x3-7.3.txt"]
        .map(|name| moves_in(&sandbox, &format!("lost/{name}")));
    assert_eq!(kept, ["w", "dd", "aa"]);
    assert!(!sandbox.path("lost/3x3-7.4.txt").exists());
}
