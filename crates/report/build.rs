//! Joins each language's Fluent files, so that a new file needs no entry anywhere.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    for language in fs::read_dir("locales")? {
        let language = language?;
        let mut files =
            fs::read_dir(language.path())?.map(|file| Ok(file?.path())).collect::<Result<Vec<_>, std::io::Error>>()?;
        files.sort();
        // The page never shows the terminal's labels, and need not download them.
        let is_page = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
        files.retain(|file| !(is_page && file.ends_with("terminal.ftl")));
        let texts = files.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
        fs::write(Path::new(&env::var("OUT_DIR")?).join(language.file_name()), texts.join("\n"))?;
    }
    Ok(())
}
