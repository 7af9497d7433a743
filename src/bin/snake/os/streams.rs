//! Standard output and standard error, which may be closed at any time.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};

use anyhow::{Context, Result};

/// Whether standard output still has a reader.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    Present,
    Gone,
}

/// The result of a write to standard output, where a closed pipe is no error.
pub fn delivered(written: io::Result<()>) -> Result<Reader> {
    match written {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(Reader::Gone),
        other => other
            .map(|()| Reader::Present)
            .context("cannot write to standard output"),
    }
}

pub fn print(text: impl Display) -> Result<Reader> {
    let mut out = BufWriter::new(io::stdout().lock());
    delivered(write!(out, "{text}").and_then(|()| out.flush()))
}

/// Writes a line to standard error. Unlike `eprintln!` it survives a closed one.
pub fn tell(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}
