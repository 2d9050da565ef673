//! Byte searches, sixteen positions at a step.
//!
//! Lines and paths are so short that a general search spends longer starting than searching.

use wide::u8x16;

/// The first place of `needle` in `haystack`.
#[inline]
pub(crate) fn find(haystack: &[u8], needle: &[u8]) -> Option<usize> {
    let last = haystack.len().checked_sub(needle.len())?;
    let [first_byte, ..] = *needle else { return Some(0) };
    let end = needle.len() - 1;
    if haystack.len() <= SHORT {
        let mut places = places_of(haystack, first_byte) & places_of(haystack, needle[end]) >> end;
        while places != 0 {
            let at = places.trailing_zeros() as usize;
            if begins(&haystack[at..], needle) {
                return Some(at);
            }
            places &= places - 1;
        }
        return None;
    }
    // The steps below cost the needle's length at worst. Two-Way does not, but takes a step for each byte.
    // The benchmark of worst cases has a file on each side of this length.
    let Some(last_block) = last.checked_sub(15).filter(|_| needle.len() <= 128) else {
        return memchr::memmem::find(haystack, needle);
    };
    let equal = |at: usize, offset: usize| block(&haystack[at + offset..]).simd_eq(u8x16::splat(needle[offset]));
    // The byte that ruled out the last block is tried first, which keeps a repetitive path quick.
    let (mut at, mut telling) = (0, 0);
    loop {
        let mut places = (equal(at, 0) & equal(at, end) & equal(at, telling)).to_bitmask();
        let mut offset = 1;
        while places != 0 && offset < end {
            places &= equal(at, offset).to_bitmask();
            (telling, offset) = (offset, offset + 1);
        }
        if places != 0 {
            return Some(at + places.trailing_zeros() as usize);
        }
        if at == last_block {
            return None;
        }
        at = last_block.min(at + 16);
    }
}

/// The first place of a byte.
#[inline]
pub(crate) fn find_byte(text: &[u8], byte: u8) -> Option<usize> {
    if text.len() > SHORT {
        return memchr::memchr(byte, text);
    }
    let places = places_of(text, byte);
    (places != 0).then(|| places.trailing_zeros() as usize)
}

/// Up to this length, a text is searched with no loop.
const SHORT: usize = 48;

/// A bit for each place of a byte in a short text, from blocks that overlap where they must.
#[inline(always)]
fn places_of(text: &[u8], byte: u8) -> u64 {
    let equal = |block: u8x16| u64::from(block.simd_eq(u8x16::splat(byte)).to_bitmask());
    if let Some(last) = text.len().checked_sub(16) {
        let middle = last.min(16);
        equal(block(text)) | equal(block(&text[middle..])) << middle | equal(block(&text[last..])) << last
    } else if let (Some(first), Some(last)) = (text.first_chunk::<8>(), text.last_chunk::<8>()) {
        let places = equal(block([*first, *last].as_flattened()));
        places & 0xff | places >> 8 << (text.len() - 8)
    } else {
        text.iter().rev().fold(0, |places, &other| places << 1 | u64::from(other == byte))
    }
}

/// `starts_with` without a call to `memcmp`, since most comparisons end at their first bytes.
#[inline]
pub(crate) fn begins(text: &[u8], prefix: &[u8]) -> bool {
    text.len() >= prefix.len() && text.iter().zip(prefix).all(|(a, b)| a == b)
}

/// The places of every CR and LF, in order.
#[derive(Clone, Debug)]
pub(crate) struct Breaks<'a> {
    bytes: &'a [u8],
    base: usize,
    places: u64,
}

impl<'a> Breaks<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, base: 0, places: breaks_in(bytes) }
    }
}

impl Iterator for Breaks<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.places == 0 {
            self.base += 64;
            self.places = breaks_in(self.bytes.get(self.base..)?);
        }
        let at = self.base + self.places.trailing_zeros() as usize;
        self.places &= self.places - 1;
        Some(at)
    }
}

/// A bit for each CR or LF among the first 64 bytes.
#[inline]
fn breaks_in(bytes: &[u8]) -> u64 {
    let mut padded = [0; 64];
    let bytes = bytes.first_chunk::<64>().unwrap_or_else(|| {
        padded[..bytes.len()].copy_from_slice(bytes);
        &padded
    });
    (0..4).fold(0, |places, part| {
        let block = block(&bytes[part * 16..]);
        let breaks = block.simd_eq(u8x16::splat(b'\n')) | block.simd_eq(u8x16::splat(b'\r'));
        places | u64::from(breaks.to_bitmask()) << (part * 16)
    })
}

#[inline]
fn block(bytes: &[u8]) -> u8x16 {
    u8x16::from_array(*bytes.first_chunk().expect("callers stay sixteen bytes from the end"))
}
