//! The rules that find a level among the lines of a file, as people save it.
//!
//! 1. `wrapping` takes off what wraps the text: the marks of a quotation, and Markdown's fences.
//! 2. `line` sorts each line by itself.
//! 3. The board is one run of rows. `parse.rs` takes it below a header, and `drawing` without one.

pub(super) mod drawing;
pub(super) mod line;
pub(super) mod option_line;
pub(super) mod spreadsheet;
pub(super) mod wrapping;
