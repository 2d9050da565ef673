//! Installs the committed product the ways that users do, outside the checkout, and tries it.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::shell::{command, root, run};

const LIBRARIES: &[&str] = &["analysis", "core", "fetch", "formats", "report", "server", "site"];

pub fn check() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let scratch = scratch.path();
    let cargo = |args: &str| {
        let mut cargo = command("cargo", args);
        // Kept between runs, since each install would otherwise compile every dependency.
        cargo.current_dir(scratch).env("CARGO_TARGET_DIR", root().join("target/install"));
        cargo
    };
    let repository = format!("file://{}", root().display());
    run(cargo("install --locked --root from-git whybot --git").arg(&repository))?;
    try_binary(&scratch.join("from-git/bin/whybot"))?;

    run(cargo("package --locked --workspace --no-verify --exclude xtask --exclude whybot-test* --exclude whybot-wasm* --exclude whybot-python").current_dir(root()))?;
    let version = env!("CARGO_PKG_VERSION");
    let names = || LIBRARIES.iter().map(|name| format!("whybot-{name}"));
    for name in names().chain(["whybot".to_owned()]) {
        run(command("tar", "-xzf")
            .arg(root().join(format!("target/install/package/{name}-{version}.crate")))
            .current_dir(scratch))?;
    }
    let patch =
        |name: String| format!("--config=patch.crates-io.{name}.path={:?}", scratch.join(format!("{name}-{version}")));
    run(cargo(&format!("install --root from-crates --path whybot-{version}")).args(names().map(patch)))?;
    try_binary(&scratch.join("from-crates/bin/whybot"))?;

    let readme = fs::read_to_string(root().join("README.md"))?;
    let example = readme.split("```rust\n").nth(1).and_then(|rest| rest.split("```").next());
    run(&mut cargo("new --quiet --vcs none crawler"))?;
    fs::write(scratch.join("crawler/src/main.rs"), example.context("the README has no Rust example")?)?;
    run(cargo("add --manifest-path crawler/Cargo.toml whybot-core --git").arg(&repository))?;
    run(&mut cargo("run --manifest-path crawler/Cargo.toml"))
}

/// `serve` must have the page and its engine inside, and `check` must fetch from it.
fn try_binary(binary: &Path) -> Result<()> {
    let mut server = Command::new(binary).args(["serve", "--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).spawn()?;
    let tried = (|| {
        let url = BufReader::new(server.stdout.take().context("no output")?).lines().next().context("no address")??;
        for file in fs::read_dir(root().join("crates/server/page/assets"))? {
            let mut stream = TcpStream::connect(url.trim_start_matches("http://").trim_end_matches('/'))?;
            let (file, mut answer) = (file?, Vec::new());
            write!(stream, "GET /assets/{} HTTP/1.0\r\n\r\n", file.file_name().display())?;
            stream.read_to_end(&mut answer)?;
            ensure!(answer.ends_with(&fs::read(file.path())?), "{} is not served", file.path().display());
        }
        let check = Command::new(binary).args(["check", &url, "--format", "csv"]).env_clear().output()?;
        ensure!(String::from_utf8(check.stdout)?.contains(",Googlebot,allowed,"), "check gave no verdict");
        Ok(())
    })();
    server.kill().and_then(|()| server.wait())?;
    tried
}
