//! From bytes to lines, each with what it says and how it is spelled. Nothing here knows of groups.

use std::ops::Range;

use crate::{Reading, SIZE_LIMIT, search::Breaks};

/// Crawlers keep this many bytes of a line.
pub const LINE_LIMIT: usize = 16_663;

/// One line of a file. Its ranges are byte offsets into the whole file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: u32,
    /// The line without its ending, and without the file's byte order mark.
    pub span: Range<usize>,
    /// Where the next line starts.
    pub next: usize,
    /// What is read of it: trimmed, and ended by a comment, a NUL or a limit.
    pub content: Range<usize>,
    /// Empty if the line has no key.
    pub key: Range<usize>,
    /// Empty if the line has no value.
    pub value: Range<usize>,
    /// Whether a colon parts key and value.
    pub has_colon: bool,
    /// What Google's reading takes the key for. See [`Self::directive_under`].
    pub directive: Option<Directive>,
    /// How the key is spelled.
    pub spelling: Spelling,
    file: &'a [u8],
}

coded_enum! {
    /// The keys that whybot knows.
    pub enum Directive {
        /// Names a group's crawler.
        UserAgent = "User-agent",
        /// Opens paths.
        Allow = "Allow",
        /// Closes paths.
        Disallow = "Disallow",
        /// Points to a sitemap.
        Sitemap = "Sitemap",
        /// Seconds between requests.
        CrawlDelay = "Crawl-delay",
        /// Yandex's query parameters that change nothing.
        CleanParam = "Clean-param",
        /// Yandex's preferred mirror, until 2018.
        Host = "Host",
        /// Cloudflare's statement on use.
        ContentSignal = "Content-Signal",
        /// The IETF's draft statement on use.
        ContentUsage = "Content-Usage",
        /// Points to an RSL licence.
        License = "License",
        /// Dropped by Google in 2019.
        Noindex = "Noindex",
        /// Dropped by Google in 2019.
        Nofollow = "Nofollow",
    }
}

/// How a known key is spelled. All but the first count only in Google's reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// Right, in any letter case. An unknown key has this too.
    Exact,
    /// One of the misspellings that Google accepts.
    Typo,
    /// It only begins with a key or such a misspelling, as `DisallowAITraining` does.
    Longer,
}

/// The beginnings that Google accepts.
const BEGINNINGS: &[(&str, Directive)] = &[
    ("user-agent", Directive::UserAgent),
    ("useragent", Directive::UserAgent),
    ("user agent", Directive::UserAgent),
    ("allow", Directive::Allow),
    ("disallow", Directive::Disallow),
    ("dissallow", Directive::Disallow),
    ("dissalow", Directive::Disallow),
    ("disalow", Directive::Disallow),
    ("diasllow", Directive::Disallow),
    ("disallaw", Directive::Disallow),
    ("sitemap", Directive::Sitemap),
    ("site-map", Directive::Sitemap),
];

impl<'a> Line<'a> {
    pub(crate) fn read(file: &'a [u8], split: Split) -> Self {
        let Split { number, span, next } = split;
        // A line that the size limit crosses is read up to it. Later ones are described whole.
        let end = if span.start < SIZE_LIMIT { span.end.min(SIZE_LIMIT) } else { span.end };
        let content = clean(file, span.start..end.min(span.start + LINE_LIMIT));
        let text = &file[content.clone()];
        let colon = text.iter().position(|&byte| byte == b':');
        let (key, value) = match colon.or_else(|| gap_between_two_words(text)) {
            Some(at) => {
                (trim(file, content.start..content.start + at), trim(file, content.start + at + 1..content.end))
            }
            None => (content.start..content.start, content.end..content.end),
        };
        let (directive, spelling) = classify(&file[key.clone()]);
        Self { number, span, next, content, key, value, has_colon: colon.is_some(), directive, spelling, file }
    }

