//! The test command and the linters, with the set-up that they need.

use std::{env, fs, path::PathBuf};

use anyhow::{Result, bail};

use crate::{
    python,
    shell::{command, root, run, works},
    web,
};

/// Every test that needs no data folder.
pub fn test() -> Result<()> {
    install_chromium()?;
    web::install_packages()?;
    web::rebuild_if_stale()?;
    // This also builds the binary that the browser tests start.
    run(&mut command("cargo", "test --locked --workspace"))?;
    run(web::in_web("npm", "test").env("WHYBOT_BIN", binary("debug")))?;
    python::test()
}

/// Formatters, linters and type checkers, for every language.
pub fn lint() -> Result<()> {
    for manifest in ["Cargo.toml", "bench/Cargo.toml", "fuzz/Cargo.toml"] {
        run(command("cargo", "fmt --all --check --manifest-path").arg(manifest))?;
        let clippy = "clippy --locked --workspace --all-targets --all-features --manifest-path";
        run(command("cargo", clippy).args([manifest, "--", "-D", "warnings"]))?;
    }
    // rustfmt does not find the modules that the registry's macro declares.
    let findings = fs::read_dir(root().join("crates/analysis/src/findings"))?.map(|file| Ok(file?.path()));
    run(command("rustfmt", "--check --edition 2024").args(findings.collect::<Result<Vec<_>>>()?))?;
    web::install_packages()?;
    run(&mut web::in_web("npm", "run lint"))?;
    python::lint()
}

/// Where cargo puts `whybot` under this profile.
pub fn binary(profile: &str) -> PathBuf {
    let target = root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    target.join(profile).join("whybot").with_extension(env::consts::EXE_EXTENSION)
}

/// Installs Chromium where that asks nothing of anyone: as root on Debian.
pub fn install_chromium() -> Result<()> {
    let names = ["chromium", "chromium-browser", "google-chrome"];
    if env::var_os("CHROMIUM").is_some() || names.iter().any(|name| which::which(name).is_ok()) {
        return Ok(());
    }
    if which::which("apt-get").is_err() || !works(&mut command("test", "-w /var/lib/dpkg")) {
        bail!(
            "the browser tests need Chromium: `sudo apt install chromium`, `sudo dnf install chromium`, \
             or set CHROMIUM to the path of any Chrome"
        );
    }
    run(&mut command("apt-get", "update -q"))?;
    run(command("apt-get", "install -q -y --no-install-recommends chromium").env("DEBIAN_FRONTEND", "noninteractive"))
}
