//! Codes on the command line, and `snake show`.

use crate::sandbox::{Sandbox, snake};

const GATE: &str = "3x5:12030-000GE-2P030";
const WON: &str = "3x5:par=9:moves=dsasdwddd:12030-000GE-2P030";

#[test]
fn every_command_takes_a_code() {
    snake(&format!("{GATE} --quiet --must-win"), "dsasdwddd").exits(0);
    snake(&format!("solve {GATE}"), "")
        .exits(0)
        .prints("dsasdwddd");
    snake(&format!("replay {WON}"), "")
        .exits(0)
        .prints("You Win!");
    let checked = snake(&format!("check {WON}"), "").exits(0);
    assert_eq!(checked.prints("won in 9 moves, exactly par").err, "");
}

#[test]
fn a_code_that_is_longer_than_a_file_name_is_still_a_code() {
    let code = snake("show 30x30 --code", "").exits(0).out;
    snake(&format!("{} --quiet", code.trim()), "d")
        .exits(0)
        .prints("moves: 1");
}

#[test]
fn a_damaged_code_is_refused_with_its_place_and_stays_text() {
    let refused = snake("3x5:12030-000\x1bE-2P030", "").exits(2);
    assert!(
        !refused
            .reports("code:1:14: error: unknown cell")
            .err
            .contains('\x1b')
    );
}

#[test]
fn show_prints_a_level_as_a_clean_file_or_a_code() {
    let sandbox = Sandbox::with(
        "a.txt",
        "Mine\r\n@,_,$\r\nTitle = A\x1b[2J\r\nfood fixed\r\n",
    );
    let shown = sandbox.run("show a.txt").exits(0).out;
    assert_eq!(shown, "1 3\n1 0 2\ntitle: A\\u{1b}[2J\nfood: fixed\n");
    let code = sandbox.run("show a.txt --code --edges wrap").exits(0).out;
    assert_eq!(code, "1x3:food=fixed:edges=wrap:102\n");
    assert_eq!(snake("show - --code", code.as_str()).exits(0).out, code);
}

#[test]
fn the_campaign_is_the_same_pack_after_show() {
    let sandbox = Sandbox::new();
    sandbox.write("all.txt", sandbox.run("show campaign").exits(0).out);
    let without_names = |pack: &str| {
        let mut levels = sandbox
            .run(&format!("levels {pack} --json"))
            .exits(0)
            .json();
        for level in &mut levels {
            level["level"].take();
        }
        levels
    };
    assert_eq!(without_names("all.txt"), without_names("campaign"));
    let codes = sandbox.run("show campaign --code").exits(0).out;
    sandbox.write("codes.txt", &codes);
    assert_eq!(sandbox.run("show codes.txt --code").exits(0).out, codes);
}

#[cfg(unix)]
#[test]
fn finishing_a_code_or_a_shown_game_sets_no_best() {
    let sandbox = Sandbox::with("game", "@ _ $\nfood: fixed\nsaved: 1\nmoves: d\n");
    sandbox.write("shown", sandbox.run("show game").exits(0).out);
    let is_best_after = |level| {
        let mut pty = sandbox.at_terminal(level);
        pty.shows("moves: 1").press("d\n").shows("You Win!");
        assert!(pty.press("q\n").exit().success());
        sandbox.path("data/snake/scores.jsonl").exists()
    };
    assert!(!is_best_after("shown"));
    assert!(!is_best_after("1x3:food=fixed:moves=d:102"));
    assert!(is_best_after("game"));
}
