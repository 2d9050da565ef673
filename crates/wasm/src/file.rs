//! One parsed file, and what can be said of it with no crawler in mind.

use std::collections::BTreeMap;

use serde::Serialize;
use wasm_bindgen::{JsError, prelude::wasm_bindgen};
use whybot_analysis::{DiffOptions, Edit, diff};
use whybot_core::{Answer, Directive, Reading, Robots, SIZE_LIMIT, UrlPath};
use whybot_report::{CrawlerTable, DiffReport, FileReport, Roster, Status};

use crate::{TextEdit, colouring, editing, from_json, to_json, words};

/// A robots.txt, or the lack of one, with the facts of its fetch.
#[wasm_bindgen]
#[derive(Debug)]
pub struct RobotsFile {
    pub(crate) report: FileReport,
    pub(crate) robots: Robots,
    /// Each finding's edits, once they have been asked for.
    pub(crate) fixes: Option<Vec<Vec<Edit>>>,
    rosters: BTreeMap<Option<Reading>, Roster>,
}

/// What a file's status means, and what the file holds.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Overview {
    pub report: FileReport,
    pub status: Status,
    pub groups: usize,
    pub rules: usize,
    pub sitemaps: usize,
    pub size_limit: usize,
    /// The line that holds the last byte that crawlers read, where the file goes on.
    pub cut_line: Option<u32>,
}

#[wasm_bindgen]
impl RobotsFile {
    /// A file that the server fetched, with its [`FileReport`].
    pub fn fetched(report: &str, bytes: Vec<u8>) -> Result<Self, JsError> {
        Ok(Self::new(from_json(report)?, bytes))
    }

    /// A file that the user supplied.
    pub fn given(name: &str, bytes: Vec<u8>) -> Self {
        Self::new(FileReport::given(name, bytes.len()), bytes)
    }

    /// The file of a made-up site that answers with this status.
    pub fn answered(url: &str, status: u16, bytes: Vec<u8>) -> Self {
        let access = Answer::Status(status).access();
        Self::new(FileReport { status: Some(status), access, ..FileReport::given(url, bytes.len()) }, bytes)
    }

    /// Its [`Overview`]. `bare` says that the user typed no scheme.
    pub fn overview(&self, bare: bool, lang: &str) -> String {
        let count = |directive| self.robots.values(directive, Reading::Google).count();
        let is_cut = self.robots.bytes().len() > SIZE_LIMIT;
        let cut = is_cut.then(|| self.robots.lines().find(|line| line.next >= SIZE_LIMIT)).flatten();
        to_json(&Overview {
            report: self.report.clone(),
            status: self.report.status(&words(lang), bare),
            groups: self.robots.groups(Reading::Google).len(),
            rules: count(Directive::Allow) + count(Directive::Disallow),
            sitemaps: self.robots.sitemaps().count(),
            size_limit: SIZE_LIMIT,
            cut_line: cut.map(|line| line.number),
        })
    }

    /// The [`CrawlerTable`]. `reading` is a reading's code; anything else leaves each crawler its own.
    pub fn crawlers(&self, reading: &str, lang: &str) -> String {
        to_json(&CrawlerTable::new(Some(&self.robots), Reading::from_code(reading), &words(lang)))
    }

    /// The [`CrawlerVerdicts`](whybot_report::CrawlerVerdicts) for a URL.
    pub fn verdicts(&mut self, url: &str, reading: &str) -> Result<String, JsError> {
        let reading = Reading::from_code(reading);
        let roster = self.rosters.entry(reading).or_insert_with(|| Roster::new(&self.robots, reading));
        Ok(to_json(&roster.verdicts(&UrlPath::new(url)?)))
    }

    /// The [`DiffReport`] from this file to another.
    pub fn changes(&self, after: &Self, lang: &str) -> String {
        to_json(&DiffReport::new(&diff(&self.robots, &after.robots, &DiffOptions::default()), &[], &words(lang)))
    }

    /// The addresses on its Sitemap lines.
    pub fn sitemaps(&self) -> String {
        to_json(&self.robots.sitemaps().collect::<Vec<_>>())
    }

    /// The text for an editor.
    pub fn text(&self) -> String {
        editing::text(&self.robots)
    }

    /// The [`Token`](crate::Token)s of a stretch of lines.
    pub fn tokens(&self, first: u32, last: u32) -> String {
        to_json(&colouring::tokens(&self.robots, first..=last))
    }

    /// The bytes after a list of [`TextEdit`]s.
    pub fn edited(&self, edits: &str) -> Result<Vec<u8>, JsError> {
        Ok(editing::splice(&self.robots, &from_json::<Vec<TextEdit>>(edits)?))
    }
}

impl RobotsFile {
    fn new(report: FileReport, bytes: Vec<u8>) -> Self {
        Self { robots: Robots::with_access(report.access, bytes), report, fixes: None, rosters: BTreeMap::new() }
    }
}
