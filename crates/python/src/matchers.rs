//! Two bounded caches, since Python names the crawler anew in every call: each name's agent, and each file's matchers.

use std::{
    borrow::Cow,
    cell::RefCell,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use foldhash::HashMap;
use pyo3::{exceptions::PyValueError, prelude::*};
use whybot_core::{Agent, Matcher, Reading, Robots};

/// The entries in either cache: more than the catalogue has. A full cache starts again.
const KEPT: usize = 256;
/// Real User-Agent headers are far shorter.
const LONGEST_KEPT_NAME: usize = 1024;

/// A file, and the matchers of the crawlers that have asked about it.
#[derive(Debug)]
pub struct Matchers {
    pub robots: Robots,
    /// Most programs are one crawler, which then takes no lock and no look-up.
    first: OnceLock<First>,
    others: Mutex<Vec<Arc<Matcher>>>,
}

/// The first matcher, and the arguments that asked for it.
#[derive(Debug)]
struct First {
    name: Box<str>,
    reading: Option<Reading>,
    matcher: Arc<Matcher>,
}

impl Matchers {
    pub fn new(robots: Robots) -> Self {
        Self { robots, first: OnceLock::new(), others: Mutex::default() }
    }

    /// The matcher for a token or a User-Agent header.
    #[inline]
    pub fn get(&self, name: &str, reading: Option<Reading>) -> PyResult<Cow<'_, Arc<Matcher>>> {
        match self.first.get() {
            Some(first) if *first.name == *name && first.reading == reading => Ok(Cow::Borrowed(&first.matcher)),
            _ => self.look_up(name, reading),
        }
    }

    fn look_up(&self, name: &str, forced: Option<Reading>) -> PyResult<Cow<'_, Arc<Matcher>>> {
        with_agent(name, |agent| {
            let reading = forced.unwrap_or(agent.reading());
            let build = || Arc::new(self.robots.matcher(&agent.clone().with_reading(reading)));
            let fits = |kept: &Matcher| kept.agent().reading() == reading && kept.agent().token() == agent.token();
            if name.len() > LONGEST_KEPT_NAME {
                return Cow::Owned(build());
            }
            let first =
                &self.first.get_or_init(|| First { name: name.into(), reading: forced, matcher: build() }).matcher;
            if fits(first) {
                return Cow::Borrowed(first);
            }
            // A panic cannot leave the list half changed.
            let mut others = self.others.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(kept) = others.iter().find(|kept| fits(kept)) {
                return Cow::Owned(Arc::clone(kept));
            }
            if others.len() == KEPT {
                others.clear();
            }
            let matcher = build();
            others.push(Arc::clone(&matcher));
            Cow::Owned(matcher)
        })
    }
}

/// Lends the crawler that a token or a User-Agent header names. `borrower` must not call Python.
#[inline]
pub fn with_agent<T>(name: &str, borrower: impl FnOnce(&Agent) -> T) -> PyResult<T> {
    thread_local! {
        static AGENTS: RefCell<HashMap<Box<str>, Agent>> = RefCell::default();
    }
    AGENTS.with_borrow_mut(|agents| {
        if let Some(agent) = agents.get(name) {
            return Ok(borrower(agent));
        }
        if name.trim().is_empty() {
            return Err(PyValueError::new_err("agent is empty: name a crawler, or '*' for any that no group names"));
        }
        let agent = Agent::new(name);
        let result = borrower(&agent);
        if agents.len() == KEPT {
            agents.clear();
        }
        if name.len() <= LONGEST_KEPT_NAME {
            agents.insert(name.into(), agent);
        }
        Ok(result)
    })
}
