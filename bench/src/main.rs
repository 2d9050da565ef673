//! Benchmarks, each side by side with its peers in one run. They print Markdown tables.
//!
//! `WHYBOT_DATA` names a folder of real files; without it they run on generated ones.
//! `WHYBOT_BIN` names the release binary, and `WHYBOT_PYTHON` a Python that has Protego.

mod analysis;
mod commands;
mod endpoints;
mod engine;
mod load;
mod loopback;
mod process;
mod server;
mod sites;
mod worst;

const SUITES: &[(&str, fn())] = &[
    ("engine", engine::run),
    ("worst", worst::run),
    ("analysis", analysis::run),
    ("commands", commands::run),
    ("sites", sites::run),
    ("endpoints", endpoints::run),
    ("load", load::run),
];

fn main() {
    for name in std::env::args().skip(1) {
        let (_, run) = SUITES.iter().find(|(known, _)| *known == name).unwrap_or_else(|| panic!("no suite {name}"));
        run();
    }
}
