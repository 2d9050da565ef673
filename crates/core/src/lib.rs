//! A robots.txt parser and matcher that explains its verdicts.
//!
//! Parse a file once, take a [`Matcher`] for your crawler, and keep it for as long as you crawl the site:
//!
//! ```
//! use whybot_core::{Agent, Robots, UrlPath};
//!
//! let robots = Robots::parse("User-agent: *\nDisallow: /admin/\nAllow: /admin/report.pdf\n");
//! let matcher = robots.matcher(&Agent::new("ExampleBot"));
//!
//! assert!(!matcher.allows(&UrlPath::new("/admin/users")?));
//!
//! let why = matcher.explain(&UrlPath::new("https://example.com/admin/report.pdf")?);
//! assert_eq!(why.decision.rule().map(|rule| rule.line), Some(3));
//! assert_eq!(why.rival().map(|rule| rule.line), Some(2));
//! # Ok::<(), whybot_core::UrlError>(())
//! ```
//!
//! The first checks scan the file. Later ones use an index that is built then, and shared by every
//! crawler that reads the same groups. The crate touches no network, disk or clock: hand the answer
//! of your own HTTP client to [`Robots::from_answer`].

#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[macro_use]
mod code;

mod access;
mod agent;
mod byte_set;
mod catalogue;
mod directive;
mod escape;
mod explanation;
mod group;
mod index;
mod line;
mod matcher;
mod order;
mod pattern;
mod probe;
mod reach;
mod record;
mod robots;
mod rule;
mod search;
mod selection;
mod site;
mod target;

pub use access::{Access, Answer, Failure, MAX_REDIRECTS};
pub use agent::{Agent, Reading};
pub use catalogue::{Claim, Crawler, Evidence, Purpose, RetiredToken, Stance};
pub use directive::{Directive, Spelling};
pub use explanation::{Explanation, WonBy};
pub use group::{AgentLine, Group};
pub use line::{LINE_LIMIT, Line};
pub use matcher::{Decision, Matcher, Reason, Verdict};
#[doc(hidden)]
pub use order::sort_by_number;
pub use pattern::Pattern;
pub use reach::{Reach, Sample};
pub use robots::Robots;
pub use rule::{Kind, Rule};
pub use selection::{Ignored, Via};
pub use site::Site;
pub use target::{Target, UrlError, UrlPath};

/// Crawlers read this many bytes of a file (500 KiB) and ignore the rest.
pub const SIZE_LIMIT: usize = 512_000;

/// The longest URL that whybot takes, in bytes (16 KiB).
pub const URL_LIMIT: usize = 16 * 1024;
