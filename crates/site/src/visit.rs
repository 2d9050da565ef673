//! What files, pages and sitemaps share: a typed URL made fit to fetch, and the facts of how a request ended.

use url::Url;
use whybot_core::{Target, UrlError};
use whybot_fetch::{Hop, Response};
use whybot_report::{Redirect, Visit};

/// The URL to fetch for a full URL, or for a bare domain with or without a path.
pub fn url_to_fetch(text: &str) -> Result<Url, UrlError> {
    let Target { site, path } = Target::parse(text)?;
    Url::parse(&format!("{}{path}", site.ok_or(UrlError::Host)?)).map_err(|_| UrlError::Host)
}

/// The origin whose file covers such a URL.
pub fn origin_of(text: &str) -> Result<Url, UrlError> {
    Target::parse(text)?.site.ok_or(UrlError::Host)?.origin()
}

pub(crate) fn visit(url: &Url, response: &Response) -> Visit {
    Visit {
        url: url.to_string(),
        status: response.status,
        redirects: redirects(&response.redirects),
        final_url: response.final_url.to_string(),
        failure: response.answer.failure(),
    }
}

pub(crate) fn redirects(hops: &[Hop]) -> Vec<Redirect> {
    hops.iter().map(|hop| Redirect { url: hop.url.to_string(), status: hop.status }).collect()
}
