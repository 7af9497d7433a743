//! The `snake` binary as its users meet it: through pipes, files and a pseudo-terminal.

mod bad_input;
mod check;
mod codes;
mod daily;
mod explain;
mod files;
mod generate;
mod handed_in;
mod help;
mod naming;
mod pack_files;
mod packs;
mod piped;
mod piped_pieces;
mod referee;
mod replay;
mod sandbox;
mod saving;
mod scripts;
mod solve;

#[cfg(unix)]
mod after_a_win;
#[cfg(unix)]
mod attempts;
#[cfg(unix)]
mod completions;
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod editor;
#[cfg(unix)]
mod gym;
#[cfg(unix)]
mod live;
#[cfg(unix)]
mod live_pieces;
#[cfg(unix)]
mod live_scale;
#[cfg(unix)]
mod menu;
#[cfg(unix)]
mod packs_played;
#[cfg(unix)]
mod picture;
#[cfg(unix)]
mod prompt;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod referee_shell;
#[cfg(unix)]
mod rules_told;
#[cfg(unix)]
mod scores;
#[cfg(unix)]
mod shown_board;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod terminals;
#[cfg(unix)]
mod typed;
#[cfg(unix)]
mod typed_screen;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
impl sandbox::Sandbox {
    /// The binary with `arguments`, which are split at spaces, at an 80x24 terminal.
    fn at_terminal(&self, arguments: &str) -> pty::Pty {
        self.at_terminal_with("", arguments)
    }

    /// [`Self::at_terminal`] with `variables` such as `NO_COLOR=1` set.
    fn at_terminal_with(&self, variables: &str, arguments: &str) -> pty::Pty {
        self.in_window(variables, arguments, (80, 24))
    }

    /// [`Self::at_terminal_with`] in a window of this width and height.
    fn in_window(&self, variables: &str, arguments: &str, size: (u16, u16)) -> pty::Pty {
        let command: Vec<_> = ["env"]
            .into_iter()
            .chain(variables.split_whitespace())
            .chain([sandbox::SNAKE])
            .chain(arguments.split_whitespace())
            .collect();
        pty::Pty::start(&command, &self.path(""), size)
    }
}
