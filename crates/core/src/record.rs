//! The lines that matter to a crawler, found in one quick pass.
//!
//! A value is cleaned only when it is needed, since a crawler reads few of a file's groups.

use crate::{
    Directive, LINE_LIMIT, Line, Reading, SIZE_LIMIT,
    line::{Splits, clean},
};

/// A line with a known key.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Record {
    start: u32,
    length: u16,
    pub(crate) directive: Directive,
    lenient: bool,
    pub(crate) line: u32,
}

impl Record {
    pub(crate) fn read_all(file: &[u8]) -> Vec<Self> {
        let file = &file[..file.len().min(SIZE_LIMIT)];
        // Real files average about 27 bytes a line, so this seldom grows.
        let mut records = Vec::with_capacity(file.len() / 20 + 2);
        for split in Splits::new(file) {
            let (start, end, line) = (split.span.start, split.span.end, split.number);
            let text = &file[start..end.min(start + LINE_LIMIT)];
            let (directive, lenient, value) = if let Some((directive, skip)) = usual_key(text) {
                (directive, false, start + skip..start + text.len())
            } else if text.first().is_none_or(|&byte| byte == b'#') {
                continue;
            } else {
                let line = Line::read(file, split);
                let Some(directive) = line.directive else { continue };
                (directive, line.is_lenient(), line.value)
            };
            records.push(Self { start: value.start as u32, length: value.len() as u16, directive, lenient, line });
        }
        records
    }

    /// The value, perhaps with white space around it and a comment after it.
    #[inline]
    pub(crate) fn raw<'a>(&self, file: &'a [u8]) -> &'a [u8] {
        &file[self.start as usize..][..usize::from(self.length)]
    }

    pub(crate) fn value<'a>(&self, file: &'a [u8]) -> &'a [u8] {
        let raw = self.raw(file);
        &raw[clean(raw, 0..raw.len())]
    }

    #[inline]
    pub(crate) fn counts(&self, reading: Reading) -> bool {
        !self.lenient || reading == Reading::Google
    }

    #[inline]
    pub(crate) fn is_rule(&self, reading: Reading) -> bool {
        matches!(self.directive, Directive::Allow | Directive::Disallow) && self.counts(reading)
    }

    #[inline]
    pub(crate) fn is(&self, directive: Directive, reading: Reading) -> bool {
        self.directive == directive && self.counts(reading)
    }
}

/// The key of a line written the way nearly all are, and where its value starts.
#[inline]
fn usual_key(text: &[u8]) -> Option<(Directive, usize)> {
    let (directive, length) = if has_key(text, b"disallow:") {
        (Directive::Disallow, 9)
    } else if has_key(text, b"allow:") {
        (Directive::Allow, 6)
    } else if has_key(text, b"user-agent:") {
        (Directive::UserAgent, 11)
    } else if has_key(text, b"sitemap:") {
        (Directive::Sitemap, 8)
    } else {
        return None;
    };
    Some((directive, length + usize::from(text.get(length) == Some(&b' '))))
}

/// Compares as two overlapping words, with the case bit set on the key's letters only.
#[inline(always)]
fn has_key<const N: usize>(text: &[u8], key: &[u8; N]) -> bool {
    let Some(head) = text.first_chunk::<N>() else { return false };
    let word = |bytes: &[u8]| {
        let mut word = [0; 8];
        word[..bytes.len()].copy_from_slice(bytes);
        u64::from_le_bytes(word)
    };
    [0..N.min(8), N.saturating_sub(8)..N].into_iter().all(|part| {
        let wanted = word(&key[part.clone()]);
        // Of a key's bytes, only the letters have bit 6.
        let case_bits = (wanted & 0x4040_4040_4040_4040) >> 1;
        word(&head[part]) | case_bits == wanted
    })
}
