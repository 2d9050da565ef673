//! The output formats, one file each. They lay out what `whybot-report` has worded.

mod audit;
mod crawlers;
mod csv;
mod diff;
mod findings;
mod github;
mod json;
mod junit;
mod markdown;
pub mod paint;
mod sarif;
pub mod snippet;
mod status;
mod table;
mod test;
mod told;

use std::io::{self, BufWriter, Write};

pub use audit::{AuditJson, audit_markdown, audit_text};
pub use crawlers::{CrawlersText, Depth};
pub use csv::CsvResults;
pub use diff::{URLS_SHOWN, diff_text};
pub use findings::{findings_text, findings_totals};
pub use github::github;
pub use json::{JsonResults, json};
pub use junit::junit;
pub use markdown::diff_markdown;
pub use paint::paint;
pub use sarif::sarif;
pub use status::status_text;
pub use table::Table;
pub use test::test_text;
pub use told::Told;
use whybot_core::{Decision, Matcher, UrlPath};
use whybot_report::{FileReport, Totals};

/// Buffered standard output.
pub type Out = BufWriter<Box<dyn Write>>;

/// Standard output for text, which drops colours where the terminal or `NO_COLOR` says so.
pub fn text_out() -> Out {
    BufWriter::with_capacity(1 << 16, Box::new(anstream::stdout().lock()))
}

/// Standard error, for text that must stay out of the results.
pub fn text_err() -> Out {
    BufWriter::new(Box::new(anstream::stderr()))
}

/// Standard output for bytes that must arrive unchanged.
pub fn raw_out() -> Out {
    BufWriter::with_capacity(1 << 16, Box::new(io::stdout().lock()))
}

/// Writes text to standard output, and flushes it.
pub fn print(write: impl FnOnce(&mut Out) -> io::Result<()>) -> io::Result<()> {
    let mut out = text_out();
    write(&mut out).and_then(|()| out.flush())
}

/// One URL, judged for one crawler.
#[derive(Debug)]
pub struct Checked<'a> {
    pub url: &'a str,
    pub path: &'a UrlPath<'a>,
    pub matcher: &'a Matcher,
    pub decision: Decision<'a>,
    /// Whether it is a row of a list, and not an argument.
    pub listed: bool,
}

/// Takes the results of `check` as they come.
pub trait Results {
    /// Hears of each file before its first result. `bare` says that no scheme was typed.
    fn file(&mut self, file: &FileReport, bare: bool) -> io::Result<()>;

    fn add(&mut self, checked: &Checked<'_>) -> io::Result<()>;

    fn flush(&mut self) -> io::Result<()>;

    fn finish(&mut self, _: &Totals) -> io::Result<()> {
        self.flush()
    }
}
