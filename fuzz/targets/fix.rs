//! Any bytes as a file: fixing must change no verdict in Google's reading, and a second run nothing at all.

#![no_main]

use whybot_analysis::{DiffOptions, diff, fix};
use whybot_core::{Reading, Robots};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let robots = Robots::parse(bytes);
    let fixed = fix(&robots, &[]).robots;
    let options = DiffOptions { reading: Some(Reading::Google), ..DiffOptions::default() };
    assert!(diff(&robots, &fixed, &options).changes.is_empty());
    assert_eq!(fix(&fixed, &[]).robots.bytes(), fixed.bytes());
});
