//! `snake check`.

use serde_json::json;

use crate::sandbox::{Ran, Sandbox, snake};

fn check(level: &str) -> Ran {
    Sandbox::with("f", level).run("check f")
}

#[test]
fn a_sound_level_gets_one_line_and_no_complaint() {
    for (level, line) in [
        (
            "1 3\n1 2 2\nfood: fixed\npar: 2",
            "f: 1x3, eat 2 foods: winnable, fewest moves 2\n",
        ),
        (
            "1 3\n2 1 2\nfood: fixed\ngoal: 1",
            "f: 1x3, eat 1 of 2 foods: winnable, fewest moves 1\n",
        ),
        (
            "4 4\n1000\n0330\n0330\n0000",
            "f: 4x4, fill the board: winnable\n",
        ),
        (
            "3 3\n100\n000\n000\ngoal: 4",
            "f: 3x3, reach a score of 4: winnable\n",
        ),
        (
            "> @ _ E",
            "f: 1x4, reach the exit: winnable, fewest moves 2\n",
        ),
        (
            "@ E $\n_ _ _",
            "f: 2x3, eat 1 food, then reach the exit: winnable, fewest moves 5\n",
        ),
        (
            "E $ @ $ E\ngoal: 1",
            "f: 1x5, eat 1 of 2 foods, then reach an exit: winnable, fewest moves 2\n",
        ),
    ] {
        let ran = check(level).exits(0);
        assert_eq!(ran.out, line);
        assert_eq!(ran.err, "");
    }
}

#[test]
fn each_error_has_its_place() {
    for (level, error, answer) in [
        (
            "1 4\n1 2 3 2\nfood: fixed",
            "f:2:7: error: this food is walled off",
            ": unwinnable",
        ),
        (
            "1 2\n0 1\nfood: fixed",
            "f:2:3: error: this puzzle cannot be won: there is no food",
            ": unwinnable",
        ),
        (
            "1 3\n2 1 2\nfood: fixed",
            "error: this puzzle cannot be won",
            ": unwinnable",
        ),
        (
            "1 3\n1 2 2\nfood: fixed\ngoal: 3",
            "f:4:7: error: the goal of 3 is above 2, the food within reach, so only eating all the food wins",
            ": winnable",
        ),
        (
            "2 2\n10\n00\ngoal: 4",
            "f:4:7: error: the goal of 4 is above 3, the score of a full board, so only filling the board wins",
            "fill the board: winnable",
        ),
        (
            "1 3\n1 0 2\nfood: fixed\npar: 1",
            "f:4:6: error: par 1 is below the proven fewest",
            "fewest moves 2",
        ),
        (
            "1 3\n1 0 2\nmoves: w",
            "f:3:8: error: the game cannot be won after these moves",
            ": lost after 1 move",
        ),
        (
            "@ $ _ X _\n_ _ _ G E\n_ P _ X _",
            "f:2:7: error: this puzzle cannot be won: the snake can never be long enough to open",
            ": unwinnable",
        ),
        (
            "@ $ X E",
            "f:1:7: error: this puzzle cannot be won: the exit is walled off",
            ": unwinnable",
        ),
        (
            "P X @ G E",
            "f:1:1: error: this puzzle cannot be won: a plate is out of",
            ": unwinnable",
        ),
        (
            "@ $ E\ngoal: 2",
            "f:2:7: error: the goal of 2 is above 1, the food within reach, so it can never be reached",
            ": winnable",
        ),
    ] {
        check(level).exits(1).reports(error).prints(answer);
    }
}

#[test]
fn a_warning_fails_only_when_strict() {
    for (level, warning) in [
        (
            "1 3\n1 0 2\nfood: fixed\npar: 3",
            "f:4:6: warning: par 3 can be beaten",
        ),
        (
            "1 5\n1 2 3 0 0\nfood: fixed",
            "f:2:7: warning: 2 empty cells walled off",
        ),
        (
            "3 3\n303\n010\n303",
            "warning: the snake can never fill this level",
        ),
        (
            "3 3\n100\n000\n303\ngoal: 3",
            "f:4:2: warning: this cell is a dead end",
        ),
        (
            "2 4\n1000\n3033\nedges: wrap\ngoal: 3",
            "f:3:2: warning: this cell is a dead end",
        ),
        ("1 2\n1 2\nfod: fixed", "f:3:1: warning: unknown option"),
        ("@ P E", "f:1:3: warning: a plate with no gate"),
        (
            "P _ @ G\nX X E X",
            "f:1:7: warning: this gate can never open",
        ),
        ("E @ X E", "f:1:7: warning: this exit is walled off"),
        ("E @ G X P", "f:1:9: warning: this plate is walled off"),
        (
            "goal 1 par 2\n@ _ $",
            "f:1:1: warning: the rules on this line",
        ),
    ] {
        let sandbox = Sandbox::with("f", level);
        sandbox.run("check f").exits(0).reports(warning);
        sandbox.run("check f --strict").exits(1);
    }
}

