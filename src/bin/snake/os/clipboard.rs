//! The clipboard, through the terminal, so that it also works over ssh.

use crossterm::Command;
use crossterm::clipboard::CopyToClipboard;

/// What is said above a line that has been sent to the clipboard.
pub const SHARE_CAPTION: &str = "This line is on your clipboard, if your terminal allows that.";

/// The sequence, OSC 52, that asks the terminal to copy `text`. A terminal may ignore it, and gives
/// no answer either way.
pub fn copy_sequence(text: &str) -> String {
    let mut sequence = String::new();
    // Writing to a string cannot fail.
    let _ = CopyToClipboard::to_clipboard_from(text).write_ansi(&mut sequence);
    sequence
}
