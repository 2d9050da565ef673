//! Builds what the benchmarks measure, and runs them one after another.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};

use crate::{
    checks::{binary, install_chromium},
    python,
    shell::{command, run},
    web,
};

/// Measure whybot side by side with its peers
#[derive(Debug, Args)]
pub struct Bench {
    /// What to measure
    #[arg(value_enum, default_values_t = [Suite::Engine, Suite::Memory])]
    suites: Vec<Suite>,
    /// The data folder; without it, files are generated
    #[arg(long)]
    data: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Suite {
    Engine,
    Memory,
    Worst,
    Analysis,
    Commands,
    Sites,
    Endpoints,
    Load,
    Python,
    Page,
}

impl Bench {
    pub fn run(self) -> Result<()> {
        let data = self.data.map(|data| data.canonicalize()).transpose()?;
        let program = |name: &str| {
            let mut program = command("cargo", "run --quiet --locked --release --manifest-path bench/Cargo.toml --bin");
            program.arg(name).env("WHYBOT_BIN", binary("release")).envs(data.iter().map(|data| ("WHYBOT_DATA", data)));
            program
        };
        run(&mut command("cargo", "build --locked --release --manifest-path bench/Cargo.toml"))?;
        for suite in self.suites {
            if matches!(suite, Suite::Commands | Suite::Sites | Suite::Endpoints | Suite::Load | Suite::Page) {
                web::rebuild_if_stale()?;
                run(&mut command("cargo", "build --locked --release"))?;
            }
            let mut main = program("whybot-bench");
            main.arg(format!("{suite:?}").to_lowercase());
            match suite {
                Suite::Memory => run(&mut program("memory"))?,
                Suite::Python => python::bench(data.as_deref().context("the Python benchmark needs --data")?)?,
                Suite::Commands => run(main.env("WHYBOT_PYTHON", python::with_peers()?))?,
                Suite::Page => {
                    install_chromium()?;
                    web::install_packages()?;
                    let folder = tempfile::tempdir()?;
                    run(program("export").arg(folder.path()))?;
                    let files = ["medium.txt", "medium.urls"].map(|name| folder.path().join(name));
                    run(web::in_web("npm", "run bench --").args(files).env("WHYBOT_BIN", binary("release")))?;
                }
                _ => run(&mut main)?,
            }
        }
        Ok(())
    }
}
