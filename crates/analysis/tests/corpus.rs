//! The comparison over real files, from the folder in `WHYBOT_DATA`.

use whybot_analysis::{DiffOptions, diff};
use whybot_core::{Directive, Reading, Robots, SIZE_LIMIT};

fn rebuilt<'a>(lines: impl Iterator<Item = &'a [u8]>) -> Robots {
    Robots::parse(lines.collect::<Vec<_>>().join(&b'\n'))
}

#[test]
#[ignore = "needs a data folder: cargo xtask conformance DIR"]
fn reordered_rules_and_added_comments_change_nothing() {
    for file in whybot_testdata::corpus().iter().filter(|file| file.bytes.len() < SIZE_LIMIT / 2) {
        let robots = Robots::parse(file.bytes.clone());
        let mut lines: Vec<_> = robots.lines().collect();
        let is_rule = |line: &whybot_core::Line| {
            matches!(line.directive_under(Reading::Rfc9309), Some(Directive::Allow | Directive::Disallow))
        };
        lines.chunk_by_mut(|a, b| is_rule(a) && is_rule(b)).for_each(<[_]>::reverse);
        let edited = rebuilt(lines.iter().flat_map(|line| [line.text(), b"#"]));
        assert_eq!(diff(&robots, &edited, &DiffOptions::default()).equivalent(), Some(true), "{}", file.id);
    }
}

#[test]
#[ignore = "needs a data folder: cargo xtask conformance DIR"]
fn removing_one_rule_is_never_undecided() {
    for file in whybot_testdata::corpus() {
        let robots = Robots::parse(file.bytes);
        let rules: Vec<_> = robots.groups(Reading::Google).flat_map(|group| group.rules()).collect();
        // Every rule with a wildcard would take minutes, so long files give an even sample.
        for rule in rules.iter().step_by(1 + rules.len() / 40) {
            let edited = rebuilt(robots.lines().filter(|line| line.number != rule.line).map(|line| line.text()));
            assert!(!diff(&robots, &edited, &DiffOptions::default()).undecided, "{} line {}", file.id, rule.line);
        }
    }
}
