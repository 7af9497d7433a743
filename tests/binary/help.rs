//! `--help`, for the program and for each command.

use crate::sandbox::{Sandbox, feed, snake};

/// The commands that the program's own help lists.
fn commands() -> Vec<String> {
    let help = snake("--help", "").exits(0).out;
    let (_, list) = help.split_once("Commands:\n").unwrap();
    list.lines()
        .take_while(|line| !line.is_empty())
        .filter(|line| !line.starts_with("   "))
        .map(|line| line.split_whitespace().next().unwrap().to_owned())
        .filter(|name| name != "help")
        .collect()
}

#[test]
fn every_help_fits_80_columns_even_in_a_wider_window() {
    let mut commands = commands();
    assert!(commands.iter().any(|name| name == "run"));
    commands.push(String::new());
    let sandbox = Sandbox::new();
    for name in commands {
        for flag in ["-h", "--help"] {
            let mut command = sandbox.command(&format!("{name} {flag}"));
            command.env("COLUMNS", "200");
            for line in feed(command, "").exits(0).prints("Usage:").out.lines() {
                assert!(line.chars().count() <= 80, "{name} {flag}: {line}");
            }
        }
    }
}

#[test]
fn the_help_leads_a_newcomer_to_the_campaign() {
    let help = snake("--help", "").exits(0).out;
    let (opening, _) = help.split_once("Usage:").unwrap();
    assert!(opening.contains("`snake campaign`"));
}

#[test]
fn no_example_is_broken_over_two_lines() {
    let help = snake("--help", "").exits(0).out;
    let (_, rest) = help.split_once("Examples:\n").unwrap();
    let (examples, _) = rest.split_once("\n\n").unwrap();
    for line in examples.lines() {
        assert!(line.contains("snake "), "{line}");
    }
}
