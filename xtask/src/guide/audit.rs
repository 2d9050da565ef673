//! The reference of an audit's findings: a made-up site that has them all is audited, and its messages are shown.

use anyhow::{Context, Result};
use maud::{Markup, html};
use whybot_core::{Agent, Robots, Target};
use whybot_report::{Audit, AuditReport, FileReport};

use super::{
    Edition,
    marks::{sentence, severity},
};

const FILE: &str = "User-agent: *\nDisallow: /private/\n";
const PAGE_URL: &str = "https://example.com/private/page";
const PAGE: &str = r#"
    robots_tags = [{ kind = "meta", name = "robots", content = "noindex" }]
    resources = [
        { kind = "script", url = "https://example.com/private/app.js" },
        { kind = "image", url = "https://example.com/private/photo.jpg" },
        { kind = "preview-image", url = "https://example.com/private/card.jpg" },
    ]
    truncated = false
"#;

/// A section for each code, with each of its cases.
pub fn findings(edition: &Edition) -> Result<Markup> {
    Ok(html! {
        @for cases in audit_specimen(edition)?.groups.chunk_by(|one, next| one.code == next.code) {
            section.finding id=(cases[0].code) {
                h3.row { (severity(cases[0].severity, edition)) code { (cases[0].code) } }
                @for case in cases {
                    p { (sentence(&case.message)) " " b { (edition.labels.advice) } " " (sentence(&case.help)) }
                }
            }
        }
    })
}

fn audit_specimen(edition: &Edition) -> Result<AuditReport> {
    let facts = |url: &str, status: u16, rest: &str| {
        format!("url = '{url}'\nfinal_url = '{url}'\nstatus = {status}\nredirects = []\n{rest}")
    };
    let page = Target::parse(PAGE_URL)?;
    let file = FileReport::given("robots.txt", FILE.len());
    let mut audit = Audit::new(vec![Agent::new("Googlebot")], edition.words, 0);
    audit.add_file(&page.site.context("the page has a site")?, &file, &Robots::parse(FILE));
    audit.add_listed(PAGE_URL, &page);
    audit.add_page(&toml::from_str(&facts(PAGE_URL, 200, PAGE))?);
    audit.add_sitemap(&toml::from_str(&facts("https://example.com/old.xml", 404, "entries = 0\nfaults = []"))?);
    Ok(audit.report())
}
