//! Sets of paths, and the overlap of two of them.

use std::ops::ControlFlow;

use whybot_core::{Pattern, UrlPath};

use super::{Budget, Undecided};

/// `#` starts a comment, so no pattern holds it, and a glob is its own generic path.
pub(super) const STAR: u8 = b'#';

/// All paths of one shape. It starts with `/`, must match to the path's end, and has no two stars in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Glob(pub(super) Vec<u8>);

impl Glob {
    /// Every path that starts with this one.
    pub(crate) fn under(prefix: &[u8]) -> Self {
        Self([prefix, &[STAR]].concat())
    }

    /// The prepared paths that a pattern matches, as none, one or two globs.
    pub(crate) fn of(pattern: &Pattern<'_>) -> impl Iterator<Item = Self> + use<> {
        // Google's reading leaves a space in a pattern, and no prepared path has one.
        let usable = pattern.can_match() && pattern.text.iter().all(u8::is_ascii_graphic);
        let mut bytes = Vec::with_capacity(pattern.text.len() + 2);
        if pattern.text.starts_with(b"*") {
            bytes.push(b'/');
        }
        bytes.extend(pattern.text.iter().map(|&byte| if byte == b'*' { STAR } else { byte }));
        if !pattern.anchored {
            bytes.push(STAR);
        }
        bytes.dedup_by(|next, previous| *next == STAR && *previous == STAR);
        // A leading star may be empty, if the pattern goes on with the path's own slash.
        let bare = (pattern.text.starts_with(b"*") && bytes.get(2) == Some(&b'/')).then(|| Self(bytes[2..].to_vec()));
        bare.into_iter().chain([Self(bytes)]).filter(move |_| usable)
    }

    pub(crate) fn generic_path(&self) -> UrlPath<'_> {
        UrlPath::verbatim(&self.0)
    }

    /// What comes before the first star.
    pub(crate) fn head(&self) -> &[u8] {
        self.0.split(|&byte| byte == STAR).next().unwrap_or_default()
    }

    /// Visits globs that together hold every path that both of these match. There can be
    /// exponentially many, so they are made one at a time, those with the least overlap first.
    pub(super) fn overlaps(
        &self,
        other: &Self,
        budget: &mut Budget,
        mut visit: impl FnMut(&Self, &mut Budget) -> Result<ControlFlow<()>, Undecided>,
    ) -> Result<ControlFlow<()>, Undecided> {
        let (a, b) = (&self.0[..], &other.0[..]);
        budget.spend(20 + a.len() + b.len())?;
        if conflict(a.iter(), b.iter()) || conflict(a.iter().rev(), b.iter().rev()) {
            return Ok(ControlFlow::Continue(()));
        }
        if let Some(single) = [self, other].into_iter().find(|glob| !glob.0.contains(&STAR)) {
            return visit(single, budget);
        }
        let mut out = Self(Vec::with_capacity(a.len() + b.len()));
        // Choices not yet taken: a place in each glob, and how much of the output stands.
        let mut choices = vec![(0, 0, 0)];
        while let Some((mut i, mut j, length)) = choices.pop() {
            out.0.truncate(length);
            let is_whole = loop {
                budget.spend(4)?;
                let length = out.0.len();
                match (a.get(i).copied(), b.get(j).copied()) {
                    (Some(STAR), Some(STAR)) => {
                        if out.0.last() != Some(&STAR) {
                            out.0.push(STAR);
                        }
                        // Either star may end first. A last star takes all that the other glob has left.
                        if i + 1 == a.len() || j + 1 == b.len() {
                            out.0.extend(a[i + 1..].iter().chain(&b[j + 1..]));
                            break true;
                        }
                        choices.push((i, j + 1, out.0.len()));
                        i += 1;
                    }
                    (Some(STAR), Some(byte)) => {
                        choices.extend((a.get(i + 1) == Some(&byte)).then_some((i + 1, j, length)));
                        out.0.push(byte);
                        j += 1;
                    }
                    (Some(byte), Some(STAR)) => {
                        choices.extend((b.get(j + 1) == Some(&byte)).then_some((i, j + 1, length)));
                        out.0.push(byte);
                        i += 1;
                    }
                    (Some(byte), Some(same)) if byte == same => {
                        out.0.push(byte);
                        (i, j) = (i + 1, j + 1);
                    }
                    _ => break a[i..].iter().chain(&b[j..]).all(|&byte| byte == STAR),
                }
            };
            if is_whole && visit(&out, budget)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}

/// Whether two globs differ before either has a star.
fn conflict<'a>(a: impl Iterator<Item = &'a u8>, b: impl Iterator<Item = &'a u8>) -> bool {
    a.zip(b).take_while(|(a, b)| **a != STAR && **b != STAR).any(|(a, b)| a != b)
}
