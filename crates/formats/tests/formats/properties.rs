//! Seeded properties: no input panics, and the sitemap's short cut agrees with the XML parser.

use std::io::Read;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use whybot_formats::*;

use crate::fixtures::*;

const PIECES: &[&str] = &[
    "https://a.com/",
    "a.com",
    "/",
    "URL",
    "Clicks",
    "sep=",
    ",",
    ";",
    "\t",
    "\"",
    "\n",
    "\r",
    " ",
    "#",
    "1",
    ".",
    "ş",
    "\u{feff}",
    "<urlset>",
    "</urlset>",
    "<url>",
    "</url>",
    "<loc>",
    "</loc>",
    "<feed>",
    "<entry>",
    "<link href='",
    "'/>",
    "<![CDATA[",
    "]]>",
    "<!DOCTYPE ",
    "<",
    ">",
    "&",
    "&#x",
    "<img srcset='",
    "<meta name=robots content='",
    ":",
    "noindex",
    "unavailable_after",
];

fn text() -> impl Strategy<Value = String> {
    vec(select(PIECES), 0..30).prop_map(|pieces| pieces.concat())
}

fn mutated(mut bytes: Vec<u8>, changes: &[(Index, u8)]) -> Vec<u8> {
    for (index, byte) in changes {
        if !bytes.is_empty() {
            *index.get_mut(&mut bytes) = *byte;
        }
    }
    bytes
}

fn read_every_way(bytes: &[u8]) {
    for column in [None, Some("2")] {
        if let Ok((found, summary)) = read_with(bytes, column) {
            assert_eq!(found.len() as u64, summary.entries);
            assert!(!found.concat().contains(['\u{fffd}', '\n', '\r']));
        }
    }
    let (found, summary) = sitemap(bytes);
    assert!(!found.is_empty() || !summary.faults.is_empty());
    noindex(&read_page(bytes).robots_tags, &["a"]);
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn no_text_panics(text in text(), changes in vec(any::<(Index, u8)>(), 0..2)) {
        read_every_way(&mutated(text.clone().into_bytes(), &changes));
        RobotsTag::Header { value: text }.directives();
    }

    #[test]
    fn the_short_cut_agrees_with_the_parser(entries in vec((select(PIECES), select(&["", "\n <lastmod>1</lastmod>", "<priority>&</priority>", "<a/>"][..])), 0..6)) {
        // The short cut takes `<url>` and declines `<url >`. CDATA would show that difference as text.
        prop_assume!(entries.iter().all(|(piece, _)| *piece != "<![CDATA["));
        let file = |open: &str| {
            let body: String = entries.iter().map(|(piece, extra)| format!("{open}<loc>https://a.com/{piece}</loc>{extra}</url>\n")).collect();
            format!("<urlset>{body}</urlset>")
        };
        prop_assert_eq!(sitemap(file("<url> ").as_bytes()), sitemap(file("<url >").as_bytes()));
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn no_archive_panics(text in text(), changes in vec(any::<(Index, u8)>(), 0..3)) {
        for archive in [gzip(&text), zip(&[("a", &text), ("b", &text)])] {
            read_every_way(&mutated(archive, &changes));
        }
        // Checksums would catch damage from outside, so the sheet is damaged before it is packed.
        let mut workbook = zip::ZipArchive::new(std::io::Cursor::new(xlsx(&[("One", &text)]))).unwrap();
        let files = ["[Content_Types].xml", "_rels/.rels", "xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/sharedStrings.xml", "xl/worksheets/sheet1.xml"].map(|name| {
            let mut bytes = Vec::new();
            if let Ok(mut file) = workbook.by_name(name) {
                file.read_to_end(&mut bytes).unwrap();
            }
            (name, if name.ends_with("sheet1.xml") { mutated(bytes, &changes) } else { bytes })
        });
        read_every_way(&zip(&files));
    }
}
