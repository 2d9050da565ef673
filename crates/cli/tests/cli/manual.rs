//! Every `console` block of the manual, run in a copy of `docs/examples`. `UPDATE_DOCS=1` rewrites their output.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::run::Folder;

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// The block with each command's real output: standard output, then standard error.
fn replay(block: &str, examples: &Path) -> String {
    let copy = |folder: Folder, file: PathBuf| {
        folder.with(file.strip_prefix(examples).unwrap().to_str().unwrap(), fs::read(&file).unwrap())
    };
    let folder = files(examples).into_iter().fold(Folder::new(), copy);
    let mut replayed = String::new();
    for line in block.lines().filter(|line| line.starts_with("$ ")) {
        let words = shlex::split(line).unwrap();
        let output = match &words.iter().map(String::as_str).collect::<Vec<_>>()[1..] {
            ["cat", name] => fs::read_to_string(folder.0.path().join(name)).unwrap(),
            ["whybot", args @ ..] => {
                let run = folder.feed(args, "");
                run.out + &run.err
            }
            _ => panic!("{line}: only whybot and cat can be run"),
        };
        replayed.extend([line].into_iter().chain(output.trim_end().lines()).flat_map(|line| [line.trim_end(), "\n"]));
    }
    replayed
}

#[test]
fn the_examples_print_what_the_manual_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages =
        files(&root.join("docs")).into_iter().filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let mut blocks = 0;
    for page in pages.chain([root.join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let mut parts = text.split("```console\n");
        let mut wanted = parts.next().unwrap().to_owned();
        for (block, rest) in parts.map(|part| part.split_once("\n```\n").unwrap()) {
            wanted += &format!("```console\n{}```\n{rest}", replay(block, &root.join("docs/examples")));
            blocks += 1;
        }
        if std::env::var_os("UPDATE_DOCS").is_some() && text != wanted {
            fs::write(&page, wanted).unwrap();
        } else {
            let differing = text.lines().zip(wanted.lines()).find(|(shown, real)| shown != real);
            assert!(text == wanted, "{}: {differing:#?}", page.display());
        }
    }
    assert!(blocks > 0);
}
