//! A folder of its own for each test, and the binary run in it through pipes.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

pub const SNAKE: &str = env!("CARGO_BIN_EXE_snake");

pub struct Sandbox {
    folder: tempfile::TempDir,
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
        }
    }

    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::new();
        sandbox.write(name, contents);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names of the files and folders in the sandbox itself, sorted.
    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = fs::read_dir(self.path(""))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// The binary with `arguments`, which are split at spaces, and a pipe on each stream.
    pub fn command(&self, arguments: &str) -> Command {
        self.program(SNAKE, arguments.split(' ').filter(|word| !word.is_empty()))
    }

    pub fn program<'a>(
        &self,
        program: &str,
        arguments: impl IntoIterator<Item = &'a str>,
    ) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(self.path(""))
            .env("XDG_DATA_HOME", self.path("data"))
            .env("APPDATA", self.path("data"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn spawn(&self, arguments: &str) -> Child {
        self.command(arguments).spawn().unwrap()
    }

    pub fn play(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        feed(self.command(arguments), input)
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.play(arguments, "")
    }
}

/// Runs `command` to its end, with `input` on its standard input.
pub fn feed(mut command: Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    // A game that ends early reads no more, so the write may fail.
    std::thread::spawn(move || stdin.write_all(&input));
    Ran::from(child)
}

impl From<Child> for Ran {
    fn from(child: Child) -> Self {
        let output = patiently(|| child.wait_with_output()).unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(
            self.out.contains(text),
            "no {text:?} in\n{}{}",
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub fn reports(self, text: &str) -> Self {
        assert!(self.err.contains(text), "no {text:?} in\n{}", self.err);
        self
    }

    pub fn json(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

pub fn snake(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    Sandbox::new().play(arguments, input)
}

/// Whether `program` can be started. A test that needs a missing program is passed over, except
/// under CI, where this fails the test.
#[cfg(unix)]
#[track_caller]
pub fn is_installed(program: &str) -> bool {
    let is_installed = Command::new(program).arg("--version").output().is_ok();
    if !is_installed {
        pass_over(&format!("{program} is not installed"));
    }
    is_installed
}

/// Says why a test cannot run on this machine. CI must run every test, so there it fails.
#[cfg(unix)]
#[track_caller]
pub fn pass_over(reason: &str) {
    let is_ci = std::env::var_os("CI").is_some();
    assert!(!is_ci, "CI must run this test, but {reason}");
    eprintln!("passed over: {reason}");
}

/// Runs `work`, which may block, and fails the test if it never ends.
#[track_caller]
pub fn patiently<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, result) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(work()));
    let patience = std::time::Duration::from_secs(120);
    result
        .recv_timeout(patience)
        .expect("the work failed or never ended")
}
