//! Completions, in the shells themselves.

use std::path::Path;

use crate::pty::Pty;
use crate::sandbox::{SNAKE, Sandbox, is_installed};

fn completes(shell: &[&str], setup: &str) {
    if !is_installed(shell[0]) {
        return;
    }
    let sandbox = Sandbox::with("my-level.txt", "");
    sandbox.write("meadow-2.txt", "");
    let mut pty = Pty::start(shell, &sandbox.path(""), (100, 30));
    let folder = Path::new(SNAKE).parent().unwrap().display();
    pty.press(&format!(
        "unset HISTFILE; PATH='{folder}':$PATH; {setup}; echo $((6 * 7))th\n"
    ));
    pty.shows("42th");
    for (typed, completed) in [
        ("sol", "snake solve"),
        ("13-k", "snake 13-knot"),
        ("levels camp", "snake levels campaign"),
        ("my-l", "snake my-level.txt"),
        ("solve --time", "snake solve --time-limit"),
        ("live cour", "snake live courtyard"),
        ("check classic my-l", "snake check classic my-level.txt"),
        ("check --tail v", "snake check --tail vacates"),
        ("classic --must", "snake classic --must-win"),
        ("solve meadow\t", "meadow-2.txt"),
    ] {
        pty.press(&format!("\x15snake {typed}\t")).shows(completed);
    }
}

#[test]
fn bash_completes_commands_flags_levels_and_files() {
    completes(
        &["bash", "--norc", "-i"],
        "source <(snake completions bash)",
    );
}

#[test]
fn zsh_completes_commands_flags_levels_and_files() {
    let setup = "bindkey -e; autoload compinit; compinit -u -D; source <(snake completions zsh)";
    completes(&["zsh", "-f", "-i"], setup);
}
