//! `cargo xtask`: the project's chores.

mod shell;
mod web;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use crate::shell::{command, run};

#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask", about = "The project's chores")]
enum Task {
    /// Hold the engine to the recorded answers and real files in a data folder
    Conformance { data: PathBuf },
    Web(web::Web),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Web(web) => web.run(),
        Task::Conformance { data } => {
            let tests = "test --locked -p whybot-core -p whybot-analysis --tests -- --ignored --nocapture";
            run(command("cargo", tests).env("WHYBOT_DATA", data.canonicalize()?))
        }
    }
}
