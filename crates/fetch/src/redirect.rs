//! Where a redirect leads, and when crawlers stop following. It sends nothing.

use percent_encoding::{CONTROLS, percent_encode};
use url::Url;
use whybot_core::{Failure, MAX_REDIRECTS, URL_LIMIT};

/// A URL that redirected. It pointed to the next hop, or to the final URL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hop {
    /// The URL that was asked.
    pub url: Url,
    /// Its status, from 300 to 399.
    pub status: u16,
}

/// Whether this is an http or https URL of at most [`URL_LIMIT`] bytes.
pub fn is_fetchable(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https") && url.as_str().len() <= URL_LIMIT
}

/// The URL without its fragment, and without credentials, which reqwest would send.
pub(crate) fn as_sent(mut url: Url) -> Url {
    url.set_fragment(None);
    // These fail only for a URL that can have no credentials.
    url.set_username("").ok();
    url.set_password(None).ok();
    url
}

/// The URL that a `Location` header points to, if it can be followed.
pub(crate) fn target(from: &Url, location: &[u8]) -> Option<Url> {
    // Bytes that are not ASCII go back to the site as they came, whatever their encoding.
    let location = percent_encode(location, CONTROLS).to_string();
    let target = as_sent(from.join(&location).ok()?);
    (!location.is_empty() && is_fetchable(&target)).then_some(target)
}

/// Whether a crawler that has seen these redirects goes on to `next`.
pub(crate) fn may_follow(redirects: &[Hop], next: &Url) -> Result<(), Failure> {
    if redirects.iter().any(|hop| hop.url == *next) {
        Err(Failure::RedirectLoop)
    } else if redirects.len() > MAX_REDIRECTS {
        Err(Failure::TooManyRedirects)
    } else {
        Ok(())
    }
}
