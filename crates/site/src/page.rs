//! Fetches one page, and extracts its robots tags and resources. It fetches no resource and judges nothing.

use std::collections::HashSet;

use url::Url;
use whybot_core::URL_LIMIT;
use whybot_fetch::{Client, NamedBy, PAGE_LIMIT};
use whybot_formats::{Resource, RobotsTag, read_page};
use whybot_report::PageFacts;

use crate::visit::visit;

/// The most resources that are taken from one page.
pub const RESOURCE_LIMIT: usize = 5_000;
/// The most text that is kept of one page's resources, and of its tags.
const RESOURCE_BYTES: usize = 1 << 20;
const TAG_BYTES: usize = 8 << 10;

/// A page's facts, and who names the URLs in them. A page that fails has facts too.
pub async fn fetch_page(client: &Client, url: &Url, named_by: NamedBy) -> (PageFacts, NamedBy) {
    let mut response = client.get(url, named_by, client.timeout(), PAGE_LIMIT).await;
    let mut facts =
        PageFacts { visit: visit(url, &response), robots_tags: Vec::new(), resources: Vec::new(), truncated: false };
    let mut html = Vec::new();
    let is_html = response.content_type.as_deref().is_none_or(|kind| kind.to_ascii_lowercase().contains("html"));
    if facts.visit.is_ok() && is_html {
        facts.visit.failure = response.body.read_into(&mut html, PAGE_LIMIT).await.err();
        facts.truncated = response.body.is_cut();
    }
    drop(response.body);
    if facts.visit.is_ok() {
        let work = move || extract(facts, response.x_robots_tags, &html, &response.final_url);
        facts = tokio::task::spawn_blocking(work).await.expect("any bytes can be read as a page");
    }
    (facts, response.names_as)
}

fn extract(mut facts: PageFacts, headers: Vec<String>, html: &[u8], url: &Url) -> PageFacts {
    let page = read_page(html);
    facts.truncated |= page.undecodable_resources > 0;
    let mut room = TAG_BYTES;
    for tag in headers.into_iter().map(|value| RobotsTag::Header { value }).chain(page.robots_tags) {
        let size = match &tag {
            RobotsTag::Meta { name, content } => name.len() + content.len(),
            RobotsTag::Header { value } => value.len(),
        };
        match room.checked_sub(size) {
            Some(left) => {
                room = left;
                facts.robots_tags.push(tag);
            }
            None => facts.truncated = true,
        }
    }
    let base = page.base.and_then(|base| url.join(&base).ok()).unwrap_or_else(|| url.clone());
    let (mut seen, mut room) = (HashSet::new(), RESOURCE_BYTES);
    for (number, Resource { kind, url }) in page.resources.into_iter().enumerate() {
        if number == RESOURCE_LIMIT || room < URL_LIMIT || base.as_str().len() > URL_LIMIT {
            facts.truncated = true;
            break;
        }
        // A browser fetches nothing for these either.
        let Some(mut url) = base.join(&url).ok().filter(|url| matches!(url.scheme(), "http" | "https")) else {
            continue;
        };
        url.set_fragment(None);
        let resource = Resource { kind, url: url.into() };
        if resource.url.len() > URL_LIMIT {
            facts.truncated = true;
        } else if seen.insert(resource.clone()) {
            room -= resource.url.len();
            facts.resources.push(resource);
        }
    }
    facts
}
