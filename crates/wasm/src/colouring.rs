//! Where a line's key and comment stand, as the parser read them, for the editor's colours.

use std::ops::{Range, RangeInclusive};

use serde::Serialize;
use whybot_core::{Directive, Robots};

/// A stretch of a line, in UTF-16 units.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Token {
    pub line: u32,
    pub from: usize,
    pub to: usize,
    /// `allow`, `disallow`, `key` or `comment`.
    pub kind: &'static str,
}

pub(crate) fn tokens(robots: &Robots, numbers: RangeInclusive<u32>) -> Vec<Token> {
    let (bytes, mut tokens) = (robots.bytes(), Vec::new());
    let lines = robots.lines().skip_while(|line| line.number < *numbers.start());
    for line in lines.take_while(|line| numbers.contains(&line.number)) {
        let column = |at: usize| String::from_utf8_lossy(&bytes[line.span.start..at]).encode_utf16().count();
        let mut add = |span: Range<usize>, kind| {
            tokens.push(Token { line: line.number, from: column(span.start), to: column(span.end), kind });
        };
        match line.directive {
            Some(Directive::Allow) => add(line.key.clone(), "allow"),
            Some(Directive::Disallow) => add(line.key.clone(), "disallow"),
            Some(_) => add(line.key.clone(), "key"),
            None => {}
        }
        if let Some(mark) = (line.content.end.max(line.span.start)..line.span.end).find(|&at| bytes[at] == b'#') {
            add(mark..line.span.end, "comment");
        }
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_utf16_units() {
        let robots = Robots::parse("\u{feff}Allow: /\r\n Disallow: /ğ😀 # x\r# y\nAllow: /");
        let spans: Vec<_> = tokens(&robots, 2..=3).iter().map(|it| (it.line, it.from, it.to, it.kind)).collect();
        assert_eq!(spans, [(2, 1, 9, "disallow"), (2, 16, 19, "comment"), (3, 0, 3, "comment")]);
    }
}
