//! What follows a pattern's literal beginning, in one bucket for each node of the trie.
//!
//! Cheap necessary tests come first: whether the path holds the bytes that a tail needs and, in a
//! large bucket, its rarest piece of four bytes. Only then is the tail matched.

use std::{cmp::Reverse, ops::Range};

use crate::{
    byte_set::ByteSet,
    pattern::glob,
    rule::{Matches, Rank},
    sort_by_number,
};

/// Up to this many tails are tried in turn, which costs about as much as hashing a 30-byte path.
const FEW: usize = 16;

#[derive(Debug)]
pub(super) struct Tails {
    tails: Vec<Tail>,
    /// The first is a placeholder, so that 0 can mean no bucket.
    buckets: Vec<Bucket>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tail {
    rank: Rank,
    needs: ByteSet,
    start: u32,
    length: u16,
    anchored: bool,
}

#[derive(Debug, Default)]
struct Bucket {
    /// A path that holds none of these matches no tail here.
    any: ByteSet,
    /// The tails to try in turn, strongest first.
    listed: Range<u32>,
    hashed: Option<Box<Table>>,
}

/// Tails filed under the hash of one piece each.
#[derive(Debug)]
struct Table {
    /// Each piece sets two bits of its slot's word, so that most pieces of a path are turned away by one test.
    filter: Box<[u32]>,
    /// Where each slot's tails start, strongest first, and where the last slot's end.
    starts: Box<[u32]>,
    shift: u32,
}

impl Tail {
    pub(super) fn new(rank: Rank, text: &[u8], start: u32, length: u16, anchored: bool) -> Self {
        let mut tail = Self { rank, needs: ByteSet::default(), start, length, anchored };
        tail.needs = ByteSet::of(tail.text(text)).without(ByteSet::STAR);
        tail
    }

    #[inline]
    fn text<'a>(&self, text: &'a [u8]) -> &'a [u8] {
        &text[self.start as usize..][..usize::from(self.length)]
    }

    fn pieces<'a>(&self, text: &'a [u8]) -> impl Iterator<Item = &'a [u8; 4]> + use<'a> {
        self.text(text).array_windows().filter(|piece| !piece.contains(&b'*'))
    }
}

impl Tails {
    pub(super) fn new() -> Self {
        Self { tails: Vec::new(), buckets: vec![Bucket::default()] }
    }

    pub(super) fn len(&self) -> usize {
        self.tails.len()
    }

    pub(super) fn push(&mut self, tail: Tail) {
        self.tails.push(tail);
    }

    pub(super) fn shrink(&mut self) {
        self.tails.shrink_to_fit();
        self.buckets.shrink_to_fit();
    }

    /// Makes a bucket of the tails from `start` on, which were pushed strongest first.
    pub(super) fn close_bucket(&mut self, start: usize, text: &[u8]) -> u32 {
        let tails = &mut self.tails[start..];
        let any = tails.iter().fold(ByteSet::default(), |any, tail| any.with(tail.needs.rarest()));
        let hashed = (tails.len() > FEW).then(|| Box::new(Table::file(tails, start, text)));
        let end = hashed.as_ref().map_or(self.tails.len() as u32, |table| table.starts[0]);
        self.buckets.push(Bucket { any, listed: start as u32..end, hashed });
        self.buckets.len() as u32 - 1
    }

    #[inline]
    pub(super) fn search(&self, bucket: u32, text: &[u8], rest: &[u8], set: ByteSet, matches: &mut impl Matches) {
        let bucket = &self.buckets[bucket as usize];
        if !bucket.any.meets(set) {
            return;
        }
        matches.count(rest.len());
        let mut try_each = |range: Range<u32>| {
            matches.count(range.len());
            for tail in &self.tails[range.start as usize..range.end as usize] {
                if set.holds(tail.needs) {
                    if !matches.wants(tail.rank) {
                        break;
                    }
                    matches.count(usize::from(tail.length) * (4 + rest.len() / 32));
                    if glob(tail.text(text), tail.anchored, rest, |_| {}) {
                        matches.add(tail.rank);
                    }
                }
            }
        };
        try_each(bucket.listed.clone());
        if let Some(table) = &bucket.hashed {
            table.probe(rest, try_each);
        }
    }
}

impl Table {
    /// Sorts the tails by slot. Those with no piece of four bytes go first, outside the table.
    fn file(tails: &mut [Tail], offset: usize, text: &[u8]) -> Self {
        let slots = tails.len().next_power_of_two().max(256);
        let shift = 64 - slots.ilog2();
        let mut uses = vec![0_u16; slots * 16];
        let counter = |piece: &[u8; 4]| (hash(piece) >> (shift - 4)) as usize;
        for piece in tails.iter().flat_map(|tail| tail.pieces(text)) {
            uses[counter(piece)] = uses[counter(piece)].saturating_add(1);
        }
        let mut filed: Vec<(Option<(usize, u32)>, Tail)> = tails
            .iter()
            .map(|tail| {
                let commonness = |piece: &&[u8; 4]| (uses[counter(piece)], Reverse(ByteSet::of(*piece).rarity()));
                (tail.pieces(text).min_by_key(commonness).map(|piece| slot_and_bits(piece, shift)), *tail)
            })
            .collect();
        sort_by_number(&mut filed, |(place, _)| place.map_or(0, |(slot, _)| slot as u64 + 1));

        let mut filter = vec![0; slots];
        let mut starts = Vec::with_capacity(slots + 1);
        for (at, (place, tail)) in filed.into_iter().enumerate() {
            tails[at] = tail;
            if let Some((slot, bits)) = place {
                filter[slot] |= bits;
                starts.resize(slot + 1, (offset + at) as u32);
            }
        }
        starts.resize(slots + 1, (offset + tails.len()) as u32);
        Self { filter: filter.into(), starts: starts.into(), shift }
    }

    #[inline(never)]
    fn probe(&self, path: &[u8], mut try_each: impl FnMut(Range<u32>)) {
        // A long path can repeat a piece thousands of times, and must not retry its slot as often.
        let mut tried = vec![0_u64; if path.len() > 128 { self.filter.len() / 64 } else { 0 }];
        let mut pieces = path.array_windows().map(|piece| slot_and_bits(piece, self.shift));
        while let Some((slot, _)) = pieces.find(|&(slot, bits)| self.filter[slot] & bits == bits) {
            if let Some(word) = tried.get_mut(slot / 64) {
                let bit = 1 << (slot % 64);
                if *word & bit != 0 {
                    continue;
                }
                *word |= bit;
            }
            try_each(self.starts[slot]..self.starts[slot + 1]);
        }
    }
}

#[inline]
fn hash(piece: &[u8; 4]) -> u64 {
    u64::from(u32::from_le_bytes(*piece)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[inline]
fn slot_and_bits(piece: &[u8; 4], shift: u32) -> (usize, u32) {
    /// Two bits for each byte, since a look-up is quicker than two shifts.
    static PAIRS: [u32; 256] = {
        let (mut pairs, mut byte) = ([0; 256], 0);
        while byte < 256 {
            pairs[byte] = 1 << (byte % 32) | 1 << ((byte + 1 + byte / 32 * 2) % 32);
            byte += 1;
        }
        pairs
    };
    let hash = hash(piece);
    ((hash >> shift) as usize, PAIRS[usize::from((hash >> 32) as u8)])
}
