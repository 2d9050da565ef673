//! A rule's pattern in the form that is compared, and the match itself.

use std::{borrow::Cow, ops::Range};

use crate::{
    Reading,
    byte_set::ByteSet,
    escape::{Form, escape},
    search::{begins, find, find_byte},
};

/// A pattern after a reading's encoding.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern<'a> {
    /// The bytes to match, in which every `*` is a wildcard. A final `$` is not among them.
    pub text: Cow<'a, [u8]>,
    /// Whether it ended in `$`.
    pub anchored: bool,
    /// The length that ranks it, in octets, with `*` and `$` counted.
    pub length: u32,
}

impl<'a> Pattern<'a> {
    /// Encodes a rule's value.
    pub fn new(value: &'a [u8], reading: Reading) -> Self {
        Self::with_set(value, ByteSet::of(value), reading)
    }

    #[inline]
    pub(crate) fn with_set(value: &'a [u8], set: ByteSet, reading: Reading) -> Self {
        let (text, anchored) = value.strip_suffix(b"$").map_or((value, false), |text| (text, true));
        let dollars = match reading {
            Reading::Rfc9309 if set.meets(ByteSet::DOLLAR) => text.iter().filter(|&&byte| byte == b'$').count(),
            _ => 0,
        };
        let text = match reading {
            _ if dollars == 0 && !set.meets(ByteSet::RAW.with(ByteSet::PERCENT)) => Cow::Borrowed(text),
            Reading::Google => Cow::Owned(escape(text, Form::GooglePattern)),
            Reading::Rfc9309 => Cow::Owned(escape(text, Form::StandardPattern)),
        };
        // An inner `$` is compared as `%24`, but counts as one octet.
        let length = (text.len() + usize::from(anchored) - 2 * dollars) as u32;
        Self { text, anchored, length }
    }

    /// Whether any path can match: a path starts with `/`.
    #[inline]
    pub fn can_match(&self) -> bool {
        matches!(self.text.first(), Some(b'/' | b'*'))
    }

    /// Whether it matches a path that is in the form its reading compares.
    #[inline]
    pub fn matches(&self, path: &[u8]) -> bool {
        self.can_match() && glob(&self.text, self.anchored, path, |_| {})
    }

    /// The parts of a path that the pattern's literal pieces match, if it matches.
    pub fn matched_parts(&self, path: &[u8]) -> Option<Vec<Range<usize>>> {
        let mut parts = Vec::new();
        let matches = self.can_match() && glob(&self.text, self.anchored, path, |part| parts.push(part));
        parts.retain(|part| !part.is_empty());
        matches.then_some(parts)
    }

    /// Google reads `Allow: /a/index.html` as `Allow: /a/$` too. This is that second pattern.
    pub(crate) fn directory_of_index(&self) -> Option<Pattern<'static>> {
        let slash = self.text.iter().rposition(|&byte| byte == b'/')?;
        begins(&self.text[slash..], b"/index.htm").then(|| Pattern {
            text: Cow::Owned(self.text[..=slash].to_vec()),
            anchored: true,
            length: slash as u32 + 2,
        })
    }
}

/// Takes each piece at its leftmost place, which never needs undoing: a star follows it.
#[inline]
pub(crate) fn glob(text: &[u8], anchored: bool, path: &[u8], mut placed: impl FnMut(Range<usize>)) -> bool {
    // The index hands over only what follows a pattern's literal beginning.
    let (head, mut rest) = text.strip_prefix(b"*").map_or_else(|| split_at_star(text), |rest| (&[][..], Some(rest)));
    if !begins(path, head) {
        return false;
    }
    placed(0..head.len());
    let mut at = head.len();
    while let Some(text) = rest {
        let piece;
        (piece, rest) = split_at_star(text);
        let found = if anchored && rest.is_none() {
            (path.len() - at).checked_sub(piece.len()).filter(|skip| begins(&path[at + skip..], piece))
        } else {
            find(&path[at..], piece)
        };
        let Some(skip) = found else { return false };
        placed(at + skip..at + skip + piece.len());
        at += skip + piece.len();
    }
    !anchored || at == path.len()
}

#[inline]
pub(crate) fn split_at_star(text: &[u8]) -> (&[u8], Option<&[u8]>) {
    match find_byte(text, b'*') {
        Some(star) => (&text[..star], Some(&text[star + 1..])),
        None => (text, None),
    }
}
