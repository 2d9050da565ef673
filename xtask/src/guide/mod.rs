//! Builds the guide's static pages from the Markdown in `web/guide/`.
//!
//! It fails if a language lacks a page, a link leads nowhere, or the engine disagrees with an example.

mod answers;
mod audit;
mod example;
mod figures;
mod findings;
mod labels;
mod layout;
mod links;
mod markdown;
mod marks;
mod tables;

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, ensure};
use whybot_report::{Lang, Style, Words};

use self::{labels::Labels, markdown::Page};

/// The pages in reading order, under the key of each part's label. The tester links to these slugs.
const PARTS: &[(&str, &[&str])] = &[
    ("rules", &["groups", "longest-match", "wildcards", "status-codes", "size-limit", "directives"]),
    ("goals", &["noindex", "ai-training", "security", "mistakes"]),
    ("reference", &["checker-or-validator", "google-tester", "faq", "findings", "sources"]),
];
const INDEX: &str = "index";

/// Writes `guide/` into the built page, from the sources in `web`.
pub fn build(web: &Path, page: &Path) -> Result<()> {
    for (address, text) in files(web)? {
        let name = if address.ends_with('/') { format!("{address}index.html") } else { address };
        let path = page.join(name.trim_start_matches('/'));
        fs::create_dir_all(path.parent().context("a file has a folder")?)?;
        fs::write(path, text)?;
    }
    Ok(())
}

/// Every file's text, by its address.
fn files(web: &Path) -> Result<BTreeMap<String, String>> {
    let editions = Lang::ALL.iter().map(|&lang| Edition::read(web, lang)).collect::<Result<Vec<_>>>()?;
    let mut files = BTreeMap::from([
        ("/guide/".into(), layout::entrance(&editions)),
        (layout::STYLES.into(), read(&web.join("src/styles/base.css"))? + &read(&web.join("guide/guide.css"))?),
        (layout::SCRIPT.into(), read(&web.join("guide/theme.js"))?),
    ]);
    for edition in &editions {
        for page in &edition.pages {
            let body = page.body(edition).with_context(|| format!("in the guide's {}", edition.address(page.slug)))?;
            files.insert(edition.address(page.slug), layout::article(page, &body, edition, &editions));
        }
    }
    links::check(&files)?;
    Ok(files)
}

/// The guide in one language.
struct Edition {
    words: Words,
    labels: Labels,
    /// In reading order, the index first.
    pages: Vec<Page>,
}

impl Edition {
    fn read(web: &Path, lang: Lang) -> Result<Self> {
        let folder = web.join("guide").join(lang.code());
        let slugs = [INDEX].into_iter().chain(PARTS.iter().flat_map(|(_, slugs)| slugs.iter().copied()));
        let pages = slugs.map(|slug| {
            let path = folder.join(format!("{slug}.md"));
            Page::new(slug, read(&path)?).with_context(|| format!("in {}", path.display()))
        });
        let pages = pages.collect::<Result<Vec<_>>>()?;
        for entry in fs::read_dir(&folder)? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            let is_listed = name.strip_suffix(".md").is_none_or(|slug| pages.iter().any(|page| page.slug == slug));
            ensure!(is_listed, "the guide's {}/{name} is not listed in PARTS", lang.code());
        }
        let path = folder.join("labels.toml");
        let labels: Labels = toml::from_str(&read(&path)?).with_context(|| format!("in {}", path.display()))?;
        for (part, _) in PARTS {
            ensure!(labels.parts.contains_key(*part), "{} lacks the part `{part}`", path.display());
        }
        Ok(Self { words: Words::new(lang).styled(Style::Marked), labels, pages })
    }

    fn code(&self) -> &'static str {
        self.words.lang.code()
    }

    fn address(&self, slug: &str) -> String {
        if slug == INDEX { format!("/guide/{}/", self.code()) } else { format!("/guide/{}/{slug}/", self.code()) }
    }

    /// Each part's label and pages.
    fn parts(&self) -> impl Iterator<Item = (&str, impl Iterator<Item = &Page>)> {
        PARTS.iter().map(|(part, slugs)| {
            (self.labels.parts[*part].as_str(), self.pages.iter().filter(|page| slugs.contains(&page.slug)))
        })
    }

    /// The address that opens the tester with these keys, which `web/src/state/link.ts` describes.
    fn tester(&self, keys: &[(&str, &str)]) -> String {
        let mut fragment = url::form_urlencoded::Serializer::new(String::new());
        format!("/#{}", fragment.append_pair("lang", self.code()).extend_pairs(keys).finish())
    }
}

/// Git may check text out with CRLF, and the pages must be the same in every clone.
fn read(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?.replace('\r', ""))
}

#[cfg(test)]
mod tests;
