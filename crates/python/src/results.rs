//! Hands the JSON types to Python, which makes them the classes in `whybot.results`.

use pyo3::{exceptions::PyRuntimeError, prelude::*, sync::PyOnceLock};
use serde::Serialize;

/// Does the work with the GIL released, and returns it as the class of this name, or as a list of them.
pub fn typed<'py, T: Serialize>(
    py: Python<'py>,
    class: &str,
    work: impl FnOnce() -> T + Send,
) -> PyResult<Bound<'py, PyAny>> {
    static LOAD: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let json = py.detach(|| serde_json::to_string(&work()));
    let json = json.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    LOAD.import(py, "whybot._load", "load")?.call1((class, json))
}
