//! A plain matcher, written from the specification alone, and every fast path held to it.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use whybot_core::{Agent, Reading, Robots, UrlPath, Verdict};

/// The lines of the matching rules, strongest first, each with whether it allows.
fn reference(file: &str, token: &str, path: &str, google: bool) -> Vec<(u32, bool)> {
    type Rule<'a> = (u32, bool, &'a str);
    let mut groups: Vec<(Vec<&str>, Vec<Rule>)> = Vec::new();
    let file = file.replace("\r\n", "\n");
    for (line, number) in file.split(['\n', '\r']).zip(1..) {
        match key_and_value(line, google) {
            Some(("user-agent", value)) => {
                if groups.last().is_none_or(|(_, rules)| !rules.is_empty()) {
                    groups.push(Default::default());
                }
                groups.last_mut().unwrap().0.push(value);
            }
            Some((key, value)) if !groups.is_empty() => {
                groups.last_mut().unwrap().1.push((number, key == "allow", value))
            }
            _ => {}
        }
    }
    let names = |value: &&str| {
        let cut = value
            .split(|c: char| !(c.is_ascii_alphabetic() || "_-".contains(c) || !google && "0123456789.".contains(c)));
        cut.into_iter().next().unwrap().eq_ignore_ascii_case(token) || !google && value.eq_ignore_ascii_case(token)
    };
    let mut read: Vec<_> = groups.iter().filter(|(agents, _)| agents.iter().any(names)).collect();
    if read.is_empty() {
        read = groups.iter().filter(|(agents, _)| agents.iter().any(|a| a.split(' ').next() == Some("*"))).collect();
    }
    let path = if google { path.to_owned() } else { encode(path, false).replace('*', "%2A").replace('$', "%24") };
    let mut found = Vec::new();
    for &(line, allow, value) in read.iter().flat_map(|(_, rules)| rules) {
        let mut patterns = vec![encode(value, google)];
        if let Some((directory, name)) = patterns[0].rsplit_once('/')
            && google
            && allow
            && name.starts_with("index.htm")
        {
            patterns.push(format!("{directory}/$"));
        }
        let matches = |pattern: &&String| {
            let body = pattern.strip_suffix('$').map_or(format!("{pattern}*"), str::to_owned);
            let body = if google { body } else { body.replace('$', "%24") };
            pattern.starts_with(['/', '*']) && glob(body.as_bytes(), path.as_bytes())
        };
        found.extend(patterns.iter().find(matches).map(|pattern| (pattern.len(), allow, std::cmp::Reverse(line))));
    }
    found.sort();
    found.iter().rev().map(|&(_, allow, line)| (line.0, allow)).collect()
}

fn key_and_value(line: &str, google: bool) -> Option<(&'static str, &str)> {
    let line = line.split(['#', '\0']).next().unwrap().trim();
    let words: Vec<&str> = line.split([' ', '\t']).filter(|word| !word.is_empty()).collect();
    let (key, value) = line.split_once(':').or((google && words.len() == 2).then(|| (words[0], words[1])))?;
    let key = key.trim().to_ascii_lowercase();
    let keys = [("user-agent", "useragent"), ("allow", "allow"), ("disallow", "disalow")];
    let known = keys
        .iter()
        .find(|(right, typo)| key == *right || google && (key.starts_with(right) || key.starts_with(typo)))?;
    Some((known.0, value.trim()))
}

fn encode(text: &str, google: bool) -> String {
    let (bytes, mut out, mut at) = (text.as_bytes(), String::new(), 0);
    while at < bytes.len() {
        let byte = bytes[at];
        if byte == b'%' && bytes.get(at + 1..at + 3).is_some_and(|pair| pair.iter().all(u8::is_ascii_hexdigit)) {
            let value = u8::from_str_radix(&text[at + 1..at + 3], 16).unwrap();
            let decode = !google && (value.is_ascii_alphanumeric() || b"-._~".contains(&value));
            out += &if decode { char::from(value).to_string() } else { format!("%{value:02X}") };
            at += 2;
        } else if byte > 127 || !google && !byte.is_ascii_graphic() {
            out += &format!("%{byte:02X}");
        } else {
            out.push(byte.into());
        }
        at += 1;
    }
    out
}

/// Tracks every place in the path that the pattern can have reached.
fn glob(pattern: &[u8], path: &[u8]) -> bool {
    let mut places = vec![0];
    for byte in pattern {
        places = match (byte, places.first()) {
            (b'*', Some(&first)) => (first..=path.len()).collect(),
            _ => places.iter().filter(|&&at| path.get(at) == Some(byte)).map(|at| at + 1).collect(),
        };
    }
    places.contains(&path.len())
}

fn text(pieces: &'static [&'static str], most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(select(pieces), 0..most).prop_map(|pieces| pieces.concat())
}

