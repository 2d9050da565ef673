//! Plain lists and tables in text.

use std::io::{self, Read};
use std::ops::ControlFlow;

use whybot_formats::SkipReason::*;
use whybot_formats::*;

use crate::fixtures::*;

#[test]
fn a_plain_list_holds_urls_domains_and_paths() {
    let list =
        "HTTPS://a.com/my page\nexample.com\n example.com:8080/a \n/a\nçiçek.com.tr\n127.0.0.1:81\n[::1]/a\nlocalhost";
    let mut found = Vec::new();
    read_list(list.as_bytes(), &ListOptions::default(), |entry| {
        found.push(format!("{:?} {}", entry.form, entry.url));
        ControlFlow::Continue(())
    })
    .unwrap();
    assert_eq!(
        found,
        [
            "Full HTTPS://a.com/my page",
            "Domain example.com",
            "Domain example.com:8080/a",
            "Path /a",
            "Domain çiçek.com.tr",
            "Domain 127.0.0.1:81",
            "Domain [::1]/a",
            "Domain localhost",
        ]
    );
}

#[test]
fn a_plain_list_is_never_split() {
    for urls in [
        &["https://a.com/x,y"][..],
        &["https://a.com/@41.0,29.0,12z", "https://a.com/@40.1,28.2,10z"],
        &["https://a.com/a;jsessionid=1", "https://a.com/b;jsessionid=2"],
        &["/a,,b", "/c,,d"],
        &["/a,b", "/c,d", "a.com/e,f"],
        &["https://a.com/?f=a|b", "https://a.com/?f=c|d"],
        &["https://a.com/w_1,h_2/a.jpg", "https://a.com/?u=a.com,b.com", "https://a.com/", "https://a.com/x,"],
    ] {
        for title in ["", "URL\n", "My list, March\n", "# pages; all, so far\n"] {
            let first = title.lines().count() + 1;
            let expected: Vec<_> = (first..).zip(urls).map(|(row, url)| format!("{row} {url}")).collect();
            assert_eq!(entries(format!("{title}{}", urls.join("\n"))), expected, "{title}");
        }
    }
}

#[test]
fn lines_that_may_be_a_table_are_noted_and_split_on_request() {
    let list = "https://a.com/a,12\nhttps://a.com/b,7\n";
    assert_eq!(summary(list).possible_separator, Some(','));
    assert_eq!(read_with(list.as_bytes(), Some("1")).unwrap().0, ["1 https://a.com/a", "2 https://a.com/b"]);
    assert_eq!(summary("https://a.com/a,12\nhttps://a.com/b\n").possible_separator, None);
}

#[test]
fn a_table_needs_no_header_where_its_lines_are_no_urls() {
    assert_eq!(entries("1,a.com\n2,b.com\n"), ["1 a.com", "2 b.com"]);
    assert_eq!(entries("a.com;1\nb.com;2\n"), ["1 a.com", "2 b.com"]);
    assert_eq!(entries("https://a.com,1\nhttps://b.com,2\n"), ["1 https://a.com", "2 https://b.com"]);
    assert_eq!(entries("/a,b\t1\n/c\t2\n"), ["1 /a,b", "2 /c"]);
    assert_eq!(entries("\"/a,b\",\"1\"\n\"/c\",\"2\"\n"), ["1 /a,b", "2 /c"]);
    assert_eq!(entries("/a,1\n\"/b,c\",2\n/d,3\n"), ["1 /a", "2 /b,c", "3 /d"]);
    assert_eq!(entries("/a;;\n/b;;\n"), ["1 /a", "2 /b"]);
    assert_eq!(entries("/a,Our shop\n/b,About us\n"), ["1 /a", "2 /b"]);
}

#[test]
fn naming_the_only_column_splits_nothing() {
    for (header, wanted) in [("URL", "url"), ("URL", "1"), ("Hedef", "Hedef")] {
        let list = format!("{header}\n/a,b\n/c,d\n");
        assert_eq!(read_with(list.as_bytes(), Some(wanted)).unwrap().0, ["2 /a,b", "3 /c,d"]);
    }
}

#[test]
fn a_url_cut_by_an_unquoted_comma_is_never_passed_on() {
    let export = "URL,Clicks\n/a,1,5\n/b,2,6\n/c,7\n";
    assert_eq!(entries(export), ["4 /c 7"]);
    assert_eq!(skips(export), [(ExtraCells, 2, 2)]);
}

#[test]
fn a_single_column_is_unquoted() {
    let list = "URL\n\"https://a.com/a,b\"\n\"/say\"\"hi\"\"\"\n/c,d\n";
    assert_eq!(entries(list), ["2 https://a.com/a,b", "3 /say\"hi\"", "4 /c,d"]);
    assert_eq!(skips(list), []);
}

