//! The ways to name a built-in level.

use crate::sandbox::{Ran, SNAKE, Sandbox, snake};

fn with_words(words: &[&str]) -> Ran {
    let sandbox = Sandbox::new();
    Ran::from(
        sandbox
            .program(SNAKE, words.iter().copied())
            .spawn()
            .unwrap(),
    )
}

fn code(name: &str) -> String {
    with_words(&["show", name, "--code"]).exits(0).out
}

#[test]
fn each_number_and_title_in_a_list_opens_its_level() {
    for pack in ["", "campaign", "puzzles", "arenas"] {
        for level in snake(&format!("levels {pack} --json"), "").exits(0).json() {
            let expected = code(level["level"].as_str().unwrap());
            let title = level["title"].as_str().unwrap().to_uppercase();
            for typed in level["number"].as_str().into_iter().chain([&*title]) {
                let name = format!("{pack}/{typed}");
                assert_eq!(code(name.trim_start_matches('/')), expected, "{name}");
            }
        }
    }
}

#[test]
fn the_campaign_takes_both_kinds_of_number() {
    assert_eq!(code("1-3"), code("campaign/3"));
    assert_eq!(code("13"), code("knot"));
    snake("9-9", "")
        .exits(2)
        .reports("campaign has no level `9-9`");
}

#[test]
fn a_file_wins_over_every_other_meaning() {
    let sandbox = Sandbox::with("2-3", "@ $");
    sandbox.write("campaign/3", "$ @");
    sandbox.run("show 2-3 --code").exits(0).prints("1x2:12");
    sandbox
        .run("show campaign/3 --code")
        .exits(0)
        .prints("1x2:21");
}

#[test]
fn a_mistake_gets_the_right_spelling() {
    snake("campaign 26", "").exits(2).reports("`campaign/26`");
    snake("live campaign 2-3", "")
        .exits(2)
        .reports("`campaign/2-3`");
    snake("replay 40", "").exits(2).reports("`campaign/40`");
    snake("replay Master Key", "")
        .exits(2)
        .reports("Master Key");
    Sandbox::with("week.txt", "@ $")
        .run("week/1")
        .exits(2)
        .reports("`week.txt/1`");
}

#[cfg(unix)]
#[test]
fn the_table_of_levels_fits_80_columns_with_results_in_it() {
    let sandbox = Sandbox::new();
    let win = sandbox.run("solve revolving-door").exits(0).out;
    let mut pty = sandbox.at_terminal("revolving-door");
    pty.shows("moves: 0")
        .press(&win)
        .shows("You Win!")
        .press("q\n")
        .exit();
    for pack in ["", "campaign", "puzzles"] {
        let table = sandbox.run(&format!("levels {pack}")).exits(0).out;
        assert!(table.lines().all(|line| line.len() <= 80), "{table}");
    }
    let listed = sandbox.run("levels puzzles --json").json();
    assert_eq!(listed[21]["standing"], "par");
    assert_eq!(listed[21]["best_moves"], listed[21]["par"]);
}
