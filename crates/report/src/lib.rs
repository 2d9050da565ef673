//! The JSON types, and every sentence about a file, for the terminal, the page and Python alike.
//!
//! Keys and codes are the same in every language. Nothing here decides a verdict, or touches the
//! network, the disk or a clock.

mod audit;
mod check;
mod crawlers;
mod diff;
mod expectations;
mod file;
mod findings;
mod generate;
mod lists;
mod markup;
mod rows;
mod signals;
mod story;
mod url_changes;
mod words;

pub use audit::{Audit, AuditFinding, AuditGroup, AuditReport, PageFacts, SitemapFacts, SitemapListing, Visit};
pub use check::{CheckResult, GroupRead, IgnoredGroup, OtherReading, Outcome, RuleRef, Totals};
pub use crawlers::{
    CrawlerAccess, CrawlerRow, CrawlerTable, CrawlerVerdict, CrawlerVerdicts, GridRow, PurposeSummary, Roster,
    SignalReport, Standing,
};
pub use diff::{ChangeReport, DiffReport, DirectiveReport};
pub use expectations::{TestReport, TestResult, TestStatus, expectations_error};
pub use file::{FileReport, Redirect, Status, Step};
pub use findings::{DirectiveReaders, FindingReport, FixReport, Span, Support, findings, fix_effect};
pub use generate::{Choices, GeneratedFile, GeneratorMessage};
pub use lists::{ListReport, ListTally};
pub use markup::{Style, printable};
pub use rows::CsvRows;
pub use story::{GroupSpan, GroupStory, PathPart, RouteStep, SampleRef, Story};
pub use url_changes::{UrlChanges, UrlComparer, UrlGroup};
pub use words::{Arg, Lang, Words};
