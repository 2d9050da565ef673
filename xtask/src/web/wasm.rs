//! Compiles the engine and the list readers to WebAssembly, with their glue and types, into `web/src/generated/`.

use std::{env, fs, path::PathBuf, process::Command};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use super::in_web;
use crate::shell::{cache, command, root, run, works};

const TARGET: &str = "wasm32-unknown-unknown";
/// The oldest Rust for which conda-forge has a wasm32 library.
const CONDA_RUST: &str = "1.96.0";
/// Like functions that stay whole and stand side by side compress better, by 4 KB, than merged ones.
const WASM_OPT: &[&str] = &[
    "-Os",
    "--skip-pass=merge-similar-functions",
    "--reorder-functions-by-name",
    "--strip-debug",
    "--enable-simd",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
];

/// `quick` leaves out wasm-opt and link-time optimisation.
pub fn build(quick: bool) -> Result<()> {
    let (out, target_dir) = (root().join("web/src/generated"), root().join("target/wasm"));
    let profile = if quick { "wasm-quick" } else { "wasm" };
    fs::create_dir_all(&out)?;
    run(cargo_for_wasm()?
        .args(["build", "--package", "whybot-wasm", "--package", "whybot-wasm-lists"])
        .args(["--target", TARGET, "--profile", profile])
        .env("CARGO_TARGET_DIR", &target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", rust_flags()?.join("\x1f")))?;
    for (built, name) in [("whybot_wasm.wasm", "whybot"), ("whybot_wasm_lists.wasm", "lists")] {
        Bindgen::new()
            .input_path(target_dir.join(TARGET).join(profile).join(built))
            .out_name(name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(quick)
            .remove_producers_section(true)
            .generate(&out)?;
        if !quick {
            let module = out.join(format!("{name}_bg.wasm"));
            run(in_web("npm", "exec --no -- wasm-opt").args(WASM_OPT).arg(&module).arg("-o").arg(&module))?;
        }
    }
    run(command("cargo", "run --quiet --package whybot-wasm --features ts --example types --")
        .arg(out.join("types.d.ts")))
}

/// Cargo with a wasm32 library: the installed one, else rustup's, else conda-forge's in the cache.
fn cargo_for_wasm() -> Result<Command> {
    let library = command("rustc", "--print target-libdir --target").arg(TARGET).output()?.stdout;
    let is_installed = PathBuf::from(String::from_utf8(library)?.trim()).is_dir();
    let toolchain = cache().join("wasm-toolchain");
    let is_cached = toolchain.join("lib/rustlib").join(TARGET).is_dir();
    if is_installed || (!is_cached && works(command("rustup", "target add").arg(TARGET))) {
        return Ok(command("cargo", ""));
    }
    if !is_cached {
        ensure!(which::which("micromamba").is_ok(), "the page needs Rust for wasm: run `rustup target add {TARGET}`");
        run(command("micromamba", "create --yes --channel conda-forge --prefix")
            .arg(&toolchain)
            .args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")]))?;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let mut cargo = command(toolchain.join("bin/cargo"), "");
    cargo.env("PATH", env::join_paths([toolchain.join("bin")].into_iter().chain(env::split_paths(&path)))?);
    Ok(cargo)
}

/// Panic messages name source files, so each folder of this machine is given a neutral name.
fn rust_flags() -> Result<Vec<String>> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let sources = cargo_home.context("no home folder")?.join("registry/src");
    // Each registry's folder is named after its host.
    let mut folders: Vec<PathBuf> = fs::read_dir(sources).into_iter().flatten().flatten().map(|it| it.path()).collect();
    folders.sort();
    let remaps = [root().to_owned(), cache()].into_iter().chain(folders);
    let remaps = remaps.map(|folder| format!("--remap-path-prefix={}=.", folder.display()));
    Ok(remaps.chain(["-Ctarget-feature=+simd128".into()]).collect())
}
