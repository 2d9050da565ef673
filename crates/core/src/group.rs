//! Groups: runs of User-agent lines with the rules after them, and the tokens that those lines name.

use std::ops::Range;

use crate::{Directive, Reading, Robots, Rule, line::is_space, record::Record};

/// A group of a file, under one reading.
#[derive(Clone, Copy, Debug)]
pub struct Group<'a> {
    /// Its place among the file's groups, from 0.
    pub id: u32,
    pub(crate) robots: &'a Robots,
    pub(crate) reading: Reading,
    pub(crate) extent: Extent,
}

impl<'a> Group<'a> {
    /// Its User-agent lines.
    pub fn agents(&self) -> impl Iterator<Item = AgentLine<'a>> + use<'a> {
        let Self { robots, reading, extent, .. } = *self;
        let records = robots.records()[extent.head()].iter();
        records
            .filter(move |record| record.is(Directive::UserAgent, reading))
            .map(move |record| AgentLine { line: record.line, value: record.value(robots.bytes()) })
    }

    /// Its Allow and Disallow lines, empty ones included.
    pub fn rules(&self) -> impl Iterator<Item = Rule<'a>> + use<'a> {
        let Self { robots, reading, extent, .. } = *self;
        let records = robots.records()[extent.body()].iter();
        records
            .filter(move |record| record.is_rule(reading))
            .map(move |record| Rule::new(record, robots.bytes(), reading))
    }

    /// The numbers of its first line and of its last, leaving out lines that belong to no group.
    pub fn lines(&self) -> (u32, u32) {
        let records = &self.robots.records()[self.extent.whole()];
        let belongs = |record: &&Record| record.counts(self.reading) && !record.directive.is_site_wide();
        (records[0].line, records.iter().rfind(belongs).unwrap_or(&records[0]).line)
    }
}

/// A User-agent line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AgentLine<'a> {
    /// Its number.
    pub line: u32,
    /// Its value, as written.
    pub value: &'a [u8],
}

impl<'a> AgentLine<'a> {
    /// Whether it makes its group a `*` group.
    pub fn is_star(&self) -> bool {
        matches!(self.value, [b'*', rest @ ..] if rest.first().is_none_or(|&byte| is_space(byte)))
    }

    /// The tokens that it names, as written: one or, under the standard, two. A `*` line names `*`.
    pub fn tokens(&self, reading: Reading) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        let standard = reading == Reading::Rfc9309;
        let in_token = |byte: &&u8| {
            byte.is_ascii_alphabetic()
                || matches!(byte, b'_' | b'-')
                || (standard && matches!(byte, b'0'..=b'9' | b'.'))
        };
        let is_star = self.is_star();
        let cut = if is_star { 1 } else { self.value.iter().take_while(in_token).count() };
        let whole = (standard && !is_star && cut < self.value.len()).then_some(self.value);
        [Some(&self.value[..cut]), whole].into_iter().flatten().filter(|token| !token.is_empty())
    }

    /// Whether it names this token, in any letter case.
    pub fn names(&self, token: &str, reading: Reading) -> bool {
        self.tokens(reading).any(|named| named.eq_ignore_ascii_case(token.as_bytes()))
    }
}

/// Where a group lies among a file's records.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    start: u32,
    first_rule: u32,
    end: u32,
}

impl Extent {
    pub(crate) fn find_all(records: &[Record], reading: Reading) -> Vec<Self> {
        let next = |from: usize, wanted: fn(&Record, Reading) -> bool| {
            let found = records[from..].iter().position(|record| wanted(record, reading));
            found.map_or(records.len(), |at| from + at)
        };
        let is_agent = |record: &Record, reading| record.is(Directive::UserAgent, reading);
        let mut extents = Vec::new();
        let mut start = next(0, is_agent);
        while start < records.len() {
            let first_rule = next(start, Record::is_rule);
            let end = next(first_rule, is_agent);
            extents.push(Self { start: start as u32, first_rule: first_rule as u32, end: end as u32 });
            start = end;
        }
        extents
    }

    pub(crate) fn head(self) -> Range<usize> {
        self.start as usize..self.first_rule as usize
    }

    pub(crate) fn body(self) -> Range<usize> {
        self.first_rule as usize..self.end as usize
    }

    pub(crate) fn whole(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}
