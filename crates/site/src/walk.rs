//! Reads sitemaps and the children of indexes, each once. It judges no URL.
//!
//! One body is open at a time, so a row's callback still finds a slot to fetch from the same host.

use std::{
    collections::{HashSet, VecDeque},
    ops::ControlFlow,
};

use tokio::runtime::Handle;
use url::Url;
use whybot_core::UrlError;
use whybot_fetch::{Client, NamedBy};
use whybot_formats::{Entry, EntryKind};
use whybot_report::SitemapFacts;

use crate::{OpenSitemap, url_to_fetch};

/// The most sitemaps that one walk reads.
pub const SITEMAP_COUNT_LIMIT: usize = 1_000;

/// A queue of sitemaps. It blocks, so use it outside the runtime's threads.
#[derive(Debug, Default)]
pub struct Walk {
    waiting: VecDeque<(Url, NamedBy)>,
    queued: HashSet<Url>,
    /// By final URL, since several addresses may redirect to one sitemap.
    read: HashSet<Url>,
    is_cut: bool,
}

impl Walk {
    /// Queues a sitemap, unless it has been queued before.
    pub fn push(&mut self, url: &str, named_by: NamedBy) -> Result<(), UrlError> {
        let url = url_to_fetch(url)?;
        if self.queued.len() == SITEMAP_COUNT_LIMIT {
            self.is_cut |= !self.queued.contains(&url);
        } else if self.queued.insert(url.clone()) {
            self.waiting.push_back((url, named_by));
        }
        Ok(())
    }

    /// Whether no sitemap waits.
    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Whether sitemaps were left out at [`SITEMAP_COUNT_LIMIT`].
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// Reads the next sitemap, if there is one, and queues its children.
    ///
    /// `each` gets every page with who named it, and every child whose address is invalid with the error.
    pub fn next<E>(
        &mut self,
        client: &Client,
        runtime: &Handle,
        mut each: impl FnMut(Entry<'_>, Result<NamedBy, UrlError>) -> Result<(), E>,
    ) -> Result<Option<SitemapFacts>, E> {
        while let Some((url, named_by)) = self.waiting.pop_front() {
            let sitemap = runtime.block_on(OpenSitemap::open(client, &url, named_by));
            let names_as = sitemap.response.names_as;
            if sitemap.visit.is_ok() && !self.read.insert(sitemap.response.final_url.clone()) {
                continue;
            }
            let mut outcome = Ok(());
            let facts = sitemap.read(runtime, |entry| {
                outcome = match entry.kind {
                    EntryKind::Page => each(entry, Ok(names_as)),
                    EntryKind::Sitemap => self.push(entry.url, names_as).or_else(|error| each(entry, Err(error))),
                };
                if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            return outcome.map(|()| Some(facts));
        }
        Ok(None)
    }
}
