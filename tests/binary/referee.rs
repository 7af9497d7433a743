//! `snake run` on every platform. The bots are the `snake` binary itself, so no shell is needed.

use serde_json::{Value, json};

use crate::piped_pieces::{COILED, GATED};
use crate::sandbox::{Ran, SNAKE, Sandbox};

/// Two moves to the right win it.
const SHORT: &str = "1 3\n1 0 2\nfood: fixed\npar: 2\n";
/// Two moves to the right fall off its edge.
const CLIFF: &str = "1 3\n2 1 0\nfood: fixed\npar: 1\n";
/// The first move to the right wins it.
const TINY: &str = "1 2\n1 2\nfood: fixed\npar: 1\n";

/// A bot that prints `dd`.
const TWO_RIGHT: &str = "solve short";
/// A bot that prints an error, and exits with code 2.
const CRASHING: &str = "solve no-such-level";
/// A bot that prints nothing until its input ends.
const SILENT: &str = "9x9 --quiet --keep-going";

fn with_levels() -> Sandbox {
    let sandbox = Sandbox::with("short", SHORT);
    sandbox.write("cliff", CLIFF);
    sandbox.write("tiny", TINY);
    sandbox
}

/// `snake run FLAGS -- snake BOT`
fn run(sandbox: &Sandbox, flags: &str, bot: &str) -> Ran {
    let mut arguments = vec!["run"];
    arguments.extend(flags.split_whitespace());
    arguments.extend(["--", SNAKE]);
    arguments.extend(bot.split_whitespace());
    Ran::from(sandbox.program(SNAKE, arguments).spawn().unwrap())
}

/// The cells of the table's row for `name`.
fn row<'a>(ran: &'a Ran, name: &str) -> Vec<&'a str> {
    let line = ran.out.lines().find(|line| line.starts_with(name));
    let cells = line
        .unwrap_or_else(|| panic!("no {name} in {ran:#?}"))
        .split("  ");
    cells
        .map(str::trim)
        .filter(|cell| !cell.is_empty())
        .collect()
}

#[test]
fn a_game_gets_a_line_of_json_or_a_row() {
    let sandbox = with_levels();
    let won = json!({"level": "short", "seed": 1, "end": "won", "cause": null, "score": 1, "length": 2, "moves": 2, "par": 2});
    assert_eq!(
        run(&sandbox, "short --json --must-win", TWO_RIGHT)
            .exits(0)
            .json(),
        [won]
    );
    let ran = run(&sandbox, "cliff --must-win", TWO_RIGHT).exits(1);
    assert_eq!(
        row(&ran, "cliff"),
        ["cliff", "1", "0", "0.0", "- (par 1)", "1 dead"]
    );
    assert!(!ran.out.contains("total"));
}

#[test]
fn the_table_of_several_levels_ends_with_their_total() {
    let sandbox = with_levels();
    let ran = run(&sandbox, "short cliff tiny", TWO_RIGHT).exits(0);
    let total = ["total", "3", "2", "0.7 +/- 0.3", "1.5 (par 1.5)", "1 dead"];
    assert_eq!(row(&ran, "total"), total);
    assert!(ran.out.lines().nth(4).unwrap().starts_with("total"));
    assert_eq!(
        run(&sandbox, "short cliff tiny --json", TWO_RIGHT)
            .json()
            .len(),
        3
    );

    sandbox.write("no-par", "@ $\nfood: fixed");
    assert_eq!(
        row(&run(&sandbox, "short no-par", TWO_RIGHT), "total")[4],
        "1.5"
    );
}

#[test]
fn times_leave_out_the_first_move() {
    let sandbox = with_levels();
    let games = run(&sandbox, "short tiny --times --json", TWO_RIGHT).json();
    for field in ["mean_move_ms", "slowest_move_ms"] {
        assert!(games[0][field].is_f64());
        assert_eq!(games[1].get(field), Some(&Value::Null));
    }
    let ran = run(&sandbox, "short tiny --times", TWO_RIGHT);
    assert_eq!(row(&ran, "level")[5..7], ["mean move", "slowest move"]);
    assert!(row(&ran, "short")[5].ends_with(" ms"));
    assert_eq!(row(&ran, "tiny")[5..], ["-", "-"]);
    assert_eq!(row(&ran, "total")[5..], row(&ran, "short")[5..]);
}

