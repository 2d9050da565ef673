//! What the benchmark programs share: their inputs, and how they measure and print.

pub mod inputs;
pub mod measure;
