//! The crawler table: who the known crawlers are and, given a file, how much of the site each has.
//!
//! Building it searches the file, so build it once for a file. [`Roster`] answers for each URL.

mod entry;
mod roster;
mod summary;

pub use entry::{CrawlerAccess, CrawlerRow};
pub use roster::{CrawlerVerdict, CrawlerVerdicts, Roster};
use serde::Serialize;
pub use summary::{GridRow, PurposeSummary, Standing};
use whybot_analysis::{Budget, classes, coverage, signals};
use whybot_core::{Agent, Crawler, Purpose, Reading, Robots};

use crate::{Arg, Words, say};

/// The known crawlers, and what one file means for them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct CrawlerTable {
    /// The day on which the facts were last checked.
    pub facts_date: &'static str,
    /// How far the facts can be trusted.
    pub caveat: String,
    /// One for each purpose that has a row.
    pub purposes: Vec<PurposeSummary>,
    /// The AI crawlers, by operator and job.
    pub grid: Vec<GridRow>,
    /// What the grid leaves out.
    pub grid_note: String,
    /// The file's Content-Signal and Content-Usage lines: the first 100.
    pub signals: Vec<SignalReport>,
    /// What such lines are, and how many are not listed.
    pub signals_note: String,
    pub crawlers: Vec<CrawlerRow>,
    /// What any crawler that no group names has. Null without a file.
    pub unnamed: Option<CrawlerAccess>,
}

/// One Content-Signal or Content-Usage line.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SignalReport {
    pub line: u32,
    pub key: &'static str,
    /// What it states.
    pub message: String,
    /// What is malformed, and what to write.
    pub fault: Option<String>,
    /// Which crawlers it addresses.
    pub audience: String,
}

/// Real files have one or two. Each is listed for every crawler that it addresses.
const SIGNALS_LISTED: usize = 100;

impl CrawlerTable {
    /// For every known crawler. `reading` overrides each one's own.
    pub fn new(robots: Option<&Robots>, reading: Option<Reading>, words: &Words) -> Self {
        Self::of(&Self::listed(robots), robots, reading, words)
    }

    /// For these crawlers only.
    pub fn of(crawlers: &[&'static Crawler], robots: Option<&Robots>, reading: Option<Reading>, words: &Words) -> Self {
        let mut table = Self {
            facts_date: Crawler::FACTS_DATE,
            caveat: say!(words, "crawlers-caveat", date = Crawler::FACTS_DATE),
            purposes: Vec::new(),
            grid: summary::grid(crawlers),
            grid_note: say!(words, "crawlers-grid-note"),
            signals: Vec::new(),
            signals_note: say!(words, "crawlers-signals-note"),
            crawlers: crawlers.iter().map(|crawler| CrawlerRow::new(crawler, words)).collect(),
            unnamed: None,
        };
        if let Some(robots) = robots {
            let agents = crawlers.iter().map(|&crawler| Agent::from(crawler)).chain([Agent::unnamed()]);
            table.add_file(robots, agents.map(|agent| agent.with_reading(reading)).collect(), words);
        }
        let summary = |&purpose: &Purpose| PurposeSummary::new(purpose, &table.crawlers, robots, words);
        table.purposes = Purpose::ALL.iter().filter_map(summary).collect();
        table
    }

    /// The catalogue, and the token for a use where the file names it.
    pub fn listed(robots: Option<&Robots>) -> Vec<&'static Crawler> {
        let is_named =
            |usage: &&Crawler| robots.is_some_and(|file| file.matcher(&Agent::from(*usage)).chosen().is_some());
        Crawler::all().chain(Crawler::find(Crawler::USAGE_TOKEN).filter(is_named)).collect()
    }

    /// The row of a token, spelled as the catalogue spells it.
    pub fn row(&self, token: &str) -> Option<&CrawlerRow> {
        self.crawlers.iter().find(|row| row.token == token)
    }

    fn add_file(&mut self, robots: &Robots, agents: Vec<Agent>, words: &Words) {
        let mut signals = signals::all(robots);
        if signals.len() > SIGNALS_LISTED {
            let more = say!(words, "crawlers-signals-more", count = signals.len() - SIGNALS_LISTED);
            self.signals_note = format!("{} {more}", self.signals_note);
            signals.truncate(SIGNALS_LISTED);
        }
        let mut budget = Budget::default();
        for class in classes([robots], agents) {
            let coverage = coverage(&class.matchers[0], &mut budget);
            let lines: Vec<u32> =
                signals::carried(&class.matchers[0], &signals).iter().map(|(line, _)| *line).collect();
            for agent in &class.agents {
                let access = Some(CrawlerAccess::new(&robots.matcher(agent), coverage, lines.clone(), words));
                match self.crawlers.iter_mut().find(|row| row.token == agent.token()) {
                    Some(row) => row.access = access,
                    None => self.unnamed = access,
                }
            }
        }
        let report = |(line, signal): &(u32, signals::Signal)| SignalReport {
            line: *line,
            key: signal.syntax.code(),
            message: words.signal(signal),
            fault: signal.fault.as_ref().map(|fault| words.signal_fault(signal.syntax, fault)),
            audience: self.audience(*line, words),
        };
        self.signals = signals.iter().map(report).collect();
    }

    /// A named group does not inherit the signals of `*`, so those who miss one are worth naming.
    fn audience(&self, line: u32, words: &Words) -> String {
        let carries = |access: &Option<CrawlerAccess>| access.as_ref().is_some_and(|own| own.signals.contains(&line));
        let is_general = carries(&self.unnamed);
        let exceptions = self.crawlers.iter().filter(|row| carries(&row.access) != is_general);
        let tokens: Vec<_> = exceptions.map(|row| row.token.into()).collect();
        let id = match (is_general, tokens.is_empty()) {
            (true, true) => "crawlers-signal-for-all",
            (true, false) => "crawlers-signal-for-all-but",
            (false, false) => "crawlers-signal-for",
            (false, true) => "crawlers-signal-for-none",
        };
        say!(words, id, agents = Arg::Codes(tokens))
    }
}
