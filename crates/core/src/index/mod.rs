//! An index over the rules of the groups that a crawler reads.
//!
//! A radix trie holds each pattern's literal beginning. A rule that is nothing more is decided by
//! the walk itself; one that goes on with `*` or `$` hangs its tail on the node. The index never
//! chooses groups, and takes paths in the form that its reading compares.

mod build;
mod tails;

use crate::{
    UrlPath,
    rule::{Matches, Rank},
    search::begins,
};
pub(crate) use build::Builder;
use tails::Tails;

#[derive(Debug)]
pub(crate) struct Index {
    /// Labels and tails point into this.
    text: Box<[u8]>,
    /// The root is first, so that 0 in `children` can mean no child.
    nodes: Box<[Node]>,
    /// For each node, a slot for every byte from its lowest child to its highest.
    children: Box<[u32]>,
    /// For nodes with several plain rules, all but the strongest, in runs that `Rank::NONE` ends.
    weaker: Box<[Rank]>,
    tails: Tails,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// The strongest rule that ends here.
    best: Rank,
    /// The bytes that follow the one which led here.
    label: u32,
    label_length: u16,
    lowest_child: u8,
    child_slots: u8,
    children: u32,
    weaker: u32,
    /// 0 if no tail hangs here.
    bucket: u32,
}

impl Index {
    #[inline]
    pub(crate) fn search<M: Matches>(&self, path: &UrlPath<'_>, matches: &mut M) {
        let mut rest = path.as_bytes();
        let mut node = &self.nodes[0];
        loop {
            let Some(after) = self.past_label(node, rest) else { return };
            rest = after;
            if !M::ALL {
                matches.add(node.best);
            } else if node.best != Rank::NONE {
                matches.add(node.best);
                for &rank in &self.weaker[node.weaker as usize..] {
                    if rank == Rank::NONE || !matches.wants(rank) {
                        break;
                    }
                    matches.add(rank);
                }
            }
            if node.bucket != 0 {
                self.tails.search(node.bucket, &self.text, rest, path.set, matches);
            }
            let [byte, after @ ..] = rest else { return };
            let slot = byte.wrapping_sub(node.lowest_child);
            if slot >= node.child_slots {
                return;
            }
            let child = self.children[node.children as usize + usize::from(slot)];
            if child == 0 {
                return;
            }
            node = &self.nodes[child as usize];
            rest = after;
        }
    }

    /// What is left of a path after a node's label, if it starts with that.
    #[inline(always)]
    fn past_label<'a>(&self, node: &Node, path: &'a [u8]) -> Option<&'a [u8]> {
        let length = usize::from(node.label_length);
        if length == 0 {
            return Some(path);
        }
        let (rest, label) = (path.get(length..)?, &self.text[node.label as usize..]);
        let is_same = match (path.first_chunk(), label.first_chunk()) {
            // Most labels fit one word, and are compared with no loop to mispredict.
            (Some(&word), Some(&label)) if length <= 8 => {
                (u64::from_le_bytes(word) ^ u64::from_le_bytes(label)) << (64 - 8 * length) == 0
            }
            _ => begins(path, &label[..length]),
        };
        is_same.then_some(rest)
    }
}
