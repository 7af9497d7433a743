//! The fewest moves that win a puzzle.
