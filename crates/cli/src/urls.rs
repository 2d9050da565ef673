//! `--urls`: the user's own list, in whatever form they have it.

use std::{fs::File, ops::ControlFlow};

use clap::Args;
use foldhash::HashSet;
use whybot_core::{Site, Target, UrlError};
use whybot_fetch::NamedBy;
use whybot_formats::{Entry, EntryKind, ListFault, ListOptions, ListSummary, ReadFault, read_list, read_seekable_list};
use whybot_report::{ListTally, Words, say};
use whybot_site::{SITEMAP_COUNT_LIMIT, Walk};

use crate::{
    context::Context,
    exit::Stop,
    source::{Source, cannot_read},
};

/// `--urls` and `--column`.
#[derive(Debug, Args)]
pub struct UrlFlags {
    /// URLs to test: a plain list, CSV, XLSX, a Search Console ZIP, or a sitemap as a file or URL; - for standard input
    #[arg(long, value_name = "FILE")]
    pub urls: Option<String>,
    /// The column that holds the URLs, by header or by number from 1, where that is not evident
    #[arg(long, requires = "urls")]
    column: Option<String>,
}

/// One URL of the list.
#[derive(Debug)]
pub struct Row<'a> {
    pub url: &'a str,
    pub target: Target<'a>,
    pub clicks: Option<u64>,
    /// The user, or the site whose sitemap lists it.
    pub named_by: NamedBy,
}

impl UrlFlags {
    /// Calls back with each URL, in order, and tells on standard error what was skipped.
    /// Returns whether the list was read whole: no URL that it may have meant was left out.
    pub fn read(&self, context: &Context, each: impl FnMut(Row<'_>) -> Result<(), Stop>) -> Result<bool, Stop> {
        let Some(name) = &self.urls else { return Ok(true) };
        let words = &context.words;
        let mut reading =
            Reading { context, each, hosts: Hosts::default(), urls: 0, is_whole: true, has_spoken: false };
        let mut walk = Walk::default();
        match Source::parse(name, words)? {
            Source::Site(url) => {
                walk.push(&url, NamedBy::User).map_err(|error| Stop::Error(words.url_error(&url, error)))?;
            }
            source => reading.list(name, &source, &ListOptions { column: self.column.clone() }, &mut walk)?,
        }
        reading.sitemaps(&mut walk)?;
        if reading.urls == 0 {
            context.error(&about(name, &say!(words, "list-no-urls"), words));
        } else if reading.has_spoken {
            let id = if reading.is_whole { "list-read" } else { "list-read-in-part" };
            context.note(&say!(words, id, count = reading.urls));
        }
        Ok(reading.is_whole && reading.urls > 0)
    }
}

struct Reading<'a, Each> {
    context: &'a Context,
    each: Each,
    hosts: Hosts,
    urls: u64,
    is_whole: bool,
    /// A plain list with nothing to remark on is read in silence.
    has_spoken: bool,
}

impl<Each: FnMut(Row<'_>) -> Result<(), Stop>> Reading<'_, Each> {
    /// Reads a file or standard input. The children of an index are queued.
    fn list(&mut self, name: &str, source: &Source, options: &ListOptions, walk: &mut Walk) -> Result<(), Stop> {
        let (context, mut tally, mut outcome) = (self.context, ListTally::default(), Ok(()));
        let take = |entry: Entry<'_>| {
            outcome = match entry.kind {
                EntryKind::Page => self.pass_on(&entry, Ok(NamedBy::User), &mut tally),
                EntryKind::Sitemap => {
                    walk.push(entry.url, NamedBy::User).or_else(|error| self.pass_on(&entry, Err(error), &mut tally))
                }
            };
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let read = if *source == Source::Stdin {
            read_list(context.stdin()?.lock(), options, take)
        } else {
            let file = File::open(name).map_err(|error| cannot_read(name, &error, &context.words))?;
            read_seekable_list(file, options, take)
        };
        outcome?;
        self.account(name, tally, read.as_ref().unwrap_or(&ListSummary::default()));
        let Err(error) = read else { return Ok(()) };
        let message = about(name, &context.words.list_error(&error), &context.words);
        // As with a fetched sitemap, what came before the fault still counts.
        let is_sitemap = matches!(error.fault, ListFault::Sitemap(_) | ListFault::Read(ReadFault::SitemapTooLarge));
        if !is_sitemap || (self.urls == 0 && walk.is_done()) {
            return Err(Stop::Error(message));
        }
        self.tell(&message, false);
        Ok(())
    }

    fn sitemaps(&mut self, walk: &mut Walk) -> Result<(), Stop> {
        let words = &self.context.words;
        while !walk.is_done() {
            let (network, mut tally) = (self.context.network()?, ListTally::default());
            let pass_on = |entry: Entry<'_>, named_by| self.pass_on(&entry, named_by, &mut tally);
            let Some(sitemap) = walk.next(&network.client, network.runtime.handle(), pass_on)? else { break };
            self.has_spoken = true;
            self.account(&sitemap.visit.url, tally, &ListSummary::default());
            for problem in sitemap.problems(words) {
                self.tell(&about(&sitemap.visit.url, &problem, words), sitemap.is_whole());
            }
        }
        if walk.is_cut() {
            self.tell(&say!(words, "sitemap-limit", limit = SITEMAP_COUNT_LIMIT), false);
        }
        Ok(())
    }

    fn pass_on(
        &mut self,
        entry: &Entry<'_>,
        named_by: Result<NamedBy, UrlError>,
        tally: &mut ListTally,
    ) -> Result<(), Stop> {
        let row = named_by.and_then(|named_by| {
            let target = Target::parse(entry.url)?;
            target.site.map_or(Ok(()), |site| self.hosts.check(&site))?;
            Ok(Row { url: entry.url, target, clicks: entry.clicks, named_by })
        });
        tally.count(entry, row).map_or(Ok(()), &mut self.each)
    }

    fn account(&mut self, name: &str, tally: ListTally, summary: &ListSummary) {
        let words = &self.context.words;
        let report = tally.report(summary, words);
        self.urls += report.urls;
        self.is_whole &= report.whole;
        report.notes.iter().for_each(|note| self.tell(&about(name, note, words), true));
    }

    fn tell(&mut self, message: &str, is_harmless: bool) {
        self.has_spoken = true;
        self.is_whole &= is_harmless;
        if is_harmless { self.context.note(message) } else { self.context.error(message) }
    }
}

/// Finds hosts that only the URL standard rejects, such as `1.2.3.999`. It remembers the valid ones that it saw last.
#[derive(Default)]
struct Hosts(HashSet<String>);

impl Hosts {
    /// A list may be of any length, and name a new host in every row.
    const KEPT: usize = 4096;

    fn check(&mut self, site: &Site<'_>) -> Result<(), UrlError> {
        if !self.0.contains(site.authority) {
            site.origin()?;
            if self.0.len() == Self::KEPT {
                self.0.clear();
            }
            self.0.insert(site.authority.to_owned());
        }
        Ok(())
    }
}

fn about(name: &str, message: &str, words: &Words) -> String {
    format!("{}: {message}", words.code(name))
}
