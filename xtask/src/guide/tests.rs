//! The real guide builds, and a copy with one fault in it does not.

use std::fs;

use walkdir::WalkDir;
use whybot_analysis::Code;

use super::*;
use crate::shell::root;

/// The error from a copy of the sources in which `page` has this text, or is missing.
fn error_with(page: &str, text: Option<&str>) -> String {
    let (web, copy) = (root().join("web"), tempfile::tempdir().unwrap());
    for entry in ["guide", "src/styles"].into_iter().flat_map(|folder| WalkDir::new(web.join(folder))) {
        let from = entry.unwrap().into_path();
        let to = copy.path().join(from.strip_prefix(&web).unwrap());
        if from.is_dir() { fs::create_dir_all(to) } else { fs::copy(from, to).map(drop) }.unwrap();
    }
    let path = copy.path().join("guide").join(page);
    text.map_or_else(|| fs::remove_file(&path), |text| fs::write(&path, text)).unwrap();
    format!("{:#}", files(copy.path()).expect_err(page))
}

#[test]
fn every_finding_has_an_anchor_in_every_language() {
    let files = files(&root().join("web")).unwrap();
    let audits = ["blocked-in-sitemap", "noindex-hidden", "blocked-resource", "broken-sitemap"];
    for lang in Lang::ALL {
        let page = &files[&format!("/guide/{}/findings/", lang.code())];
        for code in Code::ALL.iter().map(|code| code.code()).chain(audits) {
            assert_eq!(page.matches(&format!(" id=\"{code}\"")).count(), 1, "{code}");
        }
    }
}

/// A new finding of an audit brings its advice, and this fails until the specimen has it too.
#[test]
fn the_reference_has_every_piece_of_an_audits_advice() {
    let messages = read(&root().join("crates/report/locales/en/audit.ftl")).unwrap();
    let names = messages.lines().filter_map(|line| line.strip_prefix("audit-")?.split_once(" =").map(|(id, _)| id));
    let names: Vec<_> = names.filter(|name| name.ends_with("-help")).collect();
    assert!(!names.is_empty());
    let files = files(&root().join("web")).unwrap();
    for &lang in Lang::ALL {
        let (page, words) = (&files[&format!("/guide/{}/findings/", lang.code())], Words::new(lang));
        for name in &names {
            let advice = marks::sentence(&words.styled(Style::Marked).name("audit", name));
            assert!(page.contains(&advice.into_string()), "{name}");
        }
    }
}

#[test]
fn every_language_has_the_same_pages_and_labels() {
    assert!(error_with("tr/faq.md", None).contains("faq.md"));
    assert!(error_with("en/extra.md", Some("# Title\n\nLead.")).contains("en/extra.md is not listed"));
    assert!(error_with("tr/labels.toml", Some("language = 'Türkçe'")).contains("missing field"));
    assert!(error_with("tr/faq.md", Some("No title.")).contains("opens with"));
}

#[test]
fn a_fault_in_a_page_fails_the_build() {
    let block = |head, rest| format!("```{head}\nUser-agent: *\nDisallow: /a/\n---\n{rest}\n```");
    for (body, wanted) in [
        ("[a](../nowhere/)".into(), "links to no page: ../nowhere/"),
        ("[a](../findings/#nothing)".into(), "links to no anchor: ../findings/#nothing"),
        ("[a](#nothing)".into(), "links to no anchor: #nothing"),
        ("<b style='color: red'>a</b>".into(), "holds no HTML"),
        (block("checks", "allowed Googlebot /a/"), "but the engine says blocked"),
        (block("checks site-closed", "blocked Googlebot /a/"), "finds no `site-closed`"),
        (block("lengths", "blocked Googlebot /a/"), "no rival"),
        (block("size", "blocked Googlebot /a/"), "is not cut"),
        (block("answers", "404 blocked\n---\n/a/"), "but the engine says allowed"),
        (block("chekcs", ""), "no block named"),
    ] {
        let error = error_with("en/faq.md", Some(&format!("# Title\n\nLead.\n\n{body}\n")));
        assert!(error.contains(wanted) && error.contains("/guide/en/faq/"), "{error}");
    }
}
