//! Any bytes as a file: each finding must be worded, printable, and on a line that exists.

#![no_main]

use whybot_core::Robots;
use whybot_report::{FileReport, Lang, Words, findings};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let robots = Robots::parse(bytes);
    let words = Words::new(Lang::ALL[bytes.len() % Lang::ALL.len()]);
    for finding in findings(&robots, &FileReport::given("-", bytes.len()), &words, &[]) {
        assert!(!finding.message.is_empty() && !finding.message.contains(char::is_control));
        assert!(finding.line.is_none_or(|line| robots.lines().any(|known| known.number == line)));
    }
});
