//! Every finding has its example and its sentences, and the reference page is current.

use std::{env, fmt::Write, fs};

use whybot_analysis::{Code, Specimen};
use whybot_core::{Answer, Robots};
use whybot_report::{DirectiveReaders, FileReport, FindingReport, Lang, Style, Words, findings, fix_effect};

fn of_text(text: &str, words: &Words) -> Vec<FindingReport> {
    findings(&Robots::parse(text), &FileReport::given("robots.txt", text.len()), words, &[])
}

fn example(code: Code, words: &Words) -> FindingReport {
    let found = match code.specimen() {
        Specimen::File(text) => of_text(text, words),
        Specimen::Size(kib) => {
            of_text(&format!("User-agent: *\n#{}\nDisallow: /cart/\n", "-".repeat(kib * 1024)), words)
        }
        Specimen::Answer(status, content_type) => {
            let robots = Robots::from_answer(Answer::Status(status), "");
            let file = FileReport {
                status: Some(status),
                access: robots.access(),
                content_type: Some(content_type.into()),
                ..FileReport::given("https://example.com/robots.txt", 0)
            };
            findings(&robots, &file, words, &[])
        }
    };
    found.into_iter().find(|finding| finding.code == code).unwrap_or_else(|| panic!("{code:?} misses its own example"))
}

#[test]
fn every_finding_fires_on_its_example_in_every_language() {
    for &code in Code::ALL {
        let [en, tr] = [Lang::En, Lang::Tr].map(|lang| example(code, &Words::new(lang)));
        assert!(en.title != tr.title && en.message != tr.message && en.help != tr.help, "{code:?}");
    }
}

#[test]
fn columns_count_utf16_units_after_a_byte_order_mark() {
    let span = of_text("\u{feff}Disallow: /😀\u{200b}", &Words::new(Lang::En))[1].span.unwrap();
    assert_eq!((span.start, span.end, span.column, span.end_column), (18, 21, 14, 15));
}

#[test]
fn a_suggestion_comes_with_what_it_would_change() {
    let (text, words) = ("User-agent: *\nDisallow: admin/\n", Words::new(Lang::En));
    let fix = of_text(text, &words).remove(0).fix.unwrap();
    assert!(fix_effect(&Robots::parse(text), &fix.edits, &words).changes[0].path.starts_with("/admin/"));
}

const INTRODUCTION: &str = "\
<!-- Generated from the code: UPDATE_DOCS=1 cargo test -p whybot-report --test findings -->
# Findings

`whybot lint` and the page report these findings. An **error** means that the file does not do what it says, or shuts
out search. A **warning** means that it probably does not. A **note** explains. The severity below is the example's: a
harmless case of the same finding may be a note. Many hits of one kind fold into one entry, which lists its lines.

`--ignore CODE` leaves a finding out, and `--fail-on` sets the severity that fails a run.

## Fixes

`whybot lint --fix` applies only the **safe** fixes, and keeps every other byte:

- It respells the typos and missing colons that Google accepts. This is proved to change nothing in Google's reading,
  and what changes for other crawlers is printed.
- It removes rules that a remaining rule covers. This is proved to change nothing in either reading.

Every other fix is a **suggestion**, shown with the verdicts that it would change. A broken rule is never deleted, since
it says what its author wanted.

## Who reads which directive

| Directive | Google | Bing | Yandex |
|---|---|---|---|
";

#[test]
fn the_reference_page_is_current() {
    let words = Words::new(Lang::En).styled(Style::Markdown);
    let mut page = INTRODUCTION.to_owned();
    for row in DirectiveReaders::ALL {
        let cells = [row.google, row.bing, row.yandex].map(|support| support.name(&words));
        writeln!(page, "| {} | {} |", row.directive.code(), cells.join(" | ")).unwrap();
    }
    let mut codes = Code::ALL.to_vec();
    codes.sort_by_key(|code| code.code());
    for code in codes {
        let finding = example(code, &words);
        let input = match code.specimen() {
            Specimen::File(text) => format!("```text\n{text}```"),
            Specimen::Size(kib) => format!("For a file of about {kib} KiB:"),
            Specimen::Answer(status, content_type) => format!("For an answer of {status} with `{content_type}`:"),
        };
        let (title, severity) = (&finding.title, finding.severity.code());
        writeln!(
            page,
            "\n## {}\n\n{title} ({severity}).\n\n{input}\n\n{}\n\n{}",
            code.code(),
            finding.message,
            finding.help
        )
        .unwrap();
        if let Some(fix) = finding.fix {
            writeln!(page, "\nFix ({}): {}.", fix.grade.code(), fix.title).unwrap();
        }
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/findings.md");
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, &page).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == page, "docs/findings.md is stale: run this test with UPDATE_DOCS=1");
}