    /// The whole line as written.
    pub fn text(&self) -> &'a [u8] {
        &self.file[self.span.clone()]
    }

    /// The key as written.
    pub fn key(&self) -> &'a [u8] {
        &self.file[self.key.clone()]
    }

    /// The value as written.
    pub fn value(&self) -> &'a [u8] {
        &self.file[self.value.clone()]
    }

    /// Whether the line starts within the size limit, so that crawlers see some of it.
    pub fn is_read(&self) -> bool {
        self.span.start < SIZE_LIMIT
    }

    /// Whether only Google's reading accepts the line.
    pub fn is_lenient(&self) -> bool {
        self.directive.is_some() && (self.spelling != Spelling::Exact || !self.has_colon)
    }

    /// What a reading takes the key for.
    pub fn directive_under(&self, reading: Reading) -> Option<Directive> {
        self.directive.filter(|_| reading == Reading::Google || !self.is_lenient())
    }
}

fn classify(key: &[u8]) -> (Option<Directive>, Spelling) {
    if let Some(&exact) = Directive::ALL.iter().find(|known| key.eq_ignore_ascii_case(known.code().as_bytes())) {
        return (Some(exact), Spelling::Exact);
    }
    for &(beginning, directive) in BEGINNINGS {
        if key.get(..beginning.len()).is_some_and(|head| head.eq_ignore_ascii_case(beginning.as_bytes())) {
            return (Some(directive), if key.len() == beginning.len() { Spelling::Typo } else { Spelling::Longer });
        }
    }
    (None, Spelling::Exact)
}

fn gap_between_two_words(text: &[u8]) -> Option<usize> {
    let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t');
    let gap = text.iter().position(is_gap)?;
    let mut second_word = text[gap..].iter().skip_while(|byte| is_gap(byte));
    (!second_word.any(is_gap)).then_some(gap)
}

/// Drops a comment, all from a NUL on, and the white space around what is left.
pub(crate) fn clean(file: &[u8], range: Range<usize>) -> Range<usize> {
    let stop = memchr::memchr2(b'#', 0, &file[range.clone()]);
    trim(file, range.start..stop.map_or(range.end, |at| range.start + at))
}

fn trim(file: &[u8], mut range: Range<usize>) -> Range<usize> {
    while !range.is_empty() && is_space(file[range.start]) {
        range.start += 1;
    }
    while !range.is_empty() && is_space(file[range.end - 1]) {
        range.end -= 1;
    }
    range
}

/// Rust's own test leaves out the vertical tab, which crawlers trim.
pub(crate) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// Where a line lies.
#[derive(Clone, Debug)]
pub(crate) struct Split {
    pub(crate) number: u32,
    pub(crate) span: Range<usize>,
    next: usize,
}

/// The lines of a file, ended by LF, CR or CRLF.
#[derive(Clone, Debug)]
pub(crate) struct Splits<'a> {
    file: &'a [u8],
    breaks: Breaks<'a>,
    start: usize,
    number: u32,
}

impl<'a> Splits<'a> {
    pub(crate) fn new(file: &'a [u8]) -> Self {
        // Google also skips the first one or two bytes of a byte order mark.
        let start = file.iter().zip([0xef, 0xbb, 0xbf]).take_while(|(byte, mark)| *byte == mark).count();
        Self { file, breaks: Breaks::new(file), start, number: 0 }
    }
}

impl Iterator for Splits<'_> {
    type Item = Split;

    #[inline]
    fn next(&mut self) -> Option<Split> {
        let start = self.start;
        if start >= self.file.len() {
            return None;
        }
        let end = self.breaks.next().unwrap_or(self.file.len());
        self.start = self.file.len().min(end + 1);
        if self.file.get(end..end + 2) == Some(b"\r\n") {
            self.breaks.next();
            self.start += 1;
        }
        self.number += 1;
        Some(Split { number: self.number, span: start..end, next: self.start })
    }
}

impl Directive {
    /// A Crawl-delay's value: seconds, as digits with at most one decimal point.
    pub fn parse_delay(value: &[u8]) -> Option<std::time::Duration> {
        let plain = value.iter().all(|byte| byte.is_ascii_digit() || *byte == b'.');
        let seconds = str::from_utf8(value).ok().filter(|_| plain)?.parse().ok()?;
        std::time::Duration::try_from_secs_f64(seconds).ok()
    }
}