#[test]
fn unknown_comes_with_its_reason() {
    check("1 9\n0 0 0 2 1 2 0 0 0\ngoal: 8")
        .prints(": unknown")
        .reports("note: reaching the goal may depend");
}

#[test]
fn an_ignored_line_is_noted_and_is_no_warning() {
    Sandbox::with("f", "My level\n1 2\n1 2")
        .run("check --strict f")
        .exits(0)
        .reports("f:1:1: note: this line is ignored");
}

#[test]
fn a_search_that_runs_out_of_time_is_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "f",
        sandbox
            .run("new 200 200 --food fixed --food-cells 3000 --wall-cells 4000 --seed 1")
            .exits(0)
            .out,
    );
    sandbox
        .run("check f --time-limit 0.000001")
        .exits(0)
        .reports("warning: the search ran out of time")
        .prints(": unknown");
}

#[test]
fn it_goes_on_after_a_bad_file_and_an_unreadable_one_wins_the_exit_code() {
    let sandbox = Sandbox::with("pack/a.txt", "1 2\n1 9");
    sandbox.write("pack/b.csv", "1,2\n1,2");
    sandbox
        .run("check pack")
        .exits(1)
        .reports("a.txt:2:3: error")
        .prints("b.csv: 1x2");
    sandbox
        .run("check missing pack classic")
        .exits(2)
        .reports("`missing`")
        .prints("classic: 6x7");
}

#[test]
fn the_limit_that_was_met_is_the_one_that_is_named() {
    let level = snake("new 40 40 --food fixed --food-cells 800 --seed 1", "").out;
    for command in ["check", "solve"] {
        let ran = snake(&format!("{command} - --time-limit 600"), &level).exits(0);
        assert!(!ran.reports("too much food").err.contains("time"));
    }
}

#[test]
fn a_size_has_no_text_to_point_at() {
    let ran = snake("check 4x4 --goal 50", "")
        .exits(1)
        .prints("fill the board: winnable");
    assert!(ran.err.starts_with("4x4: error: the goal of 50") && ran.err.lines().count() == 1);
}

#[test]
fn json_has_a_line_for_each_level_in_place_of_all_text() {
    let hard =
        "6 8\n00003000\n20220300\n30330303\n00030022\n33003202\n21033030\nfood: fixed\npar: 50";
    let sandbox = Sandbox::with("hard", hard);
    sandbox.write("broken", "1 2\n1 \x1b");
    sandbox.write("lost", "1 3\n2 1 2\nfood: fixed");
    let ran = sandbox.run("check --json hard broken lost 4x4 11").exits(1);
    let lines = ran.json();
    let warning = json!({"severity": "warning", "line": 9, "column": 6, "message": "par 50 can be beaten: there is a win in 45 moves"});
    let figures = json!({"level": "hard", "verdict": "winnable", "fewest": 45, "ways": 2, "grade": "hard", "detours": 2, "seeds": null,
        "status": "playing", "moves": 0, "same_as": null, "idle": null,
        "code": "6x8:food=fixed:00003000-20220300-30330303-00030022-33003202-21033030",
        "findings": [warning]});
    assert_eq!(lines[0], figures);
    assert_eq!(ran.err, "");
    for (line, verdict) in lines[1..].iter().zip(["invalid", "unwinnable", "winnable"]) {
        assert_eq!(line["verdict"], verdict);
        assert!(
            ["fewest", "ways", "grade", "detours"]
                .iter()
                .all(|field| line.get(field) == Some(&json!(null)))
        );
    }
    assert_eq!(lines[1]["findings"][0]["column"], 3);
    assert_eq!(lines[4]["ways"], 141);
    assert_eq!(lines[4]["grade"], "medium");
}

