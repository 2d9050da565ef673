//! A Sitemap line gives no full URL.

use whybot_core::{Directive, Spelling};

use super::{Found, Severity, Specimen, Subject};
use crate::Edit;

pub(super) const SPECIMEN: Specimen = Specimen::File("Sitemap: /sitemap.xml\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    for line in file.with(Directive::Sitemap).filter(|line| line.spelling != Spelling::Longer && !line.value.is_empty())
    {
        let value = String::from_utf8_lossy(line.value());
        let (scheme, rest) = value.split_once("://").unwrap_or_default();
        let has_scheme = ["http", "https", "ftp"].iter().any(|known| scheme.eq_ignore_ascii_case(known));
        if (has_scheme && !rest.is_empty() && !rest.starts_with('/')) || found.is_flagged(line.number) {
            continue;
        }
        let origin = file.options.url.and_then(|url| url.strip_suffix("/robots.txt"));
        let full = match origin {
            _ if value.starts_with("//") => Some(format!("https:{value}")),
            Some(origin) if value.starts_with('/') => Some(format!("{origin}{value}")),
            _ => None,
        };
        found
            .at(Severity::Error, "", line, &line.value)
            .text("value", &*value)
            .text("url", full.as_deref().unwrap_or("https://example.com/sitemap.xml"))
            .suggest(full.map(|url| Edit::new(&line.value, url)));
    }
}
