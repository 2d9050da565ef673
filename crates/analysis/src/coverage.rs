//! Whether any URL under a prefix has a verdict, and so how much of a site a crawler has.

use std::iter::once;

use whybot_core::{Kind, Matcher, Reason, UrlPath, Verdict, coded_enum};

use crate::search::{Budget, Example, Glob, Undecided, entries, find};

coded_enum! {
    /// How much of a site a crawler may fetch. Under the standard, `/robots.txt` itself is left out.
    pub enum Coverage {
        /// Every URL.
        All = "all",
        /// Some URLs.
        Part = "part",
        /// No URL.
        None = "none",
        /// The file gives no verdict, or the search ran out of budget.
        Unknown = "unknown",
    }
}

/// How much of the site this crawler may fetch.
pub fn coverage(matcher: &Matcher, budget: &mut Budget) -> Coverage {
    let root = UrlPath::verbatim(b"/");
    let mut has = |kind| budget.share(|budget| find_under(matcher, &root, kind, budget)).map(|found| found.is_some());
    match (has(Kind::Allow), has(Kind::Disallow)) {
        (Ok(true), Ok(true)) => Coverage::Part,
        (Ok(true), Ok(false)) => Coverage::All,
        (Ok(false), Ok(true)) => Coverage::None,
        _ => Coverage::Unknown,
    }
}

/// A URL that starts with `prefix` and has the verdict of this kind of rule, or the proof that there is none.
pub fn find_under(
    matcher: &Matcher,
    prefix: &UrlPath<'_>,
    kind: Kind,
    budget: &mut Budget,
) -> Result<Option<Example>, Undecided> {
    let reading = matcher.agent().reading();
    let start = prefix.as_compared(reading);
    let under = Glob::under(start.as_bytes());
    let wanted: Verdict = kind.verdict();
    let test = |path: &UrlPath<'_>, budget: &mut Budget| {
        let decision = budget.ask(matcher, path, None)?;
        Ok(decision.verdict == wanted
            && decision.reason != Reason::RobotsTxtItself
            && path.as_compared(reading).as_bytes().starts_with(start.as_bytes()))
    };
    let mut found = find(&under, once(&under), budget, test)?;
    for rule in matcher.rules() {
        if found.as_ref().is_some_and(|example| !example.verbatim) {
            break;
        }
        budget.spend(100)?;
        if rule.kind == kind {
            let globs: Vec<Glob> = entries(rule).map(|entry| entry.glob).collect();
            found = find(&under, globs.iter(), budget, test)?.or(found);
        }
    }
    Ok(found)
}
