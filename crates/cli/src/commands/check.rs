//! `whybot check`.

use std::{collections::HashSet, io};

use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use whybot_core::{Agent, Matcher, Target, UrlPath};
use whybot_fetch::NamedBy;
use whybot_report::{CrawlerTable, Totals, say};
use whybot_site::{SiteFile, Survey};

use crate::{
    args::AgentFlags,
    context::Context,
    exit::{Exit, Stop},
    output::{self, Checked, Results},
    source,
    urls::{Row, UrlFlags},
};

/// Say whether a crawler may fetch a URL, and why
#[derive(Debug, Args)]
#[command(after_help = "\
The default crawler is Googlebot. Each origin's robots.txt is fetched once.

Examples:
  whybot check example.com/admin/report.pdf
  whybot check example.com --all-agents
  whybot check /cart/ --robots public/robots.txt --agent GPTBot
  whybot check --urls Table.csv --format csv > verdicts.csv")]
pub struct Check {
    /// A URL, a bare domain or, with --robots, a path
    #[arg(value_name = "URL", required_unless_present = "urls")]
    given: Vec<String>,
    /// Judge every URL by this file, standard input (-) or site, in place of its own origin's
    #[arg(short, long, value_name = "SOURCE")]
    robots: Option<String>,
    #[command(flatten)]
    list: UrlFlags,
    #[command(flatten)]
    agents: AgentFlags,
    /// Check for every known crawler
    #[arg(long)]
    all_agents: bool,
    /// The output format
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Json,
    Jsonl,
    Csv,
}

impl Check {
    pub fn run(self, context: &Context) -> Result<Exit, Stop> {
        let words = context.words;
        let rows = self.given.iter().map(|url| {
            let target = Target::parse(url).map_err(|error| Stop::Error(words.url_error(url, error)))?;
            if target.site.is_none() && self.robots.is_none() {
                return Err(needs_robots(url, context));
            }
            Ok(Row { url: url.trim(), target, clicks: None, named_by: NamedBy::User })
        });
        let rows: Vec<Row<'_>> = rows.collect::<Result<_, _>>()?;
        let given = self.robots.as_deref().map(|name| source::load(name, context)).transpose()?;
        let agents = self.agents(context, given.as_ref())?;
        let results: Box<dyn Results> = match self.format {
            Format::Text if rows.len() == 1 && agents.len() == 1 && self.list.urls.is_none() => {
                Box::new(output::Told::new(words))
            }
            Format::Text => Box::new(output::Table::new(words, &agents)),
            Format::Json => Box::new(output::JsonResults::new(false)),
            Format::Jsonl => Box::new(output::JsonResults::new(true)),
            Format::Csv => Box::new(output::CsvResults::new()?),
        };
        let mut judge = Judge { agents, results, totals: Totals::default(), seen: HashSet::new(), current: None };
        let mut files = match given {
            Some(file) => Files::Given(file),
            None => {
                let network = context.network()?;
                Files::Fetched(Survey::new(network.client.clone(), network.runtime.handle().clone()), progress(context))
            }
        };
        rows.into_iter().try_for_each(|row| files.add(row, false, &mut judge, context))?;
        let is_whole = self.list.read(context, |row| files.add(row, true, &mut judge, context))?;
        files.drain(&mut judge, true)?;
        judge.results.finish(&judge.totals)?;
        Ok(Exit::of(judge.totals.blocked > 0, judge.totals.unknown > 0 || !is_whole))
    }

    fn agents(&self, context: &Context, given: Option<&SiteFile>) -> Result<Vec<Agent>, Stop> {
        if !self.all_agents {
            return self.agents.named_or_googlebot(context);
        }
        let named = self.agents.named(context)?;
        let all = CrawlerTable::listed(given.map(|file| &file.robots)).into_iter();
        let all = all.map(|crawler| Agent::from(crawler).with_reading(self.agents.reading.forced()));
        let mut agents: Vec<Agent> = all.filter(|agent| !named.contains(agent)).collect();
        agents.splice(..0, named);
        Ok(agents)
    }
}

fn needs_robots(url: &str, context: &Context) -> Stop {
    Stop::Error(say!(context.words, "cli-path-needs-robots", url = url))
}

/// Drawn only where results go elsewhere, since on one terminal the two would overwrite each other.
fn progress(context: &Context) -> ProgressBar {
    let target = if io::IsTerminal::is_terminal(&io::stdout()) {
        ProgressDrawTarget::hidden()
    } else {
        ProgressDrawTarget::stderr()
    };
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}").unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::with_draw_target(Some(0), target).with_style(style);
    bar.with_message(say!(context.words, "cli-fetching")).with_finish(indicatif::ProgressFinish::AndClear)
}

/// Where each URL's file comes from.
enum Files {
    Given(SiteFile),
    Fetched(Survey<Waiting>, ProgressBar),
}

/// A URL whose file is on its way.
#[derive(Debug)]
struct Waiting {
    url: String,
    path: UrlPath<'static>,
    listed: bool,
    bare: bool,
}

impl Files {
    fn add(&mut self, row: Row<'_>, listed: bool, judge: &mut Judge, context: &Context) -> Result<(), Stop> {
        let Target { site, path } = row.target;
        match self {
            Self::Given(file) => Ok(judge.check(row.url, &path, listed, (0, file, false))?),
            Self::Fetched(survey, _) => {
                let site = site.ok_or_else(|| needs_robots(row.url, context))?;
                let waiting = Waiting { url: row.url.to_owned(), path: path.into_owned(), listed, bare: site.bare };
                survey
                    .push(&site, row.named_by, waiting)
                    .map_err(|error| Stop::Error(context.words.url_error(row.url, error)))?;
                Ok(self.drain(judge, false)?)
            }
        }
    }

    /// Judges the URLs whose files have arrived or, at the end, all of them.
    fn drain(&mut self, judge: &mut Judge, is_end: bool) -> io::Result<()> {
        let Self::Fetched(survey, bar) = self else { return Ok(()) };
        while is_end || survey.is_full() || survey.is_ready() {
            if !survey.is_ready() {
                judge.results.flush()?;
                bar.set_length(survey.origins() as u64);
                bar.set_position(judge.seen.len() as u64);
            }
            let Some((row, number, file)) = survey.pop() else { break };
            judge.check(&row.url, &row.path, row.listed, (number, file, row.bare))?;
        }
        if is_end {
            bar.finish_and_clear();
        }
        Ok(())
    }
}

/// Judges URLs for every crawler, and passes the results on.
struct Judge {
    agents: Vec<Agent>,
    results: Box<dyn Results>,
    totals: Totals,
    seen: HashSet<usize>,
    /// The last file's number and matchers. Lists come sorted by site, more often than not.
    current: Option<(usize, Vec<Matcher>)>,
}

impl Judge {
    fn check(
        &mut self,
        url: &str,
        path: &UrlPath<'_>,
        listed: bool,
        (number, file, bare): (usize, &SiteFile, bool),
    ) -> io::Result<()> {
        let matchers = match &self.current {
            Some((current, matchers)) if *current == number => matchers,
            _ => {
                if self.seen.insert(number) {
                    self.results.file(&file.report, bare)?;
                }
                &self.current.insert((number, self.agents.iter().map(|agent| file.robots.matcher(agent)).collect())).1
            }
        };
        for matcher in matchers {
            let decision = matcher.decide(path);
            self.totals.add(&decision);
            self.results.add(&Checked { url, path, matcher, decision, listed })?;
        }
        Ok(())
    }
}
