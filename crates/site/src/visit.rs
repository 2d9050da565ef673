//! What pages and sitemaps share: a typed URL made fit to fetch, and the facts of how a request ended.

use url::Url;
use whybot_core::{Answer, Target, UrlError};
use whybot_fetch::Response;
use whybot_report::{Redirect, Visit};

/// The URL to fetch for a full URL, or for a bare domain with or without a path.
pub fn url_to_fetch(text: &str) -> Result<Url, UrlError> {
    let Target { site, path } = Target::parse(text)?;
    Url::parse(&format!("{}{path}", site.ok_or(UrlError::Host)?)).map_err(|_| UrlError::Host)
}

pub(crate) fn visit(url: &Url, response: &Response) -> Visit {
    let redirects = response.redirects.iter().map(|hop| Redirect { url: hop.url.to_string(), status: hop.status });
    Visit {
        url: url.to_string(),
        status: response.status,
        redirects: redirects.collect(),
        final_url: response.final_url.to_string(),
        failure: if let Answer::Failed(failure) = response.answer { Some(failure) } else { None },
    }
}
