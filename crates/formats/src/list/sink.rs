//! Where every row of every kind of list ends up: it becomes an entry, or is counted as skipped.

use std::ops::ControlFlow;

use whybot_core::URL_LIMIT;

use super::clicks::parse_clicks;
use super::layout::Layout;
use crate::{Entry, EntryKind, ListError, ListFault, ListSummary, ReadFault, SkipReason, Skipped, Table, Tally, form};

pub(super) struct Sink<'a> {
    each: &'a mut dyn FnMut(Entry<'_>) -> ControlFlow<()>,
    pub summary: ListSummary,
    /// The sheet or file being read.
    pub part: Option<String>,
}

/// Why reading ends early.
pub(super) enum Halt {
    /// The caller has had enough.
    Stopped,
    Fault(ListFault),
}

impl<T: Into<ListFault>> From<T> for Halt {
    fn from(fault: T) -> Self {
        Self::Fault(fault.into())
    }
}

impl<'a> Sink<'a> {
    pub fn new(each: &'a mut dyn FnMut(Entry<'_>) -> ControlFlow<()>) -> Self {
        Self { each, summary: ListSummary::default(), part: None }
    }

    pub fn start_table(&mut self, layout: &Layout) {
        let (urls, clicks) = (layout.urls.clone(), layout.clicks.clone());
        self.summary.tables.push(Table { part: self.part.clone(), urls, clicks });
    }

    /// Takes a table's row that is not empty, given its cells in the URL and clicks columns.
    pub fn table_row(&mut self, layout: &Layout, row: u64, url: &str, clicks: &str) -> Result<(), Halt> {
        match layout.header_row {
            Some(header) if row < header => self.skip(SkipReason::Title, row, 1),
            Some(header) if row == header => {}
            _ => return self.offer(row, EntryKind::Page, url, clicks),
        }
        Ok(())
    }

    /// Takes trimmed text that should be a URL.
    pub fn offer(&mut self, row: u64, kind: EntryKind, url: &str, clicks: &str) -> Result<(), Halt> {
        if form::is_garbled(url) {
            return Err(ReadFault::Undecodable { row }.into());
        }
        let reason = match form::form_of(url) {
            Some(form) if url.len() <= URL_LIMIT => {
                let clicks = self.clicks(row, clicks);
                self.summary.entries += 1;
                let entry = Entry { url, form, kind, row, part: self.part.as_deref(), clicks };
                return (self.each)(entry).continue_value().ok_or(Halt::Stopped);
            }
            Some(_) => SkipReason::TooLong,
            None if url.is_empty() => SkipReason::MissingUrl,
            None if url.starts_with('#') => SkipReason::Comment,
            None => SkipReason::NotUrl,
        };
        self.skip(reason, row, 1);
        Ok(())
    }

    /// Counts `count` rows, from `row` on.
    pub fn skip(&mut self, reason: SkipReason, row: u64, count: u64) {
        match self.summary.skipped.iter_mut().find(|skipped| skipped.reason == reason) {
            Some(skipped) => skipped.rows.count += count,
            None => {
                let rows = Tally { count, first_row: row, first_part: self.part.clone() };
                self.summary.skipped.push(Skipped { reason, rows });
            }
        }
    }

    pub fn finish(self, outcome: Result<(), Halt>) -> Result<ListSummary, ListError> {
        match outcome {
            Err(Halt::Fault(fault)) => Err(ListError { fault, part: self.part }),
            _ if self.summary.entries == 0 => {
                Err(ListError { fault: ListFault::NoUrls { skipped: self.summary.skipped }, part: None })
            }
            _ => Ok(self.summary),
        }
    }

    fn clicks(&mut self, row: u64, cell: &str) -> Option<u64> {
        if cell.is_empty() {
            return None;
        }
        let clicks = parse_clicks(cell);
        if clicks.is_none() {
            let first = || Tally { count: 0, first_row: row, first_part: self.part.clone() };
            self.summary.unreadable_clicks.get_or_insert_with(first).count += 1;
        }
        clicks
    }
}
