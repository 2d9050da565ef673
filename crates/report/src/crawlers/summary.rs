//! The table at a glance: by purpose, and for AI crawlers by operator and job.

use serde::Serialize;
use whybot_analysis::Coverage;
use whybot_core::{Crawler, Purpose, Robots, Stance};

use super::CrawlerRow;
use crate::{Arg, Words, say};

/// The crawlers of one purpose.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct PurposeSummary {
    pub purpose: Purpose,
    pub name: String,
    /// What such crawlers do.
    pub about: String,
    pub count: usize,
    /// How many of them have all, part and none of the site.
    pub all: usize,
    pub part: usize,
    pub none: usize,
    /// Null without a file, as are the next two.
    pub standing: Option<Standing>,
    /// The standing in a word or two.
    pub label: Option<String>,
    /// Who is let in and who is not.
    pub message: Option<String>,
}

/// What a file does with the crawlers of one purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// Each has all or part of the site.
    Open,
    /// Some have none of it.
    Mixed,
    /// None has any of it.
    Refused,
    /// The site gave no file, or the search ran out of budget.
    Unknown,
}

/// One operator's tokens for each AI job.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct GridRow {
    pub operator: &'static str,
    pub training: Vec<&'static str>,
    pub answers: Vec<&'static str>,
    pub user_fetch: Vec<&'static str>,
}

impl PurposeSummary {
    pub(super) fn new(purpose: Purpose, rows: &[CrawlerRow], robots: Option<&Robots>, words: &Words) -> Option<Self> {
        let rows: Vec<&CrawlerRow> = rows.iter().filter(|row| row.purpose == purpose).collect();
        let having = |coverage| rows.iter().filter(|row| row.coverage() == Some(coverage)).count();
        let (count, all, part, none) =
            (rows.len(), having(Coverage::All), having(Coverage::Part), having(Coverage::None));
        // A site that is down blocks everyone, which is no choice of its owner's.
        let is_answered = robots.map(|robots| robots.access().is_answered());
        let standing = is_answered.map(|is_answered| match none {
            _ if !is_answered || all + part + none < count => Standing::Unknown,
            0 => Standing::Open,
            _ if none == count => Standing::Refused,
            _ => Standing::Mixed,
        });
        (count > 0).then(|| Self {
            purpose,
            name: words.name("purpose", purpose.code()),
            about: words.name("purpose-about", purpose.code()),
            count,
            all,
            part,
            none,
            standing,
            label: standing.map(|standing| words.name("standing", standing.code())),
            message: standing.map(|standing| message(standing, &rows, part, words)),
        })
    }
}

impl Standing {
    fn code(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Mixed => "mixed",
            Self::Refused => "refused",
            Self::Unknown => "unknown",
        }
    }
}

fn message(standing: Standing, rows: &[&CrawlerRow], part: usize, words: &Words) -> String {
    let tokens = |rows: &[&CrawlerRow]| Arg::Codes(rows.iter().map(|row| row.token.into()).collect());
    let (mut refused, let_in): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.coverage() == Some(Coverage::None));
    let (count, none) = (rows.len(), refused.len());
    let sentence = match standing {
        Standing::Unknown => return say!(words, "standing-says-unknown"),
        Standing::Open if part == 0 => say!(words, "standing-says-all", count = count),
        Standing::Open if part == count => say!(words, "standing-says-part", count = count),
        Standing::Open => say!(words, "standing-says-all-or-part", all = count - part, part = part),
        Standing::Refused => say!(words, "standing-says-refused", count = count),
        Standing::Mixed if none < let_in.len() && none <= 2 => {
            say!(words, "standing-says-few-refused", count = count, none = none, agents = tokens(&refused))
        }
        Standing::Mixed => say!(words, "standing-says-mixed", count = count, none = none, agents = tokens(&let_in)),
    };
    refused.retain(|row| matches!(row.stance, Stance::MayIgnore | Stance::Ignores));
    if refused.is_empty() {
        return sentence;
    }
    format!("{sentence} {}", say!(words, "standing-may-ignore", agents = tokens(&refused)))
}

pub(super) fn grid(crawlers: &[&'static Crawler]) -> Vec<GridRow> {
    let mut grid: Vec<GridRow> = Vec::new();
    for &&Crawler { operator, .. } in crawlers {
        if grid.iter().any(|row| row.operator == operator) {
            continue;
        }
        let [training, answers, user_fetch] =
            [Purpose::AiTraining, Purpose::AiAnswers, Purpose::UserFetch].map(|job| {
                let own = crawlers.iter().filter(|crawler| crawler.operator == operator && crawler.purpose == job);
                own.map(|crawler| crawler.token).collect::<Vec<_>>()
            });
        if training.len() + answers.len() + user_fetch.len() > 0 {
            grid.push(GridRow { operator, training, answers, user_fetch });
        }
    }
    grid
}
