//! What came back from a GET, and its body, which is read chunk by chunk and never held whole.

use bytes::Bytes;
use reqwest::header::{CONTENT_TYPE, HeaderMap, HeaderValue};
use url::Url;
use whybot_core::{Answer, Failure};

use crate::budget::Budget;
use crate::decode::Decoded;
use crate::policy::NamedBy;
use crate::redirect::Hop;
use crate::slots::Slot;

/// How a GET ended, after any redirects.
#[derive(Debug)]
pub struct Response {
    /// The last status, or why there is no usable one. The body can still fail.
    pub answer: Answer,
    /// The status that `final_url` gave, if it gave one.
    pub status: Option<u16>,
    /// Every redirect that had a usable `Location`, in order.
    pub redirects: Vec<Hop>,
    /// Where the last redirect pointed, or else the URL first asked.
    pub final_url: Url,
    /// The `Content-Type` header.
    pub content_type: Option<String>,
    /// Every `X-Robots-Tag` header, in order.
    pub x_robots_tags: Vec<String>,
    /// What to pass as `named_by` for a URL found in this response.
    pub names_as: NamedBy,
    /// The body, which is empty after a failure.
    pub body: Body,
}

impl Response {
    pub(crate) fn unanswered(url: Url, named_by: NamedBy) -> Self {
        Self {
            answer: Answer::Failed(Failure::Timeout),
            status: None,
            redirects: Vec::new(),
            final_url: url,
            content_type: None,
            x_robots_tags: Vec::new(),
            names_as: named_by,
            body: Body::default(),
        }
    }

    pub(crate) fn set_head(&mut self, status: u16, headers: &HeaderMap) {
        let text = |value: &HeaderValue| String::from_utf8_lossy(value.as_bytes()).into_owned();
        self.answer = Answer::Status(status);
        self.status = Some(status);
        self.content_type = headers.get(CONTENT_TYPE).map(text);
        self.x_robots_tags = headers.get_all("x-robots-tag").iter().map(text).collect();
    }
}

/// A decompressed body, within the request's limits on time and size.
///
/// It holds one of its host's slots until it ends or is dropped. Finish with it before you wait for
/// another request to the same host.
#[derive(Debug, Default)]
pub struct Body {
    open: Option<Open>,
    size: usize,
    cut: bool,
    failure: Option<Failure>,
}

#[derive(Debug)]
struct Open {
    stream: Decoded,
    budget: Budget,
    limit: usize,
    _slot: Slot,
}

impl Body {
    pub(crate) fn new(stream: reqwest::Response, _slot: Slot, budget: Budget, limit: usize) -> Self {
        Self { open: Some(Open { stream: Decoded::new(stream), budget, limit, _slot }), ..Self::default() }
    }

    /// The next bytes, never empty, or `None` at the end or the limit. A failure is final.
    pub async fn chunk(&mut self) -> Result<Option<Bytes>, Failure> {
        while let Some(open) = &mut self.open {
            let next = open.budget.spend(open.stream.chunk()).await;
            match next.flatten() {
                Ok(Some(mut chunk)) => {
                    let room = open.limit - self.size;
                    if chunk.len() > room {
                        chunk.truncate(room);
                        (self.open, self.cut) = (None, true);
                    }
                    self.size += chunk.len();
                    if !chunk.is_empty() {
                        return Ok(Some(chunk));
                    }
                }
                end => (self.open, self.failure) = (None, end.err()),
            }
        }
        self.failure.map_or(Ok(None), Err)
    }

    /// Reads to the end or the limit, and appends to `bytes` until that holds `keep` of them.
    ///
    /// After a failure, `bytes` has what had arrived.
    pub async fn read_into(&mut self, bytes: &mut Vec<u8>, keep: usize) -> Result<(), Failure> {
        while let Some(chunk) = self.chunk().await? {
            let room = keep.saturating_sub(bytes.len());
            bytes.extend_from_slice(&chunk[..chunk.len().min(room)]);
        }
        Ok(())
    }

    /// How many bytes have been read.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether reading stopped at the limit with more to come.
    pub fn is_cut(&self) -> bool {
        self.cut
    }
}
