//! The class `whybot.Robots`.

use pyo3::{
    prelude::*,
    types::{PyBytes, PyTuple, PyType},
};
use serde::Serialize;
use whybot_analysis::{Budget, coverage};
use whybot_core::{Access, Answer, Robots};
use whybot_report::{CheckResult, FileReport, Story, findings};

use crate::{arguments, matchers::Matchers, results::typed};

/// A parsed robots.txt, from bytes or str. It is immutable, pickles, and can be shared between threads.
///
/// In every method, `url` is a full URL or a path, and `agent` is a token such as 'GPTBot' or a whole
/// User-Agent header. `reading` is 'google' or 'rfc9309'; by default Google's crawlers get Google's reading
/// and all others the standard's. `lang` is 'en' or 'tr'.
#[derive(Debug)]
#[pyclass(name = "Robots", module = "whybot", frozen)]
pub struct PyRobots {
    matchers: Matchers,
    /// The final HTTP status. None if the body was given alone, or no response arrived.
    #[pyo3(get)]
    status: Option<u16>,
}

/// A check with the sentences that tell it.
#[derive(Serialize)]
struct Explanation {
    #[serde(flatten)]
    result: CheckResult,
    headline: String,
    message: String,
    notes: Vec<String>,
}

impl PyRobots {
    pub fn robots(&self) -> &Robots {
        &self.matchers.robots
    }
}

#[pymethods]
impl PyRobots {
    #[new]
    fn new(body: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self { matchers: Matchers::new(Robots::parse(arguments::body(body)?)), status: None })
    }

    /// The file as the final answer to GET /robots.txt leaves it.
    ///
    /// The body counts only after a 2xx. A 3xx or 4xx allows every URL. A 429, a 5xx, and a status of
    /// None, for no response, block every URL.
    #[classmethod]
    #[pyo3(signature = (status, body = None))]
    fn from_response(
        _class: &Bound<'_, PyType>,
        status: Option<&Bound<'_, PyAny>>,
        body: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let status = status.map(arguments::status).transpose()?;
        let access = status.map_or(Access::Unreachable, |status| Answer::Status(status).access());
        let body = body.map(arguments::body).transpose()?.unwrap_or_default();
        Ok(Self { matchers: Matchers::new(Robots::with_access(access, body)), status })
    }

    /// Whether the crawler may fetch the URL.
    #[pyo3(signature = (url, agent, *, reading = None))]
    fn allowed(&self, url: &str, agent: &str, reading: Option<&str>) -> PyResult<bool> {
        Ok(self.matchers.get(agent, arguments::reading(reading)?)?.allows(&arguments::path(url)?))
    }

    /// Whether the crawler may fetch each URL, in order. Other threads run meanwhile.
    #[pyo3(signature = (urls, agent, *, reading = None))]
    fn allowed_many(&self, urls: &Bound<'_, PyAny>, agent: &str, reading: Option<&str>) -> PyResult<Vec<bool>> {
        let matcher = self.matchers.get(agent, arguments::reading(reading)?)?;
        let texts = arguments::texts(urls, "urls")?;
        let texts: Vec<&str> = texts.iter().map(|url| url.to_str()).collect::<PyResult<_>>()?;
        urls.py().detach(|| texts.iter().map(|url| Ok(matcher.allows(&arguments::path(url)?))).collect())
    }

    /// The verdict with its cause: the group read, the deciding rule and the rules that it beat.
    #[pyo3(signature = (url, agent, *, reading = None, lang = "en"))]
    fn explain<'py>(
        &self,
        py: Python<'py>,
        url: &str,
        agent: &str,
        reading: Option<&str>,
        lang: &str,
    ) -> PyResult<Bound<'py, PyAny>> {
        let matcher = self.matchers.get(agent, arguments::reading(reading)?)?;
        let (path, words) = (arguments::path(url)?, arguments::words(lang)?);
        typed(py, "Explanation", || {
            let story = Story::new(url, &path, &matcher, &words);
            let sentences: Vec<_> = [story.decision].into_iter().chain(story.contest).collect();
            let result = story.result.with_ignored_groups(&matcher);
            Explanation { result, headline: story.headline, message: sentences.join(" "), notes: story.notes }
        })
    }

    /// What is wrong with the file, or worth explaining, the most severe first.
    #[pyo3(signature = (*, lang = "en"))]
    fn findings<'py>(&self, py: Python<'py>, lang: &str) -> PyResult<Bound<'py, PyAny>> {
        let (robots, words) = (self.robots(), arguments::words(lang)?);
        let given = FileReport::given("robots.txt", robots.bytes().len());
        // A file with a status counts as fetched from its source, and this one's URL is unknown.
        let status = self.status.filter(|_| robots.access() != Access::Rules);
        let file = FileReport { status, access: robots.access(), ..given };
        typed(py, "Finding", || findings(robots, &file, &words, &[]))
    }

    /// How much of the site the crawler may fetch: 'all', 'part', 'none' or 'unknown'.
    #[pyo3(signature = (agent, *, reading = None))]
    fn coverage(&self, py: Python<'_>, agent: &str, reading: Option<&str>) -> PyResult<&'static str> {
        let matcher = self.matchers.get(agent, arguments::reading(reading)?)?;
        Ok(py.detach(|| coverage(&matcher, &mut Budget::default()).code()))
    }

    /// The Crawl-delay for the crawler in seconds, or None. Not every crawler honours it.
    #[pyo3(signature = (agent, *, reading = None))]
    fn crawl_delay(&self, agent: &str, reading: Option<&str>) -> PyResult<Option<f64>> {
        Ok(self.matchers.get(agent, arguments::reading(reading)?)?.crawl_delay().map(|delay| delay.as_secs_f64()))
    }

    /// The values of the Sitemap lines, as written.
    #[getter]
    fn sitemaps(&self) -> Vec<String> {
        self.robots().sitemaps().map(String::from).collect()
    }

    /// What decides the verdicts: 'rules', 'absent' (all allowed) or 'unreachable' (all blocked).
    #[getter]
    fn access(&self) -> &'static str {
        self.robots().access().code()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyTuple>)> {
        let (class, body) = (py.get_type::<Self>(), PyBytes::new(py, self.robots().bytes()));
        if self.status.is_none() && self.robots().access() == Access::Rules {
            return Ok((class.into_any(), (body,).into_pyobject(py)?));
        }
        Ok((class.getattr("from_response")?, (self.status, body).into_pyobject(py)?))
    }

    fn __repr__(&self) -> String {
        format!("<whybot.Robots: {}, {} bytes>", self.access(), self.robots().bytes().len())
    }
}
