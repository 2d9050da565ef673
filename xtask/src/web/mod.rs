//! Builds the web page into `crates/server/page/`, and tells whether the one there is current.

mod stamp;
mod wasm;

use std::{fs, path::PathBuf, process::Command};

use anyhow::{Result, ensure};
use clap::Args;

use crate::shell::{command, root, run};

/// Build the web page into crates/server/page
#[derive(Debug, Default, Args)]
pub struct Web {
    /// Build nothing, and fail if the page is older than its sources
    #[arg(long, conflicts_with = "quick")]
    check: bool,
    /// Skip wasm-opt and the best compression; the page then counts as stale
    #[arg(long)]
    quick: bool,
}

impl Web {
    pub fn run(self) -> Result<()> {
        if self.check {
            ensure!(is_current()?, "the built page is older than its sources: run `cargo xtask web`");
            return Ok(());
        }
        // Two builds at once would mix their files, and stamp the mixture as current.
        fs::create_dir_all(root().join("target"))?;
        let turn = fs::File::create(root().join("target/web.lock"))?;
        turn.lock()?;
        install_packages()?;
        wasm::build(self.quick)?;
        // Taken once cargo has settled Cargo.lock.
        let stamp = stamp::of_inputs()?;
        run(&mut in_web("npm", "exec --no -- vite build --logLevel warn"))?;
        crate::guide::build(&root().join("web"), &page())?;
        run(in_web("node", "scripts/compress.js").arg(page()).args(self.quick.then_some("--quick")))?;
        Ok(fs::write(page().join(STAMP), if self.quick { "quick\n" } else { &stamp })?)
    }
}

const STAMP: &str = "stamp";

/// Builds the page unless it is current.
pub fn rebuild_if_stale() -> Result<()> {
    if is_current()? { Ok(()) } else { Web::default().run() }
}

/// Installs the npm packages unless they are newer than their lock file.
pub fn install_packages() -> Result<()> {
    ensure!(which::which("npm").is_ok(), "the page needs Node.js 20 or later, with npm: https://nodejs.org");
    let modified = |path| fs::metadata(root().join(path)).and_then(|file| file.modified()).ok();
    if modified("web/node_modules/.package-lock.json") < modified("web/package-lock.json") {
        run(&mut in_web("npm", "ci"))?;
    }
    Ok(())
}

/// A command that starts in `web/`.
pub fn in_web(program: &str, args: &str) -> Command {
    let mut command = command(program, args);
    command.current_dir(root().join("web"));
    command
}

fn is_current() -> Result<bool> {
    Ok(fs::read_to_string(page().join(STAMP)).unwrap_or_default().trim() == stamp::of_inputs()?.trim())
}

fn page() -> PathBuf {
    root().join("crates/server/page")
}
