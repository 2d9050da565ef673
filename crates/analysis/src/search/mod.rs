//! The search for a URL with some property, among all URLs.
//!
//! The URLs that two rules both match are a finite union of globs. In each glob, put for every star
//! a byte that no pattern holds. A rule that matches this generic path matches every path of the
//! glob, so if any of them is decided by those two rules, the generic one is. The ordinary matcher
//! is asked about it; nothing here decides a verdict.

mod budget;
mod example;
mod glob;
mod partners;

use std::ops::ControlFlow;

pub use budget::{Budget, Undecided};
pub use example::Example;
pub(crate) use glob::Glob;
pub(crate) use partners::{Rivals, entries};
use whybot_core::UrlPath;

/// Asks the ordinary matchers about one path.
pub(crate) trait Test: FnMut(&UrlPath<'_>, &mut Budget) -> Result<bool, Undecided> {}

impl<T: FnMut(&UrlPath<'_>, &mut Budget) -> Result<bool, Undecided>> Test for T {}

/// A path that `glob` and one of `partners` both match, and that passes the test.
pub(crate) fn find<'a>(
    glob: &Glob,
    partners: impl Iterator<Item = &'a Glob>,
    budget: &mut Budget,
    mut test: impl Test,
) -> Result<Option<Example>, Undecided> {
    let mut found = None;
    for partner in partners {
        let walk = glob.overlaps(partner, budget, |overlap, budget| {
            if test(&overlap.generic_path(), budget)? {
                let example = Example::of(overlap, budget, &mut test)?;
                let is_real = !example.verbatim;
                found = Some(example);
                // One that no crawler would send is kept only until a better one turns up.
                if is_real {
                    return Ok(ControlFlow::Break(()));
                }
            }
            Ok(ControlFlow::Continue(()))
        });
        match walk {
            Ok(ControlFlow::Continue(())) => {}
            Err(Undecided) if found.is_none() => return Err(Undecided),
            _ => break,
        }
    }
    Ok(found)
}
