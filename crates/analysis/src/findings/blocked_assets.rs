//! A rule keeps Googlebot from the styles and scripts that it needs to render pages.

use whybot_core::{Kind, UrlPath};

use super::{Found, Severity, Specimen, Subject};
use crate::Edit;

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: *\nDisallow: /assets/\n");

const FOLDERS: &[&str] =
    &["css", "js", "assets", "static", "_next", "wp-includes", "wp-content", "wp-content/themes", "wp-content/plugins"];

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    let googlebot = &file.googlebot;
    if !googlebot.allows(&UrlPath::verbatim(b"/")) {
        return;
    }
    let mut budget = file.budget();
    for rule in googlebot.rules().filter(|rule| rule.kind == Kind::Disallow) {
        let name = str::from_utf8(rule.value).unwrap_or_default().trim_matches(['/', '*', '$']);
        let paths = match name {
            ".css" | ".js" => vec![format!("/main{name}")],
            "css" | "js" => vec![format!("/{name}/main.{name}")],
            _ if FOLDERS.contains(&name) => vec![format!("/{name}/main.css"), format!("/{name}/main.js")],
            _ => continue,
        };
        let decides = |path: &&String| {
            let decision = budget.ask(googlebot, &UrlPath::verbatim(path.as_bytes()), None);
            decision.is_ok_and(|decision| decision.rule().is_some_and(|winner| winner.line == rule.line))
        };
        if let Some(path) = paths.iter().find(decides) {
            let line = file.line(rule.line);
            found
                .at(Severity::Warning, "", line, &line.value)
                .text("rule", file.content(line))
                .text("path", path)
                .suggest([Edit::new(&(line.value.start..line.value.start), "# ")]);
        }
    }
}
