//! One crawler reading one file. The page keeps it while URLs are typed.

use serde::Serialize;
use wasm_bindgen::{JsError, prelude::wasm_bindgen};
use whybot_core::{Agent, Matcher, Reading, UrlPath, Verdict};
use whybot_report::{GroupStory, Story};

use crate::{RobotsFile, to_json, words};

/// The rules that one crawler reads.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Reader {
    matcher: Matcher,
}

/// A [`GroupStory`] cut to what a page can draw, whatever the number of groups.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Groups {
    /// The token that the crawler's name came to.
    pub agent: String,
    /// Its list of groups holds the first few that are read, and the first few that are not.
    pub story: GroupStory,
    /// How many groups the list leaves out.
    pub unlisted: usize,
    /// All groups as stretches of lines: the first, the last, and whether they are read.
    pub stretches: Vec<(u32, u32, bool)>,
}

const LISTED: usize = 6;

#[wasm_bindgen]
impl Reader {
    /// `reading` is a reading's code; anything else leaves the crawler its own.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &RobotsFile, agent: &str, reading: &str) -> Self {
        Self { matcher: file.robots.matcher(&Agent::new(agent).with_reading(Reading::from_code(reading))) }
    }

    /// The [`Story`] of a URL.
    pub fn story(&self, url: &str, lang: &str) -> Result<String, JsError> {
        Ok(to_json(&Story::new(url, &UrlPath::new(url)?, &self.matcher, &words(lang))))
    }

    /// Its [`Groups`].
    pub fn groups(&self, lang: &str) -> String {
        let mut story = GroupStory::new(&self.matcher, &words(lang));
        let runs = story.groups.chunk_by(|one, next| one.ignored.is_none() == next.ignored.is_none());
        let stretches = runs.map(|run| (run[0].first_line, run[run.len() - 1].last_line, run[0].ignored.is_none()));
        let (stretches, all, mut seen) = (stretches.collect(), story.groups.len(), [0, 0]);
        story.groups.retain(|group| {
            let seen = &mut seen[usize::from(group.ignored.is_none())];
            *seen += 1;
            *seen <= LISTED
        });
        let unlisted = all - story.groups.len();
        to_json(&Groups { agent: self.matcher.agent().token().to_owned(), story, unlisted, stretches })
    }

    /// For URLs that stand one a line: 1 for each that is allowed, and 0 for any other.
    #[wasm_bindgen(js_name = allowsEach)]
    pub fn allows_each(&self, urls: &str) -> Vec<u8> {
        let allows = |url| UrlPath::new(url).is_ok_and(|path| self.matcher.decide(&path).verdict == Verdict::Allowed);
        urls.lines().map(|url| allows(url).into()).collect()
    }
}
