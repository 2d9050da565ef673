//! One sitemap, streamed from the network into its reader. It follows no child.

use std::{
    io::{self, Read},
    ops::ControlFlow,
};

use tokio::runtime::Handle;
use url::Url;
use whybot_core::Failure;
use whybot_fetch::{Body, Bytes, Client, NamedBy, Response, SITEMAP_TIMEOUT};
use whybot_formats::{Entry, ReadFault, SITEMAP_SIZE_LIMIT, SitemapFault, read_sitemap};
use whybot_report::{SitemapFacts, Visit};

use crate::visit::visit;

/// A sitemap whose head has arrived. It holds one of its host's request slots until it is read or dropped.
#[derive(Debug)]
pub struct OpenSitemap {
    pub(crate) visit: Visit,
    pub(crate) response: Response,
}

impl OpenSitemap {
    /// Asks for a sitemap.
    pub async fn open(client: &Client, url: &Url, named_by: NamedBy) -> Self {
        let response = client.get(url, named_by, SITEMAP_TIMEOUT, SITEMAP_SIZE_LIMIT as usize).await;
        Self { visit: visit(url, &response), response }
    }

    /// Streams the entries until `each` breaks. It blocks, so call it outside the runtime's async threads.
    pub fn read(self, runtime: &Handle, each: impl FnMut(Entry<'_>) -> ControlFlow<()>) -> SitemapFacts {
        let mut facts = SitemapFacts { visit: self.visit, entries: 0, faults: Vec::new() };
        if !facts.visit.is_ok() {
            return facts;
        }
        let mut input = Blocking { body: self.response.body, runtime, chunk: Bytes::new(), failure: None };
        let summary = read_sitemap(&mut input, each);
        (facts.entries, facts.faults, facts.visit.failure) = (summary.entries, summary.faults, input.failure);
        // The reader saw only an error of I/O. Its cause is known here.
        facts.faults.retain(|fault| !matches!(fault, SitemapFault::Read(ReadFault::Io { .. })));
        let too_large = ReadFault::SitemapTooLarge.into();
        if input.body.is_cut() && !facts.faults.contains(&too_large) {
            facts.faults.insert(0, too_large);
        }
        facts
    }
}

struct Blocking<'a> {
    body: Body,
    runtime: &'a Handle,
    chunk: Bytes,
    failure: Option<Failure>,
}

impl Read for Blocking<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.is_empty() {
            match self.runtime.block_on(self.body.chunk()) {
                Ok(Some(chunk)) => self.chunk = chunk,
                Ok(None) if !self.body.is_cut() => return Ok(0),
                // A plain end would pass off half a line as a URL.
                end => {
                    self.failure = end.err();
                    return Err(io::ErrorKind::Other.into());
                }
            }
        }
        let taken = self.chunk.split_to(buffer.len().min(self.chunk.len()));
        buffer[..taken.len()].copy_from_slice(&taken);
        Ok(taken.len())
    }
}
