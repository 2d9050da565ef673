//! The file while it is edited. Every edit is an insertion, so each byte of the start is kept.

use std::collections::{BTreeMap, BTreeSet};

use whybot_core::{Directive, Group, Reading, Robots};

use super::{Comment, Note};

/// A parsed file, and the edits that wait for [`Self::apply`]. Line numbers are the parsed file's.
pub(super) struct Draft<'a> {
    robots: Robots,
    comments: &'a dyn Fn(Comment) -> String,
    ending: Vec<u8>,
    /// New lines, by the number of the line that they follow.
    added: BTreeMap<u32, Vec<Vec<u8>>>,
    retired: BTreeSet<u32>,
    retired_texts: Vec<String>,
    pub(super) notes: Vec<Note>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(robots: Robots, comments: &'a dyn Fn(Comment) -> String) -> Self {
        let first = robots.lines().next().map(|line| &robots.bytes()[line.span.end..line.next]);
        let ending = first.filter(|ending| !ending.is_empty()).unwrap_or(b"\n").to_vec();
        let (added, retired) = Default::default();
        Self { robots, comments, ending, added, retired, retired_texts: Vec::new(), notes: Vec::new() }
    }

    /// The file as it was last applied.
    pub(super) fn robots(&self) -> Robots {
        self.robots.clone()
    }

    /// Turns a line into a comment.
    pub(super) fn retire(&mut self, line: u32) {
        self.retired.insert(line);
    }

    /// Adds a line after this one, unless it is already to be added there.
    pub(super) fn add_after(&mut self, number: u32, line: Vec<u8>) {
        let lines = self.added.entry(number).or_default();
        if !lines.contains(&line) {
            lines.push(line);
        }
    }

    /// Adds a rule to a group.
    pub(super) fn add_rule(&mut self, group: &Group<'_>, rule: Vec<u8>) {
        let after = match group.rules().next() {
            // Older parsers stop at the first rule that fits, and take an empty one to open everything.
            Some(first) if first.value.is_empty() => first.line - 1,
            _ => group.rules().last().map_or(group.lines().1, |last| last.line),
        };
        self.add_after(after, rule);
    }

    /// Adds a comment after this line.
    pub(super) fn comment_after(&mut self, number: u32, comment: Comment) {
        for text in (self.comments)(comment).split(['\n', '\r']).filter(|text| !text.is_empty()) {
            self.add_after(number, format!("# {text}").into_bytes());
        }
    }

    /// Adds a paragraph at the end, and applies all edits.
    pub(super) fn append(&mut self, comment: Comment, lines: impl IntoIterator<Item = Vec<u8>>) {
        let last = self.robots.lines().last().map(|line| (line.number, line.span.is_empty()));
        let number = last.map_or(0, |(number, _)| number);
        if last.is_some_and(|(_, is_blank)| !is_blank) {
            self.add_after(number, Vec::new());
        }
        self.comment_after(number, comment);
        self.added.entry(number).or_default().extend(lines);
        self.apply();
    }

    /// Adds a group at the end, and applies all edits.
    pub(super) fn append_group<'t>(
        &mut self,
        comment: Comment,
        tokens: impl IntoIterator<Item = &'t str>,
        body: impl IntoIterator<Item = Vec<u8>>,
    ) {
        self.end_last_group();
        self.append(comment, tokens.into_iter().map(|token| line(Directive::UserAgent, token)).chain(body));
    }

    /// Only a rule ends a group: without one, the last group would take the rules of the next.
    pub(super) fn end_last_group(&mut self) {
        self.apply();
        let robots = self.robots();
        let last = Reading::ALL.iter().filter_map(|&reading| robots.groups(reading).last());
        if let Some(end) = last.filter(|group| group.rules().next().is_none()).map(|group| group.lines().1).max() {
            self.add_empty_rule(end);
            self.apply();
        }
    }

    /// Writes the waiting edits, and says whether there were any.
    pub(super) fn apply(&mut self) -> bool {
        if self.added.is_empty() && self.retired.is_empty() {
            return false;
        }
        let robots = self.robots();
        for group in Reading::ALL.iter().flat_map(|&reading| robots.groups(reading)) {
            let Some(last) = group.rules().last() else { continue };
            let is_emptied = group.rules().all(|rule| self.retired.contains(&rule.line));
            if is_emptied && self.added.range(group.lines().0..=last.line).next().is_none() {
                self.add_empty_rule(last.line);
            }
        }
        let (file, retired) = (robots.bytes(), std::mem::take(&mut self.retired));
        let mut out = file[..robots.lines().next().map_or(file.len(), |line| line.span.start)].to_vec();
        self.write_added(0, &mut out);
        for line in robots.lines() {
            if retired.contains(&line.number) {
                out.extend(b"# ");
                self.retired_texts.push(String::from_utf8_lossy(&file[line.content.clone()]).into());
            }
            out.extend(&file[line.span.start..line.next]);
            if line.next == line.span.end && self.added.contains_key(&line.number) {
                out.extend(&self.ending);
            }
            self.write_added(line.number, &mut out);
        }
        self.robots = Robots::parse(out);
        true
    }

    pub(super) fn finish(mut self) -> (Robots, Vec<Note>) {
        self.apply();
        if !self.retired_texts.is_empty() {
            self.notes.insert(0, Note::Retired(self.retired_texts));
        }
        (self.robots, self.notes)
    }

    fn add_empty_rule(&mut self, after: u32) {
        self.comment_after(after, Comment::EndsGroup);
        self.add_after(after, line(Directive::Disallow, ""));
    }

    fn write_added(&mut self, after: u32, out: &mut Vec<u8>) {
        for line in self.added.remove(&after).unwrap_or_default() {
            out.extend(line.iter().chain(&self.ending));
        }
    }
}

/// A line, without its ending.
pub(super) fn line(directive: Directive, value: impl AsRef<[u8]>) -> Vec<u8> {
    [directive.code().as_bytes(), b": ", value.as_ref()].concat().trim_ascii_end().to_vec()
}
