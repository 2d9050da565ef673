//! The file blocks a sitemap that it names.

use whybot_core::{Directive, Kind, Target};

use super::{Found, Severity, Specimen, Subject, subject::is_closed};

pub(super) const SPECIMEN: Specimen =
    Specimen::File("User-agent: *\nDisallow: /*.xml$\n\nSitemap: https://example.com/sitemap.xml\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    let mut budget = file.budget();
    if is_closed(&file.googlebot, &mut budget) {
        return;
    }
    let Some(own) = own_host(file) else { return };
    for line in file.with(Directive::Sitemap) {
        let url = String::from_utf8_lossy(line.value());
        let Ok(Target { site: Some(site), path }) = Target::parse(&url) else { continue };
        // A sitemap on another host is under that host's file.
        if site.bare || !own.eq_ignore_ascii_case(site.authority) {
            continue;
        }
        let Ok(decision) = budget.ask(&file.googlebot, &path, None) else { return };
        let Some(rule) = decision.rule().filter(|rule| rule.kind == Kind::Disallow) else { continue };
        let (blocker, allow) = (file.line(rule.line), [b"Allow: ", path.as_bytes(), b"$"].concat());
        let wins = path.as_bytes().len() + 1 >= rule.length as usize;
        found
            .at(Severity::Warning, "", line, &line.value)
            .text("path", path.as_bytes())
            .text("rule", file.content(blocker))
            .related(rule.line)
            .suggest(wins.then(|| file.insert_after(blocker, [allow])));
    }
}

/// The host that served the file. For a given file, the host of its sitemaps if they all have the same.
fn own_host(file: &Subject<'_>) -> Option<String> {
    let host = |url: &str| Some(Target::parse(url).ok()?.site?.authority.to_ascii_lowercase());
    if let Some(url) = file.options.url {
        return host(url);
    }
    let mut hosts = file.robots.sitemaps().filter_map(|url| host(&url));
    hosts.next().filter(|first| hosts.all(|other| other == *first))
}
