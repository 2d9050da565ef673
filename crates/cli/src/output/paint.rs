//! Colours and wrapping for the terminal.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use whybot_analysis::Severity;
use whybot_core::Verdict;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const UNSURE: Style = AnsiColor::Yellow.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

pub fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub fn of_verdict(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Allowed => GOOD,
        Verdict::Blocked => BAD,
        Verdict::Unknown => UNSURE,
    }
}

pub fn of_severity(severity: Severity) -> Style {
    match severity {
        Severity::Error => BAD,
        Severity::Warning => UNSURE,
        Severity::Note => STRONG,
    }
}

/// The width to wrap to: the terminal's, but no more than is pleasant to read.
pub fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(100, |(columns, _)| usize::from(columns.0).clamp(40, 110))
}

/// Writes a paragraph after a label, with later lines indented to `indent`.
pub fn labelled(out: &mut impl Write, label: &str, indent: usize, text: &str) -> io::Result<()> {
    // A path must stay in one piece, to be copied.
    let options = textwrap::Options::new(width().saturating_sub(indent)).break_words(false);
    let mut label = paint(STRONG, &format!("{label:indent$}"));
    for line in textwrap::wrap(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation)) {
        writeln!(out, "{label}{line}")?;
        label = " ".repeat(indent);
    }
    Ok(())
}

/// The width of a column that holds these texts.
pub fn widest<T: AsRef<str>>(texts: impl IntoIterator<Item = T>) -> usize {
    texts.into_iter().map(|text| text.as_ref().chars().count()).max().unwrap_or(0)
}
