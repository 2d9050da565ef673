//! Reads JSON Lines files of robots.txt bodies, for tests and benchmarks. It panics on a bad one.

use std::{env, fs::File, io::read_to_string, path::Path};

use base64::prelude::*;
use serde::Deserialize;

/// One robots.txt, with recorded answers or with paths to time.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Case {
    pub id: String,
    #[serde(skip)]
    pub bytes: Vec<u8>,
    pub checks: Vec<Check>,
    pub paths: Vec<String>,
    robots: String,
    robots_base64: String,
}

/// A question and its recorded answers.
#[derive(Clone, Debug, Deserialize)]
pub struct Check {
    pub agent: String,
    pub url: String,
    pub google: Option<String>,
    pub rfc9309: Option<String>,
    /// The deciding line, if one was recorded: `Some(None)` says that no rule matched.
    #[serde(default, deserialize_with = "present")]
    pub line: Option<Option<u32>>,
}

fn present<'de, D: serde::Deserializer<'de>>(value: D) -> Result<Option<Option<u32>>, D::Error> {
    Deserialize::deserialize(value).map(Some)
}

/// The real files.
pub fn corpus() -> Vec<Case> {
    load("corpus.jsonl.gz")
}

/// A gzipped file from the folder that `WHYBOT_DATA` names.
pub fn load(name: &str) -> Vec<Case> {
    let path = Path::new(&env::var_os("WHYBOT_DATA").expect("WHYBOT_DATA names the data folder")).join(name);
    let file = File::open(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let cases = parse(&read_to_string(flate2::read::GzDecoder::new(file)).expect("the file is gzipped text"));
    assert!(!cases.is_empty(), "{} is empty", path.display());
    cases
}

/// One case a line.
pub fn parse(lines: &str) -> Vec<Case> {
    let parse_line = |line: &str| {
        let mut case: Case = serde_json::from_str(line).expect("the line is a case");
        case.bytes = BASE64_STANDARD.decode(std::mem::take(&mut case.robots_base64)).expect("the body is Base64");
        case.bytes.extend(std::mem::take(&mut case.robots).bytes());
        case
    };
    lines.lines().map(parse_line).collect()
}
