//! What was extracted from a page or a sitemap: all that the server passes on, and all that an audit judges.

use serde::{Deserialize, Serialize};
use whybot_core::{Access, Answer, Failure};
use whybot_formats::{Resource, RobotsTag, SitemapFault};

use crate::{Redirect, Words, file::cause};

/// What a page says to crawlers, and what it needs them to fetch.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct PageFacts {
    #[serde(flatten)]
    pub visit: Visit,
    /// The `X-Robots-Tag` headers, then the meta tags.
    pub robots_tags: Vec<RobotsTag>,
    /// Each with a full URL.
    pub resources: Vec<Resource>,
    /// Whether a tag or a resource may be missing, since it was past a limit or could not be decoded.
    pub truncated: bool,
}

/// How the reading of one sitemap went.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SitemapFacts {
    #[serde(flatten)]
    pub visit: Visit,
    /// How many pages or sitemaps were read from it.
    pub entries: u64,
    pub faults: Vec<SitemapFault>,
}

/// One sitemap with its entries, as the server passes it on.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SitemapListing {
    #[serde(flatten)]
    pub facts: SitemapFacts,
    pub pages: Vec<String>,
    pub sitemaps: Vec<String>,
    /// Whether entries were left out at the server's limit.
    pub truncated: bool,
}

/// How a request ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Visit {
    /// The URL that was asked for.
    pub url: String,
    /// The last HTTP status. Null where no response arrived.
    pub status: Option<u16>,
    /// Each URL that redirected, in order.
    pub redirects: Vec<Redirect>,
    /// Where the last redirect pointed, or else `url`.
    pub final_url: String,
    /// Why no whole response arrived.
    pub failure: Option<Failure>,
}

impl Visit {
    /// Whether a 2xx response arrived whole.
    pub fn is_ok(&self) -> bool {
        self.access() == Access::Rules
    }

    /// What happened, in one sentence.
    pub fn cause(&self, words: &Words) -> String {
        cause(self.failure, self.status, words)
    }

    pub(super) fn access(&self) -> Access {
        self.failure.map_or(Answer::Status(self.status.unwrap_or_default()), Answer::Failed).access()
    }

    /// Whether the fault may lie with the network, a firewall or the moment, so that crawlers may not meet it.
    pub(super) fn is_inconclusive(&self) -> bool {
        match self.failure {
            Some(_) => self.access() != Access::Absent,
            None => matches!(self.status, Some(401 | 403 | 429 | 503)),
        }
    }
}

impl PageFacts {
    /// The URLs whose origins' files are needed to judge the page.
    pub fn urls(&self) -> impl Iterator<Item = &str> {
        let resources = self.resources.iter().map(|resource| resource.url.as_str());
        self.visit.is_ok().then_some(self.visit.final_url.as_str()).into_iter().chain(resources)
    }
}

impl SitemapFacts {
    /// Whether every entry was read.
    pub fn is_whole(&self) -> bool {
        let loses_nothing =
            |fault: &SitemapFault| matches!(fault, SitemapFault::Empty | SitemapFault::TooManyEntries { .. });
        self.visit.is_ok() && self.faults.iter().all(loses_nothing)
    }

    /// A sentence for each thing that is wrong.
    pub fn problems(&self, words: &Words) -> Vec<String> {
        let cause = (!self.visit.is_ok()).then(|| self.visit.cause(words));
        cause.into_iter().chain(self.faults.iter().map(|fault| words.sitemap_fault(fault))).collect()
    }

    /// Whether there is no sitemap at this address. Many sites answer every address with a page.
    pub fn is_absent(&self) -> bool {
        self.visit.access() == Access::Absent || self.faults.first() == Some(&SitemapFault::Html)
    }
}
