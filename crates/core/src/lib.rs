//! A robots.txt parser and matcher that explains its verdicts.

mod access;

pub use access::{Access, Answer, Failure, MAX_REDIRECTS};

/// Crawlers read this many bytes of a file (500 KiB) and ignore the rest.
pub const SIZE_LIMIT: usize = 512_000;

/// The longest URL that whybot takes, in bytes (16 KiB).
pub const URL_LIMIT: usize = 16 * 1024;
