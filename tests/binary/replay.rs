//! `snake replay`: on the full screen, into a pipe, and as JSON.

use crate::sandbox::Sandbox;

#[test]
fn the_json_is_what_the_game_itself_prints() {
    let sandbox = Sandbox::with("gated", "@ $ _ X _\n_ _ _ G E\n$ P _ X _");
    for (level, moves) in [
        ("classic --seed 5", "wwwaaassd"),
        ("3x3 --seed 1 --tail vacates", "wassddwwaassddwwaaa"),
        ("gated", "dsasdwddd"),
        ("gated", "sddd"),
    ] {
        let played = sandbox.play(&format!("{level} --json --save game"), moves);
        let replayed = sandbox.run("replay game --json").exits(0);
        assert!(played.json().len() > 4, "{level}");
        assert_eq!(replayed.out, played.out);
        assert_eq!(replayed.err, "");
    }
}

#[test]
fn a_level_with_no_moves_and_no_win_says_so() {
    let sandbox = Sandbox::new();
    sandbox.run("replay classic").exits(2).reports("--save");
    sandbox.run("replay knot").exits(2).reports("not yet won");
}

#[test]
fn a_replay_into_a_pipe_does_not_read_the_keys_in_the_environment() {
    let sandbox = Sandbox::new();
    sandbox.play("classic --save game", "ww");
    let mut replay = sandbox.command("replay game");
    let output = replay.env("SNAKE_KEYS", "aab").output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[cfg(unix)]
mod at_a_terminal {
    use super::*;

    #[test]
    fn a_replay_pauses_and_steps_both_ways() {
        let sandbox = Sandbox::new();
        sandbox.play("classic --food fixed --save game", "wwwaaa");
        let mut pty = sandbox.at_terminal("replay game --tick 10");
        pty.shows("You Win!")
            .shows("Moves   6 of 6")
            .press("\x1b[D\x1b[D")
            .shows("Moves   4 of 6")
            .shows("Paused");
        pty.press("\x1b[C")
            .shows("Moves   5 of 6")
            .press("+")
            .shows("Speed   125/s")
            .press(" ")
            .shows("You Win!");
        pty.press("\x1b[H")
            .shows("Moves   0 of 6")
            .press("\x1b[F")
            .shows("Moves   6 of 6");
        assert!(pty.press("q").exit().success());
        assert!(!sandbox.path("data").exists());
    }

    #[test]
    fn a_replay_shows_the_fatal_move() {
        let sandbox = Sandbox::new();
        sandbox.play("1x3 --food fixed --save game", "dd");
        sandbox
            .at_terminal("replay game")
            .shows_cells(&["_ _ x>"])
            .shows("The fatal move was right (d).");
    }

    #[test]
    fn a_puzzle_replays_the_best_win_on_it() {
        let sandbox = Sandbox::with("level", "2 3\n1 0 2\n0 0 0\nfood: fixed\npar: 2");
        for (moves, best) in [("sddw", "sddw"), ("dd", "dd"), ("dsdw", "dd")] {
            let mut pty = sandbox.at_terminal("live level");
            pty.shows("Moves").press(moves).shows("You Win!");
            assert!(pty.press("q").exit().success());
            let replayed = sandbox.run("replay level --json").exits(0);
            assert_eq!(replayed.out, sandbox.play("level --json", best).out);
        }
        sandbox
            .at_terminal("replay level --tick 1")
            .shows("Your best win")
            .shows("Moves   2 of 2")
            .shows("You Win!");
        sandbox
            .run("replay level --edges wrap")
            .exits(2)
            .reports("not yet won");
    }

    #[test]
    fn the_replay_of_a_bots_crash_says_why_the_game_ended() {
        for (moves, shown) in [("", "Moves   0 of 0"), ("w a", "Moves   2 of 2")] {
            let sandbox = Sandbox::with("bot", format!("echo {moves}; exit 3"));
            sandbox.run("run 9x9 --seeds 1 --save-lost lost -- sh bot");
            let why = "the bot ended";
            sandbox.run("replay lost/9x9-1.txt").exits(0).reports(why);
            let replayed = sandbox.run("replay lost/9x9-1.txt --json").reports(why);
            assert_eq!(replayed.json().len(), 1 + moves.split_whitespace().count());
            sandbox
                .at_terminal("replay lost/9x9-1.txt --tick 1")
                .shows(shown)
                .shows(why);
        }
    }
}
