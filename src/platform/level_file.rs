//! Level files as text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The size of the largest level file.
const MOST_BYTES: u64 = 128 << 20;

/// Reads a level file. One that is too large, or has no end, is refused.
pub fn read(path: &Path) -> io::Result<String> {
    let file = File::open(path)?;
    let stated = file.metadata()?.len();
    let mut bytes = Vec::new();
    if stated <= MOST_BYTES {
        bytes.reserve_exact(stated as usize);
        file.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    }
    if stated.max(bytes.len() as u64) > MOST_BYTES {
        return Err(io::Error::other(
            "it is larger than 128 MiB, the limit for a level file",
        ));
    }
    Ok(decode(&bytes).into_owned())
}

/// UTF-8, or UTF-16 after its byte order mark. Any other byte becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
