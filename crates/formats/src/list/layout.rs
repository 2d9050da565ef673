//! Finds a table's header, URL column and clicks column from its first rows. It is the same for text and sheets.

use super::ListOptions;
use super::headers::{self, Naming};
use crate::form::form_of;
use crate::{Column, Form, ListFault};

/// How many rows that are not empty are looked at.
pub(super) const SAMPLE_ROWS: usize = 200;

/// A title block may name the site or a filter, but it holds no more URLs than this.
const TITLE_URL_ROWS: usize = 3;

/// Where a table keeps what is wanted.
pub(super) struct Layout {
    pub header_row: Option<u64>,
    pub urls: Column,
    pub clicks: Option<Column>,
    /// How many cells a row should have at most.
    pub width: usize,
}

/// A row that is not empty, with trimmed cells.
pub(super) struct Row {
    pub number: u64,
    pub cells: Vec<String>,
}

/// A table's first rows, parted at the header.
pub(super) struct Sample {
    pub header: Option<Row>,
    pub body: Vec<Row>,
    is_summary: bool,
}

/// How surely a sheet or file is a list of URLs, and not a table that happens to hold one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Promise {
    Nothing,
    Few,
    Mostly,
    /// Search Console's summary. It outranks the sitemap's URL in the table beside it.
    Summary,
    Evident,
}

impl Row {
    pub fn has_url(&self) -> bool {
        self.cells.iter().any(|cell| form_of(cell).is_some())
    }

