//! A key only begins like a known one, and Google takes it for that one.

use whybot_core::{Directive, Spelling};

use super::{Found, Severity, Specimen, Subject};
use crate::Edit;

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: *\nDisallowAITraining: /\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    for line in file.lines.iter().filter(|line| line.spelling == Spelling::Longer) {
        if !found.is_flagged(line.number) {
            found
                .at(Severity::Error, "", line, &line.key)
                .text("text", file.content(line))
                .text("right", line.directive.map_or("", Directive::code))
                .text("value", line.value())
                .suggest([Edit::new(&(line.key.start..line.key.start), "# ")]);
        }
    }
}