#[test]
fn search_console_indexing() {
    for header in ["URL,Last crawled", "URL,Son tarama", "網址,上次檢索"] {
        let export = format!("{header}\n\"https://a.com/a,b\",2026-01-02\nhttps://a.com/ş;1,2026-01-03");
        assert_eq!(entries(&export), ["2 https://a.com/a,b", "3 https://a.com/ş;1"]);
        assert_eq!(skips(&export), []);
    }
}

#[test]
fn search_console_summary_has_its_own_error() {
    for export in [
        "Reason,Source,Validation,Pages\nBlocked by robots.txt,Website,Not Started,12",
        "Neden;Kaynak;Doğrulama;Sayfa sayısı\nRobots.txt tarafından engellendi;Web sitesi;Başlatılmadı;12",
        "Reason,Source,Validation,Pages",
    ] {
        assert_eq!(fault(export), ListFault::SearchConsoleSummary);
    }
}

#[test]
fn search_console_performance() {
    let english =
        "Top pages,Clicks,Impressions,CTR,Position\nhttps://a.com/,\"1,204\",9000,13.4%,2.1\nhttps://a.com/b,0,5,0%,9";
    let turkish = "En alakalı sayfalar;TIKLAMALAR;Gösterimler;TO;Konum\nhttps://a.com/;1.204;9.000;%13,4;2,1\nhttps://a.com/b;0;5;%0;9";
    let comparison = "Top pages,Last 7 days Clicks,Previous 7 days Clicks\nhttps://a.com/,1204,3\nhttps://a.com/b,0,4";
    for export in [english, turkish, comparison] {
        assert_eq!(entries(export), ["2 https://a.com/ 1204", "3 https://a.com/b 0"]);
    }
    let table = Table { part: None, urls: column(1, "Top pages"), clicks: Some(column(2, "Clicks")) };
    assert_eq!(summary(english).tables, [table]);
}

#[test]
fn clicks_are_whole_numbers_in_any_locale() {
    for (cell, clicks) in [
        ("7", 7),
        ("12.0", 12),
        ("12.000", 12_000),
        ("1.234.567", 1_234_567),
        ("1,234.00", 1234),
        ("1.234,00", 1234),
        ("1\u{202f}234", 1234),
        ("1'234", 1234),
        ("12,34,567", 1_234_567),
    ] {
        assert_eq!(entries(format!("URL\tTıklamalar\n/a\t{cell}")), [format!("2 /a {clicks}")]);
    }
    for cell in ["1.2K", "1,5", "12.50", "-3", "0.123", "1,234.567", "n/a", "99999999999999999999999"] {
        let (found, summary) = read_with(format!("URL\tClicks\n/a\t\n/b\t{cell}").as_bytes(), None).unwrap();
        assert_eq!(found, ["2 /a", "3 /b"], "{cell}");
        assert_eq!(summary.unreadable_clicks, Some(Tally { count: 1, first_row: 3, first_part: None }));
    }
}

#[test]
fn screaming_frog() {
    let export = "\u{feff}\"Internal - All\"\r\n\"Address\",\"Content Type\",\"Title 1\",\"Canonical Link Element 1\",\"URL Encoded Address\"\r\n\
        \"https://a.com/a,1\",\"text/html; charset=utf-8\",\"Two\r\n\r\n\"\"lines\"\"\",\"https://a.com/c\",\"https://a.com/x\"\r\n\
        \"https://a.com/b\",\"text/html\",\"\",\"https://a.com/c\",\"https://a.com/y\"\r\n";
    assert_eq!(entries(export), ["3 https://a.com/a,1", "4 https://a.com/b"]);
    assert_eq!(skips(export), [(Title, 1, 1)]);
}

#[test]
fn encodings_line_ends_and_separators_change_nothing() {
    for separator in [",", ";", "\t", "|", ", "] {
        for end in ["\n", "\r\n", "\r"] {
            let text = ["No,Hedef,Tıklamalar", "1,https://a.com/ğ,5", "", "2,/b,6"].join(end).replace(',', separator);
            for bytes in [
                text.clone().into_bytes(),
                format!("\u{feff}{text}{end}").into_bytes(),
                utf16(&text, u16::to_le_bytes),
                utf16(&text, u16::to_be_bytes),
                gzip(&text),
            ] {
                let found = read_with(Trickle(&bytes), None).unwrap().0;
                assert_eq!(found, ["2 https://a.com/ğ 5", "4 /b 6"], "{text:?}");
            }
        }
    }
}

#[test]
fn excel_may_declare_the_separator() {
    let export = "sep=;\r\nA,B;C\r\n/a,b;1\r\n";
    assert_eq!(entries(export), ["3 /a,b"]);
    assert_eq!(skips(export), []);
}

#[test]
fn titles_may_hold_a_url() {
    let export = "Site:,https://a.com/\nExported,today\n\nURL,Clicks\nhttps://a.com/a,1\n";
    assert_eq!(entries(export), ["5 https://a.com/a 1"]);
    assert_eq!(skips(export), [(Title, 2, 1), (Empty, 1, 3)]);
    assert_eq!(entries("/a\nURL\n/b\n"), ["1 /a", "3 /b"]);
}

