//! What holds for every URL of a robots.txt.
//!
//! Everything here returns typed values and no prose, and touches no network, disk or clock.
//!
//! ```
//! use whybot_analysis::{DiffOptions, diff};
//! use whybot_core::Robots;
//!
//! let old = Robots::parse("User-agent: *\nDisallow: /*.pdf$\nAllow: /docs/");
//! let new = Robots::parse("User-agent: *\nDisallow: /*.pdf$\nAllow: /docs/*");
//! let changes = diff(&old, &new, &DiffOptions::default()).changes;
//! assert_eq!(changes[0].example.text(), "/docs/report.pdf");
//! ```

mod audience;
mod coverage;
mod dead;
mod diff;
mod expectations;
mod findings;
mod fix;
pub mod generate;
mod search;
pub mod signals;

pub use audience::{Class, Mistyped, agents_for, classes, everyone};
pub use coverage::{Coverage, coverage, find_under};
pub use dead::{DeadRule, dead_rules};
pub use diff::{CHANGE_LIMIT, Change, Diff, DiffOptions, DirectiveChange, changed_classes, diff};
pub use expectations::{Expectation, Expectations, ExpectationsError, ExpectationsFault, Outcome};
pub use findings::{Code, Fact, Finding, LintOptions, Severity, Specimen, lint};
pub use fix::{Edit, Fix, Fixed, Grade, apply_edits, fix};
pub use search::{Budget, Example, Undecided};

/// Runs the manual's Rust examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
