//! The start-up time of a Rust program that does nothing.

fn main() {}
