//! One robots.txt, parsed, with the facts of where it came from.

use url::Url;
use whybot_core::Robots;
use whybot_fetch::{Client, NamedBy};
use whybot_report::FileReport;

use crate::visit::redirects;

/// A file that was fetched or given.
#[derive(Clone, Debug)]
pub struct SiteFile {
    pub report: FileReport,
    pub robots: Robots,
    /// Who names a sitemap that this file names.
    pub names_as: NamedBy,
}

impl SiteFile {
    /// A file that the user supplied.
    pub fn given(source: &str, bytes: Vec<u8>) -> Self {
        Self { report: FileReport::given(source, bytes.len()), robots: Robots::parse(bytes), names_as: NamedBy::User }
    }

    /// Fetches an origin's file. A site that fails gives a file too, whose access says so.
    pub async fn fetch(client: &Client, origin: &Url, named_by: NamedBy) -> Self {
        let fetched = client.robots(origin, named_by).await;
        let report = FileReport {
            status: fetched.status,
            access: fetched.answer.access(),
            redirects: redirects(&fetched.redirects),
            final_url: (!fetched.redirects.is_empty()).then(|| fetched.final_url.into()),
            failure: fetched.answer.failure(),
            content_type: fetched.content_type,
            at_least: fetched.at_least,
            ..FileReport::given(format!("{}/robots.txt", origin.origin().ascii_serialization()), fetched.size)
        };
        Self { report, robots: Robots::from_answer(fetched.answer, fetched.body), names_as: fetched.names_as }
    }
}
