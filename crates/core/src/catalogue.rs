//! The crawlers that whybot knows, compiled from `data/`. Their notes are prose, and live elsewhere.

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// A known crawler, as its operator describes it.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crawler {
    /// The name that a User-agent line uses.
    pub token: &'static str,
    /// Who runs it.
    pub operator: &'static str,
    /// What it fetches for.
    pub purpose: Purpose,
    /// What the operator says about obeying the file.
    pub stance: Stance,
    /// The tokens it tries, in order, when no group names its own.
    pub fallback_tokens: &'static [&'static str],
    /// Whether the operator's current pages confirm that fallback.
    pub fallback_verified: bool,
    /// Whether it leaves the `*` group unread. Unverified behaves as no.
    pub skips_star: Claim,
    /// Whether it reads only the first group that fits, where others merge them all.
    pub first_group_only: bool,
    /// Whether it honours Crawl-delay.
    pub crawl_delay: Claim,
    /// For a token that sends no requests, the crawler that fetches for it.
    pub fetched_by: Option<&'static str>,
    /// Where these facts come from.
    pub evidence: Evidence,
    /// The operator's page.
    pub doc_url: Option<&'static str>,
}

impl Crawler {
    /// The day on which the catalogue's facts were last checked.
    pub const FACTS_DATE: &str = DATE;

    /// The token that names a use, AI training, and no crawler.
    pub const USAGE_TOKEN: &str = "__usage_ai-training";

    /// Every known crawler. [`Self::USAGE_TOKEN`] is none, and is found only by name.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        CRAWLERS.iter().filter(|crawler| !crawler.is_usage())
    }

    /// The entry for a token, in any letter case.
    pub fn find(token: &str) -> Option<&'static Self> {
        CRAWLERS.iter().find(|crawler| crawler.token.eq_ignore_ascii_case(token))
    }

    /// Whether this is [`Self::USAGE_TOKEN`].
    pub fn is_usage(&self) -> bool {
        self.token == Self::USAGE_TOKEN
    }
}

/// A token that files still name, but that its operator renamed or dropped.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RetiredToken {
    /// The old name.
    pub token: &'static str,
    /// Who ran it.
    pub operator: &'static str,
    /// The tokens that took its place, if any.
    pub successors: &'static [&'static str],
    /// Where these facts come from.
    pub evidence: Evidence,
}

impl RetiredToken {
    /// The entry for a token, in any letter case.
    pub fn find(token: &str) -> Option<&'static Self> {
        RETIRED.iter().find(|retired| retired.token.eq_ignore_ascii_case(token))
    }
}

coded_enum! {
    /// What a crawler fetches for, as a site owner would choose by it.
    pub enum Purpose {
        /// A search index.
        Search = "search",
        /// Training AI models, or an archive that they train on.
        AiTraining = "ai-training",
        /// An index or live fetch for AI answers.
        AiAnswers = "ai-answers",
        /// An AI product fetching for a person.
        UserFetch = "user-fetch",
        /// Advertising.
        Ads = "ads",
        /// SEO tools.
        Seo = "seo",
        /// Link previews.
        Social = "social",
        /// Archiving.
        Archive = "archive",
        /// Anything else.
        Other = "other",
    }
}

coded_enum! {
    /// What an operator says about robots.txt, which may not be what it does.
    pub enum Stance {
        /// It obeys the file.
        Obeys = "obeys",
        /// It may ignore the file.
        MayIgnore = "may-ignore",
        /// It does not read the file.
        Ignores = "ignores",
        /// The token sends no requests, and governs the use of what another crawler fetched.
        TokenOnly = "token-only",
        /// No statement is known.
        Undocumented = "undocumented",
    }
}

coded_enum! {
    /// A yes or no that may be unverified.
    pub enum Claim {
        /// Stated to be so.
        Yes = "yes",
        /// Stated not to be so.
        No = "no",
        /// No statement was found.
        Unverified = "unverified",
    }
}

coded_enum! {
    /// Where a fact comes from.
    pub enum Evidence {
        /// The operator's own page.
        Primary = "primary",
        /// Someone else's account.
        Secondary = "secondary",
        /// No source was found.
        Unverified = "unverified",
    }
}
