//! `whybot diff`.

use clap::Args;
use whybot_analysis::{DiffOptions, diff};
use whybot_report::{DiffReport, UrlComparer, say};

use crate::{
    args::{AgentFlags, ReportFormat},
    context::Context,
    exit::{Exit, Stop},
    output,
    source::Source,
    urls::UrlFlags,
};

/// Prove what an edit changes, for every URL and every crawler
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  whybot diff robots.txt robots.new
  whybot diff https://example.com public/robots.txt --format markdown
  git show main:robots.txt | whybot diff - robots.txt --urls Pages.csv")]
pub struct Diff {
    /// The file, standard input (-) or site before the edit
    old: String,
    /// The same after it
    new: String,
    #[command(flatten)]
    agents: AgentFlags,
    #[command(flatten)]
    list: UrlFlags,
    /// The output format
    #[arg(short, long, value_enum, default_value_t = ReportFormat::Text)]
    format: ReportFormat,
}

impl Diff {
    pub fn run(self, context: &Context) -> Result<Exit, Stop> {
        let (old, new) = (Source::parse(&self.old, &context.words)?, Source::parse(&self.new, &context.words)?);
        let agents = self.agents.named(context)?;
        let (old, new) = (old.load(context)?, new.load(context)?);
        let mut is_whole = true;
        for file in [&old.report, &new.report] {
            if !file.is_answered() {
                is_whole = false;
                context.error(&format!(
                    "{} {}",
                    say!(context.words, "cli-not-compared", source = &file.source),
                    file.cause(&context.words)
                ));
            } else if file.access == whybot_core::Access::Absent {
                context.note(&format!(
                    "{} {}",
                    context.words.code(&file.source),
                    file.status(&context.words, false).headline
                ));
            }
        }
        let words = self.format.words(context);
        let options = DiffOptions { agents, reading: self.agents.reading.forced(), ..DiffOptions::default() };
        let mut report = DiffReport::new(&diff(&old.robots, &new.robots, &options), &options.agents, &words);
        if is_whole && self.list.urls.is_some() {
            let kept = if self.format == ReportFormat::Json { usize::MAX } else { output::URLS_SHOWN };
            let mut comparer = UrlComparer::new(&old.robots, &new.robots, &options, kept);
            is_whole = self.list.read(context, |row| {
                comparer.add(row.url, &row.target.path, row.clicks);
                Ok(())
            })?;
            report.urls = Some(comparer.finish(&words));
        }
        match self.format {
            ReportFormat::Text => output::print(|out| output::diff_text(out, &report, &words))?,
            ReportFormat::Markdown => output::print(|out| output::diff_markdown(out, &report, &words))?,
            ReportFormat::Json => output::json(&report)?,
        }
        let changed = !report.changes.is_empty() || report.urls.is_some_and(|urls| urls.changed > 0);
        Ok(Exit::of(changed, report.undecided || !is_whole))
    }
}
