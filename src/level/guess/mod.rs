//! Guesses at what an author meant. A guess may refuse a file or word a message, but it never
//! adds a row or a cell to a board that loads, and never drops one.
//!
//! - `faulty_row` tells a row with a slip in it from other text, so that the slip is reported.
//! - `doubt` refuses a valid board where another may have been meant.
//! - `diagnose` finds the one mistake behind many faults.
//! - `other_text` warns of text that may have been meant as a rule.

mod beside_drawing;
mod blanks;
pub(super) mod diagnose;
pub(super) mod doubt;
pub(super) mod faulty_row;
pub(super) mod other_text;
pub(super) mod second_board;
mod suggest;
