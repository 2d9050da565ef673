//! A User-agent value holds a known token, yet does not name that crawler.

use std::sync::LazyLock;

use foldhash::HashMap;
use whybot_core::{Agent, Crawler, Directive, RetiredToken, Via};

use super::{Found, Severity, Specimen, Subject};

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: GPTBot, ClaudeBot\nDisallow: /\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    static BY_LETTERS: LazyLock<HashMap<String, &Crawler>> =
        LazyLock::new(|| Crawler::all().map(|crawler| (letters(crawler.token), crawler)).collect());
    let mut is_named: HashMap<&str, bool> = HashMap::default();
    for line in file.with(Directive::UserAgent).filter(|line| line.value() != b"*") {
        let value = String::from_utf8_lossy(line.value());
        let mut meant: Vec<&Crawler> = match BY_LETTERS.get(&letters(&value)) {
            Some(crawler) if crawler.token.eq_ignore_ascii_case(&value) => continue,
            Some(crawler) => vec![crawler],
            // Before a bracket stands another product's own name, as in `TelegramBot (like TwitterBot)`.
            None if value.contains('(') && !letters(&value).starts_with("mozilla") => continue,
            None if value.contains([',', ';', '(', '"', '\'', '|', '*']) => Crawler::named_in(&value).collect(),
            // With only spaces, it is a list if every word is a token, and otherwise another product's name.
            None => value.split_whitespace().map(Crawler::find).collect::<Option<_>>().unwrap_or_default(),
        };
        meant.dedup_by_key(|crawler| crawler.token);
        let mut missed: Vec<&str> = Vec::new();
        for &crawler in &meant {
            let has_group =
                || file.robots.matcher(&Agent::from(crawler)).chosen().is_some_and(|(_, via)| via == Via::Own);
            if !*is_named.entry(crawler.token).or_insert_with(has_group) {
                missed.push(crawler.token);
            }
        }
        if missed.is_empty() || found.is_flagged(line.number) || RetiredToken::find(&value).is_some() {
            continue;
        }
        let edit = if value.contains(',') && !value.contains('(') {
            file.split(line, value.split(',').map(str::trim).filter(|token| !token.is_empty()))
        } else {
            file.split(line, meant.iter().map(|crawler| crawler.token))
        };
        found
            .at(Severity::Warning, "", line, &line.value)
            .text("value", &*value)
            .texts("agents", missed)
            .suggest([edit]);
    }
}

/// A name without its punctuation or letter case.
fn letters(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).map(|letter| letter.to_ascii_lowercase()).collect()
}
