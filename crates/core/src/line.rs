//! From bytes to lines, each with what it says and how it is spelled. Nothing here knows of groups.

use std::ops::Range;

use crate::{Directive, Reading, SIZE_LIMIT, Spelling, directive::classify, search::Breaks};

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