#[test]
fn levels_with_pieces_and_a_drawn_body_are_refereed() {
    let sandbox = with_levels();
    sandbox.write("shut", "> @ G E P\n");
    let game = &run(&sandbox, "shut --json --save-lost lost", TWO_RIGHT).json()[0];
    assert_eq!(game["cause"], "gate");
    sandbox
        .run("replay lost/shut-1.txt")
        .prints("cause: gate, score: 0, length: 2, moves: 1");
    for level in [GATED, COILED] {
        sandbox.write("level", level);
        let games = run(&sandbox, "level --json", "solve level").json();
        assert_eq!(games.len(), 1);
        assert_eq!(games[0]["end"], "won");
    }
}

#[test]
fn an_illegal_word_is_named_with_the_words_that_are_moves() {
    run(&with_levels(), "short", "--version")
        .exits(0)
        .prints("short, seed 1, illegal: line 1, column 1: `snake` is not a move")
        .prints("w, a, s and d, or up, left, down and right");
}

#[test]
fn a_bot_that_never_moves_is_told_the_limit_and_to_flush() {
    let ran = run(&with_levels(), "short --move-time 0.25", SILENT)
        .prints("timeout: no move came in time: the limit for the first is 5.25 s")
        .prints("--move-time and 5 s to start")
        .prints("flush");
    assert!(!ran.out.contains("print("));
}

#[test]
fn standard_error_is_passed_on_only_if_asked_and_in_the_order_of_the_games() {
    let sandbox = with_levels();
    let quiet = run(&sandbox, "9x9 --seeds 1..4", CRASHING).prints("\n  | error: no file");
    assert_eq!(quiet.err, "");
    let shown = run(
        &sandbox,
        "9x9 --seeds 1..4 --jobs 4 --show-stderr",
        CRASHING,
    );
    assert_eq!(shown.err.lines().count(), 4);
    for (seed, line) in (1..).zip(shown.err.lines()) {
        assert!(
            line.starts_with(&format!("9x9, seed {seed}, move 1: error: no file")),
            "{line}"
        );
    }
    assert_eq!(row(&shown, "9x9"), row(&quiet, "9x9"));
}

#[test]
fn a_command_that_cannot_start_gets_its_cause_and_cure() {
    let sandbox = with_levels();
    sandbox.write("bot.py", "print('d')\n");
    sandbox.write("bots/bot.py", "");
    for (command, cure) in [
        (
            "python3 bot.py",
            "leave out the quotes, as in `-- python3 bot.py`",
        ),
        ("bot.py", "name its interpreter"),
        ("./bot.py", "name its interpreter"),
        ("./bots", "it is a folder"),
        ("no-such-bot", "no program of that name is on the PATH"),
        ("./no-such-bot", "`./no-such-bot`: there is no such file"),
        ("./no such bot", "`./no such bot`: there is no such file"),
        ("./bot.py --fast", "leave out the quotes"),
    ] {
        let child = sandbox
            .program(SNAKE, ["run", "short", "--", command])
            .spawn();
        Ran::from(child.unwrap()).exits(2).reports(cure);
    }
}

#[test]
fn a_lost_game_is_saved_and_replays_to_its_fatal_move() {
    let sandbox = with_levels();
    for _ in 0..2 {
        let ran = run(&sandbox, "3x3 3x3 --seeds 7 --save-lost lost", TWO_RIGHT);
        assert!(
            ran.out
                .replace('\\', "/")
                .contains("snake replay lost/3x3-7.txt")
        );
        assert_eq!(ran.err, "");
    }
    assert_eq!(std::fs::read_dir(sandbox.path("lost")).unwrap().count(), 2);
    let replay = sandbox.run("replay lost/3x3.2-7.txt");
    assert_eq!(replay.out, sandbox.play("3x3 --seed 7", "dd").out);
    assert_eq!(replay.err, "");
}

