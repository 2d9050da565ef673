//! Findings as text, each with its annotated lines.

use std::io::{self, Write};

use annotate_snippets::{Group, Level};
use whybot_analysis::{Grade, Severity};
use whybot_core::{Line, Robots};
use whybot_report::{FindingReport, Words, fix_effect, printable, say};

use super::{
    paint::{self, labelled, paint},
    snippet::{Mark, renderer, snippet},
};

/// Room for the labels under a finding.
const INDENT: usize = 12;
/// A suggestion shows this many of its changes.
const CHANGES_SHOWN: usize = 2;

pub fn findings_text(
    out: &mut impl Write,
    robots: &Robots,
    findings: &[FindingReport],
    words: &Words,
) -> io::Result<()> {
    let lines: Vec<Line<'_>> = robots.lines().take_while(Line::is_read).collect();
    for finding in findings {
        let style = paint::of_severity(finding.severity);
        let head = format!("{}[{}]", words.name("lint", finding.severity.code()), finding.code.code());
        writeln!(out, "{}: {}", paint(style, &head), paint(paint::STRONG, &finding.title))?;
        if let Some(line) = finding.line {
            let mark = |line, span, primary| Mark { line, span, label: String::new(), primary };
            let mut marks = vec![mark(line, finding.span.map(|span| span.start..span.end), true)];
            marks.extend(finding.related.map(|other| mark(other, None, false)));
            let level = if finding.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
            let group = Group::with_level(level).element(snippet(&finding.source, &lines, &marks));
            writeln!(out, "{}", renderer().render(&[group]))?;
        } else {
            writeln!(out, "  {}", paint(paint::FAINT, &printable(&finding.source)))?;
        }
        labelled(out, "", 2, &finding.message)?;
        finding.also(words).map_or(Ok(()), |also| labelled(out, "", 2, &also))?;
        labelled(out, &format!("  {}", say!(words, "lint-help")), INDENT, &finding.help)?;
        if let Some(fix) = &finding.fix {
            labelled(out, &format!("  {}", words.name("lint", fix.grade.code())), INDENT, &fix.title)?;
            if fix.grade == Grade::Suggestion {
                let effect = fix_effect(robots, &fix.edits, words);
                if !(1..=CHANGES_SHOWN).contains(&effect.changes.len()) {
                    labelled(out, "", INDENT, &effect.message)?;
                }
                for change in effect.changes.iter().take(CHANGES_SHOWN) {
                    let now = words.name("cli-now", change.after.verdict.code());
                    let text = say!(words, "lint-effect", now = now, path = &change.path);
                    labelled(out, "", INDENT, &format!("{text} {}", change.message))?;
                }
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

/// The last line. `offer_fix` adds what `--fix` would mend.
pub fn findings_totals(
    out: &mut impl Write,
    findings: &[FindingReport],
    offer_fix: bool,
    words: &Words,
) -> io::Result<()> {
    if findings.is_empty() {
        return writeln!(out, "{}", paint(paint::GOOD, &say!(words, "lint-clean")));
    }
    let [errors, warnings, notes] = [Severity::Error, Severity::Warning, Severity::Note]
        .map(|severity| findings.iter().filter(|finding| finding.severity == severity).count());
    let totals = say!(words, "lint-totals", errors = errors, warnings = warnings, notes = notes);
    let fixes = findings.iter().filter_map(|finding| finding.fix.as_ref());
    let safe: usize = fixes.filter(|fix| fix.grade == Grade::Safe).map(|fix| fix.edits.len()).sum();
    let offer =
        if offer_fix && safe > 0 { format!(" {}", say!(words, "lint-fixable", count = safe)) } else { String::new() };
    writeln!(out, "{}{offer}", paint(paint::STRONG, &totals))
}
