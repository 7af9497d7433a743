//! What a bot writes to its standard error, and at which move.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, Write};

use crate::text::{clipped, counted, printable};

/// How many bytes are kept for `--show-stderr`.
const MOST_SHOWN: usize = 16 << 20;
/// How many of the last bytes the message of a failure draws on.
const TAIL_BYTES: usize = 2000;
/// How many lines such a message shows, and how wide they may be.
const TAIL_LINES: usize = 8;
const TAIL_WIDTH: usize = 200;

/// Where the game stands when the bot writes something.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    /// The bot is choosing the move with this number.
    Choosing(u64),
    /// The game has ended with the move of this number.
    After(u64),
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Choosing(number) => write!(f, "move {number}"),
            Self::After(number) => write!(f, "after move {number}"),
        }
    }
}

/// The end of one game's standard error. A bot may write without limit, so the start is dropped.
#[derive(Debug)]
pub struct ErrorLog {
    /// The moment of whatever is written next.
    pub now: Moment,
    capacity: usize,
    kept: VecDeque<u8>,
    /// How many bytes came before those that are kept.
    dropped: u64,
    /// Each moment at which the bot wrote, with the offset of its first byte, the earliest first.
    starts: VecDeque<(u64, Moment)>,
}

impl ErrorLog {
    /// A log that is not to be shown keeps only enough for [`Self::last_lines`].
    pub fn new(now: Moment, is_shown: bool) -> Self {
        Self {
            now,
            capacity: if is_shown { MOST_SHOWN } else { TAIL_BYTES },
            kept: VecDeque::new(),
            dropped: 0,
            starts: VecDeque::new(),
        }
    }

    pub fn append(&mut self, bytes: &[u8]) {
        if self.starts.back().is_none_or(|&(_, last)| last != self.now) {
            let written = self.dropped + self.kept.len() as u64;
            self.starts.push_back((written, self.now));
        }
        self.kept.extend(bytes);
        let surplus = self.kept.len().saturating_sub(self.capacity);
        self.kept.drain(..surplus);
        self.dropped += surplus as u64;
        self.forget_moments_before(self.dropped);
    }

    /// Leaves the moment of the byte at `offset` at the front of `starts`.
    fn forget_moments_before(&mut self, offset: u64) {
        while self
            .starts
            .get(1)
            .is_some_and(|&(start, _)| start <= offset)
        {
            self.starts.pop_front();
        }
    }

    /// The last few lines, made printable.
    pub fn last_lines(&self) -> Vec<String> {
        let start = self.kept.len().saturating_sub(TAIL_BYTES);
        let bytes: Vec<u8> = self.kept.range(start..).copied().collect();
        let text = String::from_utf8_lossy(&bytes);
        let lines: Vec<&str> = text.trim_end().lines().collect();
        let last = &lines[lines.len().saturating_sub(TAIL_LINES)..];
        last.iter().map(|line| clipped(line, TAIL_WIDTH)).collect()
    }

    /// Writes each line, made printable, after `game` and the moment at which the line began.
    pub fn show(mut self, game: &str, out: &mut impl Write) -> io::Result<()> {
        if self.dropped > 0 {
            let dropped = counted(self.dropped, "byte");
            writeln!(
                out,
                "warning: {game}: the first {dropped} of standard error are left out"
            )?;
        }
        let bytes = Vec::from(std::mem::take(&mut self.kept));
        let mut offset = self.dropped;
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.forget_moments_before(offset);
            let moment = self.starts.front().map_or(self.now, |&(_, moment)| moment);
            let text = printable(String::from_utf8_lossy(line).trim_end_matches(['\r', '\n']));
            writeln!(out, "{game}, {moment}: {text}")?;
            offset += line.len() as u64;
        }
        out.flush()
    }
}
