//! A short cut past the XML parser for the entry that most sitemaps repeat: `<url>`, `<loc>`, then elements of
//! ASCII text, with no attribute, prefix or reference. It declines all else, and never finds a fault.

/// The `loc` of the entry that `bytes` start with, and the entry's length.
pub(super) fn plain_entry(bytes: &[u8]) -> Option<(&str, usize)> {
    let rest = bytes.trim_ascii_start().strip_prefix(b"<url>")?;
    let (location, mut rest) = element(rest.trim_ascii_start(), b"<loc>", b"</loc>")?;
    loop {
        rest = rest.trim_ascii_start();
        if let Some(after) = rest.strip_prefix(b"</url>") {
            return Some((str::from_utf8(location).ok()?, bytes.len() - after.len()));
        }
        (_, rest) = element(rest, b"<lastmod>", b"</lastmod>")
            .or_else(|| element(rest, b"<changefreq>", b"</changefreq>"))
            .or_else(|| element(rest, b"<priority>", b"</priority>"))?;
    }
}

/// An element's text, and what follows the element.
#[inline]
fn element<'a>(bytes: &'a [u8], open: &[u8], close: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let inside = bytes.strip_prefix(open)?;
    let (text, rest) = inside.split_at(memchr::memchr2(b'<', b'&', inside)?);
    text.is_ascii().then_some((text, rest.strip_prefix(close)?))
}
