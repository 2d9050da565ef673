//! A blocked path tells every reader where something private lies.

use whybot_core::Directive;

use super::{Found, Severity, Specimen, Subject};

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: *\nDisallow: /admin-backup/\n");

const WORDS: &[&str] = &[
    "backup",
    "backups",
    "yedek",
    "yedekler",
    "secret",
    "secrets",
    "gizli",
    "confidential",
    "passwords",
    "passwd",
    "sifreler",
];
const EXTENSIONS: &[&str] = &["sql", "git", "env", "bak", "htpasswd"];
/// Beside these, "backup" is something that the site sells.
const OFFERS: &[&str] = &["online", "cloud", "bulut", "software", "service", "services", "solutions"];
/// Every site on these platforms lists them, so they give nothing away.
const STOCK: &[&str] = &["/bitrix/", "/wp-content/plugins/", "/wiki/"];

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    for line in file.with(Directive::Disallow) {
        // After a wildcard comes a kind of file, and no place to look.
        let path = str::from_utf8(line.value()).unwrap_or_default().split(['?', '*']).next().unwrap_or_default();
        let is_in = |list: &[&str], word: &str| list.iter().any(|known| known.eq_ignore_ascii_case(word));
        let is_telling = |segment: &str| {
            let words = segment.split(|letter: char| !letter.is_alphanumeric());
            let has = |list| words.clone().any(|word| is_in(list, word));
            // A long name is an article's title.
            (has(WORDS) && !has(OFFERS) && words.clone().count() <= 3)
                || segment.rsplit('.').take(segment.matches('.').count()).any(|ending| is_in(EXTENSIONS, ending))
        };
        if path.split(['/', '$']).any(is_telling) && !STOCK.iter().any(|stock| path.starts_with(stock)) {
            found.at(Severity::Warning, "", line, &line.value).text("value", line.value());
        }
    }
}
