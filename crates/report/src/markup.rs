//! How a sentence's code and line numbers are set off, and how outside text is made harmless.

use std::borrow::Cow;

/// Where a sentence is going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Text and JSON: code stands in backticks.
    #[default]
    Plain,
    /// The page: code stands between two U+0001, and a line number between two U+0002. Outside text
    /// never holds a control character, so it cannot forge either.
    Marked,
    /// Markdown, with everything outside code escaped.
    Markdown,
}

pub(crate) const LINE: char = '\u{2}';
/// Stands for a backtick of outside text while a sentence is put together.
pub(crate) const BACKTICK: &str = "\u{3}";

impl Style {
    pub(crate) fn render(self, sentence: &str) -> String {
        match self {
            Self::Plain => sentence.replace(LINE, "").replace(BACKTICK, "`"),
            Self::Marked => sentence.replace('`', "\u{1}").replace(BACKTICK, "`"),
            Self::Markdown => {
                let sentence = sentence.replace(LINE, "");
                let parts =
                    sentence.split('`').map(|part| part.replace(BACKTICK, "`")).zip([false, true].iter().cycle());
                parts.map(|(part, &is_code)| if is_code { code_span(&part) } else { escape_markdown(&part) }).collect()
            }
        }
    }
}

/// Fenced with more backticks than the text has in a row. Not for table cells, where `|` still counts.
fn code_span(text: &str) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let (fence, pad) = ("`".repeat(longest + 1), if longest > 0 || text.is_empty() { " " } else { "" });
    format!("{fence}{pad}{text}{pad}{fence}")
}

fn escape_markdown(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for letter in text.chars() {
        if "\\`*_[]<>|&~#@!$".contains(letter) {
            out.push('\\');
        }
        out.push(letter);
    }
    out
}

/// Spells out the characters that would move a terminal's cursor, reorder a line or not show at all.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_hidden = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) || !text.contains(is_hidden) {
        return Cow::Borrowed(text);
    }
    let mut out = String::with_capacity(text.len() + 8);
    for letter in text.chars() {
        match letter {
            '\t' => out.push(' '),
            _ if is_hidden(letter) => out.extend(letter.escape_unicode()),
            _ => out.push(letter),
        }
    }
    Cow::Owned(out)
}
