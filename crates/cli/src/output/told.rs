//! One URL for one crawler, as text: the whole reasoning.

use std::io::{self, Write};

use annotate_snippets::{Group, Level};
use whybot_core::{Matcher, Verdict};
use whybot_report::{Arg, FileReport, GroupStory, Story, Words, say};

use super::{
    Checked, Out, Results,
    paint::{self, labelled, paint},
    snippet::{Mark, renderer, snippet},
    status_text, text_out,
};

/// How many User-agent lines, and how many beaten rules, are marked in the file.
const MARKED: usize = 5;

pub struct Told {
    out: Out,
    words: Words,
    name: String,
}

impl Told {
    pub fn new(words: Words) -> Self {
        Self { out: text_out(), words, name: String::new() }
    }

    fn marked_lines(&mut self, story: &Story, matcher: &Matcher) -> io::Result<()> {
        let words = &self.words;
        let mark = |line, primary, label| Mark { line, span: None, label, primary };
        let agents = matcher.agent_line_numbers().iter().take(MARKED);
        let mut marks: Vec<Mark> = agents.map(|&line| mark(line, false, say!(words, "cli-mark-group"))).collect();
        let rule = story.result.outcome.rule.iter();
        marks.extend(rule.map(|rule| mark(rule.line, true, say!(words, "cli-mark-decides", length = rule.length))));
        let beaten = story.result.beaten.iter().enumerate();
        let beaten = beaten.filter(|(place, rule)| *place < MARKED || story.rival.as_ref() == Some(rule));
        marks.extend(
            beaten.map(|(_, rule)| mark(rule.line, false, say!(words, "cli-mark-beaten", length = rule.length))),
        );
        if marks.is_empty() {
            return Ok(());
        }
        let lines: Vec<_> = matcher.robots().lines().collect();
        let level = if story.result.outcome.verdict == Verdict::Blocked { Level::ERROR } else { Level::NOTE };
        writeln!(
            self.out,
            "{}",
            renderer().render(&[Group::with_level(level).element(snippet(&self.name, &lines, &marks))])
        )
    }
}

impl Results for Told {
    fn file(&mut self, file: &FileReport, bare: bool) -> io::Result<()> {
        self.name = if file.is_fetched() { "robots.txt".to_owned() } else { file.source.clone() };
        status_text(&mut self.out, file, bare, &self.words)
    }

    fn add(&mut self, checked: &Checked<'_>) -> io::Result<()> {
        let words = self.words;
        let story = Story::new(checked.url, checked.path, checked.matcher, &words);
        let groups = GroupStory::new(checked.matcher, &words);
        let verdict = checked.decision.verdict;
        let name = paint(paint::of_verdict(verdict), &words.name("verdict", verdict.code()));
        writeln!(self.out, "\n{name}: {}", paint(paint::STRONG, &story.headline))?;
        self.marked_lines(&story, checked.matcher)?;
        writeln!(self.out)?;

        let catches = story.catches.iter().map(|sample| match &sample.overridden_by {
            Some(rule) => say!(words, "cli-overridden", path = &sample.path, line = Arg::Line(rule.line)),
            None => words.code(&sample.path),
        });
        let misses = story.misses.iter().map(|path| words.code(path));
        let paragraphs = [
            ("why", [story.decision.clone()].into_iter().chain(story.contest.clone()).collect::<Vec<_>>().join(" ")),
            ("group", groups.read.join(" ")),
            ("ignored", groups.ignored.join(" ")),
            ("catches", catches.collect::<Vec<_>>().join(", ")),
            ("misses", misses.collect::<Vec<_>>().join(", ")),
        ];
        let paragraphs = paragraphs.into_iter().chain(story.notes.iter().map(|note| ("note", note.clone())));
        let paragraphs: Vec<_> = paragraphs
            .filter(|(_, text)| !text.is_empty())
            .map(|(label, text)| (words.name("cli-label", label), text))
            .collect();
        let indent = paint::widest(paragraphs.iter().map(|(label, _)| label)) + 2;
        paragraphs.iter().try_for_each(|(label, text)| labelled(&mut self.out, label, indent, text))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
