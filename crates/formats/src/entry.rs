//! One URL of a list or sitemap, as written. It is neither resolved nor normalized.

/// A URL and where it was found. It borrows the reader's buffer, so copy what must outlive the callback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    /// The text without surrounding space, CSV quoting or XML escapes.
    pub url: &'a str,
    pub form: Form,
    pub kind: EntryKind,
    /// From 1: the row as a spreadsheet shows it or, in XML, the number of the entry.
    pub row: u64,
    /// The workbook's sheet, or the file inside the ZIP.
    pub part: Option<&'a str>,
    /// The row's clicks, where the table has that column and the cell holds a whole number.
    pub clicks: Option<u64>,
}

/// What an entry points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    Page,
    /// A child of a sitemap index, for the caller to fetch and read.
    Sitemap,
}

/// How much of a URL an entry spells out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `https://example.com/a`
    Full,
    /// `example.com` or `example.com:8080/a`
    Domain,
    /// `/a`
    Path,
}
