//! `whybot._engine`, the compiled half of the Python package.
//!
//! It converts arguments and results, and decides nothing. The `///` comments on what it exports are Python's
//! docstrings; python/whybot/_engine.pyi has the types.

mod arguments;
mod functions;
mod matchers;
mod results;
mod robots;

use pyo3::prelude::*;

/// The compiled engine. Import from `whybot` instead.
#[pymodule(name = "_engine")]
mod engine {
    #[pymodule_export]
    use crate::{
        functions::{crawlers, diff},
        robots::PyRobots,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
