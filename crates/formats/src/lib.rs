//! Readers of what users bring: URL lists and exports, sitemaps, and a page's robots tags and resources.
//!
//! Nothing here touches the network, the disk or a clock, and nothing is worded: faults are typed values.
//!
//! | Feature | Gives |
//! |---|---|
//! | `lists` | `read_list`, `read_seekable_list` |
//! | `sitemaps` | `read_sitemap` |
//! | `pages` | `read_page` |
//! | none | The faults and summaries that those return, and [`noindex`] |

mod entry;
mod fault;
#[cfg(feature = "sitemaps")]
mod form;
#[cfg(feature = "lists")]
mod list;
#[cfg(feature = "pages")]
mod page;
mod resource;
mod robots_tag;
#[cfg(feature = "sitemaps")]
mod sitemap;
mod summary;
#[cfg(feature = "sitemaps")]
mod text;

pub use entry::{Entry, EntryKind, Form};
pub use fault::{ListError, ListFault, ReadFault, SitemapFault, Unsupported};
#[cfg(feature = "lists")]
pub use list::{ListOptions, read_list, read_seekable_list};
#[cfg(feature = "pages")]
pub use page::{Page, read_page};
pub use resource::{Resource, ResourceKind};
pub use robots_tag::{Directive, RobotsTag, noindex};
#[cfg(feature = "sitemaps")]
pub use sitemap::read_sitemap;
pub use summary::{Column, ListSummary, SitemapFormat, SitemapSummary, SkipReason, Skipped, Table, Tally};

/// The largest sitemap that is read, in bytes after decompression (50 MiB). Any gzip file counts as a sitemap.
pub const SITEMAP_SIZE_LIMIT: u64 = 50 * 1024 * 1024;

/// The most entries that the protocol allows in one sitemap. More are reported, and still read.
pub const SITEMAP_ENTRY_LIMIT: u64 = 50_000;

/// The largest workbook or ZIP that is read, in bytes once unpacked (1 GiB).
pub const ARCHIVE_SIZE_LIMIT: u64 = 1024 * 1024 * 1024;

/// The longest row of a text file, in bytes (1 MiB). A longer one ends the reading, since it may be endless.
pub const ROW_LIMIT: usize = 1024 * 1024;