const PATTERN: &[&str] = &[
    "a",
    "b",
    "/",
    "/",
    "*",
    "*",
    "*",
    "$",
    "abab",
    "baab",
    "index.html",
    "%61",
    "%2a",
    "%24",
    "%",
    "ğ",
    "%c4%9f",
    " ",
    "?",
    "Q",
];
const PATH: &[&str] =
    &["a", "b", "/", "/", "*", "$", "abab", "baab", "index.html", "%61", "%2A", "%", "ğ", " ", "?", "Q"];

fn line() -> impl Strategy<Value = String> {
    let rule = (
        select(
            &["Allow: ", "Disallow: ", "disallow:", "ALLOW:  ", " Disallow :\t", "Disalow: ", "Allowed: ", "Disallow "]
                [..],
        ),
        select(&["/", "/", "/*", "/*", "*", ""][..]),
        text(PATTERN, 5),
        select(&["", "", "", " ", " # note", "\0x"][..]),
    );
    let agent = (
        select(&["User-agent: ", "user-agent:  ", "useragent: "][..]),
        select(&["*", "* x", "Bot", "bot/2", "Bot2", "other"][..]),
    );
    prop_oneof![
        40 => rule.prop_map(|(key, start, rest, end)| format!("{key}{start}{rest}{end}")),
        2 => agent.prop_map(|(key, value)| format!("{key}{value}")),
        2 => select(&["", "# note", "Crawl-delay: 1", "Sitemap: /s", "what"][..]).prop_map(str::to_owned),
    ]
}

fn file() -> impl Strategy<Value = String> {
    let lines = prop::collection::vec((line(), select(&["\n", "\n", "\r\n", "\r"][..])), 0..120);
    lines.prop_map(|lines| lines.iter().fold("User-agent: *\n".to_owned(), |file, (line, end)| file + line + end))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 250, rng_seed: RngSeed::Fixed(9309), failure_persistence: None, ..Default::default() })]

    #[test]
    fn scan_and_index_agree_with_the_reference(
        file in file(),
        paths in prop::collection::vec(prop_oneof![8 => text(PATH, 6), 2 => text(PATH, 20), 1 => text(PATH, 90)], 16),
    ) {
        let reused = Robots::parse(file.clone());
        for path in paths.iter().map(|path| format!("/{path}")) {
            let path = UrlPath::new(&path).unwrap();
            for &reading in Reading::ALL {
                let wanted = reference(&file, "Bot", &path.as_text(), reading == Reading::Google);
                let allowed = wanted.first().is_none_or(|&(_, allow)| allow);
                for robots in [&Robots::parse(file.clone()), &reused] {
                    let matcher = robots.matcher(&Agent::new("Bot").with_reading(reading));
                    prop_assert_eq!(matcher.allows(&path), allowed);
                    let decision = matcher.decide(&path);
                    prop_assert_eq!(decision.verdict == Verdict::Allowed, allowed);
                    prop_assert_eq!(decision.rule().map(|rule| rule.line), wanted.first().map(|rule| rule.0));
                    let explanation = matcher.explain(&path);
                    prop_assert_eq!(explanation.decision, decision);
                    let beaten: Vec<u32> = explanation.beaten.iter().map(|rule| rule.line).collect();
                    prop_assert_eq!(beaten, wanted.iter().skip(1).map(|rule| rule.0).collect::<Vec<_>>());
                }
            }
        }
    }

    #[test]
    fn lines_and_groups_tell_of_the_same_rules(file in file()) {
        let robots = Robots::parse(file);
        for &reading in Reading::ALL {
            let rules = robots.groups(reading).flat_map(|group| group.rules());
            let from_groups: Vec<_> = rules.map(|rule| (rule.line, rule.kind.directive(), rule.value)).collect();
            let from_lines = robots.lines().filter_map(|line| Some((line.number, line.directive_under(reading)?, line.value())));
            prop_assert_eq!(from_groups, from_lines.filter(|line| line.1.code().ends_with("llow")).collect::<Vec<_>>());
        }
    }

    #[test]
    fn every_sample_of_a_rule_is_true(pattern in text(PATTERN, 6)) {
        let file = format!("User-agent: *\nDisallow: /{pattern}");
        let matcher = Robots::parse(file.clone()).matcher(&Agent::new("Bot"));
        let reach = matcher.reach(&matcher.groups().next().unwrap().rules().next().unwrap());
        for sample in &reach.catches {
            prop_assert_eq!(reference(&file, "Bot", &sample.path, false).len(), 1);
        }
        for path in &reach.misses {
            prop_assert_eq!(reference(&file, "Bot", path, false).len(), 0);
        }
        prop_assert!(!reach.catches.is_empty() || pattern.contains('%'));
    }
}
