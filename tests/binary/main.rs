//! The `snake` binary as its users meet it: through pipes, files and a pseudo-terminal.

mod bad_input;
mod check;
mod files;
mod generate;
mod piped;
mod sandbox;
mod saving;
mod solve;

#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod live;
#[cfg(unix)]
mod picture;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod scores;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod typed;

#[cfg(unix)]
impl sandbox::Sandbox {
    /// The binary with `arguments`, which are split at spaces, at an 80x24 terminal.
    fn at_terminal(&self, arguments: &str) -> pty::Pty {
        let command: Vec<_> = [sandbox::SNAKE]
            .into_iter()
            .chain(arguments.split_whitespace())
            .collect();
        pty::Pty::start(&command, &self.path(""), (80, 24))
    }
}
