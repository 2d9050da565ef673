//! The check of one page. The page does the fetching.

use wasm_bindgen::{JsError, prelude::wasm_bindgen};
use whybot_core::{Agent, Reading, Target, UrlError};
use whybot_report::Audit;

use crate::{RobotsFile, from_json, to_json, words};

/// An [`Audit`] of one page, for one crawler.
#[wasm_bindgen]
#[derive(Debug)]
pub struct PageCheck {
    audit: Audit,
}

#[wasm_bindgen]
impl PageCheck {
    /// `reading` is a reading's code; anything else leaves the crawler its own.
    #[wasm_bindgen(constructor)]
    pub fn new(agent: &str, reading: &str, lang: &str) -> Self {
        let agent = Agent::new(agent).with_reading(Reading::from_code(reading));
        Self { audit: Audit::new(vec![agent], words(lang), usize::MAX) }
    }

    /// Gives an origin its file.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, origin: &str, file: &RobotsFile) -> Result<(), JsError> {
        self.audit.add_file(&Target::parse(origin)?.site.ok_or(UrlError::Host)?, &file.report, &file.robots);
        Ok(())
    }

    /// The origins whose files a page's [`PageFacts`](whybot_report::PageFacts) still need.
    #[wasm_bindgen(js_name = originsNeeded)]
    pub fn origins_needed(&self, page: &str) -> Result<String, JsError> {
        Ok(to_json(&self.audit.origins_needed(&from_json(page)?)))
    }

    /// The page's [`AuditReport`](whybot_report::AuditReport).
    pub fn report(&mut self, page: &str) -> Result<String, JsError> {
        self.audit.add_page(&from_json(page)?);
        Ok(to_json(&self.audit.report()))
    }
}
