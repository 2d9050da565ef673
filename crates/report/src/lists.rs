//! What was read from a URL list or a sitemap, and what was wrong with it, in words. It reads nothing itself.

use serde::Serialize;
use whybot_core::{Target, UrlError};
use whybot_formats::{
    Column, Entry, ListError, ListFault, ListSummary, ReadFault, SitemapFault, SkipReason, Skipped, Tally, Unsupported,
};

use crate::{Arg, Words, say};

/// The account of a list.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ListReport {
    /// How many URLs were taken.
    pub urls: u64,
    /// The columns taken, and the rows skipped and why.
    pub notes: Vec<String>,
    /// Whether no row that may have been a URL was left out.
    pub whole: bool,
}

/// Counts a list's entries, as those that can be tested and those that cannot.
#[derive(Debug, Default)]
pub struct ListTally {
    taken: u64,
    /// The rows, and the first one's text and fault.
    rejected: Option<(Tally, String, UrlError)>,
}

impl ListTally {
    /// The entry taken apart, or `None` if it is no valid URL. Only the first invalid one allocates.
    pub fn take<'a>(&mut self, entry: &Entry<'a>) -> Option<Target<'a>> {
        self.count(entry, Target::parse(entry.url))
    }

    /// The same, for a caller that has parsed the entry itself.
    pub fn count<T>(&mut self, entry: &Entry<'_>, parsed: Result<T, UrlError>) -> Option<T> {
        match parsed {
            Ok(_) => self.taken += 1,
            Err(error) => {
                let rows = || Tally { count: 0, first_row: entry.row, first_part: entry.part.map(str::to_owned) };
                self.rejected.get_or_insert_with(|| (rows(), entry.url.to_owned(), error)).0.count += 1;
            }
        }
        parsed.ok()
    }

    /// The account, with what the reader said of the list.
    pub fn report(self, summary: &ListSummary, words: &Words) -> ListReport {
        let mut notes = Vec::new();
        for table in &summary.tables {
            let column = column_name(&table.urls);
            let note = match &table.clicks {
                Some(clicks) => say!(words, "list-columns", column = column, clicks = column_name(clicks)),
                None => say!(words, "list-column", column = column),
            };
            notes.push(in_part(table.part.as_deref(), note, words));
        }
        if !summary.unread_parts.is_empty() {
            let parts = Arg::Codes(summary.unread_parts.iter().map(Into::into).collect());
            notes.push(say!(words, "list-unread-parts", parts = parts));
        }
        notes.extend(summary.skipped.iter().map(|skipped| skipped_rows(skipped, words)));
        if let Some((rows, url, error)) = &self.rejected {
            notes.push(format!("{} {}", tallied("list-skipped-invalid", rows, words), words.url_error(url, *error)));
        }
        notes.extend(summary.unreadable_clicks.iter().map(|rows| tallied("list-unreadable-clicks", rows, words)));
        if let Some(separator) = summary.possible_separator {
            notes.push(say!(words, "list-possible-separator", separator = separator.escape_debug().to_string()));
        }
        let may_be_url = |skipped: &Skipped| {
            matches!(skipped.reason, SkipReason::NotUrl | SkipReason::TooLong | SkipReason::ExtraCells)
        };
        let whole = self.rejected.is_none() && !summary.skipped.iter().any(may_be_url);
        ListReport { urls: self.taken, notes, whole }
    }
}

