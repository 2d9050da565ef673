//! The URLs of a list, each with its origin, and the account of how they were read. It judges nothing.

use std::{collections::HashMap, ops::ControlFlow};

use serde::Serialize;
use whybot_core::{Target, UrlError};
use whybot_formats::{Column, Entry, EntryKind, Form, ListError, ListFault, ListOptions, ListSummary, read_list};
use whybot_report::{ListTally, SitemapListing, Words};

/// The most URLs that the page holds.
const ROW_LIMIT: usize = 1_000_000;
/// The most bytes of them (256 MiB): a small ZIP can unpack to far more than a browser has room for.
const TEXT_LIMIT: usize = 256 << 20;

/// Gives a site's normalised origin, if it has one.
type Normalise = fn(&str) -> Option<String>;

#[derive(Debug, Default)]
pub(crate) struct List {
    pub rows: Vec<Row>,
    /// One for each spelling of a site, so an origin may be here twice.
    pub origins: Vec<String>,
    spellings: HashMap<String, usize>,
    bytes: usize,
}

#[derive(Debug)]
pub(crate) struct Row {
    pub url: Box<str>,
    /// Its place in `origins`. A path has none.
    pub origin: Option<usize>,
}

/// How the reading of one list or sitemap went.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ListAccount {
    /// Why nothing was read.
    pub error: Option<String>,
    /// The columns to choose from, where several hold URLs. Nothing was read then.
    pub columns: Vec<String>,
    /// The columns taken, the rows skipped and why, and a sitemap's faults.
    pub notes: Vec<String>,
    /// Whether something that may have been a URL was left out.
    pub partial: bool,
    /// Whether the reading stopped at the page's limit.
    pub full: bool,
    /// Whether lines that were taken whole may be a table with no header.
    pub maybe_table: bool,
    /// The children of a sitemap index.
    pub sitemaps: Vec<String>,
}

impl List {
    pub fn read(&mut self, bytes: &[u8], column: Option<String>, words: &Words, normalise: Normalise) -> ListAccount {
        let (mut tally, mut account) = (ListTally::default(), ListAccount::default());
        let outcome = read_list(bytes, &ListOptions { column }, |entry| {
            match entry.kind {
                EntryKind::Page => account.full = self.add(&entry, &mut tally, normalise).is_break(),
                EntryKind::Sitemap => account.sitemaps.push(entry.url.to_owned()),
            }
            if account.full { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        match outcome {
            Ok(mut summary) => {
                // The engine's sentence about it names a flag of the command line.
                let maybe_table = summary.possible_separator.take().is_some();
                let report = tally.report(&summary, words);
                ListAccount { notes: report.notes, partial: !report.whole, maybe_table, ..account }
            }
            Err(error) => {
                *self = Self::default();
                refusal(&error, words)
            }
        }
    }

    /// That there is no sitemap at a guessed address is no fault.
    pub fn add_sitemap(
        &mut self,
        listing: &SitemapListing,
        is_guess: bool,
        words: &Words,
        normalise: Normalise,
    ) -> ListAccount {
        if is_guess && listing.facts.is_absent() {
            return ListAccount::default();
        }
        let mut tally = ListTally::default();
        let full = listing.pages.iter().zip(1..).any(|(url, row)| {
            let entry = Entry { url, form: Form::Full, kind: EntryKind::Page, row, part: None, clicks: None };
            self.add(&entry, &mut tally, normalise).is_break()
        });
        let report = tally.report(&ListSummary::default(), words);
        let notes = [listing.facts.problems(words), report.notes].concat();
        let partial = listing.truncated || !listing.facts.is_whole() || !report.whole;
        ListAccount { notes, partial, full, ..ListAccount::default() }
    }

    fn add(&mut self, entry: &Entry<'_>, tally: &mut ListTally, normalise: Normalise) -> ControlFlow<()> {
        if self.rows.len() == ROW_LIMIT || self.bytes > TEXT_LIMIT {
            return ControlFlow::Break(());
        }
        let site = Target::parse(entry.url).map(|target| target.site);
        let origin = site.and_then(|site| site.map(|site| self.place_of(site.to_string(), normalise)).transpose());
        if let Some(origin) = tally.count(entry, origin) {
            self.bytes += entry.url.len();
            self.rows.push(Row { url: entry.url.into(), origin });
        }
        ControlFlow::Continue(())
    }

    fn place_of(&mut self, site: String, normalise: Normalise) -> Result<usize, UrlError> {
        if let Some(&place) = self.spellings.get(&site) {
            return Ok(place);
        }
        self.origins.push(normalise(&site).ok_or(UrlError::Host)?);
        self.spellings.insert(site, self.origins.len() - 1);
        Ok(self.origins.len() - 1)
    }
}

fn refusal(error: &ListError, words: &Words) -> ListAccount {
    let ListFault::AmbiguousColumn { candidates } = &error.fault else {
        return ListAccount { error: Some(words.list_error(error)), ..ListAccount::default() };
    };
    // A header that two columns share would choose the first.
    let is_unique = |name: &&String| {
        let names = candidates.iter().filter_map(|column| column.name.as_ref());
        names.filter(|other| other.to_lowercase() == name.to_lowercase()).count() == 1
    };
    let name = |column: &Column| column.name.as_ref().filter(is_unique).cloned().unwrap_or(column.number.to_string());
    ListAccount { columns: candidates.iter().map(name).collect(), ..ListAccount::default() }
}
