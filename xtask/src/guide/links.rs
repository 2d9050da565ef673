//! Holds every link inside the guide to a page and an anchor that exist. Links to other sites are not followed.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use url::Url;

/// `files` holds each file's text by its address.
pub fn check(files: &BTreeMap<String, String>) -> Result<()> {
    let site = Url::parse("https://guide.invalid/")?;
    for (address, html) in files.iter().filter(|(address, _)| address.ends_with('/')) {
        for link in values(html, "href") {
            let target = site.join(address)?.join(link)?;
            // The tester's fragment is its state, and no anchor.
            if target.origin() != site.origin() || matches!(target.path(), "/" | "/favicon.svg") {
                continue;
            }
            let page = files.get(target.path()).with_context(|| format!("{address} links to no page: {link}"))?;
            let has_anchor = target.fragment().is_none_or(|anchor| values(page, "id").any(|id| id == anchor));
            ensure!(has_anchor, "{address} links to no anchor: {link}");
        }
    }
    Ok(())
}

/// The builder writes every attribute one way, so no HTML parser is needed.
fn values<'a>(html: &'a str, attribute: &str) -> impl Iterator<Item = &'a str> {
    let parts: Vec<&str> = html.split(&format!(" {attribute}=\"")).skip(1).collect();
    parts.into_iter().filter_map(|rest| rest.split('"').next())
}
