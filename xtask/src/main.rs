//! `cargo xtask`: the project's chores.

mod bench;
mod checks;
mod guide;
mod install;
mod python;
mod shell;
mod web;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use crate::shell::{command, run};

#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask", about = "The project's chores")]
enum Task {
    /// Run every test, after installing what they need
    Test,
    /// Run the formatters, linters and type checkers
    Lint,
    /// Hold the engine to the recorded answers and real files in a data folder
    Conformance {
        data: PathBuf,
    },
    /// Hold the engine to Google's own parser, on a million generated checks
    AgainstGoogle,
    /// Lint and test only the Python package
    Python,
    /// Install the last commit from git and from its packaged crates, and try both
    InstallCheck,
    Bench(bench::Bench),
    Web(web::Web),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Test => checks::test(),
        Task::Lint => checks::lint(),
        Task::InstallCheck => install::check(),
        Task::Bench(bench) => bench.run(),
        Task::AgainstGoogle => {
            let python = python::build(python::Profile::Debug)?;
            python::install("fuzz/requirements.txt")?;
            run(&mut command(python, "fuzz/against_google.py"))
        }
        Task::Python => python::lint().and_then(|()| python::test()),
        Task::Web(web) => web.run(),
        Task::Conformance { data } => {
            let tests = "test --locked -p whybot-core -p whybot-analysis --tests -- --ignored --nocapture";
            run(command("cargo", tests).env("WHYBOT_DATA", data.canonicalize()?))
        }
    }
}
