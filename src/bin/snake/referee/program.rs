//! The bot's command, and why it does not start.
//!
//! The system's own errors mislead here. "No such file" is said of a script that is plainly
//! there, when what is missing is the interpreter that its first line names.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::anyhow;

use crate::os::shell::quoted;
use crate::text::printable;

/// No system reads more of a `#!` line.
const LONGEST_FIRST_LINE: u64 = 512;
/// How the examples in the messages start a Python script.
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

#[derive(Debug)]
pub struct Program {
    pub name: OsString,
    pub arguments: Vec<OsString>,
}

impl Program {
    /// The command for a game on the level called `level`.
    pub(super) fn command(&self, level: &str) -> Command {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments).env("SNAKE_LEVEL", level);
        command
    }

    /// The error for a start that failed with `error`. It gives the cause and the cure if it can.
    pub(super) fn start_error(&self, error: &io::Error) -> anyhow::Error {
        let cause = match self.file() {
            Some(file) => self.fault_in_file(&file, error),
            None => self.fault_in_name(error),
        };
        let cause = cause.unwrap_or_else(|| error.to_string());
        anyhow!("cannot start `{}`: {cause}", self.name.display())
    }

    /// The cause and the cure, if the program is a script whose `#!` line ends in CRLF. Through
    /// `#!/usr/bin/env` such a script does start, and fails at once.
    pub(super) fn line_end_fault(&self) -> Option<String> {
        let file = self.file()?;
        let line = first_line(&file)?;
        if !cfg!(unix) || !line.starts_with("#!") || !line.ends_with("\r\n") {
            return None;
        }
        Some(printable(&format!(
            "its `#!` line ends in CRLF, and the CR is read as part of the interpreter's name; \
             save it with LF line ends, as `dos2unix {}` does",
            quoted(&file)
        )))
    }

    /// The file that the name leads to: itself if it has a folder, and else one on the `PATH`.
    fn file(&self) -> Option<PathBuf> {
        let name = Path::new(&self.name);
        if has_folder(name) {
            return name.is_file().then(|| name.to_owned());
        }
        env::split_paths(&env::var_os("PATH")?)
            .map(|folder| folder.join(name))
            .find(|file| file.is_file())
    }

    fn fault_in_name(&self, error: &io::Error) -> Option<String> {
        let path = Path::new(&self.name);
        let name = self.name.to_string_lossy();
        if path.is_dir() {
            Some("it is a folder; name the program in it".to_owned())
        } else if path.is_file() && cfg!(unix) {
            Some(format!(
                "a bare name is looked for only on the PATH; write `-- {}`, or {}",
                quoted(Path::new(".").join(path)),
                self.with_interpreter()
            ))
        } else if path.is_file() {
            Some(format!(
                "it is no program on the PATH; {}",
                self.with_interpreter()
            ))
        } else if is_command_line(&name) {
            Some(format!(
                "no program has that name, and no shell splits it into words; \
                 leave out the quotes, as in `-- {name}`"
            ))
        } else if error.kind() != ErrorKind::NotFound {
            None
        } else if has_folder(path) {
            Some("there is no such file".to_owned())
        } else {
            Some("no program of that name is on the PATH".to_owned())
        }
    }

    fn fault_in_file(&self, file: &Path, error: &io::Error) -> Option<String> {
        if cfg!(unix) && error.kind() == ErrorKind::PermissionDenied {
            return Some(format!(
                "the file may not be run; allow that with `chmod +x {}`, or {}",
                quoted(file),
                self.with_interpreter()
            ));
        }
        if let Some(fault) = self.line_end_fault() {
            return Some(fault);
        }
        let line = first_line(file)?;
        if cfg!(windows) {
            return Some(format!("it is no program; {}", self.with_interpreter()));
        }
        match line.strip_prefix("#!") {
            Some(interpreter) if error.kind() == ErrorKind::NotFound => Some(format!(
                "its `#!` line names `{}`, which is not there; correct that line, or {}",
                interpreter.trim(),
                self.with_interpreter()
            )),
            Some(_) => None,
            None if line.starts_with("\u{feff}#!") => Some(format!(
                "a byte order mark comes before its `#!`; save it without one, or {}",
                self.with_interpreter()
            )),
            None => Some(format!(
                "it is no program, and does not start with `#!`; {}",
                self.with_interpreter()
            )),
        }
    }

    fn with_interpreter(&self) -> String {
        let script = quoted(&self.name);
        format!("name its interpreter, as in `-- {PYTHON} {script}`")
    }
}

/// Whether `name` seems to be a program and its arguments, and not a path with a space in it.
fn is_command_line(name: &str) -> bool {
    let Some((first_word, _)) = name.split_once(' ') else {
        return false;
    };
    let program = Path::new(first_word);
    !has_folder(program) || program.is_file()
}

fn has_folder(name: &Path) -> bool {
    name.components().count() > 1
}

/// The first line of `file` with its line end, or `None` if the file is not text.
fn first_line(file: &Path) -> Option<String> {
    let mut start = BufReader::new(File::open(file).ok()?.take(LONGEST_FIRST_LINE));
    let mut line = String::new();
    start.read_line(&mut line).ok()?;
    (!line.contains('\0')).then_some(line)
}
