//! Sitemaps, alone and as lists.

use std::io::{self, Read};

use whybot_formats::SitemapFault::*;
use whybot_formats::*;

use crate::fixtures::*;

fn faults(input: impl AsRef<[u8]>) -> Vec<SitemapFault> {
    sitemap(input.as_ref()).1.faults
}

#[test]
fn every_format_gives_its_urls_gzipped_or_not() {
    let urlset = r#"
        <?xml version="1.0" encoding="UTF-8"?><?xml-stylesheet href="s.xsl"?><!-- <loc>https://no.com/</loc> -->
        <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
          <url><image:image><image:loc>https://no.com/i</image:loc></image:image><video:loc>https://no.com/v</video:loc>
            <loc> https://a.com/?a=1&amp;b=&#351;
            </loc><xhtml:link rel="alternate" href="https://no.com/tr"/></url>
          <url><loc><![CDATA[https://a.com/b,c]]></loc></url>
        </urlset>"#;
    let prefixed = "<s:urlset xmlns:s='x'><s:url><s:loc>https://a.com/?a=1&amp;b=ş</s:loc></s:url><s:url><s:loc>https://a.com/b,c</s:loc></s:url></s:urlset>";
    let rss = "<rss><channel><link>https://no.com/</link><item><atom:link href='https://no.com/'/><link>https://a.com/?a=1&amp;b=ş</link></item><item><link>https://a.com/b,c</link></item></channel></rss>";
    let atom = "<feed><link href='https://no.com/'/><entry><link rel='edit' href='https://no.com/'/><link href='https://a.com/?a=1&amp;b=ş'/></entry><entry><source><link href='https://no.com/'/></source><link rel='alternate' href='https://a.com/b,c'/></entry></feed>";
    let text = "https://a.com/?a=1&b=ş\r\nhttps://a.com/b,c\r\n";
    use SitemapFormat::*;
    for (file, format) in [(urlset, UrlSet), (prefixed, UrlSet), (rss, Rss), (atom, Atom), (text, Text)] {
        for bytes in [file.into(), gzip(file), gzip(format!("\u{feff}{file}")), utf16(file, u16::to_le_bytes)] {
            let (found, summary) = sitemap(Trickle(&bytes));
            assert_eq!(found, ["1 https://a.com/?a=1&b=ş", "2 https://a.com/b,c"], "{file}");
            assert_eq!(summary, SitemapSummary { format: Some(format), entries: 2, faults: vec![] });
            assert_eq!(entries(&bytes), found);
        }
    }
}

#[test]
fn an_index_gives_children() {
    let index = gzip(
        "<sitemapindex><sitemap><loc>https://a.com/1.xml.gz</loc><lastmod>2026</lastmod></sitemap></sitemapindex>",
    );
    assert_eq!(sitemap(index.as_slice()).0, ["1 sitemap https://a.com/1.xml.gz"]);
    assert_eq!(entries(index), ["1 sitemap https://a.com/1.xml.gz"]);
}

#[test]
fn other_documents_are_named() {
    for page in ["<!DOCTYPE html>\n<html lang=en>", "\n<HTML><body>", "<br />\n<b>Warning</b>"] {
        assert_eq!(faults(page), [Html]);
    }
    assert_eq!(faults("<Error><Code>AccessDenied</Code></Error>"), [UnknownRoot { name: "Error".into() }]);
    for nothing in ["", " \n", "<urlset/>", "<?xml version='1.0'?>"] {
        assert_eq!(faults(nothing), [Empty]);
    }
}

#[test]
fn malformed_xml_has_a_position_and_keeps_earlier_entries() {
    let start = "<urlset>\n<url><loc>https://a.com/</loc></url>\n<url><loc>https://a.com/b</loc></url>\n";
    for (rest, offset) in [
        ("<url><loc>https://a.com/?a&b</loc></url>\n</urlset>\n", 110),
        ("<url></loc>\n</urlset>", 89),
        ("<url><lo", 89),
        ("", 84),
        ("</urlset><urlset/>", 93),
    ] {
        let (found, summary) = sitemap(format!("{start}{rest}").as_bytes());
        assert_eq!(found, ["1 https://a.com/", "2 https://a.com/b"]);
        assert_eq!(summary.faults, [Malformed { line: 4, offset }], "{rest}");
    }
    let latin = [start.as_bytes(), b"<url><loc>\nhttps://a.com/\xfe\n</loc></url></urlset>"].concat();
    assert_eq!(faults(latin), [Read(ReadFault::Undecodable { row: 5 })]);
    assert_eq!(faults(format!("<urlset>{}", "<a>".repeat(1000))), [Malformed { line: 1, offset: 773 }]);
}

#[test]
fn bad_entries_are_reported_and_left_out() {
    let long = "a".repeat(16 * 1024);
    let file = format!(
        "<urlset><url><loc>https://a.com/</loc></url><url><loc>/a</loc></url><url/><url><loc>https://a.com/{long}</loc></url></urlset>"
    );
    assert_eq!(sitemap(file.as_bytes()).0, ["1 https://a.com/"]);
    assert_eq!(
        faults(&file),
        [NotFullUrl { count: 2, first_row: 2, first_text: "/a".into() }, UrlTooLong { count: 1, first_row: 4 }]
    );
    assert_eq!(skips(&file), [(SkipReason::MissingUrl, 1, 3), (SkipReason::TooLong, 1, 4)]);
}

#[test]
fn too_many_entries_are_reported_and_read() {
    let file = |count| format!("<urlset>{}</urlset>", "<url><loc>https://a.com/</loc></url>".repeat(count));
    assert_eq!(faults(file(50_000)), []);
    let summary = sitemap(file(50_001).as_bytes()).1;
    assert_eq!((summary.entries, summary.faults), (50_001, vec![TooManyEntries { count: 50_001 }]));
}

#[test]
fn entities_are_never_expanded() {
    let levels: String =
        (1..10).map(|n| format!("<!ENTITY e{n} \"{}\">", format!("&e{};", n - 1).repeat(10))).collect();
    let file = format!(
        "<!DOCTYPE urlset [<!ENTITY e0 \"ha\">{levels}]>\n<urlset><url><loc>https://a.com/&e9;</loc></url></urlset>"
    );
    assert_eq!(faults(&file), [Entity { name: "e9".into(), line: 2 }]);
    assert_eq!(fault(&file), ListFault::Sitemap(Entity { name: "e9".into(), line: 2 }));
}

#[test]
fn gzip_bombs_and_endless_bodies_stop_at_the_limit() {
    let megabyte = gzip(format!("{}\n", " ".repeat(1 << 20)));
    let bomb = |start: &str| [gzip(start), megabyte.repeat(2000)].concat();
    assert_eq!(faults(bomb("<urlset>")), [Read(ReadFault::SitemapTooLarge)]);
    let text = [gzip("https://a.com/\n"), gzip(format!("/{}\n", "ş".repeat(1 << 18))).repeat(2000)].concat();
    assert_eq!(read_with(text.as_slice(), None).unwrap_err().fault, ListFault::Read(ReadFault::SitemapTooLarge));
    let endless = "<urlset>".as_bytes().chain(io::repeat(b'a'));
    assert_eq!(sitemap(endless).1.faults, [Read(ReadFault::SitemapTooLarge)]);
}

#[test]
fn a_cut_gzip_is_a_fault() {
    let whole = gzip("https://a.com/\n".repeat(100));
    assert_eq!(faults(&whole[..whole.len() - 6]), [Read(ReadFault::BadGzip)]);
}
