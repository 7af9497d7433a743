//! The commands that the README and `docs/` show do what they show.
//!
//! In a `console` block each `$` line is run and the lines below it are its output, where `...`
//! stands for any text. It must succeed, unless a comment such as `# exit code 2` ends the line.
//! A `python` block is saved as `bot.py`. A `snake` line in an `sh` block is started at a terminal.

use std::fs;
use std::path::{Path, PathBuf};

use crate::gym::has_gymnasium;
use crate::pty::Pty;
use crate::sandbox::{Ran, SNAKE, Sandbox, is_installed};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The README, and each page in `docs/` and `docs/design/`.
fn pages() -> Vec<PathBuf> {
    let root = Path::new(ROOT);
    let mut pages = vec![root.join("README.md")];
    for folder in ["docs", "docs/design"] {
        for entry in fs::read_dir(root.join(folder)).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_some_and(|extension| extension == "md") {
                pages.push(path);
            }
        }
    }
    pages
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

/// A `$` line of a `console` block, and the output below it.
struct Example<'a> {
    command: &'a str,
    shown: &'a str,
}

impl<'a> Example<'a> {
    fn all_in(block: &'a str) -> Vec<Self> {
        let mut examples = Vec::new();
        let mut rest = block
            .strip_prefix("$ ")
            .expect("a console block starts with a command");
        while !rest.is_empty() {
            let (command, below) = rest.split_at(command_length(rest));
            let (shown, later) = below.split_once("\n$ ").unwrap_or((below, ""));
            examples.push(Self { command, shown });
            rest = later;
        }
        examples
    }

    fn exit_code(&self) -> i32 {
        match self
            .command
            .lines()
            .next()
            .unwrap()
            .split_once("# exit code ")
        {
            Some((_, code)) => code.parse().unwrap(),
            None => 0,
        }
    }

    fn can_run(&self) -> bool {
        if self.command.contains("gymnasium") {
            return has_gymnasium();
        }
        !self.command.starts_with("cargo ")
    }

    /// With `pipefail`, a failure is not hidden by a `tail` after it.
    fn check(&self, sandbox: &Sandbox, page: &Path) {
        let script = in_shell(self.command);
        let mut shell = sandbox.program("bash", ["-e", "-o", "pipefail", "-c", &script]);
        let ran = Ran::from(shell.spawn().unwrap());
        let story = format!(
            "{}: `{}` printed:\n{}",
            page.display(),
            self.command,
            ran.out
        );
        assert!(fits(ran.out.trim(), self.shown.trim()), "{story}");
        assert_eq!(ran.code, Some(self.exit_code()), "{story}");
    }
}

/// The length of the command that `text` starts with. A here-document runs to its `EOF`, and a
/// row in it may start with the `$` of food.
fn command_length(text: &str) -> usize {
    let first_line = text.lines().next().unwrap();
    if first_line.contains("<<") {
        text.find("\nEOF").unwrap() + "\nEOF".len()
    } else {
        first_line.len()
    }
}

/// A folder with a copy of `examples/`, as the root of a checkout has.
fn with_examples() -> Sandbox {
    let sandbox = Sandbox::new();
    for entry in fs::read_dir(format!("{ROOT}/examples")).unwrap() {
        let path = entry.unwrap().path();
        if path.is_file() {
            let name = format!("examples/{}", path.file_name().unwrap().display());
            sandbox.write(&name, fs::read(&path).unwrap());
        }
    }
    sandbox
}

#[test]
fn each_example_prints_what_the_docs_show() {
    if !is_installed("bash") {
        return;
    }
    let mut examples = 0;
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        // The commands after a bot's run use what it left, so the whole page needs Python.
        if page.contains("```python") && !is_installed("python3") {
            continue;
        }
        let sandbox = with_examples();
        for (language, block) in blocks(&page) {
            match language {
                "python" => sandbox.write("bot.py", block),
                "console" => {
                    for example in Example::all_in(block).into_iter().filter(Example::can_run) {
                        example.check(&sandbox, &path);
                        examples += 1;
                    }
                }
                _ => {}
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

/// The lines of a page that lie outside its fenced blocks.
fn prose(page: &str) -> impl Iterator<Item = &str> {
    page.split("\n```").step_by(2).flat_map(str::lines)
}

/// The target of each link and picture.
fn links(page: &str) -> impl Iterator<Item = &str> {
    prose(page)
        .flat_map(|line| line.split("](").skip(1))
        .map(|rest| rest.split_once(')').unwrap().0)
}

/// The anchor that GitHub gives each heading: lower case, with hyphens for spaces and no other
/// punctuation.
fn anchors(page: &str) -> impl Iterator<Item = String> {
    prose(page)
        .filter(|line| line.starts_with('#'))
        .map(|line| {
            line.trim_start_matches(['#', ' '])
                .to_lowercase()
                .replace(' ', "-")
                .replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "")
        })
}

#[test]
fn each_link_leads_to_a_file_and_each_anchor_to_a_heading() {
    let changelog = Path::new(ROOT).join("CHANGELOG.md");
    let mut anchors_checked = 0;
    for path in pages().into_iter().chain([changelog]) {
        let page = fs::read_to_string(&path).unwrap();
        for link in links(&page).filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => path.clone(),
                _ => path.with_file_name(file),
            };
            assert!(target.exists(), "{}: no file {link}", path.display());
            if !anchor.is_empty() {
                let text = fs::read_to_string(target).unwrap();
                assert!(
                    anchors(&text).any(|found| found == anchor),
                    "{}: no heading {link}",
                    path.display()
                );
                anchors_checked += 1;
            }
        }
    }
    assert!(
        anchors_checked >= 10,
        "only {anchors_checked} anchors were found"
    );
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
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("campaign");
    assert_eq!(pty.shows(screen).text().trim_end(), screen);
}
