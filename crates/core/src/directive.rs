//! The keys that whybot knows, and the spellings that Google takes for them.

use std::time::Duration;

coded_enum! {
    /// The keys that whybot knows.
    pub enum Directive {
        /// Names a group's crawler.
        UserAgent = "User-agent",
        /// Opens paths.
        Allow = "Allow",
        /// Closes paths.
        Disallow = "Disallow",
        /// Points to a sitemap.
        Sitemap = "Sitemap",
        /// Seconds between requests.
        CrawlDelay = "Crawl-delay",
        /// Yandex's query parameters that change nothing.
        CleanParam = "Clean-param",
        /// Yandex's preferred mirror, until 2018.
        Host = "Host",
        /// Cloudflare's statement on use.
        ContentSignal = "Content-Signal",
        /// The IETF's draft statement on use.
        ContentUsage = "Content-Usage",
        /// Points to an RSL licence.
        License = "License",
        /// Dropped by Google in 2019.
        Noindex = "Noindex",
        /// Dropped by Google in 2019.
        Nofollow = "Nofollow",
    }
}

impl Directive {
    /// Whether it speaks to every crawler wherever it stands, and so belongs to no group.
    pub fn is_site_wide(self) -> bool {
        matches!(self, Self::Sitemap | Self::Host | Self::CleanParam)
    }

    /// A Crawl-delay's value: seconds, as digits with at most one decimal point.
    pub fn parse_delay(value: &[u8]) -> Option<Duration> {
        let plain = value.iter().all(|byte| byte.is_ascii_digit() || *byte == b'.');
        let seconds = str::from_utf8(value).ok().filter(|_| plain)?.parse().ok()?;
        Duration::try_from_secs_f64(seconds).ok()
    }
}

/// How a known key is spelled. All but the first count only in Google's reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// Right, in any letter case. An unknown key has this too.
    Exact,
    /// One of the misspellings that Google accepts.
    Typo,
    /// It only begins with a key or such a misspelling, as `DisallowAITraining` does.
    Longer,
}

/// The beginnings that Google accepts.
const BEGINNINGS: &[(&str, Directive)] = &[
    ("user-agent", Directive::UserAgent),
    ("useragent", Directive::UserAgent),
    ("user agent", Directive::UserAgent),
    ("allow", Directive::Allow),
    ("disallow", Directive::Disallow),
    ("dissallow", Directive::Disallow),
    ("dissalow", Directive::Disallow),
    ("disalow", Directive::Disallow),
    ("diasllow", Directive::Disallow),
    ("disallaw", Directive::Disallow),
    ("sitemap", Directive::Sitemap),
    ("site-map", Directive::Sitemap),
];

/// What Google's reading takes a key for.
pub(crate) fn classify(key: &[u8]) -> (Option<Directive>, Spelling) {
    if let Some(&exact) = Directive::ALL.iter().find(|known| key.eq_ignore_ascii_case(known.code().as_bytes())) {
        return (Some(exact), Spelling::Exact);
    }
    for &(beginning, directive) in BEGINNINGS {
        if key.get(..beginning.len()).is_some_and(|head| head.eq_ignore_ascii_case(beginning.as_bytes())) {
            return (Some(directive), if key.len() == beginning.len() { Spelling::Typo } else { Spelling::Longer });
        }
    }
    (None, Spelling::Exact)
}
