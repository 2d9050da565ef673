//! One crawler's row: the catalogue's facts, and its access to one site.

use serde::Serialize;
use whybot_analysis::Coverage;
use whybot_core::{Access, Claim, Crawler, Evidence, Matcher, Purpose, Reading, Stance, Via};

use crate::{Arg, GroupRead, Words, say};

/// One known crawler.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct CrawlerRow {
    pub token: &'static str,
    pub operator: &'static str,
    pub purpose: Purpose,
    /// What the operator says, not what it was seen to do.
    pub stance: Stance,
    pub doc_url: Option<&'static str>,
    /// The tokens that it tries when no group names its own.
    pub fallback_tokens: Vec<&'static str>,
    pub fallback_verified: bool,
    pub skips_star: Claim,
    pub first_group_only: bool,
    pub crawl_delay: Claim,
    /// For a token that sends no requests, the crawler that fetches for it.
    pub fetched_by: Option<&'static str>,
    pub evidence: Evidence,
    /// What a site owner should know of it.
    pub note: String,
    /// How it chooses its group, whether it honours Crawl-delay, and what of this is unverified.
    pub facts: Vec<String>,
    /// Left out without a file.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub access: Option<CrawlerAccess>,
}

/// What one file gives one crawler.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct CrawlerAccess {
    pub coverage: Coverage,
    pub reading: Reading,
    pub group: Option<GroupRead>,
    /// Whether it is unverified that the crawler goes to this group.
    pub unverified: bool,
    /// The group, or why there is none, in a few words.
    pub message: String,
    /// The Content-Signal and Content-Usage lines in its groups.
    pub signals: Vec<u32>,
}

impl CrawlerRow {
    pub(super) fn new(crawler: &Crawler, words: &Words) -> Self {
        Self {
            token: crawler.token,
            operator: crawler.operator,
            purpose: crawler.purpose,
            stance: crawler.stance,
            doc_url: crawler.doc_url,
            fallback_tokens: crawler.fallback_tokens.to_vec(),
            fallback_verified: crawler.fallback_verified,
            skips_star: crawler.skips_star,
            first_group_only: crawler.first_group_only,
            crawl_delay: crawler.crawl_delay,
            fetched_by: crawler.fetched_by,
            evidence: crawler.evidence,
            // A Fluent id holds no dot or space.
            note: words.name("crawler-note", &crawler.token.replace(['.', ' '], "-")),
            facts: facts(crawler, words),
            access: None,
        }
    }

    /// How much of the site it has, if there is a file.
    pub fn coverage(&self) -> Option<Coverage> {
        self.access.as_ref().map(|access| access.coverage)
    }
}

impl CrawlerAccess {
    pub(super) fn new(matcher: &Matcher, coverage: Coverage, signals: Vec<u32>, words: &Words) -> Self {
        let group = GroupRead::of(matcher);
        let message = match (&group, matcher.robots().access()) {
            (Some(GroupRead { token, via, lines }), _) => say!(
                words,
                "crawlers-group",
                via = via.code(),
                token = token,
                count = lines.len(),
                lines = Arg::Lines(lines)
            ),
            (None, Access::Rules) => say!(words, "reason-no-group"),
            (None, access) => words.name("reason", access.code()),
        };
        let unverified = match (matcher.chosen(), matcher.agent().crawler()) {
            (Some((_, Via::Fallback)), Some(crawler)) => !crawler.fallback_verified,
            (Some((_, Via::Star)), Some(crawler)) => crawler.skips_star == Claim::Unverified,
            _ => false,
        };
        Self { coverage, reading: matcher.agent().reading(), group, unverified, message, signals }
    }
}

fn facts(crawler: &Crawler, words: &Words) -> Vec<String> {
    let mut facts = Vec::new();
    if let Some(agent) = crawler.fetched_by {
        facts.push(say!(words, "crawlers-fetched-by", agent = agent));
    }
    if !crawler.fallback_tokens.is_empty() {
        let id = if crawler.fallback_verified { "crawlers-fallback" } else { "crawlers-fallback-unverified" };
        facts.push(say!(
            words,
            id,
            tokens = Arg::Codes(crawler.fallback_tokens.iter().map(|&own| own.into()).collect())
        ));
    }
    if crawler.skips_star != Claim::No && crawler.stance != Stance::Ignores {
        facts.push(words.name("crawlers-skips-star", crawler.skips_star.code()));
    }
    if crawler.first_group_only {
        facts.push(say!(words, "crawlers-first-group-only"));
    }
    if !matches!(crawler.stance, Stance::TokenOnly | Stance::Ignores) {
        facts.push(words.name("crawlers-delay", crawler.crawl_delay.code()));
    }
    if crawler.evidence != Evidence::Primary {
        facts.push(words.name("crawlers-evidence", crawler.evidence.code()));
    }
    facts
}
