//! Percent-encoding, as each reading applies it to paths and patterns.

use percent_encoding::percent_encode_byte;

/// Which text is encoded, and for which reading. All of them encode non-ASCII bytes and upper-case escapes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// Nothing more.
    GooglePattern,
    /// Spaces and controls are encoded too.
    SentPath,
    /// As sent, with unreserved characters decoded and `$` encoded.
    StandardPattern,
    /// As a pattern, with `*` encoded too.
    StandardPath,
}

pub(crate) fn escape(mut text: &[u8], form: Form) -> Vec<u8> {
    let standard = matches!(form, Form::StandardPattern | Form::StandardPath);
    let mut out = Vec::with_capacity(text.len() + 8);
    while let [byte, rest @ ..] = text {
        text = rest;
        let (byte, encode) = match *byte {
            b'%' if let Some(escaped) = hex_pair(rest) => {
                text = &rest[2..];
                (escaped, !(standard && is_unreserved(escaped)))
            }
            byte @ 0x80.. => (byte, true),
            byte @ (0..=b' ' | 0x7f) => (byte, form != Form::GooglePattern),
            b'$' => (b'$', standard),
            b'*' => (b'*', form == Form::StandardPath),
            byte => (byte, false),
        };
        if encode {
            out.extend_from_slice(percent_encode_byte(byte).as_bytes());
        } else {
            out.push(byte);
        }
    }
    out
}

fn hex_pair(text: &[u8]) -> Option<u8> {
    let [high, low] = text.first_chunk()?.map(|digit| char::from(digit).to_digit(16));
    Some((high? * 16 + low?) as u8)
}

fn is_unreserved(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.' | b'_' | b'~')
}
