//! What else a rule catches, and what it narrowly misses, as paths that read like real ones.
//!
//! Candidates are guessed from the pattern. Only those that the matcher confirms are kept.

use crate::{Matcher, Pattern, Rule, UrlPath};

/// A few paths on each side of a rule's edge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reach<'a> {
    /// Paths that the rule matches.
    pub catches: Vec<Sample<'a>>,
    /// Similar paths that it does not.
    pub misses: Vec<String>,
}

/// A path that a rule matches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample<'a> {
    /// The path, prepared.
    pub path: String,
    /// The rule of the opposite kind that decides it all the same.
    pub overridden_by: Option<Rule<'a>>,
}

const SAMPLES: usize = 3;

/// Longer words that begin with common path words, which is how a prefix most often overreaches.
const LONGER_WORDS: &[&str] = &[
    "accounting",
    "administrator",
    "adsense",
    "apiary",
    "application",
    "authors",
    "baggage",
    "blogger",
    "cartoons",
    "catalog",
    "developers",
    "english",
    "feedback",
    "helpful",
    "homework",
    "logistics",
    "media",
    "newsletter",
    "ordering",
    "pressure",
    "printers",
    "products",
    "searches",
    "shareholders",
    "shopping",
    "tagline",
    "templates",
    "testimonials",
    "users",
];

impl Matcher {
    /// Paths that a rule of this matcher catches and misses.
    ///
    /// ```
    /// use whybot_core::{Agent, Robots, UrlPath};
    ///
    /// let matcher = Robots::parse("User-agent: *\nDisallow: /admin").matcher(&Agent::new("ExampleBot"));
    /// let rule = matcher.decide(&UrlPath::new("/admin")?).rule().unwrap();
    /// assert_eq!(matcher.reach(&rule).catches[1].path, "/administrator");
    /// # Ok::<(), whybot_core::UrlError>(())
    /// ```
    pub fn reach(&self, rule: &Rule<'_>) -> Reach<'_> {
        let pattern = rule.pattern();
        let mut reach = Reach::default();
        for candidate in candidates(&pattern) {
            let Ok(path) = UrlPath::new(&candidate) else { continue };
            let text = path.to_string();
            let is_known = reach.misses.contains(&text) || reach.catches.iter().any(|sample| sample.path == text);
            if is_known || !candidate.starts_with('/') {
                continue;
            }
            let matching = self.matching_rules(&path);
            if !matching.iter().any(|other| other.line == rule.line) {
                if reach.misses.len() < SAMPLES && text != "/robots.txt" {
                    reach.misses.push(text);
                }
            } else if reach.catches.len() < SAMPLES {
                let overridden_by = matching.first().copied().filter(|winner| winner.kind != rule.kind);
                reach.catches.push(Sample { path: text, overridden_by });
            }
        }
        reach
    }
}

impl Pattern<'_> {
    /// A path that it should match, with a fitting word for each star. Confirm it before use.
    pub fn example(&self) -> String {
        fill(self, ["files", "report", "page", "1"])
    }
}

/// Puts a word for each star: a folder, a file name, a page before its query, or a parameter's value.
fn fill(pattern: &Pattern<'_>, [folder, file, page, value]: [&str; 4]) -> String {
    let text = String::from_utf8_lossy(&pattern.text);
    let mut pieces = text.split('*');
    let mut path = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if path.is_empty() {
            path.push('/');
        }
        let at_folder = path.ends_with('/');
        let opens_query = !path.contains('?') && !piece.contains('?') && piece.contains(['=', '&']);
        match piece.bytes().next() {
            _ if path.ends_with('=') => path.push_str(value),
            Some(b'&') if !path.contains('=') => {
                path.push_str(if at_folder { page } else { "" });
                path.push_str(if path.contains('?') { "a=1" } else { "?a=1" });
            }
            Some(b'=') if !at_folder => {}
            Some(first) if opens_query => {
                path.push_str(if at_folder { page } else { "" });
                path.push_str(if first == b'=' { "?a" } else { "?" });
            }
            Some(b'.') if path == "/" => path.extend([folder, "/", file]),
            Some(b'.') if at_folder => path.push_str(file),
            Some(b'/') if at_folder => path.push_str(folder),
            Some(first) if at_folder && (first.is_ascii_alphanumeric() || first == b'%') => path.extend([folder, "/"]),
            _ if at_folder => path.push_str(page),
            _ => {}
        }
        path.push_str(piece);
    }
    path
}

/// Likely catches, best first, then likely misses.
fn candidates(pattern: &Pattern<'_>) -> Vec<String> {
    let base = pattern.example();
    let second = fill(pattern, ["shop", "guide", "search", "new"]);
    let (parent, last) = base.rsplit_once('/').unwrap_or_default();
    let endings: &[&str] = match base.bytes().last() {
        _ if pattern.anchored => &["", "?v=2", "/page"],
        Some(b'/') => &["", "page", "2025/report.pdf"],
        Some(b'?' | b'&') => &["q=shoes", "page=2"],
        Some(b'=') => &["1", "new&page=2"],
        _ if base.contains('?') => &["", "&page=2", "=1"],
        _ if last.contains('.') => &["", "?v=2"],
        _ if pattern.text.contains(&b'*') => &["", "/page"],
        _ => &["/", "-tools", "?page=2"],
    };
    let mut paths: Vec<String> = endings.iter().map(|ending| format!("{base}{ending}")).collect();
    if pattern.anchored {
        // The plainest miss has no folder in it: `/report.pdf?v=2`.
        paths[1] = paths[1].replacen("/files/report", "/report", 1);
    }
    let longer = LONGER_WORDS.iter().find(|word| last.len() > 1 && word.len() > last.len() && word.starts_with(last));
    if let Some(word) = longer {
        paths.insert(1, format!("{parent}/{word}"));
    }
    paths.insert(1, second.clone() + endings[0]);

    if let Some((path, query)) = base.split_once('?') {
        paths.extend([format!("{path}?a=1&{query}"), path.to_owned()]);
    }
    let rest = base.get(1..).unwrap_or_default();
    let is_word = !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_alphabetic());
    paths.push(base.strip_suffix('/').unwrap_or(&base).to_owned());
    paths.push(if is_word { format!("/wp-{rest}") } else { format!("/en/{rest}") });
    // The last word of the pattern, in another letter case.
    let letters = base.trim_end_matches(|letter: char| !letter.is_ascii_alphabetic());
    let word = letters.trim_end_matches(|letter: char| letter.is_ascii_alphabetic()).len();
    if let Some(&first) = letters.as_bytes().get(word) {
        paths.push(format!("{}{}{}", &base[..word], char::from(first ^ 0x20), &base[word + 1..]));
    }
    paths
}
