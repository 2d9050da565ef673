//! A file against itself without one line: every example must be true, and no sampled change missed.

#![no_main]

use whybot_analysis::{Budget, DiffOptions, diff, everyone};
use whybot_core::{Pattern, Reading, Robots, UrlPath};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_last() else { return };
    let old = Robots::parse([b"User-agent: *\n", bytes].concat());
    let Some(gone) = old.lines().nth(usize::from(choice) % old.lines().count()) else { return };
    let new = Robots::parse([&old.bytes()[..gone.span.start], &old.bytes()[gone.next..]].concat());
    let diff = diff(&old, &new, &DiffOptions { budget: Budget::new(5_000_000), ..DiffOptions::default() });
    for change in &diff.changes {
        assert_ne!(change.before().verdict, change.after().verdict);
    }
    if diff.equivalent() != Some(true) {
        return;
    }
    let samples: Vec<String> = old.lines().map(|line| Pattern::new(line.value(), Reading::Google).example()).collect();
    let paths: Vec<_> = samples.iter().filter_map(|sample| UrlPath::new(sample).ok()).collect();
    for agent in
        everyone(&[&old], None).iter().filter(|agent| agent.crawler().is_none() || agent.token() == "Googlebot")
    {
        let (old, new) = (old.matcher(agent), new.matcher(agent));
        for path in &paths {
            assert_eq!(old.decide(path).verdict, new.decide(path).verdict, "{path}");
        }
    }
});
