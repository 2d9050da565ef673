//! Reads the TOML strictly: whatever it passed over would be a check that silently never runs.

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};
use whybot_core::{Agent, Kind, UrlError, UrlPath};

use super::{Expectation, Expectations};
use crate::{Mistyped, agents_for};

const TOP_KEYS: &[&str] = &["robots", "expect"];
const KEYS: &[&str] = &["agents", "allowed", "blocked", "allowed-under", "blocked-under"];

/// Why a file of expectations cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExpectationsError {
    /// Where.
    pub line: u32,
    /// What.
    pub fault: ExpectationsFault,
}

/// What is wrong with a file of expectations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExpectationsFault {
    /// It is not TOML; the parser's own words.
    Syntax(String),
    /// A key, and the ones that may stand there.
    UnknownKey(String, &'static [&'static str]),
    /// This key's value is of the wrong type.
    WrongType(String),
    /// A purpose or token that is probably a slip.
    Mistyped(Mistyped),
    /// A URL that is none.
    Url(String, UrlError),
    /// A prefix with `*` or a final `$`, which would be taken letter for letter.
    Pattern(String),
    /// An `[[expect]]` that names no crawler.
    NoAgents,
    /// The file, or an `[[expect]]`, expects nothing.
    NothingExpected,
}

type Fault = (usize, ExpectationsFault);

impl Expectations {
    /// Reads a file of expectations.
    pub fn parse(text: &str) -> Result<Self, ExpectationsError> {
        let breaks: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        let line_of = |offset: usize| breaks.partition_point(|&at| at < offset) as u32 + 1;
        read(text, &line_of).map_err(|(offset, fault)| ExpectationsError { line: line_of(offset), fault })
    }
}

fn read(text: &str, line_of: &dyn Fn(usize) -> u32) -> Result<Expectations, Fault> {
    let table = DeTable::parse(text).map_err(|error| {
        (error.span().unwrap_or_default().start, ExpectationsFault::Syntax(error.message().to_owned()))
    })?;
    let mut file = Expectations { robots: None, expectations: Vec::new() };
    for (key, value) in table.get_ref() {
        let wrong_type = || (value.span().start, ExpectationsFault::WrongType(key.get_ref().to_string()));
        match key.get_ref().as_ref() {
            "robots" => file.robots = Some(value.get_ref().as_str().ok_or_else(wrong_type)?.to_owned()),
            "expect" => {
                for block in one_or_many(value) {
                    let table = block.get_ref().as_table().ok_or_else(wrong_type)?;
                    file.expectations.extend(read_block(table, block.span().start, line_of)?);
                }
            }
            other => return Err((key.span().start, ExpectationsFault::UnknownKey(other.to_owned(), TOP_KEYS))),
        }
    }
    file.expectations.sort_by_key(|expectation| expectation.line);
    if file.expectations.is_empty() { Err((0, ExpectationsFault::NothingExpected)) } else { Ok(file) }
}

fn read_block(table: &DeTable<'_>, start: usize, line_of: &dyn Fn(usize) -> u32) -> Result<Vec<Expectation>, Fault> {
    let (mut names, mut agents, mut urls) = (Vec::new(), Vec::<Agent>::new(), Vec::new());
    for (key, value) in table {
        let name = key.get_ref().as_ref();
        if !KEYS.contains(&name) {
            return Err((key.span().start, ExpectationsFault::UnknownKey(name.to_owned(), KEYS)));
        }
        for item in one_or_many(value) {
            let at = item.span().start;
            let text = item.get_ref().as_str().ok_or_else(|| (at, ExpectationsFault::WrongType(name.to_owned())))?;
            if name != "agents" {
                urls.push((name, at, text));
            } else if text.trim().is_empty() {
                return Err((at, ExpectationsFault::NoAgents));
            } else {
                names.push(text.to_owned());
                let named = agents_for(text).map_err(|mistyped| (at, ExpectationsFault::Mistyped(mistyped)))?;
                let new: Vec<Agent> = named.into_iter().filter(|agent| !agents.contains(agent)).collect();
                agents.extend(new);
            }
        }
    }
    if agents.is_empty() || urls.is_empty() {
        return Err((
            start,
            if agents.is_empty() { ExpectationsFault::NoAgents } else { ExpectationsFault::NothingExpected },
        ));
    }
    let expectations = urls.into_iter().map(|(key, at, url)| {
        let under = key.ends_with("-under");
        if under && (url.contains('*') || url.ends_with('$')) {
            return Err((at, ExpectationsFault::Pattern(url.to_owned())));
        }
        let path = UrlPath::new(url).map_err(|error| (at, ExpectationsFault::Url(url.to_owned(), error)))?;
        Ok(Expectation {
            line: line_of(at),
            names: names.clone(),
            agents: agents.clone(),
            url: url.to_owned(),
            path: path.into_owned(),
            kind: if key.starts_with("allowed") { Kind::Allow } else { Kind::Disallow },
            under,
        })
    });
    expectations.collect()
}

/// People leave out the brackets around a single item.
fn one_or_many<'v, 'a>(value: &'v Spanned<DeValue<'a>>) -> &'v [Spanned<DeValue<'a>>] {
    value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items)
}
