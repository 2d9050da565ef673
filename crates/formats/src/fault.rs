//! What can be wrong with a list or a sitemap. These values carry the facts; they hold no wording.

use crate::{Column, Skipped};

/// Why a list could not be read to its end. Entries before the fault have been passed on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListError {
    pub fault: ListFault,
    /// The sheet, or the file inside the ZIP, that has the fault.
    pub part: Option<String>,
}

/// The cause of a [`ListError`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListFault {
    Read(ReadFault),
    /// The input is markup, and not a sound sitemap. This never holds [`SitemapFault::Read`].
    Sitemap(SitemapFault),
    /// The input is empty, or none of its rows holds a URL.
    NoUrls {
        skipped: Vec<Skipped>,
    },
    /// Search Console's summary of reasons. The URLs are in the export of each reason's own page.
    SearchConsoleSummary,
    /// Several columns hold URLs and none is the evident one. The `column` option settles it.
    AmbiguousColumn {
        candidates: Vec<Column>,
    },
    /// The `column` option names none of the table's columns.
    UnknownColumn {
        wanted: String,
        columns: Vec<Column>,
    },
    /// A quoted cell opens in this row and never closes.
    UnclosedQuote {
        row: u64,
    },
    /// A workbook or ZIP is over [`ARCHIVE_SIZE_LIMIT`](crate::ARCHIVE_SIZE_LIMIT) once unpacked.
    ArchiveTooLarge,
    /// A workbook or ZIP is cut short, corrupt, encrypted or packed in an unusual way. `detail` is the library's.
    BadArchive {
        detail: String,
    },
    Unsupported(Unsupported),
}

/// A kind of file that is recognized and not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsupported {
    /// XLS, XLSB, ODS, Numbers, or an XLSX with a password.
    Workbook,
    Json,
}

/// Something wrong with a sitemap.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(tag = "code", content = "facts", rename_all = "kebab-case")
)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum SitemapFault {
    Read(ReadFault),
    /// An HTML page stands in the sitemap's place.
    Html,
    /// XML whose root element is not that of a sitemap, an index or a feed.
    UnknownRoot {
        name: String,
    },
    /// XML that is not well formed, or is cut short. `offset` counts bytes of the unpacked text, from 0.
    Malformed {
        line: u64,
        offset: u64,
    },
    /// A reference to an entity other than XML's own five. Those are never expanded.
    Entity {
        name: String,
        line: u64,
    },
    /// There is no entry at all.
    Empty,
    /// Over [`SITEMAP_ENTRY_LIMIT`](crate::SITEMAP_ENTRY_LIMIT) entries. All were read.
    TooManyEntries {
        count: u64,
    },
    /// Entries that are no `http` or `https` URL were left out. `first_text` is the start of the first.
    NotFullUrl {
        count: u64,
        first_row: u64,
        first_text: String,
    },
    /// Entries over 16 KiB were left out.
    UrlTooLong {
        count: u64,
        first_row: u64,
    },
}

/// Why bytes could not be turned into text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(tag = "code", content = "facts", rename_all = "kebab-case")
)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum ReadFault {
    /// The caller's reader failed. `detail` is its own message.
    Io { detail: String },
    /// The gzip data is corrupt or cut short.
    BadGzip,
    /// A sitemap is over [`SITEMAP_SIZE_LIMIT`](crate::SITEMAP_SIZE_LIMIT).
    SitemapTooLarge,
    /// This row (in XML, this line) is neither UTF-8 nor UTF-16 with a byte-order mark.
    Undecodable { row: u64 },
    /// This row is over [`ROW_LIMIT`](crate::ROW_LIMIT).
    RowTooLong { row: u64 },
}

impl From<ReadFault> for SitemapFault {
    fn from(fault: ReadFault) -> Self {
        Self::Read(fault)
    }
}

impl From<ReadFault> for ListFault {
    fn from(fault: ReadFault) -> Self {
        Self::Read(fault)
    }
}

impl From<SitemapFault> for ListFault {
    fn from(fault: SitemapFault) -> Self {
        match fault {
            SitemapFault::Read(fault) => Self::Read(fault),
            fault => Self::Sitemap(fault),
        }
    }
}
