//! The page's second module: it reads a list of URLs, judges it, and filters it. It fetches nothing.
//!
//! It stands apart from `whybot-wasm` so that only a visitor who brings a list downloads the readers.
//! Structured values cross as JSON text, and `web/src/views/many/worker.ts` is the typed face of this crate.

mod files;
mod list;
mod results;

use files::Files;
use list::List;
pub use list::ListAccount;
use results::Results;
pub use results::{ListFilter, ListRow, ListTotals};
use serde::Serialize;
use wasm_bindgen::{JsError, prelude::wasm_bindgen};
use whybot_core::{Agent, Reading};
use whybot_report::{Lang, Style, Words};

/// A list with the files that judge it. After any change, call `judge` and then `filter`.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct ManyUrls {
    list: List,
    files: Files,
    results: Results,
}

#[wasm_bindgen]
impl ManyUrls {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Empties the list, and keeps the files.
    pub fn clear(&mut self) {
        (self.list, self.results) = Default::default();
    }

    /// Adds the URLs of a text or an export, and gives its [`ListAccount`].
    pub fn read(&mut self, bytes: &[u8], column: Option<String>, lang: &str) -> Result<String, JsError> {
        to_json(&self.list.read(bytes, column, &words(lang), origin_of))
    }

    /// Adds the pages of a [`SitemapListing`](whybot_report::SitemapListing), and gives its [`ListAccount`].
    #[wasm_bindgen(js_name = addSitemap)]
    pub fn add_sitemap(&mut self, listing: &str, is_guess: bool, lang: &str) -> Result<String, JsError> {
        to_json(&self.list.add_sitemap(&serde_json::from_str(listing)?, is_guess, &words(lang), origin_of))
    }

    /// Sets the open file. With no origin, it judges every URL.
    #[wasm_bindgen(js_name = setOpenFile)]
    pub fn set_open_file(&mut self, origin: Option<String>, report: &str, bytes: Vec<u8>) -> Result<(), JsError> {
        self.files.set_open(origin, serde_json::from_str(report)?, bytes);
        Ok(())
    }

    /// Gives another origin its file.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, origin: String, report: &str, bytes: Vec<u8>) -> Result<(), JsError> {
        self.files.add(origin, serde_json::from_str(report)?, bytes);
        Ok(())
    }

    /// Judges every URL, and gives the [`ListTotals`]. Unless `reading` is a reading's code, the crawler has its own.
    pub fn judge(&mut self, agent: &str, reading: &str, lang: &str) -> Result<String, JsError> {
        let agent = Agent::new(agent).with_reading(Reading::from_code(reading));
        self.results = Results::new(&self.list, &self.files, &agent, &words(lang));
        to_json(&self.results.totals)
    }

    /// Keeps the rows that fit a [`ListFilter`], and says how many they are.
    pub fn filter(&mut self, filter: &str) -> Result<usize, JsError> {
        Ok(self.results.filter(&self.list, &serde_json::from_str(filter)?))
    }

    /// A stretch of the kept rows, as [`ListRow`]s.
    pub fn rows(&self, first: usize, count: usize) -> Result<String, JsError> {
        to_json(&self.results.rows(&self.list, first, count))
    }

    /// The kept rows as CSV.
    pub fn csv(&self) -> Result<Vec<u8>, JsError> {
        Ok(self.results.csv(&self.list)?)
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = URL)]
    type Url;

    #[wasm_bindgen(constructor, js_class = "URL", catch)]
    fn new(url: &str) -> Result<Url, wasm_bindgen::JsValue>;

    #[wasm_bindgen(method, getter, js_class = "URL")]
    fn origin(url: &Url) -> String;
}

/// The browser normalises the origin, which keeps `url` out of the build.
fn origin_of(site: &str) -> Option<String> {
    Url::new(site).ok().map(|url| url.origin())
}

fn words(lang: &str) -> Words {
    Words::new(Lang::of_locale(lang)).styled(Style::Marked)
}

fn to_json(value: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(value)?)
}
