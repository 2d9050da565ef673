//! What the text in the URL field names. The browser normalises the origin, which keeps `url` out of the build.

use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;
use whybot_core::{Target, UrlError};

use crate::{to_json, words};

/// A typed URL, taken apart.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Address {
    /// A path alone, which belongs to whichever file is open.
    Path,
    /// A URL with a site. `bare` says that no scheme was typed.
    Site { site: String, bare: bool },
    /// No URL.
    Invalid { message: String },
}

/// The [`Address`] that a text names.
#[wasm_bindgen]
pub fn address(url: &str, lang: &str) -> String {
    to_json(&match Target::parse(url).map(|target| target.site) {
        Ok(None) => Address::Path,
        Ok(Some(site)) => Address::Site { site: site.to_string(), bare: site.bare },
        Err(error) => Address::Invalid { message: words(lang).url_error(url, error) },
    })
}

/// The sentence for a host that the browser could not normalise.
#[wasm_bindgen(js_name = badHost)]
pub fn bad_host(url: &str, lang: &str) -> String {
    words(lang).url_error(url, UrlError::Host)
}
