//! Builds the trie by splitting the patterns on one byte after another, so no node is ever moved.

use std::ops::Range;

use super::{
    Index, Node,
    tails::{Tail, Tails},
};
use crate::{Pattern, pattern::split_at_star, rule::Rank, sort_by_number};

#[derive(Debug)]
pub(crate) struct Builder {
    text: Vec<u8>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    rank: Rank,
    start: u32,
    /// The length of the literal beginning.
    head: u16,
    /// The length of what follows it. A line of 16,663 bytes encodes to under 65,536.
    tail: u16,
    anchored: bool,
}

/// An entry's number in the low bits, and above them the byte that it is being sorted by.
type Key = u32;
const NUMBER_BITS: u32 = 23;

impl Builder {
    pub(crate) fn with_capacity(rules: usize) -> Self {
        Self { text: Vec::with_capacity(rules * 24), entries: Vec::with_capacity(rules) }
    }

    #[inline]
    pub(crate) fn add(&mut self, pattern: &Pattern<'_>, rank: Rank) {
        // Final stars change a rule's length but not what it matches, and void its `$`.
        let stars = pattern.text.iter().rev().take_while(|&&byte| byte == b'*').count();
        let text = &pattern.text[..pattern.text.len() - stars];
        let head = split_at_star(text).0.len();
        self.entries.push(Entry {
            rank,
            start: self.text.len() as u32,
            head: head as u16,
            tail: (text.len() - head) as u16,
            anchored: pattern.anchored && stars == 0,
        });
        self.text.extend_from_slice(text);
    }

    pub(crate) fn finish(self) -> Index {
        let mut keys: Vec<Key> = (0..self.entries.len() as u32).collect();
        let mut nodes = Vec::with_capacity(keys.len() * 3 / 2 + 1);
        nodes.push(Node::default());
        let mut children = Vec::with_capacity(keys.len() * 2);
        let mut weaker = vec![Rank::NONE];
        let mut tails = Tails::new();
        let mut pending: Vec<(usize, Range<usize>, usize)> = Vec::new();
        if !keys.is_empty() {
            pending.push((0, 0..keys.len(), 0));
        }
        while let Some((id, range, depth)) = pending.pop() {
            let keys = &mut keys[range.clone()];
            let shared = self.shared_length(keys, depth);
            let mut node = self.labelled(keys[0], depth, shared);
            let depth = depth + shared;
            let ending = self.sort_by_byte(keys, depth);
            let (ending, longer) = keys.split_at_mut(ending);
            self.settle(ending, &mut node, &mut weaker, &mut tails);

            if let (Some(&lowest), Some(&highest)) = (longer.first(), longer.last()) {
                // Patterns are ASCII with no NUL, so the span fits a byte.
                node.lowest_child = byte_of(lowest);
                node.child_slots = byte_of(highest) - byte_of(lowest) + 1;
                node.children = children.len() as u32;
                children.resize(children.len() + usize::from(node.child_slots), 0);
            }
            let mut start = range.start + ending.len();
            for run in longer.chunk_by(|&a, &b| byte_of(a) == byte_of(b)) {
                children[node.children as usize + usize::from(byte_of(run[0]) - node.lowest_child)] =
                    nodes.len() as u32;
                let mut child = Node::default();
                // Most nodes are leaves, which need no splitting.
                if let [key] = *run {
                    child = self.labelled(key, depth + 1, self.head(key).len() - depth - 1);
                    self.settle(&mut [key], &mut child, &mut weaker, &mut tails);
                } else {
                    pending.push((nodes.len(), start..start + run.len(), depth + 1));
                }
                nodes.push(child);
                start += run.len();
            }
            nodes[id] = node;
        }
        tails.shrink();
        Index { text: self.text.into(), nodes: nodes.into(), children: children.into(), weaker: weaker.into(), tails }
    }

    #[inline]
    fn entry(&self, key: Key) -> &Entry {
        &self.entries[(key & ((1 << NUMBER_BITS) - 1)) as usize]
    }

    #[inline]
    fn head(&self, key: Key) -> &[u8] {
        let entry = self.entry(key);
        &self.text[entry.start as usize..][..usize::from(entry.head)]
    }

    #[inline]
    fn labelled(&self, key: Key, depth: usize, length: usize) -> Node {
        Node { label: self.entry(key).start + depth as u32, label_length: length as u16, ..Node::default() }
    }

    /// How many bytes from `depth` on all these entries have in common.
    #[inline]
    fn shared_length(&self, keys: &[Key], depth: usize) -> usize {
        let mut shared = &self.head(keys[0])[depth..];
        // From the back, since files list their paths in order and the last differs soonest.
        for &key in keys[1..].iter().rev() {
            if shared.is_empty() {
                break;
            }
            let same = shared.iter().zip(&self.head(key)[depth..]).take_while(|(a, b)| a == b).count();
            shared = &shared[..same];
        }
        shared.len()
    }

    /// Sorts by the byte at `depth`, and counts the entries that end before it, which come first.
    #[inline]
    fn sort_by_byte(&self, keys: &mut [Key], depth: usize) -> usize {
        for key in keys.iter_mut() {
            let byte = self.head(*key).get(depth).copied().unwrap_or(0);
            *key = u32::from(byte) << NUMBER_BITS | *key & ((1 << NUMBER_BITS) - 1);
        }
        // The stable sort makes use of the long runs that real files have.
        keys.sort();
        keys.iter().take_while(|&&key| byte_of(key) == 0).count()
    }

    /// Gives a node the rules whose literal beginning ends at it.
    #[inline(always)]
    fn settle(&self, keys: &mut [Key], node: &mut Node, weaker: &mut Vec<Rank>, tails: &mut Tails) {
        if keys.len() > 1 {
            sort_by_number(keys, |&key| u64::MAX - self.entry(key).rank.0);
        }
        let (weaker_start, tails_start) = (weaker.len(), tails.len());
        for entry in keys.iter().map(|&key| self.entry(key)) {
            if entry.tail > 0 || entry.anchored {
                let start = entry.start + u32::from(entry.head);
                tails.push(Tail::new(entry.rank, &self.text, start, entry.tail, entry.anchored));
            } else if node.best == Rank::NONE {
                node.best = entry.rank;
            } else {
                weaker.push(entry.rank);
            }
        }
        if weaker.len() > weaker_start {
            node.weaker = weaker_start as u32;
            weaker.push(Rank::NONE);
        }
        if tails.len() > tails_start {
            node.bucket = tails.close_bucket(tails_start, &self.text);
        }
    }
}

#[inline]
fn byte_of(key: Key) -> u8 {
    (key >> NUMBER_BITS) as u8
}
