//! The keys and tokens that the page offers while one types, and the names of coded values.

use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;
use whybot_core::{Crawler, Directive, Purpose};

use crate::{to_json, words};

/// What can be completed.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Vocabulary {
    /// The keys that some crawler still reads.
    pub keys: Vec<Directive>,
    pub crawlers: Vec<KnownCrawler>,
}

/// A crawler to choose.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct KnownCrawler {
    pub token: &'static str,
    pub operator: &'static str,
    pub purpose: Purpose,
}

/// The [`Vocabulary`].
#[wasm_bindgen]
pub fn vocabulary() -> String {
    let keys = Directive::ALL.iter().copied().filter(|key| !matches!(key, Directive::Noindex | Directive::Nofollow));
    let crawlers =
        Crawler::all().map(|&Crawler { token, operator, purpose, .. }| KnownCrawler { token, operator, purpose });
    to_json(&Vocabulary { keys: keys.collect(), crawlers: crawlers.collect() })
}

/// The name of a coded value, such as the `reason` `no-group`.
#[wasm_bindgen]
pub fn term(kind: &str, code: &str, lang: &str) -> String {
    words(lang).name(kind, code)
}
