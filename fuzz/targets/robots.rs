//! Any bytes as a file, with its last line as the path: the scan and the index must agree.

#![no_main]

use whybot_core::{Agent, Reading, Robots, UrlPath};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let indexed = Robots::parse(bytes);
    let last = indexed.lines().last().map(|line| String::from_utf8_lossy(line.text()).into_owned());
    let typed = format!("/{}", last.unwrap_or_default());
    let Ok(path) = UrlPath::new(&typed) else { return };
    for _ in 0..9 {
        indexed.matcher(&Agent::unnamed()).matching_rules(&path);
    }
    for token in ["Googlebot-Image", "Slurp", "a"] {
        for &reading in Reading::ALL {
            let agent = Agent::new(token).with_reading(reading);
            let (scanning, matcher) = (Robots::parse(bytes).matcher(&agent), indexed.matcher(&agent));
            let why = matcher.explain(&path);
            assert_eq!(scanning.explain(&path), why);
            assert_eq!(matcher.decide(&path), why.decision);
            assert_eq!(matcher.groups().count() + matcher.ignored_groups().count(), indexed.groups(reading).len());
            assert_eq!(scanning.crawl_delay(), matcher.crawl_delay());
            if let Some(rule) = why.decision.rule() {
                assert!(matcher.reach(&rule).catches.len() <= 3);
            }
        }
    }
});
