//! A judged list: each row's cause, the totals by cause, and the rows that a filter keeps.

use std::{cmp::Reverse, collections::HashMap, io};

use serde::{Deserialize, Serialize};
use whybot_core::{Access, Agent, Decision, Matcher, Robots, UrlPath, Verdict};
use whybot_report::{CsvRows, RuleRef, Words};

use crate::{files::Files, list::List};

#[derive(Debug, Default)]
pub(crate) struct Results {
    pub totals: ListTotals,
    /// One for each file.
    matchers: Vec<Matcher>,
    /// For each row, its place in `matchers` and in the causes.
    judged: Vec<(usize, usize)>,
    kept: Vec<usize>,
}

/// A list's results in sum.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ListTotals {
    pub urls: usize,
    /// How many rows have each status that occurs.
    pub statuses: Vec<(RowStatus, usize)>,
    /// By status, and then the largest first.
    pub causes: Vec<ListCause>,
    /// The origins whose files have not been fetched.
    pub missing: Vec<String>,
    /// The other origins whose files could not be read, and why.
    pub unanswered: Vec<(String, String)>,
}

/// A verdict, or that the row's file has not been fetched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum RowStatus {
    Blocked,
    Allowed,
    Unknown,
    Unjudged,
}

/// The rows that one rule decided, or that have one reason for having no rule.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ListCause {
    /// Stays the same when an edit moves the rule to another line.
    pub key: String,
    pub status: RowStatus,
    pub reason: &'static str,
    pub rule: Option<RuleRef>,
    /// The origin whose file holds the rule, unless that is the open file.
    pub origin: Option<String>,
    pub count: usize,
}

/// What a row must fit.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ListFilter {
    pub status: Option<RowStatus>,
    /// A cause's key.
    pub cause: Option<String>,
    /// A part of the URL. The case of ASCII letters does not count.
    pub text: String,
}

/// One URL.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ListRow<'a> {
    /// As given.
    pub url: &'a str,
    pub origin: Option<&'a str>,
    /// As a crawler sends it.
    pub path: String,
    /// Its place in the totals' causes.
    pub cause: usize,
}

impl Results {
    pub fn new(list: &List, files: &Files, agent: &Agent, words: &Words) -> Self {
        let mut totals = ListTotals { urls: list.rows.len(), ..ListTotals::default() };
        // The first matcher stands for every file that is missing.
        let mut matchers = vec![Robots::with_access(Access::NotFetched, Vec::new()).matcher(agent)];
        let mut matcher_places: HashMap<Option<&str>, usize> = HashMap::new();
        let mut cause_places: HashMap<(usize, u32, &str, bool), usize> = HashMap::new();
        let mut judged = Vec::with_capacity(list.rows.len());
        for row in &list.rows {
            let other = row.origin.and_then(|origin| files.other(&list.origins[origin]));
            let matcher = *matcher_places.entry(other).or_insert_with(|| {
                let Some(file) = files.get(other) else {
                    totals.missing.extend(other.map(str::to_owned));
                    return 0;
                };
                let unanswered = other.filter(|_| !file.report.is_answered());
                totals.unanswered.extend(unanswered.map(|origin| (origin.to_owned(), file.report.cause(words))));
                matchers.push(file.robots.matcher(agent));
                matchers.len() - 1
            });
            let decision = matchers[matcher].decide(&path_of(&row.url));
            let (file, line) = decision.rule().map_or((0, 0), |rule| (matcher, rule.line));
            let cause = *cause_places.entry((file, line, decision.reason.code(), matcher > 0)).or_insert_with(|| {
                totals.causes.push(ListCause::new(&decision, other, matcher > 0));
                totals.causes.len() - 1
            });
            totals.causes[cause].count += 1;
            judged.push((matcher, cause));
        }
        let places = totals.sort();
        judged.iter_mut().for_each(|(_, cause)| *cause = places[*cause]);
        Self { totals, matchers, judged, kept: Vec::new() }
    }

    pub fn filter(&mut self, list: &List, filter: &ListFilter) -> usize {
        let fits = |cause: &ListCause| {
            filter.status.is_none_or(|status| status == cause.status)
                && filter.cause.as_ref().is_none_or(|key| *key == cause.key)
        };
        let fitting: Vec<bool> = self.totals.causes.iter().map(fits).collect();
        let text = filter.text.trim().to_ascii_lowercase();
        let holds_text = |row: usize| text.is_empty() || list.rows[row].url.to_ascii_lowercase().contains(&text);
        self.kept = (0..self.judged.len()).filter(|&row| fitting[self.judged[row].1] && holds_text(row)).collect();
        self.kept.len()
    }

    pub fn rows<'a>(&self, list: &'a List, first: usize, count: usize) -> Vec<ListRow<'a>> {
        let row = |&place: &usize| {
            let row = &list.rows[place];
            let origin = row.origin.map(|origin| list.origins[origin].as_str());
            ListRow { url: &row.url, origin, path: path_of(&row.url).to_string(), cause: self.judged[place].1 }
        };
        self.kept.iter().skip(first).take(count).map(row).collect()
    }

    pub fn csv(&self, list: &List) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut rows = CsvRows::new(&mut bytes)?;
        for &place in &self.kept {
            let (url, matcher) = (&list.rows[place].url, &self.matchers[self.judged[place].0]);
            rows.add(url, matcher, &matcher.decide(&path_of(url)))?;
        }
        rows.flush()?;
        drop(rows);
        Ok(bytes)
    }
}

impl ListTotals {
    /// Orders the causes and sums them by status. Gives each cause's new place.
    fn sort(&mut self) -> Vec<usize> {
        let mut causes: Vec<_> = self.causes.drain(..).enumerate().collect();
        causes.sort_by_key(|(_, cause)| (cause.status, Reverse(cause.count)));
        let mut places = vec![0; causes.len()];
        for (before, cause) in causes {
            places[before] = self.causes.len();
            self.causes.push(cause);
        }
        let runs = self.causes.chunk_by(|one, next| one.status == next.status);
        self.statuses = runs.map(|run| (run[0].status, run.iter().map(|cause| cause.count).sum())).collect();
        places
    }
}

impl ListCause {
    fn new(decision: &Decision<'_>, other: Option<&str>, has_file: bool) -> Self {
        let status = match decision.verdict {
            _ if !has_file => RowStatus::Unjudged,
            Verdict::Allowed => RowStatus::Allowed,
            Verdict::Blocked => RowStatus::Blocked,
            Verdict::Unknown => RowStatus::Unknown,
        };
        let (reason, rule) = (decision.reason.code(), decision.rule().map(RuleRef::from));
        let origin = other.filter(|_| rule.is_some());
        let key = match &rule {
            Some(rule) => format!("{} {}", origin.unwrap_or_default(), rule.text()),
            None => format!("{status:?} {reason}"),
        };
        Self { key, status, reason, rule, origin: origin.map(str::to_owned), count: 0 }
    }
}

fn path_of(url: &str) -> UrlPath<'_> {
    UrlPath::new(url).expect("a list holds only URLs that parse")
}
