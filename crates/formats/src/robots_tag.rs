//! Robots meta tags and `X-Robots-Tag` headers: their directives, and whether they tell a crawler not to index.
//! It has no clock, so `unavailable_after` never counts as noindex.

/// Directives that stand alone.
const FLAGS: &[&str] = &[
    "all",
    "follow",
    "index",
    "indexifembedded",
    "noai",
    "noarchive",
    "nocache",
    "nofollow",
    "noimageai",
    "noimageindex",
    "noindex",
    "none",
    "noodp",
    "nositelinkssearchbox",
    "nosnippet",
    "notranslate",
    "noydir",
];

/// The first of `tags` that tells a crawler with these `tokens` not to index.
///
/// Restrictions add up, so an `index` elsewhere changes nothing. Tokens ignore case.
///
/// ```
/// use whybot_formats::{RobotsTag, noindex};
///
/// let tags = [RobotsTag::Header { value: "googlebot: nofollow, noindex".into() }];
/// assert_eq!(noindex(&tags, &["Googlebot"]), Some(&tags[0]));
/// assert_eq!(noindex(&tags, &["Bingbot"]), None);
/// ```
pub fn noindex<'a>(tags: &'a [RobotsTag], tokens: &[impl AsRef<str>]) -> Option<&'a RobotsTag> {
    let addressed = |agent: &str| tokens.iter().any(|token| token.as_ref().eq_ignore_ascii_case(agent));
    tags.iter().find(|tag| {
        tag.directives()
            .iter()
            .any(|directive| (directive.is("noindex") || directive.is("none")) && directive.agent.is_none_or(addressed))
    })
}

/// A tag or a header, as written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum RobotsTag {
    Meta {
        name: String,
        content: String,
    },
    /// One `X-Robots-Tag` line. Do not join repeated lines: an agent's scope ends with its line.
    Header {
        value: String,
    },
}

/// One instruction, as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Directive<'a> {
    /// The crawler that it addresses, or `None` for all.
    pub agent: Option<&'a str>,
    pub name: &'a str,
    /// What follows the colon, as in `max-snippet: 20`.
    pub value: Option<&'a str>,
}

impl RobotsTag {
    /// Every directive in order, unknown ones too. Commas, semicolons and spaces all part them.
    pub fn directives(&self) -> Vec<Directive<'_>> {
        let (mut agent, mut rest, in_header) = match self {
            Self::Meta { name, content } => (agent_named(name.trim()), content.as_str(), false),
            Self::Header { value } => (None, value.as_str(), true),
        };
        let mut directives = Vec::new();
        while let Some((name, after)) = word(rest) {
            rest = after;
            let mut value = None;
            if let Some(after_colon) = after.trim_start().strip_prefix(':').map(str::trim_start) {
                rest = after_colon;
                if in_header && is_agent(name, after_colon) {
                    agent = agent_named(name);
                    continue;
                }
                let length = match is_dated(name) {
                    true => date_length(rest, in_header),
                    false => rest.find(is_gap).unwrap_or(rest.len()),
                };
                (value, rest) = (Some(&rest[..length]), &rest[length..]);
            }
            directives.push(Directive { agent, name, value });
        }
        directives
    }
}

impl Directive<'_> {
    /// Whether any search engine gives this directive a meaning.
    pub fn is_known(&self) -> bool {
        is_known(self.name)
    }

    fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

fn agent_named(name: &str) -> Option<&str> {
    (!name.eq_ignore_ascii_case("robots")).then_some(name)
}

/// Whether the word before a colon is a crawler, and not a directive or a piece of a time.
fn is_agent(name: &str, after_colon: &str) -> bool {
    !is_known(name) && !after_colon.starts_with(|c: char| c.is_ascii_digit() || c == '-')
}

fn is_known(name: &str) -> bool {
    FLAGS.iter().any(|flag| name.eq_ignore_ascii_case(flag))
        || name.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("max-"))
        || is_dated(name)
}

fn is_dated(name: &str) -> bool {
    name.eq_ignore_ascii_case("unavailable_after")
}

/// A date may hold commas, spaces and colons, so it runs up to the next directive or agent.
fn date_length(text: &str, in_header: bool) -> usize {
    let mut rest = text;
    while let Some((name, after)) = word(rest) {
        let after_colon = after.trim_start().strip_prefix(':').map(str::trim_start);
        if is_known(name) || (in_header && after_colon.is_some_and(|after| is_agent(name, after))) {
            break;
        }
        rest = after;
    }
    text.len() - rest.len()
}

/// The next word, and what follows it.
fn word(text: &str) -> Option<(&str, &str)> {
    let ends_word = |c: char| is_gap(c) || c == ':';
    let text = text.trim_start_matches(ends_word);
    (!text.is_empty()).then(|| text.split_at(text.find(ends_word).unwrap_or(text.len())))
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}
