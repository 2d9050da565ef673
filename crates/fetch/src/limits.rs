//! The limits on fetching. Sizes are in bytes, after decompression.

use std::time::Duration;

const MIB: usize = 1024 * 1024;

/// The default time for one fetch, with all its hops and its body.
pub const TIMEOUT: Duration = Duration::from_secs(10);

/// The time for one sitemap.
pub const SITEMAP_TIMEOUT: Duration = Duration::from_secs(60);

/// How much of a robots.txt is read, to say how much of it lies past what crawlers read.
pub const ROBOTS_LIMIT: usize = 8 * MIB;

/// How much of a page is read.
pub const PAGE_LIMIT: usize = 5 * MIB;

/// How many requests a client and its clones make at once.
pub const MAX_REQUESTS: usize = 64;

/// How many of those go to one host, whatever the scheme and port.
pub const MAX_REQUESTS_PER_HOST: usize = 2;
