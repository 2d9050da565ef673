//! Every known crawler's verdict for one URL, cheaply enough for each keystroke.

use serde::Serialize;
use whybot_analysis::{Class, classes};
use whybot_core::{Agent, Crawler, Reading, Robots, UrlPath};

use crate::{Outcome, Totals};

/// The known crawlers' matchers for one file. Keep it for as long as the file stays the same.
#[derive(Clone, Debug)]
pub struct Roster {
    classes: Vec<Class<1>>,
    /// Each token in the table's order, with its class.
    members: Vec<(&'static str, usize)>,
}

/// One URL for every crawler of the table, in the table's order.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct CrawlerVerdicts {
    /// As a crawler sends it.
    pub path: String,
    pub totals: Totals,
    pub verdicts: Vec<CrawlerVerdict>,
}

/// One crawler's verdict.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct CrawlerVerdict {
    pub token: &'static str,
    #[serde(flatten)]
    pub outcome: Outcome,
}

impl Roster {
    /// For every known crawler. `reading` overrides each one's own.
    pub fn new(robots: &Robots, reading: Option<Reading>) -> Self {
        Self::of(&super::CrawlerTable::listed(Some(robots)), robots, reading)
    }

    /// For these crawlers only.
    pub fn of(crawlers: &[&'static Crawler], robots: &Robots, reading: Option<Reading>) -> Self {
        let classes = classes([robots], crawlers.iter().map(|&crawler| Agent::from(crawler).with_reading(reading)));
        let member = |crawler: &&'static Crawler| {
            let is_in = |class: &Class<1>| class.agents.iter().any(|agent| agent.token() == crawler.token);
            Some((crawler.token, classes.iter().position(is_in)?))
        };
        Self { members: crawlers.iter().filter_map(member).collect(), classes }
    }

    /// Matches the path once for each class of crawlers that read alike.
    pub fn verdicts(&self, path: &UrlPath<'_>) -> CrawlerVerdicts {
        let decisions: Vec<_> = self.classes.iter().map(|class| class.matchers[0].decide(path)).collect();
        let mut totals = Totals::default();
        let verdicts = self.members.iter().map(|&(token, class)| {
            totals.add(&decisions[class]);
            CrawlerVerdict { token, outcome: decisions[class].into() }
        });
        CrawlerVerdicts { path: path.to_string(), verdicts: verdicts.collect(), totals }
    }
}