#[test]
fn fix_writes_the_proven_par_in_utf_8_and_changes_no_other_character() {
    let with_par =
        |par| format!("\u{feff}Höhle\r\n1,3\r\n1,0,2\r\nPar = {par} # old\r\nfood: fixed");
    let utf16 = with_par(1)
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for before in [utf16, with_par(1).into_bytes()] {
        let sandbox = Sandbox::with("f", &before);
        sandbox.run("check f --fix --edges wrap");
        assert_eq!(std::fs::read(sandbox.path("f")).unwrap(), before);
        sandbox
            .run("check f --fix --strict")
            .exits(0)
            .reports("wrote `par: 2`");
        assert_eq!(sandbox.read("f"), with_par(2));
        assert!(!sandbox.path("f.bak").exists());
    }
    let sandbox = Sandbox::with("f", "1 3\n1 0 2\nfood: fixed\n");
    sandbox
        .run("check f --fix --length 2")
        .reports("for other rules");
    sandbox.run("check f --fix").exits(0);
    assert_eq!(sandbox.read("f"), "1 3\n1 0 2\nfood: fixed\npar: 2\n");
}

#[test]
fn fix_first_keeps_a_file_that_does_not_decode_and_replaces_no_backup() {
    let level = "@ _ $\nfood: fixed\npar: 1\ntitle: caf";
    let windows_1252 = [level.as_bytes(), b"\xe9"].concat();
    let mut torn_utf16 = vec![0xff, 0xfe];
    torn_utf16.extend(level.encode_utf16().flat_map(u16::to_le_bytes));
    torn_utf16.push(0xe9);
    for before in [windows_1252, torn_utf16] {
        let sandbox = Sandbox::with("f", &before);
        sandbox.write("f.bak", "an older backup");
        sandbox
            .run("check f --fix")
            .exits(0)
            .reports("the original is kept as f.bak.2");
        assert!(sandbox.read("f").ends_with("par: 2\ntitle: caf\u{fffd}"));
        assert_eq!(std::fs::read(sandbox.path("f.bak.2")).unwrap(), before);
        assert_eq!(sandbox.read("f.bak"), "an older backup");
    }
}

#[test]
fn a_line_that_was_read_as_a_title_is_noted() {
    check("Title Fight\n1 2\n1 2")
        .exits(0)
        .reports("f:1:")
        .reports("note: ")
        .reports("Fight");
}

#[test]
fn a_puzzle_without_fixed_food_gets_one_message_that_asks_for_it() {
    for board in [
        "3 3\n303\n012\n303",
        "3 4\n1000\n0300\n0002",
        "2 5\n21002\n33000",
    ] {
        let ran = check(&format!("{board}\npar: 9")).reports("is `food: fixed` missing?");
        assert_eq!(ran.err.lines().count(), 3, "{}", ran.err);
    }
}

#[test]
fn a_fault_of_the_text_is_reported_once_and_in_its_place() {
    for (level, error) in [
        (
            "3 6\n1 0 0 0\n0 0 2 0\n0 0 0 0",
            "f:1:1: error: the header does not fit",
        ),
        (
            "3 6\n1 0 0 0\n0 0 2 0\n0 0 0 0",
            "expected the header `3 4`",
        ),
        ("2 2\n1 0 0\n0 0 2", "expected the header `2 3`"),
        ("< @ E", "f:1:1: error: this arrow"),
        ("> @ <\n_ E _", "error: two arrows point into one cell"),
        ("@ G E", "f:1:3: error: a gate with no plate"),
        ("@ _ E\nfood: respawn", "f:2:7: error: a level with an exit"),
    ] {
        let ran = check(level).exits(1).reports(error);
        assert_eq!(ran.err.matches(": error: ").count(), 1, "{}", ran.err);
    }
}

#[test]
fn text_beside_a_drawn_board_is_blamed_on_its_rows() {
    let ran = check("@ _ _   start here\n_ X _   a wall\n_ _ $   the food")
        .exits(1)
        .reports("f:1:9: error: text beside a row");
    assert!(!ran.err.contains("no header"), "{}", ran.err);
}

#[test]
fn a_printed_puzzle_is_offered_fixed_food_and_no_far_fetched_option() {
    for number in [1, 5, 13, 20] {
        let printed = snake(&number.to_string(), "").out;
        let ran = check(&printed).reports("add `food: fixed`");
        assert!(!ran.err.contains("nearest"), "{}", ran.err);
    }
    let no_food = check("3 3\n303\n010\n303").reports("give it a `goal`");
    assert!(!no_food.err.contains("fixed"));
}

#[test]
fn a_level_that_its_own_moves_win_gets_a_note_unless_it_is_a_saved_game() {
    let level = "@ _ $\nfood: fixed\n";
    check(&format!("{level}moves: dd"))
        .exits(0)
        .reports("f:3:8: note: these moves win");
    assert_eq!(check(&format!("{level}moves: d")).err, "");
    let sandbox = Sandbox::with("f", level);
    sandbox.play("f --save game", "dd").exits(0);
    assert_eq!(sandbox.run("check game").exits(0).err, "");
}

