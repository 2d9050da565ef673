//! What a person types, prepared as a crawler would send it.
//!
//! Paths never pass through the `url` crate, which rewrites more than crawlers do.

use std::{borrow::Cow, fmt};

use crate::{
    Reading, Site, URL_LIMIT,
    byte_set::ByteSet,
    escape::{Form, escape},
    search::find,
};

/// The path and query that rules are matched against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UrlPath<'a> {
    bytes: Cow<'a, [u8]>,
    pub(crate) set: ByteSet,
}

impl<'a> UrlPath<'a> {
    /// Prepares a path, a full URL or a bare domain. A path that needs no change is not copied.
    ///
    /// ```
    /// use whybot_core::UrlPath;
    ///
    /// assert_eq!(UrlPath::new("example.com/a/../ğ?q#top")?.to_string(), "/%C4%9F?q");
    /// # Ok::<(), whybot_core::UrlError>(())
    /// ```
    #[inline(always)]
    pub fn new(url: &'a str) -> Result<Self, UrlError> {
        let is_path = url.starts_with('/') && url.len() <= URL_LIMIT;
        Ok(Self::prepare(if is_path { url } else { split(url)?.1 }))
    }

    /// Takes a path and query exactly as they will be sent.
    #[inline]
    pub fn verbatim(path: impl Into<Cow<'a, [u8]>>) -> Self {
        let bytes = path.into();
        Self { set: ByteSet::of(&bytes), bytes }
    }

    /// The bytes that a crawler sends.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The same as text. Only a verbatim path can hold bytes that need replacing.
    pub fn as_text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    /// The same path, borrowing nothing.
    pub fn into_owned(self) -> UrlPath<'static> {
        UrlPath { bytes: Cow::Owned(self.bytes.into_owned()), set: self.set }
    }

    /// The path as a reading compares it, which may differ from the path as sent.
    pub fn as_compared(&self, reading: Reading) -> UrlPath<'_> {
        if self.may_differ_for(reading) {
            return UrlPath::verbatim(escape(&self.bytes, Form::StandardPath));
        }
        UrlPath { bytes: Cow::Borrowed(&self.bytes), set: self.set }
    }

    #[inline]
    pub(crate) fn may_differ_for(&self, reading: Reading) -> bool {
        reading == Reading::Rfc9309 && self.set.meets(ByteSet::SPECIAL)
    }

    /// Inlined whole: a path that is returned through memory costs a quarter of a check to read back.
    #[inline(always)]
    fn prepare(path: &'a str) -> Self {
        let set = ByteSet::of(path.as_bytes());
        let may_change = set.meets(ByteSet::RAW.with(ByteSet::PERCENT))
            || !path.starts_with('/')
            || (set.meets(ByteSet::DOT) && find(path.as_bytes(), b"/.").is_some());
        if may_change {
            let bytes = Self::rewrite(path);
            return Self { set: ByteSet::of(&bytes), bytes: Cow::Owned(bytes.into_vec()) };
        }
        Self { bytes: Cow::Borrowed(path.as_bytes()), set }
    }

    fn rewrite(text: &str) -> Box<[u8]> {
        let text = text.trim_end();
        let text = text.split_once('#').map_or(text, |(before, _)| before);
        let (path, query) = text.split_at(text.find('?').unwrap_or(text.len()));
        if path.starts_with('/') && !path.contains("/.") {
            return escape(text.as_bytes(), Form::SentPath).into();
        }
        let mut segments = Vec::new();
        for segment in path.split('/').skip(1) {
            match segment {
                "." => {}
                ".." => drop(segments.pop()),
                _ => segments.push(segment),
            }
        }
        if path.ends_with("/.") || path.ends_with("/..") {
            segments.push("");
        }
        let resolved = format!("/{}{query}", segments.join("/"));
        escape(resolved.as_bytes(), Form::SentPath).into()
    }
}

impl fmt::Display for UrlPath<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.as_text())
    }
}

/// A URL taken apart: the site whose file covers it, and the path to match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target<'a> {
    /// `None` if only a path was given.
    pub site: Option<Site<'a>>,
    /// The prepared path and query.
    pub path: UrlPath<'a>,
}

impl<'a> Target<'a> {
    /// Takes apart a full URL, a bare domain with or without a path, or a path alone.
    pub fn parse(url: &'a str) -> Result<Self, UrlError> {
        split(url).map(|(site, path)| Self { site, path: UrlPath::prepare(path) })
    }
}

/// The site, and all that follows it as typed.
fn split(url: &str) -> Result<(Option<Site<'_>>, &str), UrlError> {
    let url = url.trim();
    if url.is_empty() {
        return Err(UrlError::Empty);
    }
    if url.len() > URL_LIMIT {
        return Err(UrlError::TooLong);
    }
    if url.starts_with('/') {
        return Ok((None, url));
    }
    let (scheme, rest) = split_scheme(url)?;
    let end = rest.bytes().position(|byte| matches!(byte, b'/' | b'?' | b'#'));
    let (authority, path) = rest.split_at(end.unwrap_or(rest.len()));
    Ok((Some(Site::new(scheme, authority)?), path))
}

fn split_scheme(url: &str) -> Result<(Option<&'static str>, &str), UrlError> {
    let length = url.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (name, rest) = url.split_at(length);
    let known = ["https", "http"].into_iter().find(|scheme| scheme.eq_ignore_ascii_case(name));
    match (known, rest.strip_prefix("://")) {
        (Some(_), Some(rest)) => Ok((known, rest)),
        (None, Some(_)) => Err(UrlError::Scheme),
        (_, None) => Ok((None, url)),
    }
}

coded_enum! {
    /// Why a text is no URL that can be tested.
    pub enum UrlError {
        /// There is nothing but white space.
        Empty = "empty",
        /// It is longer than [`URL_LIMIT`].
        TooLong = "too-long",
        /// The scheme is neither http nor https.
        Scheme = "scheme",
        /// The host is missing or malformed.
        Host = "host",
        /// The port is no number up to 65535.
        Port = "port",
        /// It starts with no scheme, domain or slash.
        NotAUrl = "not-a-url",
    }
}

impl fmt::Display for UrlError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "invalid URL ({})", self.code())
    }
}

impl std::error::Error for UrlError {}
