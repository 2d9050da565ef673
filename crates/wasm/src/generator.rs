//! The generator, for the page.

use std::mem;

use serde::Serialize;
use wasm_bindgen::{JsError, prelude::wasm_bindgen};
use whybot_report::{Choices, GeneratedFile, GeneratorMessage};

use crate::{RobotsFile, from_json, to_json, words};

/// A generated file, or why none was made.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Generation {
    /// The bytes are given too, since a starting file need not be UTF-8.
    Made {
        file: Box<GeneratedFile>,
        bytes: Vec<u8>,
    },
    Refused {
        fault: GeneratorMessage,
    },
}

#[wasm_bindgen]
impl RobotsFile {
    /// The [`Generation`] for some [`Choices`]: a new file, or this one with the choices added.
    pub fn generate(&self, choices: &str, adds: bool, lang: &str) -> Result<String, JsError> {
        Ok(to_json(&match from_json::<Choices>(choices)?.generate(adds.then_some(&self.robots), &words(lang)) {
            Ok(mut file) => Generation::Made { bytes: mem::take(&mut file.bytes), file: Box::new(file) },
            Err(fault) => Generation::Refused { fault },
        }))
    }
}
