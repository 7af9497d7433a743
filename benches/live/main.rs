//! What the live mode sends to a terminal: `cargo bench --bench live`.
//!
//! It counts writes and wake-ups in `/proc`, so it needs Linux.

#[cfg(unix)]
#[path = "../../tests/binary/pty.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod pty;
#[cfg(unix)]
mod ticks;

fn main() -> std::io::Result<()> {
    #[cfg(unix)]
    ticks::report()?;
    Ok(())
}
