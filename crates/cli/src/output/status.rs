//! What a file's status means, as text.

use std::io::{self, Write};

use whybot_core::Access;
use whybot_report::{FileReport, Words, printable};

use super::paint::{self, labelled, paint};

/// The source, each hop, what the status means for the whole site, and all that goes with it.
pub fn status_text(out: &mut impl Write, file: &FileReport, bare: bool, words: &Words) -> io::Result<()> {
    let status = file.status(words, bare);
    for hop in &file.redirects {
        writeln!(out, "{}", paint(paint::FAINT, &format!("{}  {} →", printable(&hop.url), hop.status)))?;
    }
    let code = file.status.filter(|_| file.failure.is_none()).map(|code| format!("  {code}")).unwrap_or_default();
    let last = printable(file.final_url.as_ref().unwrap_or(&file.source));
    writeln!(out, "{}", paint(paint::FAINT, &format!("{last}{code}")))?;
    if file.access == Access::Rules {
        labelled(out, "", 0, &status.headline)?;
    } else {
        writeln!(out, "{}", paint(paint::UNSURE, &status.headline))?;
        labelled(out, "", 0, &status.cause)?;
    }
    status.notes.iter().try_for_each(|note| labelled(out, "", 0, note))?;
    let indent = paint::widest(status.steps.iter().map(|step| &step.when)) + 4;
    status.steps.iter().try_for_each(|step| labelled(out, &format!("  {}", step.when), indent, &step.what))
}
