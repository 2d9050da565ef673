//! What a reader tells when it is done: how much it read, from where, and what it left out.

use crate::SitemapFault;

/// The account of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListSummary {
    /// How many entries were passed on.
    pub entries: u64,
    /// The rows that gave no entry, by reason, in order of first appearance. A header is not among them.
    pub skipped: Vec<Skipped>,
    /// The tables that were read. A plain list or a sitemap has none.
    pub tables: Vec<Table>,
    /// The sheets, or files inside the ZIP, that were passed over as hidden or as no list of URLs.
    pub unread_parts: Vec<String>,
    /// Entries whose clicks cell holds something other than a whole number.
    pub unreadable_clicks: Option<Tally>,
    /// Lines were taken whole, yet each has this separator equally often, so they may be a table with no
    /// header. The `column` option would split them.
    pub possible_separator: Option<char>,
}

/// The rows skipped for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub reason: SkipReason,
    pub rows: Tally,
}

/// Why a row gave no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkipReason {
    /// The row holds nothing.
    Empty,
    /// The row is above the header.
    Title,
    /// The row starts with `#`.
    Comment,
    /// The row holds something, but its URL cell or `loc` is empty.
    MissingUrl,
    /// The text is no `http` or `https` URL, domain or path.
    NotUrl,
    /// The URL is over 16 KiB.
    TooLong,
    /// The row has more cells than the table, so an unquoted separator may have cut its URL.
    ExtraCells,
}

/// A number of rows, and the first of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub count: u64,
    pub first_row: u64,
    /// The sheet, or the file inside the ZIP, of the first row.
    pub first_part: Option<String>,
}

/// A table, and the columns taken from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The sheet, or the file inside the ZIP.
    pub part: Option<String>,
    pub urls: Column,
    pub clicks: Option<Column>,
}

/// A table's column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// From 1.
    pub number: usize,
    /// Its header, if it has one.
    pub name: Option<String>,
}

/// The account of a sitemap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SitemapSummary {
    /// `None` if the reading ended before the format was known.
    pub format: Option<SitemapFormat>,
    /// How many entries were passed on.
    pub entries: u64,
    /// Empty for a sound sitemap. A fault that ended the reading comes first.
    pub faults: Vec<SitemapFault>,
}

/// The formats that the sitemap protocol accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SitemapFormat {
    UrlSet,
    Index,
    Text,
    Rss,
    Atom,
}
