//! Reads one sitemap and judges it by the protocol. It fetches no child of an index, and it does not check
//! that URLs lie in the sitemap's scope, since it does not know where the sitemap came from.

mod plain_entry;
pub(crate) mod xml;

use std::io::Read;
use std::ops::ControlFlow;

use whybot_core::URL_LIMIT;

use crate::text::{Lines, Text};
use crate::{
    Entry, EntryKind, Form, ReadFault, SITEMAP_ENTRY_LIMIT, SitemapFault, SitemapFormat, SitemapSummary, form,
};

/// How many characters of a bad entry are kept to show.
const EXCERPT: usize = 200;

/// Streams the full URLs of a sitemap, an index or a feed, gzipped or not, until `each` breaks.
///
/// A broken sitemap still gives the entries before its fault, so faults are part of the summary.
pub fn read_sitemap(input: impl Read, mut each: impl FnMut(Entry<'_>) -> ControlFlow<()>) -> SitemapSummary {
    let mut summary = SitemapSummary::default();
    let mut seen = 0;
    let mut not_full: Option<(u64, u64, String)> = None;
    let mut too_long: Option<(u64, u64)> = None;
    let outcome = locations(input, &mut summary.format, &mut |row, kind, url| {
        seen += 1;
        if url.len() > URL_LIMIT {
            too_long.get_or_insert((0, row)).0 += 1;
        } else if form::form_of(url) == Some(Form::Full) {
            summary.entries += 1;
            return each(Entry { url, form: Form::Full, kind, row, part: None, clicks: None });
        } else {
            not_full.get_or_insert_with(|| (0, row, url.chars().take(EXCERPT).collect())).0 += 1;
        }
        ControlFlow::Continue(())
    });
    let faults = [
        outcome.err().or((seen == 0).then_some(SitemapFault::Empty)),
        (seen > SITEMAP_ENTRY_LIMIT).then_some(SitemapFault::TooManyEntries { count: seen }),
        not_full.map(|(count, first_row, first_text)| SitemapFault::NotFullUrl { count, first_row, first_text }),
        too_long.map(|(count, first_row)| SitemapFault::UrlTooLong { count, first_row }),
    ];
    summary.faults = faults.into_iter().flatten().collect();
    summary
}

/// Takes an entry's row, kind and trimmed text, whatever that text is.
pub(crate) type OnLocation<'a> = dyn FnMut(u64, EntryKind, &str) -> ControlFlow<()> + 'a;

fn locations(
    input: impl Read,
    format: &mut Option<SitemapFormat>,
    each: &mut OnLocation<'_>,
) -> Result<(), SitemapFault> {
    let text = Text::open(input)?;
    if text.is_markup() {
        return xml::locations(text, format, each);
    }
    *format = Some(SitemapFormat::Text);
    let mut lines = Lines::new(text.limited_as_sitemap());
    while let Some((row, line)) = lines.next()? {
        let line = form::trim(line);
        if form::is_garbled(line) {
            return Err(ReadFault::Undecodable { row }.into());
        }
        if !line.is_empty() && each(row, EntryKind::Page, line).is_break() {
            break;
        }
    }
    Ok(())
}
