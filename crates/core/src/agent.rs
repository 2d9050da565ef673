//! Who asks: a token, what the catalogue knows of it, and the reading that applies.

use std::sync::Arc;

use crate::{Claim, Crawler, Via};

/// A crawler whose access is in question. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Agent {
    token: Arc<str>,
    crawler: Option<&'static Crawler>,
    fallback_tokens: &'static [&'static str],
    reading: Reading,
}

coded_enum! {
    /// One of the two ways to read a file.
    pub enum Reading {
        /// Google's open-source parser, quirks included.
        Google = "google",
        /// The standard.
        Rfc9309 = "rfc9309",
    }
}

impl Reading {
    /// The reading that this is not.
    pub fn other(self) -> Self {
        match self {
            Self::Google => Self::Rfc9309,
            Self::Rfc9309 => Self::Google,
        }
    }
}

impl Agent {
    /// The crawler that a token, a product such as `GPTBot/1.1` or a whole User-Agent header names.
    ///
    /// Google's crawlers get Google's reading, and all others the standard's.
    ///
    /// ```
    /// use whybot_core::{Agent, Reading};
    ///
    /// let agent = Agent::new("Mozilla/5.0 (compatible; googlebot/2.1; +http://www.google.com/bot.html)");
    /// assert_eq!((agent.token(), agent.reading()), ("Googlebot", Reading::Google));
    /// ```
    pub fn new(name: &str) -> Self {
        Self::from_token(token_in(name.trim()))
    }

    /// The crawler with exactly this token.
    pub fn from_token(token: &str) -> Self {
        let crawler = Crawler::find(token);
        let (is_google, fallback_tokens): (bool, &[&str]) = match crawler {
            Some(crawler) => (crawler.operator == "Google", crawler.fallback_tokens),
            None if strip_prefix_ignoring_case(token, "Googlebot-").is_some() => (true, &["Googlebot"]),
            None => (false, &[]),
        };
        Self {
            token: crawler.map_or(token, |crawler| crawler.token).into(),
            crawler,
            fallback_tokens,
            reading: if is_google { Reading::Google } else { Reading::Rfc9309 },
        }
    }

    /// Any crawler that no group names. Its token is `*`.
    pub fn unnamed() -> Self {
        Self::from_token("*")
    }

    /// The same crawler under this reading. `None` keeps the one it has.
    #[must_use]
    pub fn with_reading(mut self, reading: impl Into<Option<Reading>>) -> Self {
        self.reading = reading.into().unwrap_or(self.reading);
        self
    }

    /// The token, spelled as the catalogue spells it if it is known.
    pub fn token(&self) -> &str {
        &self.token
    }

    /// The catalogue's entry.
    pub fn crawler(&self) -> Option<&'static Crawler> {
        self.crawler
    }

    /// The reading that applies.
    pub fn reading(&self) -> Reading {
        self.reading
    }

    /// The tokens it tries, in order, when no group names its own.
    pub fn fallback_tokens(&self) -> &'static [&'static str] {
        self.fallback_tokens
    }

    /// Every token that it tries, in order. The first that a group names is the one it goes by.
    pub fn route(&self) -> impl Iterator<Item = (&str, Via)> {
        let own = (self.token() != "*").then_some((self.token(), Via::Own));
        let fallbacks = self.fallback_tokens.iter().map(|&token| (token, Via::Fallback));
        own.into_iter().chain(fallbacks).chain((!self.skips_star()).then_some(("*", Via::Star)))
    }

    /// Whether the token names a use and no crawler.
    pub fn is_usage(&self) -> bool {
        self.crawler.is_some_and(Crawler::is_usage)
    }

    pub(crate) fn skips_star(&self) -> bool {
        self.crawler.is_some_and(|crawler| crawler.skips_star == Claim::Yes)
    }

    pub(crate) fn first_group_only(&self) -> bool {
        self.crawler.is_some_and(|crawler| crawler.first_group_only)
    }
}

impl From<&Crawler> for Agent {
    fn from(crawler: &Crawler) -> Self {
        Self::from_token(crawler.token)
    }
}

impl Crawler {
    /// The known crawlers whose tokens stand in a text as whole words outside any URL, in order.
    pub fn named_in(text: &str) -> impl Iterator<Item = &'static Self> {
        let mut previous = ' ';
        let mut in_url = false;
        text.char_indices().filter_map(move |(at, letter)| {
            let starts_word = !is_word(previous) && !matches!(previous, '.' | '@') && is_word(letter);
            previous = letter;
            let rest = &text[at..];
            in_url = rest.starts_with("://") || (in_url && !matches!(letter, ' ' | ';' | ')' | ','));
            if !starts_word || in_url {
                return None;
            }
            Self::all().find(|crawler| strip_prefix_ignoring_case(rest, crawler.token).is_some_and(ends_word))
        })
    }
}

fn token_in(name: &str) -> &str {
    if let Some(crawler) = Crawler::named_in(name).next() {
        return crawler.token;
    }
    // With no version and no comment it is a name, and some real names have spaces.
    if !name.contains(['/', '(', ';']) {
        return name;
    }
    const MARK: &str = "compatible;";
    let product = name.to_ascii_lowercase().find(MARK).map_or(name, |at| &name[at + MARK.len()..]);
    let mut words = product.split([' ', '/', ';', '(', ')']);
    words.find(|word| !word.is_empty()).unwrap_or(name)
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '-')
}

/// A dot or an at sign with more after it goes on into a host name or an address.
fn ends_word(rest: &str) -> bool {
    !rest.strip_prefix(['.', '@']).unwrap_or(rest).starts_with(is_word)
}

fn strip_prefix_ignoring_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}
