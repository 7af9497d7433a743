//! Learns the weights of the autopilot.

fn main() {}
