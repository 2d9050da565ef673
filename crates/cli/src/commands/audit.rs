//! `whybot audit`.

use clap::Args;
use whybot_report::say;
use whybot_site::{AuditPlan, url_to_fetch};

use crate::{
    args::{AgentFlags, ReportFormat},
    context::Context,
    exit::{Exit, Stop},
    output::{self, AuditJson},
    source,
};

/// Find blocked sitemap URLs, hidden noindex tags and blocked resources on a live site
#[derive(Debug, Args)]
#[command(after_help = "\
It fetches robots.txt, the sitemaps that it names (else /sitemap.xml), the home page, each --page, and up to 20 of \
the blocked URLs, to see whether they hide a noindex. It fetches those pages although robots.txt disallows them. \
It follows no links and downloads no resources. Other origins are judged by their own robots.txt. \
The default crawler is Googlebot.

Examples:
  whybot audit example.com
  whybot audit example.com --page /pricing --agent bingbot
  whybot audit example.com --robots public/robots.txt --format markdown")]
pub struct Audit {
    /// A domain or URL; a path in it counts as a --page
    site: String,
    /// Try this file, standard input (-) or site's file in place of the audited site's own
    #[arg(short, long, value_name = "SOURCE")]
    robots: Option<String>,
    /// Also read this page, given as a URL or as a path on the site; may be repeated
    #[arg(short, long = "page", value_name = "URL")]
    pages: Vec<String>,
    #[command(flatten)]
    agents: AgentFlags,
    /// The output format; JSON lists every URL
    #[arg(short, long, value_enum, default_value_t = ReportFormat::Text)]
    format: ReportFormat,
}

impl Audit {
    pub fn run(self, context: &Context) -> Result<Exit, Stop> {
        let words = self.format.words(context);
        let url = |text: &str| url_to_fetch(text).map_err(|error| Stop::Error(context.words.url_error(text, error)));
        let given = url(&self.site)?;
        let site = given.origin().ascii_serialization();
        let mut pages = vec![given];
        for page in &self.pages {
            pages.push(if page.starts_with('/') { url(&format!("{site}{page}")) } else { url(page) }?);
        }
        let mut audit = whybot_report::Audit::new(self.agents.named_or_googlebot(context)?, words, output::URLS_SHOWN);
        let draft = self.robots.as_deref().map(|name| source::load(name, context)).transpose()?;
        let plan = AuditPlan { origin: url(&site)?, draft, pages };
        let network = context.network()?;
        let mut json = None;
        if self.format == ReportFormat::Json {
            (audit, json) = (audit.streamed(), Some(AuditJson::new()?));
        }
        plan.run(&network.client, network.runtime.handle(), &mut audit, |finding| {
            json.as_mut().map_or(Ok(()), |json| json.add(&finding))
        })?;
        let (report, title) = (audit.report(), say!(words, "audit-title", site = &site));
        match (json, self.format) {
            (Some(json), _) => json.finish(&report)?,
            (_, ReportFormat::Markdown) => output::print(|out| output::audit_markdown(out, &title, &report, &words))?,
            _ => output::print(|out| output::audit_text(out, &title, &report, &words))?,
        }
        Ok(Exit::of(!report.groups.is_empty(), !report.untold.is_empty()))
    }
}