impl Words {
    /// Why a list could not be read, and what to do.
    pub fn list_error(&self, error: &ListError) -> String {
        let columns =
            |columns: &[Column]| Arg::Codes(columns.iter().map(|column| column_name(column).into()).collect());
        let message = match &error.fault {
            ListFault::Read(fault) => self.read_fault(fault),
            ListFault::Sitemap(fault) => self.sitemap_fault(fault),
            ListFault::NoUrls { skipped } => {
                let reasons = skipped.iter().map(|skipped| skipped_rows(skipped, self));
                [say!(self, "list-no-urls")].into_iter().chain(reasons).collect::<Vec<_>>().join(" ")
            }
            ListFault::SearchConsoleSummary => say!(self, "list-search-console-summary"),
            ListFault::AmbiguousColumn { candidates } => say!(self, "list-ambiguous", columns = columns(candidates)),
            ListFault::UnknownColumn { wanted, columns: all } => {
                say!(self, "list-unknown-column", wanted = wanted, columns = columns(all))
            }
            ListFault::UnclosedQuote { row } => say!(self, "list-unclosed-quote", row = row.to_string()),
            ListFault::ArchiveTooLarge => say!(self, "list-archive-too-large"),
            ListFault::BadArchive { detail } => say!(self, "list-bad-archive", detail = detail),
            ListFault::Unsupported(Unsupported::Workbook) => say!(self, "list-unsupported-workbook"),
            ListFault::Unsupported(Unsupported::Json) => say!(self, "list-unsupported-json"),
        };
        in_part(error.part.as_deref(), message, self)
    }

    /// What is wrong with a sitemap.
    pub fn sitemap_fault(&self, fault: &SitemapFault) -> String {
        match fault {
            SitemapFault::Read(fault) => self.read_fault(fault),
            SitemapFault::Html => say!(self, "sitemap-html"),
            SitemapFault::UnknownRoot { name } => say!(self, "sitemap-unknown-root", name = name),
            SitemapFault::Malformed { line, offset } => {
                say!(self, "sitemap-malformed", line = line.to_string(), byte = offset.saturating_add(1))
            }
            SitemapFault::Entity { name, line } => say!(self, "sitemap-entity", name = name, line = line.to_string()),
            SitemapFault::Empty => say!(self, "sitemap-empty"),
            SitemapFault::TooManyEntries { count } => say!(self, "sitemap-too-many", count = *count),
            SitemapFault::NotFullUrl { count, first_row, first_text } => {
                let text = if first_text.is_empty() { String::new() } else { format!(" {}", self.code(first_text)) };
                say!(self, "sitemap-not-full", count = *count, row = first_row.to_string()) + &text
            }
            SitemapFault::UrlTooLong { count, first_row } => {
                say!(self, "sitemap-url-too-long", count = *count, row = first_row.to_string())
            }
        }
    }

    fn read_fault(&self, fault: &ReadFault) -> String {
        match fault {
            ReadFault::Io { detail } => say!(self, "list-io", detail = detail),
            ReadFault::BadGzip => say!(self, "list-bad-gzip"),
            ReadFault::SitemapTooLarge => say!(self, "sitemap-too-large"),
            ReadFault::Undecodable { row } => say!(self, "list-undecodable", row = row.to_string()),
            ReadFault::RowTooLong { row } => say!(self, "list-row-too-long", row = row.to_string()),
        }
    }
}

fn skipped_rows(skipped: &Skipped, words: &Words) -> String {
    let id = match skipped.reason {
        SkipReason::Empty => "list-skipped-empty",
        SkipReason::Title => "list-skipped-title",
        SkipReason::Comment => "list-skipped-comment",
        SkipReason::MissingUrl => "list-skipped-missing-url",
        SkipReason::NotUrl => "list-skipped-not-url",
        SkipReason::TooLong => "list-skipped-too-long",
        SkipReason::ExtraCells => "list-skipped-extra-cells",
    };
    tallied(id, &skipped.rows, words)
}

fn tallied(id: &str, rows: &Tally, words: &Words) -> String {
    in_part(rows.first_part.as_deref(), say!(words, id, count = rows.count, row = rows.first_row.to_string()), words)
}

fn in_part(part: Option<&str>, message: String, words: &Words) -> String {
    match part {
        Some(part) => format!("{}: {message}", words.code(part)),
        None => message,
    }
}

/// As `--column` takes it.
fn column_name(column: &Column) -> String {
    column.name.clone().unwrap_or_else(|| column.number.to_string())
}
