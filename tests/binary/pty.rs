//! A program in a real pseudo-terminal, and its screen as a terminal emulator shows it.

use std::collections::BTreeSet;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::sys::termios::LocalFlags;
use nix::unistd::Pid;
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// Everything that the program has written.
    pub bytes: Vec<u8>,
}

impl Pty {
    /// Starts `command` in `folder`, which also holds its scores.
    pub fn start(command: &[&str], folder: &Path, (width, height): (u16, u16)) -> Self {
        let pair = portable_pty::native_pty_system()
            .openpty(size(width, height))
            .unwrap();
        let mut builder = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
        builder.cwd(folder);
        builder.env("XDG_DATA_HOME", folder.join("data"));
        builder.env("TERM", "xterm-256color");
        builder.env("LANG", "C.UTF-8");
        for setting in [
            "LC_ALL",
            "LC_CTYPE",
            "NO_COLOR",
            "CLICOLOR",
            "CLICOLOR_FORCE",
            "SNAKE_ASCII",
            "SNAKE_KEYS",
        ] {
            builder.env_remove(setting);
        }
        let child = pair.slave.spawn_command(builder).unwrap();

        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let emulator = vt100::Parser::new(height.try_into().unwrap(), width.try_into().unwrap(), 0);
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            keyboard,
            child,
            output,
            emulator,
            bytes: Vec::new(),
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.emulator
            .set_size(height.try_into().unwrap(), width.try_into().unwrap());
        self.master.resize(size(width, height)).unwrap();
        self
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32)
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill(self.pid(), signal).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// The screen's lines, without the spaces at their ends.
    pub fn text(&self) -> String {
        self.screen()
            .rows(0, u16::MAX)
            .map(|line| format!("{}\n", line.trim_end()))
            .collect()
    }

    /// Takes in the next output, unless `deadline` or the program's end comes first.
    fn take_in(&mut self, deadline: Instant) -> bool {
        let Some(left) = deadline.checked_duration_since(Instant::now()) else {
            return false;
        };
        let Ok(bytes) = self.output.recv_timeout(left) else {
            return false;
        };
        self.emulator.process(&bytes);
        self.bytes.extend(bytes);
        true
    }

    /// Takes in all output for a while, and says how many bytes it was.
    pub fn listen(&mut self, time: Duration) -> usize {
        let before = self.bytes.len();
        let deadline = Instant::now() + time;
        while self.take_in(deadline) {}
        self.bytes.len() - before
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(
                self.take_in(deadline),
                "waited in vain for {what}, on this screen:\n{}",
                self.text()
            );
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.text().contains(text))
    }

    /// Waits for the end of the full-screen frame that is arriving, which resets the colours.
    #[track_caller]
    pub fn whole_frame(&mut self) -> &mut Self {
        self.until("the end of the frame", |pty| {
            pty.bytes.ends_with(b"\x1b[0m")
        })
    }

    /// The colours of the text on the screen, as indexes into the terminal's 256.
    pub fn colours(&self) -> BTreeSet<u8> {
        let (rows, cols) = self.screen().size();
        let cells = (0..rows.get()).flat_map(|row| (0..cols.get()).map(move |col| (row, col)));
        let colour = |(row, col)| match self.screen().cell(row, col)?.fgcolor() {
            vt100::Color::Idx(index) => Some(index),
            _ => None,
        };
        cells.filter_map(colour).collect()
    }

    /// Waits for the program to end, with all its output taken in.
    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.take_in(deadline) {}
        assert!(
            Instant::now() < deadline,
            "the program is still running:\n{}",
            self.text()
        );
        self.child.wait().unwrap()
    }

    /// Whether echo, line editing, the cursor, the main screen and plain pastes are all back.
    pub fn is_put_back(&self) -> bool {
        let cooked = LocalFlags::ECHO | LocalFlags::ICANON | LocalFlags::ISIG;
        self.master
            .get_termios()
            .unwrap()
            .local_flags
            .contains(cooked)
            && !self.screen().alternate_screen()
            && !self.screen().hide_cursor()
            && !self.screen().bracketed_paste()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = kill(self.pid(), Signal::SIGKILL);
            let _ = self.child.wait();
        }
    }
}

fn size(width: u16, height: u16) -> PtySize {
    PtySize {
        rows: height,
        cols: width,
        ..PtySize::default()
    }
}

/// The red, green and blue of a colour past the first 16, which are the same in every theme.
pub fn rgb(index: u8) -> [u8; 3] {
    match index {
        ..16 => panic!("colour {index} depends on the theme"),
        16..232 => {
            [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / step % 6)])
        }
        _ => [8 + 10 * (index - 232); 3],
    }
}
