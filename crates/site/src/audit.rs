//! Fetches what an audit needs: files, sitemaps and a few pages. It follows no link, and judges nothing.

use std::collections::{HashMap, HashSet};

use tokio::runtime::Handle;
use url::Url;
use whybot_core::{Site, Target};
use whybot_fetch::{Client, NamedBy};
use whybot_formats::ListSummary;
use whybot_report::{Audit, AuditFinding, ListTally, say};

use crate::{SITEMAP_COUNT_LIMIT, SiteFile, Walk, fetch_page, url_to_fetch};

/// How many blocked URLs are fetched, to look for a hidden noindex.
pub const SAMPLE_SIZE: usize = 20;
/// The most origins whose files one audit fetches.
pub const ORIGIN_LIMIT: usize = 200;

/// What to audit.
#[derive(Debug)]
pub struct AuditPlan {
    /// The site's origin, which is also its home page.
    pub origin: Url,
    /// A file to try in place of that origin's own.
    pub draft: Option<SiteFile>,
    /// Pages to read besides the home page.
    pub pages: Vec<Url>,
}

impl AuditPlan {
    /// Feeds `audit`, and streams its findings to `each`. It blocks, so call it outside the runtime's threads.
    pub fn run<E>(
        self,
        client: &Client,
        runtime: &Handle,
        audit: &mut Audit,
        mut each: impl FnMut(AuditFinding<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut run = Run { client, runtime, audit, files: HashMap::new(), asked: HashSet::new() };
        let is_draft = self.draft.is_some();
        let file = self.draft.unwrap_or_else(|| runtime.block_on(SiteFile::fetch(client, &self.origin, NamedBy::User)));
        let authority = &self.origin[url::Position::BeforeHost..url::Position::AfterPort];
        let scheme = if self.origin.scheme() == "http" { "http" } else { "https" };
        let add = if is_draft { Audit::add_draft } else { Audit::add_file };
        add(run.audit, &Site { scheme, authority, bare: false }, &file.report, &file.robots);
        if !file.report.is_answered() {
            return Ok(());
        }
        run.files.insert(self.origin.clone(), file.clone());
        run.read_pages([self.origin.clone()].into_iter().chain(self.pages).map(|url| (url, NamedBy::User)));
        let sample = run.read_sitemaps(&self.origin, &file, &mut each)?;
        if sample.blocked > sample.picks.len() {
            let words = run.audit.words();
            run.audit.add_note(say!(words, "audit-sampled", sampled = sample.picks.len(), count = sample.blocked));
        }
        run.read_pages(sample.picks.into_iter().map(|(_, url, named_by)| (url, named_by)));
        run.audit.drain(each)
    }
}

struct Run<'a> {
    client: &'a Client,
    runtime: &'a Handle,
    audit: &'a mut Audit,
    files: HashMap<Url, SiteFile>,
    asked: HashSet<Url>,
}

impl Run<'_> {
    fn read_sitemaps<E>(
        &mut self,
        origin: &Url,
        file: &SiteFile,
        each: &mut impl FnMut(AuditFinding<'_>) -> Result<(), E>,
    ) -> Result<Sample, E> {
        let (words, mut walk, mut sample) = (self.audit.words(), Walk::default(), Sample::default());
        for url in file.robots.sitemaps() {
            let is_full = Target::parse(&url).is_ok_and(|target| target.site.is_some_and(|site| !site.bare));
            if !is_full || walk.push(&url, file.names_as).is_err() {
                self.audit.add_broken_sitemap(&url, say!(words, "sitemap-bad-address"));
            }
        }
        let names_none = file.robots.sitemaps().next().is_none();
        let mut is_guess = walk.is_done() && walk.push(&format!("{origin}sitemap.xml"), NamedBy::User).is_ok();
        loop {
            let mut tally = ListTally::default();
            let sitemap = walk.next(self.client, self.runtime, |entry, named_by| {
                let parsed = named_by.and_then(|named_by| Ok((Target::parse(entry.url)?, named_by)));
                let Some((target, named_by)) = tally.count(&entry, parsed) else { return Ok(()) };
                if let Some(site) = target.site.filter(|site| !self.audit.has_file(site)) {
                    self.add_files(&[site], named_by);
                }
                if let Some(rank) = self.audit.add_listed(entry.url, &target) {
                    sample.offer(rank, entry.url, named_by);
                }
                self.audit.drain(&mut *each)
            })?;
            let Some(sitemap) = sitemap else { break };
            if !(std::mem::take(&mut is_guess) && sitemap.is_absent()) {
                self.audit.add_sitemap(&sitemap);
            } else if names_none {
                self.audit.add_note(say!(words, "audit-none-named", url = &sitemap.visit.url));
            }
            for note in tally.report(&ListSummary::default(), &words).notes {
                self.audit.add_broken_sitemap(&sitemap.visit.url, note);
            }
        }
        if walk.is_cut() {
            self.audit.add_untold(say!(words, "sitemap-limit", limit = SITEMAP_COUNT_LIMIT));
        }
        Ok(sample)
    }

    /// Fetches at once, and judges in order.
    fn read_pages(&mut self, pages: impl Iterator<Item = (Url, NamedBy)>) {
        let fetches = pages.filter(|(url, _)| self.asked.insert(url.clone())).map(|(url, named_by)| {
            let client = self.client.clone();
            self.runtime.spawn(async move { fetch_page(&client, &url, named_by).await })
        });
        for fetch in fetches.collect::<Vec<_>>() {
            let (page, names_as) = self.runtime.block_on(fetch).expect("a fetch does not panic");
            let origins = self.audit.origins_needed(&page);
            let sites: Vec<_> = origins.iter().filter_map(|origin| Target::parse(origin).ok()?.site).collect();
            self.add_files(&sites, names_as);
            self.audit.add_page(&page);
        }
    }

    /// A site that gets no file here is counted by the audit as untold.
    fn add_files(&mut self, sites: &[Site<'_>], named_by: NamedBy) {
        let mut fetches = HashMap::new();
        for origin in sites.iter().filter_map(|site| site.origin().ok()) {
            if !self.files.contains_key(&origin) && self.files.len() + fetches.len() < ORIGIN_LIMIT {
                let (client, url) = (self.client.clone(), origin.clone());
                let fetch = async move { SiteFile::fetch(&client, &url, named_by).await };
                fetches.entry(origin).or_insert_with(|| self.runtime.spawn(fetch));
            }
        }
        for (origin, fetch) in fetches {
            self.files.insert(origin, self.runtime.block_on(fetch).expect("a fetch does not panic"));
        }
        for site in sites {
            if let Some(file) = site.origin().ok().and_then(|origin| self.files.get(&origin)) {
                self.audit.add_file(site, &file.report, &file.robots);
            }
        }
    }
}

/// The blocked URLs to fetch: the first of every rule, then the second of every rule, and so on.
#[derive(Default)]
struct Sample {
    /// Each with its place among its rule's URLs, in that order.
    picks: Vec<(usize, Url, NamedBy)>,
    blocked: usize,
}

impl Sample {
    fn offer(&mut self, rank: usize, url: &str, named_by: NamedBy) {
        self.blocked += 1;
        let place = self.picks.partition_point(|pick| pick.0 <= rank);
        if place < SAMPLE_SIZE
            && let Ok(url) = url_to_fetch(url)
        {
            self.picks.insert(place, (rank, url, named_by));
            self.picks.truncate(SAMPLE_SIZE);
        }
    }
}
