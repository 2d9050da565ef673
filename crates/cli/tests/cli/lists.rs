//! `--urls`, through `check` and `diff`.

use std::io::{Cursor, Write};

use whybot_testsite::{Reply, gzip};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    audit::{index, site, urlset},
    run::{Folder, Run},
};

const A: &str = "https://example.com/a,b";
const B: &str = "https://example.com/cart/ğ";

fn folder(list: impl AsRef<[u8]>) -> Folder {
    Folder::new().with("list", list).with("old", "").with("new", "User-agent: *\nDisallow: /cart/\n")
}

fn check(list: impl AsRef<[u8]>, flags: &str) -> Run {
    folder(list).run(format!("check --robots new --urls list -f csv {flags}").trim_end())
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn every_kind_of_export_gives_the_plain_lists_result() {
    let indexing = format!("URL,Son tarama\n\"{A}\",2026-01-01\n{B},2026-01-02");
    let sitemap = format!("<urlset><url><loc>{A}</loc></url><url><loc>{B}</loc></url></urlset>");
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_column(0, 0, ["Address", A, B]).unwrap();
    let utf16 =
        format!("\u{feff}URL\tTitle\r\n{A}\tx\r\n{B}\ty\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let kinds: [Vec<u8>; 9] = [
        indexing.clone().into(),
        zip(&[("Grafik.csv", "Tarih,Sayfa\n2026-01-01,2\n"), ("Tablo.csv", &indexing)]),
        format!("\"Internal\"\n\"Address\",\"Canonical\"\n\"{A}\",\"{A}\"\n\"{B}\",\"{A}\"\n").into(),
        format!("\u{feff}Sıra;Adres\r\n1;{A}\r\n\r\n2;{B}\r\n").into(),
        utf16,
        workbook.save_to_buffer().unwrap(),
        sitemap.clone().into(),
        gzip(sitemap),
        format!("<rss><channel><item><link>{A}</link></item><item><link>{B}</link></item></channel></rss>").into(),
    ];
    let results = |list: &[u8]| {
        let (check, diff) = (check(list, ""), folder(list).run("diff old new --urls list -f json"));
        (check.code, check.out, diff.code, diff.json()["urls"].clone())
    };
    let plain = results(format!("{A}\n{B}\n").as_bytes());
    assert_eq!((plain.0, plain.1.lines().count(), &plain.3["changed"]), (1, 3, &1.into()));
    for (number, kind) in kinds.iter().enumerate() {
        assert_eq!(results(kind), plain, "kind {number}");
    }
}

#[test]
fn diff_counts_the_clicks_of_a_performance_export() {
    let run = folder(format!("Top pages,Clicks,CTR\n\"{A}\",7,1%\n{B},1204,2%\n")).run("diff old new --urls list");
    assert!(run.out.contains("1,204 clicks") && run.err.contains("the clicks from `Clicks`"), "{run:?}");
}

#[test]
fn a_row_that_may_have_been_a_url_is_counted_and_gives_exit_3() {
    for bad in ["https://example.com:99999/", "https://1.2.3.999/", "htps:/example.com"] {
        let run = check(format!("https://example.com/1\n{bad}\nhttps://example.com/2\n"), "");
        assert!(run.code == 3 && run.out.lines().count() == 3 && run.err.contains("Skipped row 2"), "{run:?}");
    }
    let run = check("# Pages\nhttps://example.com/1\n", "");
    assert!(run.code == 0 && run.err.contains("a comment"), "{run:?}");
    assert_eq!(check("https://example.com/1\n", "").err, "");
}

#[test]
fn a_list_that_cannot_be_read_says_what_to_do() {
    let cases: [(&[u8], &str, &str); 6] = [
        (b"Reason,Source,Validation,Pages\nNot found (404),Website,Not Started,3\n", "", "open one reason"),
        (b"From,To\nhttps://a.example/,https://b.example/\n", "", "`From` and `To`. Choose one with `--column`"),
        (b"URL,x\nhttps://a.example/,1\n", "--column y", "no column `y`"),
        (b"https://a.example/\nhttps://a.example/\xf0\n", "", "Row 2 is not UTF-8"),
        (b"<!doctype html><p>", "", "HTML page"),
        (b"", "--lang tr", "URL bulunamadı"),
    ];
    for (list, flags, said) in cases {
        let run = check(list, flags);
        assert!(run.code == 2 && run.err.contains(said), "{run:?}");
    }
}

#[test]
fn a_sitemap_file_that_breaks_off_keeps_its_urls() {
    let run = check("<urlset><url><loc>https://example.com/</loc></url><url><lo", "");
    assert!(run.code == 3 && run.out.lines().count() == 2 && run.err.contains("malformed"), "{run:?}");
}

#[test]
fn an_index_is_followed_from_a_file_or_a_url_and_each_child_is_read_once() {
    for is_file in [true, false] {
        let site = site("");
        let listed = index(&site, &["/a.xml", "/map.xml", "/a.xml", "/gone.xml"]);
        site.route("/map.xml", Reply::ok(&listed)).route("/a.xml", Reply::ok(urlset(&site, &["/1", "/2"])));
        let source = if is_file { "list".into() } else { site.url("/map.xml") };
        let run = folder(listed).run(&format!("check --urls {source} -f jsonl"));
        assert!(run.code == 3 && run.out.lines().count() == 2 && run.err.contains("HTTP 404"), "{run:?}");
        assert_eq!(["/map.xml", "/a.xml", "/robots.txt"].map(|path| site.hits(path)), [1; 3]);
    }
}
