//! Judges a site's sitemaps and pages, each URL by its own origin's file. Facts go in and findings come out:
//! whoever runs it does the fetching, in the terminal and the browser alike.

mod facts;
mod findings;
mod ledger;

use std::collections::{HashMap, HashSet};

pub use facts::{PageFacts, SitemapFacts, SitemapListing, Visit};
pub use findings::{AuditFinding, AuditGroup, AuditReport};
use ledger::{Cause, Ledger, Problem};
use whybot_analysis::Severity;
use whybot_core::{Agent, Crawler, Matcher, Robots, Rule, Site, Target, UrlPath, Verdict};
use whybot_formats::{RobotsTag, SitemapFault, noindex};

use crate::{Arg, FileReport, Words, say};

/// An audit in progress. Add each origin's file before the URLs that need it: a URL with no file is untold.
#[derive(Debug)]
pub struct Audit {
    agents: Vec<Agent>,
    words: Words,
    files: Vec<File>,
    /// By authority as written, so that a row is looked up with no allocation. The first is for http.
    sites: [HashMap<String, usize>; 2],
    draft: Option<usize>,
    ledger: Ledger,
    /// Reused from row to row.
    blockers: Vec<usize>,
    sitemaps: usize,
    listed: usize,
    pages: HashSet<String>,
    resources: HashSet<whybot_formats::Resource>,
    /// How many URLs had no file.
    unjudged: usize,
    untold: Vec<String>,
    notes: Vec<String>,
}

#[derive(Debug)]
struct File {
    report: FileReport,
    matchers: Vec<Matcher>,
    listed: usize,
}

