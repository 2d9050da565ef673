//! The engine as the web page calls it. It decides nothing and words nothing itself.
//!
//! Structured values cross as JSON text. `examples/types.rs` declares them for TypeScript, and
//! `web/src/engine/engine.ts` is the typed face of this crate.

mod address;
mod colouring;
mod editing;
mod file;
mod generator;
mod issues;
mod page_check;
mod reader;
mod vocabulary;

pub use address::Address;
pub use colouring::Token;
pub use editing::{Place, TextEdit};
pub use file::{Overview, RobotsFile};
pub use generator::Generation;
pub use issues::Issue;
pub use page_check::PageCheck;
pub use reader::{Groups, Reader};
use serde::{Serialize, de::DeserializeOwned};
pub use vocabulary::Vocabulary;
use wasm_bindgen::JsError;
use whybot_report::{Lang, Style, Words};

fn words(lang: &str) -> Words {
    Words::new(Lang::of_locale(lang)).styled(Style::Marked)
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the page's types have only text keys")
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, JsError> {
    serde_json::from_str(json).map_err(|error| JsError::new(&error.to_string()))
}
