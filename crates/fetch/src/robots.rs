//! Fetches an origin's robots.txt, and decides whether its body counts. It does not parse it.

use url::Url;
use whybot_core::{Access, Answer, SIZE_LIMIT};

use crate::client::Client;
use crate::limits::ROBOTS_LIMIT;
use crate::policy::NamedBy;
use crate::redirect::Hop;

/// How the request for an origin's robots.txt ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fetched {
    /// What decides for the whole site, through [`Answer::access`].
    pub answer: Answer,
    /// The status that `final_url` gave, also when its body then failed.
    pub status: Option<u16>,
    /// Every redirect that had a usable `Location`, in order.
    pub redirects: Vec<Hop>,
    /// Where the last redirect pointed, or else the origin's `/robots.txt`.
    pub final_url: Url,
    /// The `Content-Type` header.
    pub content_type: Option<String>,
    /// The file, up to [`Options::robots_kept`](crate::Options::robots_kept) bytes. It is empty
    /// unless the access is [`Access::Rules`].
    pub body: Vec<u8>,
    /// The size of the file in bytes, with those that were not kept.
    pub size: usize,
    /// The file is larger than `size` says: it passed [`ROBOTS_LIMIT`], or broke off late.
    pub at_least: bool,
    /// What to pass as `named_by` for a sitemap that the file names.
    pub names_as: NamedBy,
}

impl Client {
    /// Fetches `/robots.txt` at the origin of `url`, whose own path does not matter.
    pub async fn robots(&self, url: &Url, named_by: NamedBy) -> Fetched {
        let mut url = url.clone();
        url.set_path("/robots.txt");
        url.set_query(None);
        let mut response = self.get(&url, named_by, self.timeout(), ROBOTS_LIMIT).await;
        let mut fetched = Fetched {
            answer: response.answer,
            status: response.status,
            redirects: response.redirects,
            final_url: response.final_url,
            content_type: response.content_type,
            body: Vec::new(),
            size: 0,
            at_least: false,
            names_as: response.names_as,
        };
        if fetched.answer.access() != Access::Rules {
            return fetched;
        }
        let mut body = Vec::new();
        match response.body.read_into(&mut body, self.robots_kept.max(SIZE_LIMIT)).await {
            Err(failure) if body.len() < SIZE_LIMIT => fetched.answer = Answer::Failed(failure),
            // All that crawlers read has arrived, so a later failure changes no verdict.
            end => {
                fetched.body = body;
                fetched.size = response.body.size();
                fetched.at_least = end.is_err() || response.body.is_cut();
            }
        }
        fetched
    }
}
