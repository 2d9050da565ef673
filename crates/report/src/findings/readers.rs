//! Who reads which directive: the one table behind the `other-directive` finding and the guide.

use serde::Serialize;
use whybot_core::Directive;

use self::Support::{Ignores, Reads, Unverified};
use crate::{Words, say};

/// How the three big search engines treat one directive.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct DirectiveReaders {
    pub directive: Directive,
    pub google: Support,
    pub bing: Support,
    pub yandex: Support,
}

/// Whether a search engine reads a directive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Support {
    Reads,
    Ignores,
    Unverified,
}

impl DirectiveReaders {
    /// The table.
    pub const ALL: &[Self] = &[
        Self::row(Directive::UserAgent, Reads, Reads, Reads),
        Self::row(Directive::Allow, Reads, Reads, Reads),
        Self::row(Directive::Disallow, Reads, Reads, Reads),
        Self::row(Directive::Sitemap, Reads, Reads, Reads),
        Self::row(Directive::CrawlDelay, Ignores, Reads, Ignores),
        Self::row(Directive::CleanParam, Ignores, Ignores, Reads),
        Self::row(Directive::Host, Ignores, Ignores, Ignores),
        Self::row(Directive::Noindex, Ignores, Unverified, Unverified),
        Self::row(Directive::Nofollow, Ignores, Unverified, Unverified),
        Self::row(Directive::ContentSignal, Ignores, Unverified, Unverified),
        Self::row(Directive::ContentUsage, Ignores, Unverified, Unverified),
        Self::row(Directive::License, Ignores, Unverified, Unverified),
    ];

    const fn row(directive: Directive, google: Support, bing: Support, yandex: Support) -> Self {
        Self { directive, google, bing, yandex }
    }

    /// A directive's row.
    pub fn of(directive: Directive) -> Option<&'static Self> {
        Self::ALL.iter().find(|row| row.directive == directive)
    }

    /// The row in a sentence.
    pub fn sentence(&self, words: &Words) -> String {
        let [google, bing, yandex] = [self.google, self.bing, self.yandex].map(|support| support.name(words));
        say!(words, "lint-readers", google = google, bing = bing, yandex = yandex)
    }
}

impl Support {
    /// The word for a table's cell.
    pub fn name(self, words: &Words) -> String {
        match self {
            Reads => say!(words, "lint-reads"),
            Ignores => say!(words, "lint-ignores"),
            Unverified => say!(words, "lint-unverified"),
        }
    }
}