#[test]
fn a_saved_game_says_why_the_referee_ended_it() {
    for (flags, bot, why) in [
        ("", TWO_RIGHT, "exit; the bot's output ended after 2 moves."),
        ("", CRASHING, "exit; the bot"),
        (
            "",
            "--version",
            "illegal; line 1, column 1: `snake` is not a move",
        ),
        (
            "--max-moves 1",
            TWO_RIGHT,
            "max-moves; --max-moves stopped the game",
        ),
        (
            "--hunger 2",
            TWO_RIGHT,
            "hunger; the snake made 2 moves without a meal",
        ),
    ] {
        let sandbox = with_levels();
        run(
            &sandbox,
            &format!("9x9 --seeds 1 --save-lost lost {flags}"),
            bot,
        )
        .exits(0);
        let saved = sandbox.read("lost/9x9-1.txt");
        assert!(saved.contains(&format!("\n# Result: {why}")), "{saved}");
        sandbox.run("lost/9x9-1.txt --strict").exits(0);
    }
}

#[test]
fn the_loss_of_a_game_that_is_now_won_is_said_to_be_from_an_earlier_run() {
    let sandbox = with_levels();
    run(&sandbox, "cliff short --save-lost lost", "solve tiny").exits(0);
    let loss = sandbox.read("lost/cliff-1.txt");
    for flags in ["", "--json"] {
        let ran = run(
            &sandbox,
            &format!("cliff short --save-lost lost {flags}"),
            "solve cliff",
        )
        .exits(0)
        .reports("cliff-1.txt is from an earlier run");
        assert!(!ran.err.contains("short"));
    }
    assert_eq!(sandbox.read("lost/cliff-1.txt"), loss);

    sandbox.write("arena", "@ $ _");
    let flags = "arena --goal 1 --seeds 1..5 --save-lost lost";
    run(&sandbox, flags, CRASHING).exits(0);
    run(&sandbox, flags, TWO_RIGHT).reports("arena-3.txt and 2 more are from an earlier run");
}

#[test]
fn no_game_is_offered_if_its_save_failed_or_all_were_won_in_par() {
    let sandbox = with_levels();
    // With the seed and the extension, the name is too long for a file.
    let name = "c".repeat(252);
    sandbox.write(&name, sandbox.read("cliff"));
    let failed = run(&sandbox, &format!("{name} --save-lost lost"), TWO_RIGHT)
        .exits(2)
        .reports("cannot save");
    let perfect = run(&sandbox, "short tiny --save-lost lost", TWO_RIGHT).exits(0);
    for ran in [failed, perfect] {
        assert!(
            ran.out.starts_with("level") && !ran.out.contains("worst"),
            "{}",
            ran.out
        );
    }

    // The win over par is the worst, though the one in par is longer.
    sandbox.write("long", "@ _ _ _ $\nfood: fixed\npar: 4");
    sandbox.write("round", "_ $ @\nfood: fixed\nedges: wrap\npar: 1");
    run(&sandbox, "long round", "solve long").prints("snake run round --seeds 1 --watch --");
}

#[test]
fn a_folder_named_classic_does_not_stand_in_for_the_default_level() {
    let sandbox = with_levels();
    sandbox.write("classic/notes.md", "");
    for _ in 0..2 {
        let ran = run(&sandbox, "--seeds 1..2", TWO_RIGHT).exits(0);
        assert_eq!(row(&ran, "classic")[..2], ["classic", "2"]);
        ran.prints("snake run --seeds ");
        sandbox.write("classic/a.txt", SHORT);
    }
    run(&sandbox, "classic", TWO_RIGHT).prints("a.txt");
}

#[test]
fn a_bad_snake_keys_is_not_read_without_watch() {
    let sandbox = with_levels();
    let mut command = sandbox.program(
        SNAKE,
        ["run", "short", "--must-win", "--", SNAKE, "solve", "short"],
    );
    let ran = Ran::from(command.env("SNAKE_KEYS", "x").spawn().unwrap()).exits(0);
    assert_eq!(ran.err, "");
}

#[test]
fn watch_needs_a_terminal_and_tick_needs_watch() {
    let sandbox = with_levels();
    run(&sandbox, "short --watch", TWO_RIGHT)
        .exits(2)
        .reports("needs a terminal");
    run(&sandbox, "short --tick 10", TWO_RIGHT)
        .exits(2)
        .reports("--watch");
}
