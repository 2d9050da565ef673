//! The hash of all that the page is built from. It is the same in every clone, and tests are no part of it.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use toml::{Table, Value};
use walkdir::{DirEntry, WalkDir};

use crate::shell::root;

const INPUTS: &[&str] = &[
    "web",
    "xtask/src/guide",
    "xtask/src/web",
    "crates/analysis",
    "crates/core",
    "crates/formats",
    "crates/report",
    "crates/wasm",
    "crates/wasm-lists",
];

/// What never reaches the page, by its name at the top of an input.
const SKIPPED: &[&str] =
    &["README.md", "bench", "benches", "biome.json", "examples", "node_modules", "proptest-regressions"];
/// The same, at any depth.
const SKIPPED_ANYWHERE: &[&str] = &["generated", "screenshot.js", "tests", "tests.rs"];

/// The stamp that a page built now would get.
pub fn of_inputs() -> Result<String> {
    of(root())
}

fn of(root: &Path) -> Result<String> {
    let mut hash = Sha256::new();
    let mut add = |name: &str, bytes: &[u8]| {
        // Git may check text out with CRLF.
        let bytes: Vec<u8> = bytes.iter().copied().filter(|&byte| byte != b'\r').collect();
        hash.update(format!("{name} {}\n", bytes.len()));
        hash.update(bytes);
    };
    for input in INPUTS {
        for entry in WalkDir::new(root.join(input)).sort_by_file_name().into_iter().filter_entry(is_input) {
            let entry = entry?;
            if entry.file_type().is_file() {
                add(&entry.path().strip_prefix(root)?.to_string_lossy().replace('\\', "/"), &fs::read(entry.path())?);
            }
        }
    }
    let read = |name| -> Result<Table> { Ok(fs::read_to_string(root.join(name))?.parse()?) };
    let manifest = read("Cargo.toml")?;
    let profile = manifest.get("profile").and_then(|profiles| profiles.get("wasm")).context("no wasm profile")?;
    add("profile", profile.to_string().as_bytes());
    for package in locked_packages(&read("Cargo.lock")?) {
        add("package", package.as_bytes());
    }
    Ok(hash.finalize().iter().map(|byte| format!("{byte:02x}")).chain(["\n".into()]).collect())
}

fn is_input(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_skipped = SKIPPED_ANYWHERE.contains(&&*name) || (entry.depth() == 1 && SKIPPED.contains(&&*name));
    !is_skipped && !name.starts_with('.') && !name.ends_with('~')
}

/// The name and version of each package that the lock file reaches from the bindings and the guide's writers.
fn locked_packages(lock: &Table) -> BTreeSet<String> {
    fn list(value: Option<&Value>) -> impl Iterator<Item = &Value> {
        value.and_then(Value::as_array).into_iter().flatten()
    }
    let (mut found, mut wanted) = (BTreeSet::new(), vec!["whybot-wasm", "whybot-wasm-lists", "maud", "pulldown-cmark"]);
    while let Some(dependency) = wanted.pop() {
        for package in list(lock.get("package")) {
            let field = |key| package.get(key).and_then(Value::as_str).unwrap_or_default();
            // A dependency is a name, with a version only where several are locked.
            let mut words = dependency.split(' ');
            let is_it = words.next() == Some(field("name")) && words.next().is_none_or(|it| it == field("version"));
            if is_it && found.insert(format!("{} {}", field("name"), field("version"))) {
                wanted.extend(list(package.get("dependencies")).filter_map(Value::as_str));
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stamp_with(changes: &[(&str, &str)]) -> String {
        let root = tempfile::tempdir().unwrap();
        INPUTS.iter().for_each(|input| fs::create_dir_all(root.path().join(input)).unwrap());
        let lock = lock("1.0.0", "1.0.0");
        let files = [("Cargo.toml", "[profile.wasm]"), ("Cargo.lock", &lock), ("web/src/main.ts", "a\nb\n")];
        for (name, text) in files.iter().chain(changes) {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        of(root.path()).unwrap()
    }

    fn lock(memchr: &str, tokio: &str) -> String {
        format!(
            "package = [{{ name = 'whybot-wasm', version = '0.1.0', dependencies = ['memchr'] }},
                {{ name = 'memchr', version = '{memchr}' }}, {{ name = 'tokio', version = '{tokio}' }}]"
        )
    }

    #[test]
    fn only_what_reaches_the_page_changes_the_stamp() {
        let stamp = stamp_with(&[]);
        assert_eq!(stamp, stamp_with(&[("web/src/main.ts", "a\r\nb\r\n"), ("web/tests/a.js", ""), ("web/.swap", "")]));
        assert_eq!(stamp, stamp_with(&[("Cargo.lock", &lock("1.0.0", "2.0.0"))]));
        assert_ne!(stamp, stamp_with(&[("Cargo.lock", &lock("2.0.0", "1.0.0"))]));
        assert_ne!(stamp, stamp_with(&[("web/src/main.ts", "a\n")]));
        assert_ne!(stamp, stamp_with(&[("crates/report/locales/tr/new.ftl", "")]));
    }
}