    pub fn naming(&self) -> Naming {
        self.cells.iter().map(|cell| headers::naming(cell)).max().unwrap_or(Naming::Unknown)
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

impl Sample {
    pub fn new(mut rows: Vec<Row>) -> Self {
        let is_summary =
            !rows.iter().any(Row::has_url) && rows.iter().any(|row| headers::is_search_console_summary(&row.cells));
        let header = header_index(&rows).and_then(|index| rows.drain(..=index).next_back());
        Self { header, body: rows, is_summary }
    }

    pub fn is_summary(&self) -> bool {
        self.is_summary
    }

    pub fn promise(&self) -> Promise {
        let counts = self.counts();
        let most = |count: usize| count * 2 > self.body.len();
        let evident = |column: &Counts| match self.naming(column.index) {
            Naming::Address if column.filled == 0 => true,
            Naming::Unknown => most(column.full + column.paths) && column.urls > 1,
            _ => column.urls * 2 > column.filled,
        };
        if self.is_summary {
            Promise::Summary
        } else if counts.iter().any(evident) {
            Promise::Evident
        } else if counts.iter().any(|column| most(column.urls)) {
            Promise::Mostly
        } else if counts.iter().any(|column| column.urls > 0) {
            Promise::Few
        } else {
            Promise::Nothing
        }
    }

    pub fn layout(&self, options: &ListOptions) -> Result<Layout, ListFault> {
        if self.is_summary {
            return Err(ListFault::SearchConsoleSummary);
        }
        let urls = match &options.column {
            Some(wanted) => self.wanted_column(wanted)?,
            None => self.evident_column()?,
        };
        Ok(Layout {
            header_row: self.header.as_ref().map(|header| header.number),
            urls: self.column(urls),
            clicks: headers::clicks_column(self.names()).map(|index| self.column(index)),
            width: self.width(),
        })
    }

    /// The header's width. What was taken for a header may be a title, unless it has a known name.
    fn width(&self) -> usize {
        let Some(header) = &self.header else {
            return usize::MAX;
        };
        let own = header.cells.len();
        let wider = self.body.iter().filter(|row| row.cells.len() > own).count();
        let is_sure = own > 1 && header.naming() > Naming::Unknown;
        if is_sure || wider * 2 <= self.body.len() { own } else { usize::MAX }
    }

    fn wanted_column(&self, wanted: &str) -> Result<usize, ListFault> {
        let count = self.column_count();
        let folded = headers::fold(wanted);
        let by_name = self.names().iter().position(|name| headers::fold(name) == folded);
        let by_number = || folded.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < count);
        by_name.or_else(by_number).ok_or_else(|| ListFault::UnknownColumn {
            wanted: wanted.to_owned(),
            columns: (0..count).map(|index| self.column(index)).collect(),
        })
    }

    /// Narrows the columns down, by one test after another.
    fn evident_column(&self) -> Result<usize, ListFault> {
        let mut columns = self.counts();
        if columns.iter().all(|column| column.urls == 0) {
            // The URLs may start further down. If not, every row is counted as skipped.
            let named = columns.iter().rev().max_by_key(|column| self.naming(column.index));
            return Ok(named.map_or(0, |column| column.index));
        }
        columns.retain(|column| column.urls > 0);
        keep_best(&mut columns, |column| column.urls * 2 >= column.filled);
        keep_best(&mut columns, |column| self.naming(column.index).max(Naming::Other));
        let most = columns.iter().map(|column| column.urls).max().unwrap_or(0);
        keep_best(&mut columns, |column| column.urls * 2 >= most);
        keep_best(&mut columns, |column| column.full * 2 > column.urls);
        match columns.as_slice() {
            [only] => Ok(only.index),
            _ => Err(ListFault::AmbiguousColumn {
                candidates: columns.iter().map(|column| self.column(column.index)).collect(),
            }),
        }
    }

    fn counts(&self) -> Vec<Counts> {
        let mut counts: Vec<Counts> =
            (0..self.column_count()).map(|index| Counts { index, ..Counts::default() }).collect();
        for row in &self.body {
            for (cell, column) in row.cells.iter().zip(&mut counts) {
                let form = form_of(cell);
                column.filled += usize::from(!cell.is_empty());
                column.urls += usize::from(form.is_some());
                column.full += usize::from(form == Some(Form::Full));
                column.paths += usize::from(form == Some(Form::Path));
            }
        }
        counts
    }

    fn column_count(&self) -> usize {
        self.header.iter().chain(&self.body).map(|row| row.cells.len()).max().unwrap_or(0)
    }

    fn names(&self) -> &[String] {
        self.header.as_ref().map_or(&[], |header| &header.cells)
    }

    fn naming(&self, index: usize) -> Naming {
        self.names().get(index).map_or(Naming::Unknown, |name| headers::naming(name))
    }

    fn column(&self, index: usize) -> Column {
        Column { number: index + 1, name: self.names().get(index).filter(|name| !name.is_empty()).cloned() }
    }
}

/// What a column holds in the sample.
#[derive(Default)]
struct Counts {
    index: usize,
    filled: usize,
    urls: usize,
    full: usize,
    paths: usize,
}

fn keep_best<K: Ord>(columns: &mut Vec<Counts>, key: impl Fn(&Counts) -> K) {
    let best = columns.iter().map(&key).max();
    columns.retain(|column| Some(key(column)) == best);
}

/// The header is the fullest row above the URLs. One with a known name may also follow titles that hold a URL.
fn header_index(rows: &[Row]) -> Option<usize> {
    let mut titles_with_url: Vec<&Row> = Vec::new();
    let mut best: Option<(usize, (bool, bool, usize))> = None;
    for (index, row) in rows.iter().enumerate() {
        if row.has_url() {
            titles_with_url.push(row);
            if titles_with_url.len() > TITLE_URL_ROWS {
                break;
            }
            continue;
        }
        let named = row.naming() > Naming::Unknown;
        let is_title = |title: &&Row| title.filled() < row.filled() || title.cells[0].ends_with(':');
        let starts_table = titles_with_url.is_empty()
            || (named && titles_with_url.iter().all(is_title) && rows[index..].iter().any(Row::has_url));
        let rank = (row.filled() > 1, named, row.filled());
        // A later row wins a tie only where it is named: otherwise it may be data with no URL.
        if starts_table && best.is_none_or(|(_, best)| rank > best || (rank == best && (named || !rank.0))) {
            best = Some((index, rank));
        }
    }
    best.map(|(index, _)| index)
}
