//! A file's findings, with what the page needs to show and apply their fixes.

use serde::Serialize;
use wasm_bindgen::{JsError, prelude::wasm_bindgen};
use whybot_analysis::{Edit, apply_edits};
use whybot_core::Robots;
use whybot_report::{FindingReport, findings, fix_effect, printable};

use crate::{RobotsFile, from_json, to_json, words};

/// A finding as the page shows it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Issue {
    #[serde(flatten)]
    pub finding: FindingReport,
    /// The sentence that lists its other lines.
    pub also: Option<String>,
    /// The first lines that its fix takes out, and those that it puts in.
    pub removed: Vec<String>,
    pub added: Vec<String>,
}

const LINES_SHOWN: usize = 6;
const LETTERS_SHOWN: usize = 200;

#[wasm_bindgen]
impl RobotsFile {
    /// Its [`Issue`]s.
    pub fn issues(&mut self, lang: &str) -> String {
        let words = words(lang);
        let found = findings(&self.robots, &self.report, &words, &[]);
        self.fixes = Some(found.iter().map(edits_of).collect());
        let issues = found.into_iter().map(|finding| {
            let edits = edits_of(&finding);
            let (removed, added) = edits.first().map(|edit| preview(&self.robots, edit)).unwrap_or_default();
            Issue { also: finding.also(&words), finding, removed, added }
        });
        to_json(&issues.collect::<Vec<_>>())
    }

    /// The [`DiffReport`](whybot_report::DiffReport) of the fix of the issue at this place in the list.
    #[wasm_bindgen(js_name = fixEffect)]
    pub fn fix_effect(&mut self, index: usize, lang: &str) -> String {
        let words = words(lang);
        let lint = || findings(&self.robots, &self.report, &words, &[]).iter().map(edits_of).collect();
        let edits = self.fixes.get_or_insert_with(lint).get(index).map_or(&[][..], Vec::as_slice);
        to_json(&fix_effect(&self.robots, edits, &words))
    }

    /// The bytes after a fix's [`Edit`]s.
    pub fn fixed(&self, edits: &str) -> Result<Vec<u8>, JsError> {
        Ok(apply_edits(self.robots.bytes(), &from_json::<Vec<Edit>>(edits)?))
    }
}

fn edits_of(finding: &FindingReport) -> Vec<Edit> {
    finding.fix.as_ref().map(|fix| fix.edits.clone()).unwrap_or_default()
}

/// The lines that one edit takes out and puts in.
fn preview(robots: &Robots, edit: &Edit) -> (Vec<String>, Vec<String>) {
    let edited = Robots::parse(apply_edits(robots.bytes(), std::slice::from_ref(edit)));
    let [old, new] =
        [robots, &edited].map(|file| file.lines().map(|line| &file.bytes()[line.span]).collect::<Vec<_>>());
    let head = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(|(old, new)| old == new).count();
    let shown = |lines: &[&[u8]]| {
        let lines = lines[head..lines.len() - tail].iter().filter(|line| !line.is_empty()).take(LINES_SHOWN);
        lines.map(|line| printable(&String::from_utf8_lossy(line)).chars().take(LETTERS_SHOWN).collect()).collect()
    };
    (shown(&old), shown(&new))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_preview_holds_whole_lines_and_only_those_that_differ() {
        let shown =
            |start, end, text: &str| preview(&Robots::parse("a\r\nbc\r\nd"), &Edit { start, end, text: text.into() });
        assert_eq!(shown(4, 4, "/"), (vec!["bc".into()], vec!["b/c".into()]));
        assert_eq!(shown(3, 7, ""), (vec!["bc".into()], vec![]));
        assert_eq!(shown(8, 8, "\r\ne"), (vec![], vec!["e".into()]));
    }
}
