//! The commands that the README and `docs/` show do what they show.
//!
//! In a `console` block each `$` line is run and the lines below it are its output, where `...`
//! stands for any text. A `snake` line in an `sh` block is started at a terminal.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::pty::Pty;
use crate::sandbox::{SNAKE, Sandbox};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(format!("{ROOT}/docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    docs.chain([format!("{ROOT}/README.md").into()])
        .filter(|path| path.extension().unwrap() == "md")
        .collect()
}

/// The language and the text of each fenced block.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("\n```")
        .skip(1)
        .step_by(2)
        .map(|block| block.split_once('\n').unwrap())
}

/// `script` with `snake` on the path, and its two output streams in one.
fn in_shell(script: &str) -> String {
    format!(
        "PATH='{}':$PATH; exec 2>&1\n{script}",
        Path::new(SNAKE).parent().unwrap().display()
    )
}

fn fits(output: &str, shown: &str) -> bool {
    match shown.split_once("...") {
        None => output == shown,
        Some((start, rest)) => output.strip_prefix(start).is_some_and(|output| {
            (0..=output.len())
                .filter_map(|skipped| output.get(skipped..))
                .any(|output| fits(output, rest))
        }),
    }
}

/// A command and its output. A here-document runs to its `EOF`.
fn split_example(example: &str) -> (&str, &str) {
    let first_line = example.lines().next().unwrap();
    let end = if first_line.contains("<<") {
        example.find("\nEOF").unwrap() + 4
    } else {
        first_line.len()
    };
    example.split_at(end)
}

#[test]
fn each_example_prints_what_the_docs_show() {
    let has_python = Command::new("python3")
        .arg("--version")
        .output()
        .is_ok_and(|ran| ran.status.success());
    let mut examples = 0;
    for path in pages() {
        let (page, sandbox) = (fs::read_to_string(&path).unwrap(), Sandbox::new());
        for (language, block) in blocks(&page) {
            if language == "python" {
                sandbox.write("bot.py", block);
            }
            let block = format!("\n{block}");
            for (command, shown) in block
                .split("\n$ ")
                .skip(1)
                .filter(|_| language == "console")
                .map(split_example)
            {
                if command.starts_with("cargo ") || (page.contains("```python") && !has_python) {
                    continue;
                }
                let mut shell = Command::new("sh");
                shell
                    .args(["-c", &in_shell(command)])
                    .current_dir(sandbox.path(""))
                    .env("XDG_DATA_HOME", sandbox.path("data"));
                let output = String::from_utf8(shell.output().unwrap().stdout).unwrap();
                assert!(
                    fits(output.trim(), shown.trim()),
                    "{}: `{command}` printed:\n{output}",
                    path.display()
                );
                examples += 1;
            }
        }
    }
    assert!(examples >= 20, "only {examples} examples were found");
}

#[test]
fn each_interactive_command_starts_and_quits() {
    let mut commands = 0;
    for page in pages().iter().map(|path| fs::read_to_string(path).unwrap()) {
        let sandbox = Sandbox::new();
        let lines = blocks(&page)
            .filter(|(language, _)| *language == "sh")
            .flat_map(|(_, block)| block.lines());
        for command in lines.filter(|line| line.starts_with("snake ")) {
            let mut pty = Pty::start(
                &["sh", "-c", &in_shell(command)],
                &sandbox.path(""),
                (80, 24),
            );
            if !command.contains(['|', '>']) {
                pty.until("the first screen", |pty| !pty.text().trim().is_empty())
                    .press("w\nq\n");
            }
            assert!(pty.exit().success(), "`{command}` failed:\n{}", pty.text());
            commands += 1;
        }
    }
    assert!(commands >= 5, "only {commands} commands were found");
}

#[test]
fn each_link_leads_to_a_file() {
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        for target in page
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
        {
            assert!(
                target.starts_with("https:") || path.with_file_name("").join(target).exists(),
                "{}: {target}",
                path.display()
            );
        }
    }
}

#[test]
fn the_bot_in_the_manual_is_the_one_in_examples() {
    let read = |path| fs::read_to_string(format!("{ROOT}/{path}")).unwrap();
    assert!(read("docs/bots.md").contains(&read("examples/bot.py")));
}

#[test]
fn the_screen_in_the_readme_is_the_real_one() {
    let readme = fs::read_to_string(format!("{ROOT}/README.md")).unwrap();
    let (_, screen) = blocks(&readme)
        .find(|&(language, _)| language == "text")
        .unwrap();
    Sandbox::new().at_terminal("puzzles").shows(screen);
}
