//! Lines of a robots.txt with marks under them.

use std::ops::Range;

use annotate_snippets::{Annotation, AnnotationKind, Renderer, Snippet, renderer::DecorStyle};
use whybot_core::Line;
use whybot_report::printable;

use super::paint;

/// A stretch of one line to point at.
#[derive(Debug)]
pub struct Mark {
    pub line: u32,
    /// Byte offsets into the file. `None` for all that is read of the line.
    pub span: Option<Range<usize>>,
    pub label: String,
    pub primary: bool,
}

/// The marked lines, made printable. `lines` holds every line of the file.
pub fn snippet<'a>(name: &str, lines: &[Line<'_>], marks: &[Mark]) -> Snippet<'a, Annotation<'a>> {
    let numbers = || marks.iter().map(|mark| mark.line);
    let (first, last) = (numbers().min().unwrap_or(1), numbers().max().unwrap_or(0));
    let mut source = String::new();
    let mut annotations = Vec::new();
    for line in lines.iter().take(last as usize).skip(first as usize - 1) {
        let text = line.text();
        let shown = |end: usize| printable(&String::from_utf8_lossy(&text[..end])).into_owned();
        // The library folds long gaps between marks, so lines far from any need no text.
        if numbers().any(|number| number.abs_diff(line.number) <= 2) {
            let whole = shown(text.len());
            let place = |offset: usize| {
                source.len()
                    + whole.floor_char_boundary(
                        shown(offset.clamp(line.span.start, line.span.end) - line.span.start).len(),
                    )
            };
            for mark in marks.iter().filter(|mark| mark.line == line.number) {
                let span = mark.span.as_ref().unwrap_or(&line.content);
                let kind = if mark.primary { AnnotationKind::Primary } else { AnnotationKind::Context };
                let label = (!mark.label.is_empty()).then(|| mark.label.clone());
                annotations.push(kind.span(place(span.start)..place(span.end)).label(label));
            }
            source += &whole;
        }
        source.push('\n');
    }
    Snippet::source(source).line_start(first as usize).path(printable(name).into_owned()).annotations(annotations)
}

pub fn renderer() -> Renderer {
    Renderer::styled().decor_style(DecorStyle::Unicode).term_width(paint::width())
}
