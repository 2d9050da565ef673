//! The package's functions: what is asked of two files, or of none.

use pyo3::{exceptions::PyValueError, prelude::*};
use whybot_analysis::{DiffOptions, agents_for};
use whybot_core::{Agent, Robots};
use whybot_report::{CrawlerTable, DiffReport, Words};

use crate::{arguments, matchers::with_agent, results::typed, robots::PyRobots};

/// Find an example URL for each verdict that an edit changes, or prove that none changes.
///
/// `old` and `new` are each a Robots or a file's body. `agents` holds tokens, or purposes such as
/// 'ai-training'; without it, every crawler is compared.
#[pyfunction]
#[pyo3(signature = (old, new, *, agents = None, reading = None, lang = "en"))]
pub fn diff<'py>(
    old: &Bound<'py, PyAny>,
    new: &Bound<'py, PyAny>,
    agents: Option<&Bound<'py, PyAny>>,
    reading: Option<&str>,
    lang: &str,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, old, new) = (old.py(), file(old)?, file(new)?);
    let (reading, words) = (arguments::reading(reading)?, arguments::words(lang)?);
    let agents = agents.map(|names| named(names, &words)).transpose()?.unwrap_or_default();
    let agents = agents.into_iter().map(|agent| agent.with_reading(reading)).collect();
    let options = DiffOptions { agents, reading, ..DiffOptions::default() };
    typed(py, "Diff", || DiffReport::new(&whybot_analysis::diff(&old, &new, &options), &options.agents, &words))
}

/// List the known crawlers. Given a Robots or a file's body, each has its `access` to that site.
#[pyfunction]
#[pyo3(signature = (robots = None, *, reading = None, lang = "en"))]
pub fn crawlers<'py>(
    py: Python<'py>,
    robots: Option<&Bound<'py, PyAny>>,
    reading: Option<&str>,
    lang: &str,
) -> PyResult<Bound<'py, PyAny>> {
    let robots = robots.map(file).transpose()?;
    let (reading, words) = (arguments::reading(reading)?, arguments::words(lang)?);
    typed(py, "Crawler", || CrawlerTable::new(robots.as_ref(), reading, &words).crawlers)
}

fn file(given: &Bound<'_, PyAny>) -> PyResult<Robots> {
    match given.cast::<PyRobots>() {
        Ok(parsed) => Ok(parsed.get().robots().clone()),
        Err(_) => arguments::body(given).map(Robots::parse),
    }
}

/// The crawlers that these tokens and purposes stand for, each once.
fn named(names: &Bound<'_, PyAny>, words: &Words) -> PyResult<Vec<Agent>> {
    let mut agents = Vec::new();
    let mut seen = foldhash::HashSet::default();
    for name in arguments::texts(names, "agents")? {
        let name = name.to_str()?;
        // Refuses an empty name.
        with_agent(name, |_| ())?;
        let named = agents_for(name).map_err(|slip| PyValueError::new_err(words.mistyped(&slip)))?;
        agents.extend(named.into_iter().filter(|agent| seen.insert(agent.token().to_owned())));
    }
    Ok(agents)
}
