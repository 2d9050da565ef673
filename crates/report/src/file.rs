//! Where a file came from, and what its status means for the whole site.

use serde::{Deserialize, Serialize};
use whybot_core::{Access, Failure, SIZE_LIMIT};

use crate::{Words, say};

/// The facts about one robots.txt, fetched or given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct FileReport {
    /// The URL that was asked for, or the file's name.
    pub source: String,
    /// The last HTTP status. Null for a given file, and where no response arrived.
    pub status: Option<u16>,
    pub access: Access,
    /// Each URL that redirected, in order.
    pub redirects: Vec<Redirect>,
    /// Where the last redirect pointed.
    pub final_url: Option<String>,
    /// Why no usable response arrived.
    pub failure: Option<Failure>,
    pub content_type: Option<String>,
    pub bytes: usize,
    /// How many of them lie past 500 KiB.
    pub ignored_bytes: usize,
    /// Whether the file goes on past `bytes`.
    pub at_least: bool,
}

/// One hop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Redirect {
    pub url: String,
    pub status: u16,
}

/// What a file's status means, in words.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Status {
    /// What it means for the whole site.
    pub headline: String,
    /// What happened.
    pub cause: String,
    pub notes: Vec<String>,
    /// What Google does while a site keeps failing. Empty unless it does.
    pub steps: Vec<Step>,
}

/// One stage of an outage.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Step {
    pub when: String,
    pub what: String,
}

impl FileReport {
    /// A file that the user supplied.
    pub fn given(source: impl Into<String>, bytes: usize) -> Self {
        Self {
            source: source.into(),
            status: None,
            access: Access::Rules,
            redirects: Vec::new(),
            final_url: None,
            failure: None,
            content_type: None,
            bytes,
            ignored_bytes: bytes.saturating_sub(SIZE_LIMIT),
            at_least: false,
        }
    }

    /// Whether it was asked of a site.
    pub fn is_fetched(&self) -> bool {
        self.status.is_some() || self.failure.is_some()
    }

    /// Whether the site said what its rules are, if only that it has none.
    pub fn is_answered(&self) -> bool {
        self.access.is_answered()
    }

    /// What happened, in one sentence.
    pub fn cause(&self, words: &Words) -> String {
        cause(self.failure, self.status, words)
    }

    /// What the status means. `bare` says that the user typed no scheme, and got https.
    pub fn status(&self, words: &Words, bare: bool) -> Status {
        let headline = match self.access {
            Access::Rules if self.bytes == 0 => say!(words, "access-empty"),
            Access::Rules if !self.is_fetched() => say!(words, "access-given"),
            access => words.name("access", access.code()),
        };
        let mut notes = Vec::new();
        if let (Some(url), Access::Rules) = (&self.final_url, self.access) {
            notes.push(say!(words, "note-redirected", count = self.redirects.len(), url = url));
        }
        match (self.failure, self.status) {
            (None, Some(401 | 403)) => notes.push(say!(words, "note-forbidden")),
            (None, Some(429)) => notes.push(say!(words, "note-429")),
            (Some(Failure::NoSuchHost), _) => notes.push(say!(words, "note-dns")),
            (Some(_), _) if self.access == Access::Absent => notes.push(say!(words, "note-as-404")),
            (Some(_), _) if self.access == Access::Unreachable => notes.push(say!(words, "note-seen-from-here")),
            _ => {}
        }
        if let (true, Some(Failure::Refused), None) = (bare, self.failure, &self.final_url) {
            let url = self.source.replacen("https:", "http:", 1);
            notes.push(say!(words, "note-try-http", url = url.trim_end_matches("robots.txt")));
        }
        if self.ignored_bytes > 0 {
            let id = if self.at_least { "note-oversize-at-least" } else { "note-oversize" };
            notes.push(say!(words, id, size = self.bytes.div_ceil(1024), ignored = self.ignored_bytes.div_ceil(1024)));
        }
        let mut steps = Vec::new();
        if self.access == Access::Unreachable {
            notes.push(say!(words, "note-others-go-on"));
            let step = |stage| Step { when: words.name("outage-when", stage), what: words.name("outage-what", stage) };
            steps.extend(["hours", "days", "later", "no-copy"].map(step));
        }
        Status { headline, cause: self.cause(words), notes, steps }
    }
}

/// How a request ended, in one sentence.
pub(crate) fn cause(failure: Option<Failure>, status: Option<u16>, words: &Words) -> String {
    match (failure, status) {
        (Some(failure), _) => words.name("failure", failure.code()),
        (None, Some(status)) => say!(words, "status-code", status = status.to_string()),
        (None, None) => say!(words, "status-given"),
    }
}
