//! Edits to a file's bytes, and the proof that the safe ones change nothing. Nothing here writes a file.

use std::ops::Range;

use whybot_core::{Reading, Robots, coded_enum, sort_by_number};

use crate::{Budget, Code, DiffOptions, LintOptions, diff, lint};

/// Applies every safe fix whose code is not ignored, until none is left, and proves each step.
pub fn fix(robots: &Robots, ignored: &[Code]) -> Fixed {
    let mut fixed = Fixed { robots: robots.clone(), respelled: 0, removed: 0, unproved: false };
    // A step respells lines for good or removes some, so this ends.
    loop {
        let findings = lint(&fixed.robots, &LintOptions::default());
        let edits_of = |code: Code| -> Vec<Edit> {
            let findings = findings.iter().filter(|finding| finding.code == code && !ignored.contains(&code));
            // A removal that could not be proved on an editor's budget gets a full one here.
            let fixes = findings.filter_map(|finding| finding.fix.as_ref());
            fixes
                .filter(|fix| fix.grade == Grade::Safe || code == Code::DeadRule)
                .flat_map(|fix| fix.edits.clone())
                .collect()
        };
        let (respellings, removals) = (edits_of(Code::MisspelledKey), edits_of(Code::DeadRule));
        let proved = |edits: &[Edit], readings| {
            !edits.is_empty() && is_proved(&fixed.robots, edits, readings, &Budget::default())
        };
        let edits = if proved(&respellings, &[Reading::Google]) {
            fixed.respelled += respellings.len();
            respellings
        } else if proved(&removals, Reading::ALL) {
            fixed.removed += removals.len();
            removals
        } else {
            fixed.unproved = !respellings.is_empty() || !removals.is_empty();
            return fixed;
        };
        fixed.robots = Robots::parse(apply_edits(fixed.robots.bytes(), &edits));
    }
}

/// A file after [`fix`].
#[derive(Clone, Debug)]
pub struct Fixed {
    pub robots: Robots,
    /// How many lines were respelled. This changes nothing in Google's reading.
    pub respelled: usize,
    /// How many dead rules were removed. This changes nothing in either reading.
    pub removed: usize,
    /// Whether fixes were left out because they could not be proved.
    pub unproved: bool,
}

/// The edits that mend one finding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub grade: Grade,
    /// In order.
    pub edits: Vec<Edit>,
}

coded_enum! {
    /// Whether a fix can be applied unseen.
    pub enum Grade {
        /// It respells what Google already accepts, or removes rules that others cover.
        Safe = "safe",
        /// It guesses what was meant, and may change verdicts.
        Suggestion = "suggestion",
    }
}

/// Puts `text` in place of the bytes from `start` up to `end` of the original file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Edit {
    pub start: usize,
    pub end: usize,
    pub text: String,
}

impl Edit {
    pub(crate) fn new(span: &Range<usize>, text: impl AsRef<[u8]>) -> Self {
        Self { start: span.start, end: span.end, text: String::from_utf8_lossy(text.as_ref()).into_owned() }
    }
}

/// The bytes with these edits made. One that overlaps an earlier one, or lies outside the file, is left out.
pub fn apply_edits(bytes: &[u8], edits: &[Edit]) -> Vec<u8> {
    let mut edits: Vec<&Edit> = edits.iter().collect();
    sort_by_number(&mut edits, |edit| edit.end as u64);
    sort_by_number(&mut edits, |edit| edit.start as u64);
    let (mut out, mut done) = (Vec::with_capacity(bytes.len()), 0);
    for edit in edits {
        if done <= edit.start && edit.start <= edit.end && edit.end <= bytes.len() {
            out.extend(&bytes[done..edit.start]);
            out.extend(edit.text.as_bytes());
            done = edit.end;
        }
    }
    out.extend(&bytes[done..]);
    out
}

/// Whether the edits change no verdict in these readings.
pub(crate) fn is_proved(robots: &Robots, edits: &[Edit], readings: &[Reading], budget: &Budget) -> bool {
    let edited = Robots::parse(apply_edits(robots.bytes(), edits));
    readings.iter().all(|&reading| {
        let options = DiffOptions { reading: Some(reading), budget: budget.clone(), ..DiffOptions::default() };
        diff(robots, &edited, &options).equivalent() == Some(true)
    })
}
