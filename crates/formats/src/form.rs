//! Tells by its look whether text is a URL, a domain or a path. Whether it is a valid one is for the caller.

use std::net::Ipv4Addr;

use whybot_core::Target;

use crate::Form;

/// The form of trimmed text, if it has one.
pub(crate) fn form_of(text: &str) -> Option<Form> {
    // A fold has no early exit, so it compiles to vector instructions.
    if text.bytes().fold(false, |found, byte| found | (byte < b' ')) {
        return None;
    }
    if let Some(rest) = after_scheme(text) {
        return (!rest.is_empty()).then_some(Form::Full);
    }
    if text.starts_with('/') {
        return Some(Form::Path);
    }
    let authority = text.split(['/', '?', '#']).next()?;
    is_site(authority).then_some(Form::Domain)
}

/// Drops surrounding space, and the invisible marks that copying and joining files leave behind.
pub(crate) fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] => text,
        _ => text.trim_matches(|c: char| {
            c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}')
        }),
    }
}

/// Whether a decoder, ours or an earlier one, has put its replacement character in the text.
pub(crate) fn is_garbled(text: &str) -> bool {
    !text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER)
}

fn after_scheme(text: &str) -> Option<&str> {
    ["https://", "http://"].into_iter().find_map(|scheme| {
        let (start, rest) = text.split_at_checked(scheme.len())?;
        (start == scheme || start.eq_ignore_ascii_case(scheme)).then_some(rest)
    })
}

/// Stricter than for a typed address: a table's cells also hold times, decimals and abbreviations.
fn is_site(authority: &str) -> bool {
    if authority != authority.trim() || Target::parse(authority).is_err() {
        return false;
    }
    let name = authority.split(':').next().unwrap_or(authority);
    let name = name.strip_suffix('.').unwrap_or(name);
    match name.rsplit_once('.') {
        _ if name.starts_with('[') => true,
        None => name.eq_ignore_ascii_case("localhost"),
        Some((_, top)) if top.starts_with(char::is_alphabetic) => top.len() >= 2 && !name.contains(".."),
        Some(_) => name.parse::<Ipv4Addr>().is_ok(),
    }
}
