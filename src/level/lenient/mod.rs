//! What lets the loader accept files as people save them: spreadsheets, drawings and prose.

pub(super) mod drawing;
pub(super) mod option_line;
pub(super) mod prose;
pub(super) mod spreadsheet;
mod suggest;
