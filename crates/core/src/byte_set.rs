//! Which bytes a text holds, roughly, in one word.
//!
//! One pass over a path tells both whether it needs preparing and which patterns cannot match it.

/// A set of byte classes. Rarer classes have higher bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ByteSet(u64);

/// The bytes with a class of their own, roughly from the commonest in URL paths to the rarest.
const OWN_CLASS: &[u8] = b"/eatoisrnl-cdpmhgub.012fwyvk3456789_xjzq?=&,+:;%";

static CLASSES: [u64; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b'*' => ByteSet::STAR.0,
            b'$' => ByteSet::DOLLAR.0,
            0..=b' ' | b'#' | 0x7f.. => ByteSet::RAW.0,
            // Capitals and the remaining punctuation share the classes that are left.
            _ => 1 << (OWN_CLASS.len() + byte % (61 - OWN_CLASS.len())),
        };
        byte += 1;
    }
    let mut class = 0;
    while class < OWN_CLASS.len() {
        classes[OWN_CLASS[class] as usize] = 1 << class;
        class += 1;
    }
    classes
};

impl ByteSet {
    /// Bytes that no prepared path holds: controls, space, `#` and all past ASCII.
    pub(crate) const RAW: Self = Self(1 << 63);
    pub(crate) const STAR: Self = Self(1 << 62);
    pub(crate) const DOLLAR: Self = Self(1 << 61);
    pub(crate) const PERCENT: Self = Self::of_byte(b'%');
    pub(crate) const DOT: Self = Self::of_byte(b'.');
    /// Bytes that do not always stand for themselves.
    pub(crate) const SPECIAL: Self = Self::RAW.with(Self::STAR).with(Self::DOLLAR).with(Self::PERCENT);

    #[inline(always)]
    pub(crate) fn of(text: &[u8]) -> Self {
        let all = |bytes: &[u8]| bytes.iter().fold(0, |set, &byte| set | CLASSES[usize::from(byte)]);
        // The last word overlaps the one before it, which spares a loop over the remainder.
        let Some(last) = text.last_chunk::<8>() else {
            return Self(all(text));
        };
        let words = text[..text.len() - 1].as_chunks::<8>().0;
        Self(words.iter().fold(all(last), |set, word| set | all(word)))
    }

    #[inline]
    pub(crate) const fn of_byte(byte: u8) -> Self {
        Self(CLASSES[byte as usize])
    }

    #[inline]
    pub(crate) const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub(crate) fn holds(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    /// The rarest class of the set. Any text holds the empty set, so that gives every class.
    pub(crate) fn rarest(self) -> Self {
        Self(self.0.checked_ilog2().map_or(u64::MAX, |bit| 1 << bit))
    }

    /// Greater for a set that fewer paths hold.
    pub(crate) fn rarity(self) -> u64 {
        self.0
    }
}
