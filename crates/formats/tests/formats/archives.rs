//! Workbooks and ZIPs.

use std::io::Cursor;
use std::ops::ControlFlow;

use whybot_formats::*;

use crate::fixtures::*;

const CHART: &str = "Date,Affected pages\n2026-01-01,2\n";
const METADATA: &str = "Property,Value\nSitemap,https://a.com/sitemap.xml";

#[test]
fn search_console_indexing_zip() {
    let table = "URL,Son tarama\n\"https://a.com/a,b\",2026-01-02";
    let export = zip(&[
        ("Grafik.csv", CHART),
        ("Meta veri.csv", METADATA),
        ("Tablo.csv", table),
        ("__MACOSX/._Tablo.csv", "\0\u{5}"),
    ]);
    assert_eq!(entries(&export), ["Tablo.csv!2 https://a.com/a,b"]);
    assert_eq!(summary(&export).unread_parts, ["Grafik.csv", "Meta veri.csv"]);

    let empty = zip(&[("Metadata.csv", METADATA), ("Table.csv", "URL,Last crawled")]);
    assert_eq!(fault(empty), ListFault::NoUrls { skipped: vec![] });
}

#[test]
fn search_console_summary_as_zip_or_workbook() {
    let reasons = "Reason,Source,Validation,Pages\nBlocked by robots.txt,Website,Not Started,12";
    let files = [("Chart.csv", CHART), ("Critical issues.csv", reasons), ("Metadata.csv", METADATA)];
    assert_eq!(fault(zip(&files)), ListFault::SearchConsoleSummary);
    assert_eq!(fault(xlsx(&[("Issues", &reasons.replace(',', "\t"))])), ListFault::SearchConsoleSummary);
}

#[test]
fn search_console_performance_as_zip_or_workbook() {
    let tables = [
        ("Queries", "Top queries\tClicks\na.com\t90\nwww.a.com\t9"),
        ("Pages", "Top pages\tClicks\tCTR\nhttps://a.com/\t1204\t0.134\nhttps://a.com/b,c\t0\t0"),
        ("Filters", "Filter\tValue\nSearch type\tWeb\nPage\thttps://a.com/"),
    ];
    for export in [zip(&tables), xlsx(&tables)] {
        let mut found = Vec::new();
        read_seekable_list(Cursor::new(&export), &ListOptions::default(), |entry| {
            found.push(show(entry));
            ControlFlow::Continue(())
        })
        .unwrap();
        assert_eq!(found, ["Pages!2 https://a.com/ 1204", "Pages!3 https://a.com/b,c 0"]);
        assert_eq!(entries(&export), found);
    }
}

#[test]
fn every_visible_sheet_of_urls_is_read() {
    let workbook =
        xlsx(&[("One", "Report\n\n\n\tURL\tClicks\n\t/a\t1.234\n\t\t5"), ("Hidden", "URL\n/h"), ("Two", "/b,1\n/c,2")]);
    assert_eq!(entries(&workbook), ["One!5 /a", "Two!1 /b,1", "Two!2 /c,2"]);
    assert_eq!(
        skips(&workbook),
        [(SkipReason::Title, 1, 1), (SkipReason::Empty, 2, 2), (SkipReason::MissingUrl, 1, 6)]
    );
    assert_eq!(summary(&workbook).unread_parts, ["Hidden"]);
}

#[test]
fn a_csv_that_excel_left_in_one_column_is_split() {
    let workbook = xlsx(&[("Tablo", "\nURL,Son tarama\n\"https://a.com/a,b\",2026-01-02\nhttps://a.com/c,2026-01-03")]);
    assert_eq!(entries(workbook), ["Tablo!3 https://a.com/a,b", "Tablo!4 https://a.com/c"]);
}

#[test]
fn a_zip_may_hold_lists_and_sitemaps() {
    let files =
        [("a.txt", b"/a\n/b".to_vec()), ("s.xml.gz", gzip("<urlset><url><loc>https://a.com/</loc></url></urlset>"))];
    assert_eq!(entries(zip(&files)), ["a.txt!1 /a", "a.txt!2 /b", "s.xml.gz!1 https://a.com/"]);
}

#[test]
fn an_error_names_its_part() {
    let error = read_with(zip(&[("Table.csv", b"URL,Date\n/\xfe,1")]).as_slice(), None).unwrap_err();
    assert_eq!(
        error,
        ListError { fault: ListFault::Read(ReadFault::Undecodable { row: 2 }), part: Some("Table.csv".into()) }
    );
}

/// Rewrites the unpacked size that the directory declares for each file.
fn declaring(mut archive: Vec<u8>, size: u32) -> Vec<u8> {
    for start in memchr::memmem::find_iter(&archive.clone(), b"PK\x01\x02") {
        archive[start + 24..start + 28].copy_from_slice(&size.to_le_bytes());
    }
    archive
}

#[test]
fn zip_bombs_are_refused_before_any_entry() {
    let files = zip(&[("a.txt", "/a\n".repeat(1000)), ("b.txt", "/b\n".repeat(1000))]);
    for archive in [files, xlsx(&[("One", "/a")])] {
        assert_eq!(fault(declaring(archive.clone(), 600 << 20)), ListFault::ArchiveTooLarge);
        let understated = declaring(archive, 10);
        let outcome = read_list(understated.as_slice(), &ListOptions::default(), |entry| panic!("{entry:?}"));
        assert!(matches!(outcome.unwrap_err().fault, ListFault::BadArchive { .. }));
    }
}

#[test]
fn damaged_and_foreign_archives_are_errors() {
    let workbook = xlsx(&[("One", "/a")]);
    assert!(matches!(fault(&workbook[..workbook.len() / 2]), ListFault::BadArchive { .. }));
    assert_eq!(fault(zip(&[("META-INF/manifest.xml", "<a/>")])), ListFault::Unsupported(Unsupported::Workbook));
}
