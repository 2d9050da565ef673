//! `whybot crawlers`.

use clap::Args;
use serde::Serialize;
use whybot_core::{Agent, Crawler, UrlPath};
use whybot_report::{CrawlerTable, CrawlerVerdicts, FileReport, Roster, Standing, say};

use crate::{
    args::{AgentFlags, TextOrJson},
    context::Context,
    exit::{Exit, Stop},
    output::{self, CrawlersText, Depth},
    source,
};

/// List the known crawlers, and how much of a site each may fetch
#[derive(Debug, Args)]
#[command(after_help = "\
Purposes, for --agent:
  search, ai-training, ai-answers, user-fetch, ads, seo, social, archive, other

Examples:
  whybot crawlers example.com
  whybot crawlers robots.txt --agent ai-training --url /blog/
  whybot crawlers --agent Google-Extended")]
pub struct Crawlers {
    /// A file, standard input (-) or site [default: the list alone]
    source: Option<String>,
    #[command(flatten)]
    agents: AgentFlags,
    /// Also give each crawler's verdict for this URL or path
    #[arg(long, requires = "source")]
    url: Option<String>,
    /// List every crawler after the summary
    #[arg(long)]
    all: bool,
    /// List them with their notes and links
    #[arg(long)]
    details: bool,
    /// The output format
    #[arg(short, long, value_enum, default_value_t = TextOrJson::Text)]
    format: TextOrJson,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    table: &'a CrawlerTable,
    file: Option<&'a FileReport>,
    url: Option<&'a CrawlerVerdicts>,
}

impl Crawlers {
    pub fn run(self, context: &Context) -> Result<Exit, Stop> {
        let (words, reading) = (&context.words, self.agents.reading.forced());
        let known = |agent: &Agent| {
            agent.crawler().ok_or_else(|| Stop::Error(say!(words, "crawlers-not-known", name = agent.token())))
        };
        let chosen: Vec<&Crawler> = self.agents.named(context)?.iter().map(known).collect::<Result<_, _>>()?;
        let path = self.url.as_deref().map(|url| UrlPath::new(url).map_err(|error| words.url_error(url, error)));
        let path = path.transpose().map_err(Stop::Error)?;
        let file = self.source.as_deref().map(|name| source::load(name, context)).transpose()?;
        let (report, robots) = file.as_ref().map(|file| (&file.report, &file.robots)).unzip();

        let crawlers = if chosen.is_empty() { CrawlerTable::listed(robots) } else { chosen.clone() };
        let table = CrawlerTable::of(&crawlers, robots, reading, words);
        let verdicts = robots.zip(path).map(|(robots, path)| Roster::of(&crawlers, robots, reading).verdicts(&path));
        let depth = match chosen.len() {
            _ if self.details => Depth::Details,
            0 if !self.all && robots.is_some() && verdicts.is_none() => Depth::Summary,
            1 => Depth::Details,
            _ => Depth::Rows,
        };
        match self.format {
            TextOrJson::Json => output::json(&Json { table: &table, file: report, url: verdicts.as_ref() })?,
            TextOrJson::Text => output::print(|out| {
                if let (Some(report), Some(name)) = (report, &self.source)
                    && (report.is_fetched() || report.ignored_bytes > 0)
                {
                    output::status_text(out, report, !name.contains("://"), words)?;
                    std::io::Write::write_all(out, b"\n")?;
                }
                CrawlersText { table: &table, verdicts: verdicts.as_ref(), words }.write(out, depth, chosen.is_empty())
            })?,
        }
        Ok(Exit::of(false, table.purposes.iter().any(|purpose| purpose.standing == Some(Standing::Unknown))))
    }
}
