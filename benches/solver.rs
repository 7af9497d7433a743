//! The solver on seeded boards.

fn main() {}
