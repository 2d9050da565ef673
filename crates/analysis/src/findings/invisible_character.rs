//! A line holds a character that looks like nothing, or like another, or is not UTF-8.

use super::{Found, Severity, Specimen, Subject};
use crate::Edit;

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: *\nDisallow:\u{a0}/cart/\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    for line in file.lines.iter().filter(|line| !file.content(line).is_ascii()) {
        let (content, start) = (file.content(line), line.content.start);
        match str::from_utf8(content) {
            Ok(text) => {
                // In a path, a full-width colon is ordinary Chinese or Japanese text.
                let colon = text.find([':', '：']).filter(|&at| text[..at].trim().is_ascii());
                let odd = |&(at, letter): &(usize, char)| is_invisible(letter) || (letter == '：' && colon == Some(at));
                for (at, letter) in text.char_indices().filter(odd) {
                    let span = start + at..start + at + letter.len_utf8();
                    let (case, plain) = match letter {
                        '：' => ("colon", ":"),
                        _ if letter.is_whitespace() => ("", " "),
                        _ => ("", ""),
                    };
                    found
                        .at(Severity::Warning, case, line, &span)
                        .text("character", format!("U+{:04X}", u32::from(letter)))
                        .suggest([Edit::new(&span, plain)]);
                }
            }
            // A limit may cut a character in two.
            Err(error) if error.error_len().is_none() && str::from_utf8(line.text()).is_ok() => {}
            Err(error) => {
                let at = error.valid_up_to();
                let span = start + at..start + at + 1;
                found.at(Severity::Warning, "bytes", line, &span).text("byte", format!("{:02X}", content[at]));
            }
        }
    }
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{a0}' | '\u{ad}' | '\u{2000}'..='\u{200f}' | '\u{202a}'..='\u{202f}' | '\u{2060}' | '\u{feff}')
}