#[test]
fn skipped_rows_are_counted_by_reason() {
    let longest = format!("/{}", "a".repeat(16 * 1024 - 1));
    let export =
        format!("URL,Date\n/a,1\n\n,\n,2\nTotal,3\n/cut,off,4\n# note\n{longest}b,5\n{longest},6\nindex.html,7\n");
    assert_eq!(entries(&export), ["2 /a".to_owned(), format!("10 {longest}")]);
    assert_eq!(
        skips(&export),
        [(Empty, 2, 3), (MissingUrl, 1, 5), (NotUrl, 2, 6), (ExtraCells, 1, 7), (Comment, 1, 8), (TooLong, 1, 9)]
    );
    assert_eq!(skips("htps://a.com\n/a\u{1b}[2J\n\n/b\n"), [(NotUrl, 2, 1), (Empty, 1, 3)]);
}

#[test]
fn the_evident_column_is_taken() {
    for export in [
        "Referrer,URL\nhttps://b.com/,https://a.com/\n",
        "Domain,Landing\nb.com,https://a.com/\n",
        "Address,Website\n1 High Street,https://a.com/\n",
        "Page,Canonical\nhttps://a.com/,https://b.com/\n",
    ] {
        assert_eq!(entries(export), ["2 https://a.com/"], "{export}");
    }
}

#[test]
fn a_real_ambiguity_is_an_error_that_the_option_settles() {
    let export = "Type,Source,Destination\nLink,https://a.com/,https://b.com/\n";
    let candidates = vec![column(2, "Source"), column(3, "Destination")];
    assert_eq!(fault(export), ListFault::AmbiguousColumn { candidates });
    for wanted in ["destination", "3"] {
        assert_eq!(read_with(export.as_bytes(), Some(wanted)).unwrap().0, ["2 https://b.com/"]);
    }
    for wanted in ["Target", "0", "4"] {
        let columns = vec![column(1, "Type"), column(2, "Source"), column(3, "Destination")];
        let error = read_with(export.as_bytes(), Some(wanted)).unwrap_err();
        assert_eq!(error.fault, ListFault::UnknownColumn { wanted: wanted.into(), columns });
    }
}

#[test]
fn undecodable_bytes_name_their_row() {
    let undecodable = |row| ListFault::Read(ReadFault::Undecodable { row });
    assert_eq!(fault(b"/a\n/b\n/\xfe\n"), undecodable(3));
    assert_eq!(fault(b"URL,Title\n/a,\"x\ny\"\n/\xfe,z\n"), undecodable(3));
    assert_eq!(fault(b"/\0a\0\n\0"), undecodable(1));
    let lone_surrogate = [utf16("/a\n/", u16::to_le_bytes), vec![0x00, 0xd8, b'b', 0]].concat();
    assert_eq!(fault(lone_surrogate), undecodable(2));
}

#[test]
fn endless_rows_are_refused() {
    let endless =
        |start: &'static str, byte| read_with(start.as_bytes().chain(io::repeat(byte)), None).unwrap_err().fault;
    assert_eq!(endless("/a\n/", b'b'), ListFault::Read(ReadFault::RowTooLong { row: 2 }));
    assert_eq!(endless("URL,Title\n/a,1\n/b,\"", b'\n'), ListFault::UnclosedQuote { row: 3 });
    assert_eq!(fault("URL,Title\n/a,1\n/b,\"x\n/c,y\n"), ListFault::UnclosedQuote { row: 3 });
}

#[test]
fn what_is_no_list_is_an_error() {
    assert_eq!(fault(""), ListFault::NoUrls { skipped: vec![] });
    assert_eq!(fault("URL,Last crawled\n"), ListFault::NoUrls { skipped: vec![] });
    assert_eq!(fault("<!doctype html><p>Hi"), ListFault::Sitemap(SitemapFault::Html));
    assert_eq!(fault("[\"https://a.com/\",\"/b\"]"), ListFault::Unsupported(Unsupported::Json));
    assert_eq!(fault(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), ListFault::Unsupported(Unsupported::Workbook));
}

#[test]
fn long_lists_are_read_whole_and_can_be_stopped() {
    for (header, tail) in [("URL", ""), ("URL,Date", ",2026-01-01")] {
        let rows: String = (2..20_000).map(|row| format!("https://a.com/ü{row}{tail}\r\n")).collect();
        let expected: Vec<_> = (2..20_000).map(|row| format!("{row} https://a.com/ü{row}")).collect();
        assert!(entries(format!("{header}\r\n{rows}")) == expected);
    }
    let endless = "/a\n/b\n".as_bytes().chain(io::repeat(b'\n'));
    let summary = read_list(endless, &ListOptions::default(), |_| ControlFlow::Break(())).unwrap();
    assert_eq!(summary.entries, 1);
}