impl Audit {
    /// Each group keeps its first `kept` URLs, and counts the rest.
    pub fn new(agents: Vec<Agent>, words: Words, kept: usize) -> Self {
        Self {
            agents,
            words,
            files: Vec::new(),
            sites: Default::default(),
            draft: None,
            ledger: Ledger::new(kept),
            blockers: Vec::new(),
            sitemaps: 0,
            listed: 0,
            pages: HashSet::new(),
            resources: HashSet::new(),
            unjudged: 0,
            untold: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Also holds every finding until [`Self::drain`] takes it.
    #[must_use]
    pub fn streamed(mut self) -> Self {
        self.ledger.fresh = Some(Vec::new());
        self
    }

    /// Passes on the findings since the last call, if the audit is streamed.
    pub fn drain<E>(&mut self, each: impl FnMut(AuditFinding<'_>) -> Result<(), E>) -> Result<(), E> {
        self.ledger.drain(each)
    }

    /// Whether this site, as it is spelled, has been given a file.
    pub fn has_file(&self, site: &Site<'_>) -> bool {
        self.file_of(site).is_some()
    }

    /// The origins whose files are still needed for a page, each once.
    pub fn origins_needed(&self, page: &PageFacts) -> Vec<String> {
        let mut seen = HashSet::new();
        let sites = page.urls().filter_map(|url| Target::parse(url).ok()?.site);
        sites.filter(|site| !self.has_file(site) && seen.insert(*site)).map(|site| site.to_string()).collect()
    }

    /// Gives a site its file. Files with the same source are taken to be one.
    pub fn add_file(&mut self, site: &Site<'_>, report: &FileReport, robots: &Robots) {
        let number = self.files.iter().position(|file| file.report.source == report.source).unwrap_or_else(|| {
            if !report.is_answered() {
                let what = say!(self.words, "audit-no-file", source = &report.source);
                self.add_untold(what + " " + &report.cause(&self.words));
            }
            let matchers = self.agents.iter().map(|agent| robots.matcher(agent)).collect();
            self.files.push(File { report: report.clone(), matchers, listed: 0 });
            self.files.len() - 1
        });
        self.sites[usize::from(site.scheme == "https")].insert(site.authority.to_owned(), number);
    }

    /// The same for a draft, which must not seem to pass where it judged none of the listed URLs.
    pub fn add_draft(&mut self, site: &Site<'_>, report: &FileReport, robots: &Robots) {
        self.add_file(site, report, robots);
        self.draft = self.file_of(site);
    }

    /// Judges a URL that a sitemap lists. If it is blocked, says how many were before it by the same rule.
    pub fn add_listed(&mut self, url: &str, target: &Target<'_>) -> Option<usize> {
        self.listed += 1;
        let file = self.judging_file(target)?;
        self.files[file].listed += 1;
        self.judge(url, &target.path, file, |_| Some(Problem::Listed))
    }

    /// Judges a sitemap as a file.
    pub fn add_sitemap(&mut self, sitemap: &SitemapFacts) {
        let (words, visit) = (self.words, &sitemap.visit);
        self.sitemaps += 1;
        if visit.is_inconclusive() {
            self.add_untold(say!(words, "audit-no-sitemap", url = &visit.url) + " " + &visit.cause(&words));
        } else if !visit.is_ok() {
            self.add_broken_sitemap(&visit.url, visit.cause(&words));
        }
        for fault in &sitemap.faults {
            let severity = if *fault == SitemapFault::Empty { Severity::Warning } else { Severity::Error };
            self.ledger.add_broken(&visit.url, severity, words.sitemap_fault(fault), &words);
        }
    }

    /// Reports a fault of a sitemap that its facts do not hold.
    pub fn add_broken_sitemap(&mut self, url: &str, message: String) {
        self.ledger.add_broken(url, Severity::Error, message, &self.words);
    }

    /// Judges a page's tags and resources. After a redirect, they are those of the final URL.
    pub fn add_page(&mut self, page: &PageFacts) {
        let (words, visit) = (self.words, &page.visit);
        if !visit.is_ok() {
            return self.add_untold(say!(words, "audit-no-page", url = &visit.url) + " " + &visit.cause(&words));
        }
        if !self.pages.insert(visit.final_url.clone()) {
            return;
        }
        if page.truncated {
            self.untold.push(say!(words, "audit-page-truncated", url = &visit.final_url));
        }
        self.judge_url(&visit.final_url, |agent| noindex_for(agent, &page.robots_tags).map(Problem::hidden));
        for resource in &page.resources {
            if self.resources.insert(resource.clone()) {
                self.judge_url(&resource.url, |_| Some(Problem::Resource(resource.kind)));
            }
        }
    }

    /// Records something that could not be told, and why.
    pub fn add_untold(&mut self, message: String) {
        self.untold.push(message);
    }

    /// Records something that helps to read the result.
    pub fn add_note(&mut self, note: String) {
        self.notes.push(note);
    }

    /// The language and style of its sentences.
    pub fn words(&self) -> Words {
        self.words
    }

    /// The result so far.
    pub fn report(&self) -> AuditReport {
        let words = &self.words;
        let (mut untold, mut notes) = (self.untold.clone(), self.notes.clone());
        if self.unjudged > 0 {
            untold.push(say!(words, "audit-unjudged", count = self.unjudged));
        }
        if let Some(draft) = self.draft {
            let others = self.files.iter().enumerate().filter(|&(number, file)| number != draft && file.listed > 0);
            let sources: Vec<_> = others.map(|(_, file)| file.report.source.as_str().into()).collect();
            if !sources.is_empty() {
                let said = if self.files[draft].listed == 0 { &mut untold } else { &mut notes };
                let count = self.listed - self.files[draft].listed;
                said.push(say!(words, "audit-beyond-draft", count = count, sources = Arg::Codes(sources)));
            }
        }
        let groups = self.ledger.sorted();
        let message = match groups.iter().map(|group| group.count).sum::<usize>() {
            0 if untold.is_empty() => say!(words, "audit-clean"),
            0 => say!(words, "audit-incomplete"),
            count => say!(words, "audit-found", count = count),
        };
        let (pages, resources) = (self.pages.len(), self.resources.len());
        let mut scope = say!(words, "audit-scope-pages", pages = pages, resources = resources);
        if self.sitemaps > 0 {
            scope = say!(words, "audit-scope-sitemaps", sitemaps = self.sitemaps, urls = self.listed) + " " + &scope;
        }
        AuditReport { message, scope, groups, untold, notes }
    }

    fn file_of(&self, site: &Site<'_>) -> Option<usize> {
        self.sites[usize::from(site.scheme == "https")].get(site.authority).copied()
    }

    fn judging_file(&mut self, target: &Target<'_>) -> Option<usize> {
        let file = target.site.and_then(|site| self.file_of(&site));
        self.unjudged += usize::from(file.is_none());
        file
    }

    fn judge_url(&mut self, url: &str, problem: impl Fn(&Agent) -> Option<Problem>) {
        match Target::parse(url) {
            Ok(target) => drop(self.judging_file(&target).map(|file| self.judge(url, &target.path, file, problem))),
            Err(_) => self.unjudged += 1,
        }
    }

    /// Only a rule makes a finding. A file that failed blocks everything, and was reported as untold.
    fn judge(
        &mut self,
        url: &str,
        path: &UrlPath<'_>,
        number: usize,
        problem: impl Fn(&Agent) -> Option<Problem>,
    ) -> Option<usize> {
        let file = &self.files[number];
        let blocked = |agent: usize| -> Option<(Problem, Rule<'_>)> {
            let decision = file.matchers[agent].decide(path);
            let rule = decision.rule().filter(|_| decision.verdict == Verdict::Blocked)?;
            Some((problem(&self.agents[agent])?, rule))
        };
        // The crawlers that one line blocks share a finding. A lone crawler allocates nothing.
        let mut hits = (0..self.agents.len()).filter_map(|agent| Some((agent, blocked(agent)?)));
        let mut next = hits.next();
        let mut others: Vec<_> = hits.collect();
        let mut fewest = None;
        while let Some((agent, (problem, rule))) = next {
            let mut agents = std::mem::take(&mut self.blockers);
            agents.clear();
            agents.push(agent);
            let alike = others.extract_if(.., |(_, other)| other.0 == problem && other.1.line == rule.line);
            agents.extend(alike.map(|(agent, _)| agent));
            let cause = Cause { problem, file: number, line: rule.line, agents };
            let group = || cause.group(rule, &file.report.source, &self.agents, &self.words);
            let before = self.ledger.add_blocked(&cause, url, group);
            fewest = Some(before.min(fewest.unwrap_or(before)));
            self.blockers = cause.agents;
            next = (!others.is_empty()).then(|| others.remove(0));
        }
        fewest
    }
}

/// A crawler that falls back on another operator's group in robots.txt is not known to read that one's tags.
fn noindex_for<'a>(agent: &Agent, tags: &'a [RobotsTag]) -> Option<&'a RobotsTag> {
    let operator = agent.crawler().map(|crawler| crawler.operator);
    let is_kin = |token: &&str| Crawler::find(token).map(|crawler| crawler.operator) == operator;
    let tokens: Vec<&str> = agent.fallback_tokens().iter().copied().filter(is_kin).chain([agent.token()]).collect();
    noindex(tags, &tokens)
}
