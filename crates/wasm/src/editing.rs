//! Between a file's bytes and an editor's text.
//!
//! An editor knows one line end, no byte order mark and only valid Unicode. Its edits are spliced
//! into the bytes, so that every byte that was not edited stays as it was.

use serde::Deserialize;
use whybot_core::Robots;

/// One change in the editor.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct TextEdit {
    pub from: Place,
    pub to: Place,
    /// With `\n` between its lines.
    pub text: String,
}

/// A place in the editor's text.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Place {
    /// From 1.
    pub line: u32,
    /// From 0, in UTF-16 units.
    pub column: usize,
}

/// The text that an editor shows: the same lines, with `\n` between them.
pub(crate) fn text(robots: &Robots) -> String {
    let mut text = String::with_capacity(robots.bytes().len());
    for line in robots.lines() {
        text += &String::from_utf8_lossy(&robots.bytes()[line.span.clone()]);
        if line.next > line.span.end {
            text.push('\n');
        }
    }
    text
}

/// The bytes after some edits, which are in order and all refer to the text as it was.
pub(crate) fn splice(robots: &Robots, edits: &[TextEdit]) -> Vec<u8> {
    let bytes = robots.bytes();
    let first_end = robots.lines().next().map(|line| &bytes[line.span.end..line.next]);
    let line_end = first_end.filter(|end| !end.is_empty()).map_or("\n".into(), String::from_utf8_lossy);
    let mut lines = robots.lines().peekable();
    let mut offset = |place: Place| {
        while lines.next_if(|line| line.number < place.line).is_some() {}
        lines.peek().map_or(bytes.len(), |line| line.span.start + width(&bytes[line.span.clone()], place.column))
    };
    let (mut out, mut kept) = (Vec::with_capacity(bytes.len() + 64), 0);
    for edit in edits {
        let from = offset(edit.from).max(kept);
        append(&mut out, &bytes[kept..from]);
        append(&mut out, edit.text.replace('\n', &line_end).as_bytes());
        kept = offset(edit.to).max(from);
    }
    append(&mut out, &bytes[kept..]);
    out
}

fn append(out: &mut Vec<u8>, piece: &[u8]) {
    // A lone CR that meets an LF would make one line end of two.
    if out.ends_with(b"\r") && piece.starts_with(b"\n") {
        out.push(b'\n');
    }
    out.extend_from_slice(piece);
}

/// How many bytes the first `units` UTF-16 units of a line take.
fn width(line: &[u8], units: usize) -> usize {
    let letters = line.utf8_chunks().flat_map(|chunk| {
        let replaced = (!chunk.invalid().is_empty()).then_some((1, chunk.invalid().len()));
        chunk.valid().chars().map(|letter| (letter.len_utf16(), letter.len_utf8())).chain(replaced)
    });
    let mut seen = 0;
    let before = letters.take_while(|(length, _)| {
        seen += length;
        seen <= units
    });
    before.map(|(_, bytes)| bytes).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(bytes: &[u8], from: (u32, usize), to: (u32, usize), text: &str) -> Vec<u8> {
        let place = |(line, column)| Place { line, column };
        splice(&Robots::parse(bytes), &[TextEdit { from: place(from), to: place(to), text: text.into() }])
    }

    #[test]
    fn untouched_bytes_stay() {
        let file = b"\xEF\xBB\xBFa\r\n\xC4\x9F\xFF\xF0\x9F\x98\x80b\rc\n";
        assert_eq!(text(&Robots::parse(file)), "a\nğ\u{fffd}😀b\nc\n");
        assert_eq!(edited(file, (2, 4), (2, 5), "x\ny"), b"\xEF\xBB\xBFa\r\n\xC4\x9F\xFF\xF0\x9F\x98\x80x\r\ny\rc\n");
        assert_eq!(edited(b"\xEF\xBB\xBFa", (1, 0), (1, 0), "#"), b"\xEF\xBB\xBF#a");
        assert_eq!(edited(b"", (1, 0), (1, 0), "a\nb"), b"a\nb");
    }

    #[test]
    fn every_edit_leaves_the_text_that_the_editor_shows() {
        for file in ["a\rb\n\r\nğ\r", "\n\ra\r\r\n", "a\r\n\nb"] {
            let shown: Vec<char> = text(&Robots::parse(file)).chars().collect();
            let place = |at: usize| {
                let lines: Vec<_> = shown[..at].split(|&letter| letter == '\n').collect();
                (lines.len() as u32, lines[lines.len() - 1].len())
            };
            for from in 0..=shown.len() {
                for to in from..=shown.len() {
                    for insert in ["", "x", "\n", "\nx\n"] {
                        let after = Robots::parse(edited(file.as_bytes(), place(from), place(to), insert));
                        let expected = String::from_iter(&shown[..from]) + insert + &String::from_iter(&shown[to..]);
                        assert_eq!(text(&after), expected, "{file:?} {from}..{to} {insert:?}");
                    }
                }
            }
        }
    }
}