#[test]
fn a_file_that_cannot_be_fixed_still_gets_its_line() {
    let level = "@ _ $\nfood: fixed\n";
    let sandbox = Sandbox::with("f", level);
    let mut permissions = std::fs::metadata(sandbox.path("f")).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(sandbox.path("f"), permissions).unwrap();
    let error = "cannot write the par into f: it is read-only";

    let lines = sandbox
        .run("check --fix --json f 1")
        .exits(2)
        .reports(error)
        .json();
    assert_eq!(lines.len(), 2);
    assert_eq!(lines[0]["fewest"], 2);
    assert_eq!(lines[0]["findings"][0]["severity"], "error");
    assert_eq!(lines[0]["findings"][0]["message"], error);
    let ran = sandbox
        .run("check --fix f")
        .exits(2)
        .prints("fewest moves 2");
    assert_eq!(ran.err, format!("error: {error}\n"));
    assert_eq!(sandbox.read("f"), level);
}

#[test]
fn a_level_that_the_flags_do_not_fit_still_gets_its_line() {
    let lines = snake("check - --json --food respawn", "@ _ E")
        .exits(2)
        .json();
    assert_eq!(lines[0]["verdict"], "invalid");
    assert_eq!(lines[0]["findings"][0]["severity"], "error");
}

#[test]
fn a_folder_of_levels_wins_over_the_built_in_level_of_its_name() {
    Sandbox::with("classic/a.txt", "@ E")
        .run("check classic")
        .exits(0)
        .prints("a.txt: 1x2, reach the exit");
    Sandbox::with("classic/notes.md", "nothing to play")
        .run("check classic")
        .exits(0)
        .prints("classic: 6x7");
}

#[test]
fn an_arena_without_a_seed_or_a_sure_win_is_tried_with_several_seeds() {
    let sandbox = Sandbox::with("f", "_ _ X @\n_ _ _ _\nedges: wrap\ngoal: 6");
    let wins_with = |seed: &u32| {
        let ran = sandbox.run(&format!("check f --json --seed {seed}"));
        assert_eq!(ran.json()[0]["seeds"], json!(null));
        ran.json()[0]["verdict"] == "winnable"
    };
    assert!(wins_with(&0) && !wins_with(&3) && !wins_with(&11));
    let won = (0..20).filter(wins_with).count();
    let ran = sandbox.run("check f").exits(0).prints(&format!(
        ": unknown, the autopilot won with {won} of 20 seeds\n"
    ));
    assert_eq!(ran.err.matches("the autopilot stopped").count(), 1);
    let report = &sandbox.run("check f --json").json()[0];
    assert_eq!(report["verdict"], "unknown");
    assert_eq!(report["seeds"], json!({"tried": 20, "won": won}));

    check("@ _ _ _\ngoal: 1").prints(": winnable, the autopilot won with 20 of 20 seeds\n");
    check("@ _ _ _\ngoal: 1\nseed: 5").prints(": winnable\n");
}

#[test]
fn each_subfolder_with_levels_that_were_not_checked_is_named() {
    let sandbox = Sandbox::with("pack/a.txt", "@ E\npar: 1");
    sandbox.write("pack/more/broken.txt", "1 2\n1 9");
    sandbox.write("pack/art/deep/b.txt", "@ E\npar: 1");
    sandbox.write("pack/art/cover.png", "");
    sandbox.write("pack/.hidden/c.txt", "@ E\npar: 1");
    for (flags, code) in [("", 0), ("--strict", 1), ("--strict --json", 1)] {
        let ran = sandbox
            .run(&format!("check pack {flags}"))
            .exits(code)
            .reports("more has 1 level left unchecked")
            .reports("deep has 1 level left unchecked");
        assert_eq!(ran.err.lines().count(), 2, "{}", ran.err);
    }
    sandbox.write("pack/more/broken.txt", "@ E\npar: 1");
    let ran = sandbox.run("check --strict pack ./pack/more pack/art/deep/b.txt");
    assert_eq!(ran.exits(0).err, "");
    sandbox.run("check pack/art").exits(2).reports("deep has 1");
}

#[cfg(unix)]
#[test]
fn a_link_back_to_the_folder_is_no_unchecked_subfolder() {
    let sandbox = Sandbox::with("pack/a.txt", "@ E\npar: 1");
    std::os::unix::fs::symlink(".", sandbox.path("pack/again")).unwrap();
    assert_eq!(sandbox.run("check --strict pack").exits(0).err, "");
}
