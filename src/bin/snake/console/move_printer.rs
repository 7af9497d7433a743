//! The moves of `snake solve`, as lines of letters or as JSON.

use std::io::{self, BufWriter, StdoutLock, Write};

use snake::Direction;

use super::transcript::Format;

/// The moves on a line of text.
const LINE: usize = 80;
/// How many moves the JSON holds back so that `result` can come first.
const MOST_HELD: usize = 64 << 20;

/// Prints moves as they are found, since a large board takes more than memory would hold.
pub struct MovePrinter {
    format: Format,
    out: BufWriter<StdoutLock<'static>>,
    /// Letters not yet written: the current line, or JSON that waits for its `result`.
    pending: Vec<u8>,
    pub count: u64,
    /// Whether the JSON has begun with `moves`, as they were too many to hold back.
    has_begun_json: bool,
}

impl MovePrinter {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            out: BufWriter::new(io::stdout().lock()),
            pending: Vec::new(),
            count: 0,
            has_begun_json: false,
        }
    }

    /// Whether the next move makes the buffer spill onto standard output.
    pub fn may_write(&self) -> bool {
        self.pending.len() + 1 == LINE && self.out.buffer().len() + LINE >= self.out.capacity()
    }

    pub fn push(&mut self, direction: Direction) -> io::Result<()> {
        self.pending.push(direction.letter() as u8);
        self.count += 1;
        match self.format {
            Format::Text if self.pending.len() == LINE => {
                self.pending.push(b'\n');
                self.write_pending()
            }
            Format::Json if self.pending.len() == MOST_HELD => {
                if !self.has_begun_json {
                    self.has_begun_json = true;
                    self.out.write_all(br#"{"moves":""#)?;
                }
                self.write_pending()
            }
            _ => Ok(()),
        }
    }

    fn write_pending(&mut self) -> io::Result<()> {
        self.out.write_all(&self.pending)?;
        self.pending.clear();
        Ok(())
    }

    /// Ends the output. Nothing in the JSON is a user's text, so nothing needs escaping.
    pub fn finish(mut self, result: &str, seed: u64) -> io::Result<()> {
        let moves = String::from_utf8_lossy(&self.pending);
        let count = self.count;
        let numbers = format!(r#""count":{count},"seed":{seed}"#);
        match self.format {
            Format::Text if moves.is_empty() => {}
            Format::Text => writeln!(self.out, "{moves}")?,
            Format::Json if self.has_begun_json => {
                writeln!(self.out, r#"{moves}","result":"{result}",{numbers}}}"#)?
            }
            Format::Json => writeln!(
                self.out,
                r#"{{"result":"{result}","moves":"{moves}",{numbers}}}"#
            )?,
        }
        self.out.flush()
    }
}
