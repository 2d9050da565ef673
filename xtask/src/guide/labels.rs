//! The words around the Markdown, from each language's `labels.toml`. Sentences about a file come from the engine.

use std::collections::BTreeMap;

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Labels {
    /// The language's own name.
    pub language: String,
    pub guide: String,
    pub tagline: String,
    pub tester: String,
    pub skip: String,
    pub pages: String,
    pub overview: String,
    pub neighbours: String,
    pub previous: String,
    pub next: String,
    pub colophon: String,
    pub open: String,
    pub open_503: String,
    pub finding: String,
    pub status: String,
    pub operator: String,
    pub directive: String,
    pub none: String,
    pub octets: String,
    pub route_found: String,
    pub route_missing: String,
    pub route_skipped: String,
    pub size_read: String,
    pub size_lost: String,
    pub size_cut: String,
    pub advice: String,
    pub parts: BTreeMap<String, String>,
}
