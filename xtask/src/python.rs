//! Builds, tests, lints and measures the Python package, in a virtual environment under target/.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

use crate::shell::{command, root, run, works};

const TOOLS: &str = "crates/python/requirements-dev.txt";
const PEERS: &str = "bench/requirements.txt";

/// How to compile the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    Debug,
    Release,
}

/// Runs pytest, and holds the type stubs to the compiled module.
pub fn test() -> Result<()> {
    let python = build(Profile::Debug)?;
    run(&mut command(&python, "-m pytest -q"))?;
    run(&mut command(&python, "-m mypy.stubtest whybot._engine --mypy-config-file pyproject.toml"))
}

/// Runs ruff on all Python code, and mypy on the package. It compiles nothing.
pub fn lint() -> Result<()> {
    let python = environment()?;
    ["-m ruff format --check", "-m ruff check", "-m mypy"].iter().try_for_each(|args| run(&mut command(&python, args)))
}

/// Measures the package against its peers, on the files in a data folder.
pub fn bench(data: &Path) -> Result<()> {
    build(Profile::Release)?;
    run(command(with_peers()?, "bench/python.py").env("WHYBOT_DATA", data.canonicalize()?))
}

/// The environment's Python, with the peers installed.
pub fn with_peers() -> Result<PathBuf> {
    let python = environment()?;
    install(PEERS).map(|()| python)
}

/// Builds the package into the environment, and returns its Python.
pub fn build(profile: Profile) -> Result<PathBuf> {
    let python = environment()?;
    let mut maturin = command(folder().join(PROGRAMS).join("maturin"), "develop --locked");
    maturin.args((profile == Profile::Release).then_some("--release"));
    // maturin sets variables that PyO3 watches. In a shared target folder, it and cargo would undo each other's work.
    maturin.env("CARGO_TARGET_DIR", root().join("target/python/cargo"));
    run(maturin.env("VIRTUAL_ENV", folder()).env_remove("CONDA_PREFIX"))?;
    Ok(python)
}

/// Makes or reuses the environment with the pinned tools, and returns its Python.
pub fn environment() -> Result<PathBuf> {
    if !works(&mut command(interpreter(), "-m pip --version")) {
        let is_recent =
            |name: &&str| works(Command::new(name).args(["-c", "import sys; assert sys.version_info >= (3, 11)"]));
        let system = ["python3", "python"].into_iter().find(is_recent).context(
            "the Python tools need Python 3.11 or later on PATH: \
             `apt install python3 python3-venv`, `dnf install python3` or `brew install python`",
        )?;
        ensure!(
            works(Command::new(system).args(["-c", "import venv, ensurepip"])),
            "{system} cannot make a virtual environment: `apt install python3-venv`"
        );
        run(command(system, "-m venv --clear").arg(folder()))?;
    }
    install(TOOLS)?;
    Ok(interpreter())
}

/// Installs a requirements file into the environment, unless it has these very lines already.
pub fn install(requirements: &str) -> Result<()> {
    let wanted = fs::read(root().join(requirements)).with_context(|| format!("cannot read {requirements}"))?;
    let installed = folder().join(requirements.replace('/', "-"));
    if fs::read(&installed).is_ok_and(|lines| lines == wanted) {
        return Ok(());
    }
    run(command(interpreter(), "-m pip install --quiet --disable-pip-version-check -r").arg(requirements))?;
    Ok(fs::write(installed, wanted)?)
}

const PROGRAMS: &str = if cfg!(windows) { "Scripts" } else { "bin" };

fn folder() -> PathBuf {
    root().join("target/python/venv")
}

fn interpreter() -> PathBuf {
    folder().join(PROGRAMS).join("python").with_extension(env::consts::EXE_EXTENSION)
}
