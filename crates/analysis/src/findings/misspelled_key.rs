//! A key has a typo, or no colon after it.

use whybot_core::{Directive, Line, SIZE_LIMIT, Spelling};

use super::{Found, Severity, Specimen, Subject};
use crate::{Edit, Grade};

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: *\nDissallow: /cart/\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    // Near the size limit, a longer line could push a rule past it.
    let has_room = file.size() + 3 * file.lines.len() <= SIZE_LIMIT;
    let respelling = if has_room { Grade::Safe } else { Grade::Suggestion };
    let odd = |line: &&Line<'_>| line.is_lenient() || (line.directive.is_none() && !line.key.is_empty());
    for line in file.lines.iter().filter(odd) {
        let Some(meant) = line.directive.or_else(|| nearest(line)).filter(|_| !found.is_flagged(line.number)) else {
            continue;
        };
        let (key, right) = (line.key(), meant.code());
        let mut edit = Edit::new(
            &line.key,
            if line.spelling == Spelling::Exact && line.is_lenient() { key } else { right.as_bytes() },
        );
        if !line.has_colon {
            edit.text.push(':');
        }
        let google_reads =
            matches!(meant, Directive::UserAgent | Directive::Allow | Directive::Disallow | Directive::Sitemap);
        let (case, grade) = match line.spelling {
            _ if line.directive.is_none() || !google_reads => ("unread", Grade::Suggestion),
            Spelling::Exact => ("colon", respelling),
            Spelling::Typo => ("", respelling),
            // The first colon is that of a URL, as in `Sitemap https://…`.
            Spelling::Longer if key.get(right.len()..).is_some_and(starts_value) => {
                let end = line.key.start + right.len();
                edit = Edit::new(&(end..end), ":");
                ("misread", Grade::Suggestion)
            }
            Spelling::Longer if key.len() <= right.len() + 2 || meant == Directive::Sitemap => {
                ("longer", Grade::Suggestion)
            }
            Spelling::Longer => continue,
        };
        found
            .at(Severity::Warning, case, line, &line.key)
            .text("key", key)
            .text("right", right)
            .text("value", line.value())
            .fix(grade, [edit]);
    }
}

/// The key that an unknown one is a slip away from. Short keys are too close to ordinary words.
fn nearest(line: &Line<'_>) -> Option<Directive> {
    let key = str::from_utf8(line.key()).ok().filter(|key| line.has_colon && key.len() <= 16)?.to_ascii_lowercase();
    Directive::ALL.iter().copied().find(|known| {
        let (known, slips) = (known.code(), if known.code().len() >= 8 { 2 } else { 1 });
        known.len() >= 5
            && known.len().abs_diff(key.len()) <= slips
            && strsim::osa_distance(&key, &known.to_ascii_lowercase()) <= slips
    })
}

/// Whether what follows a key's name is a gap and then a path or a URL.
fn starts_value(rest: &[u8]) -> bool {
    let value = rest.trim_ascii_start();
    value.len() < rest.len() && (value.starts_with(b"/") || value.starts_with(b"http"))
}
