//! Level files as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::os::text_stream::TextStream;

/// The size of the largest level file.
const MOST_BYTES: u64 = 128 << 20;

/// Reads a level file. One that is too large, or has no end, is refused.
pub fn read(path: &Path) -> io::Result<String> {
    let file = File::open(path)?;
    let stated = file.metadata()?.len();
    let mut text = String::new();
    let mut limited = file.take(MOST_BYTES + 1);
    if stated <= MOST_BYTES {
        text.reserve_exact(stated as usize);
        let mut stream = TextStream::new(&mut limited);
        while let Some(piece) = stream.next_piece()? {
            text.push_str(piece);
        }
    }
    if stated > MOST_BYTES || limited.limit() == 0 {
        return Err(io::Error::other(
            "it is larger than 128 MiB, the limit for a level file",
        ));
    }
    Ok(text)
}
