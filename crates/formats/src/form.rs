//! Tells by its look whether text is a URL, a domain or a path. Whether it is a valid one is for the caller.

use std::net::Ipv4Addr;

use crate::Form;

/// Endings of file and field names. None is a top-level domain, so `index.html` is no site.
const NOT_TOP_LEVEL: &[&str] = &[
    "asp", "aspx", "css", "csv", "gif", "gz", "htm", "html", "jpeg", "jpg", "js", "json", "jsp", "pdf", "php", "png",
    "svg", "tsv", "txt", "url", "webp", "xlsx", "xml",
];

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
    is_host(without_port(authority)).then_some(Form::Domain)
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

fn without_port(authority: &str) -> &str {
    match authority.rsplit_once(':') {
        Some((host, port)) if port.parse::<u16>().is_ok() => host,
        _ => authority,
    }
}

fn is_host(host: &str) -> bool {
    if let Some(address) = host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return address.parse::<std::net::Ipv6Addr>().is_ok();
    }
    let name = host.strip_suffix('.').unwrap_or(host);
    let Some((_, top)) = name.rsplit_once('.') else {
        return name.eq_ignore_ascii_case("localhost");
    };
    if !top.starts_with(char::is_alphabetic) {
        return name.parse::<Ipv4Addr>().is_ok();
    }
    // Some scripts write with marks that are not letters, so nearly all that is not ASCII passes.
    let in_label = |c: char| match c {
        '-' | '_' => true,
        _ => c.is_ascii_alphanumeric() || !(c.is_ascii() || c.is_whitespace()),
    };
    top.len() >= 2
        && !NOT_TOP_LEVEL.iter().any(|ending| top.eq_ignore_ascii_case(ending))
        && name.split('.').all(|label| !label.is_empty() && label.chars().all(in_label))
}
