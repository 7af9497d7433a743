//! The autopilot against the public record.

fn main() {}
