//! A rule, and the order in which rules outrank each other.

use crate::{Directive, Pattern, Reading, Verdict, byte_set::ByteSet, record::Record};

/// An Allow or Disallow line, under one reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule<'a> {
    /// Its line number.
    pub line: u32,
    /// Allow or Disallow.
    pub kind: Kind,
    /// The pattern as written.
    pub value: &'a [u8],
    /// The length that ranks it, in octets after encoding.
    pub length: u32,
    /// Whether this is the `Allow: /a/$` that Google reads into `Allow: /a/index.html`.
    pub implied: bool,
    reading: Reading,
}

coded_enum! {
    /// The two kinds of rule.
    pub enum Kind {
        /// Closes what it matches.
        Disallow = "disallow",
        /// Opens what it matches, and wins a tie.
        Allow = "allow",
    }
}

impl Kind {
    /// The verdict where a rule of this kind decides.
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Allow => Verdict::Allowed,
            Self::Disallow => Verdict::Blocked,
        }
    }

    /// The kind that this is not.
    pub fn opposite(self) -> Self {
        match self {
            Self::Allow => Self::Disallow,
            Self::Disallow => Self::Allow,
        }
    }

    /// The key that it is written with.
    pub fn directive(self) -> Directive {
        match self {
            Self::Allow => Directive::Allow,
            Self::Disallow => Directive::Disallow,
        }
    }

    fn of(record: &Record) -> Self {
        if record.directive == Directive::Allow { Self::Allow } else { Self::Disallow }
    }
}

impl<'a> Rule<'a> {
    pub(crate) fn new(record: &Record, file: &'a [u8], reading: Reading) -> Self {
        let value = record.value(file);
        let length = Pattern::new(value, reading).length;
        Self { line: record.line, kind: Kind::of(record), value, length, implied: false, reading }
    }

    pub(crate) fn ranked(rank: Rank, records: &[Record], file: &'a [u8], reading: Reading) -> Self {
        let record = &records[rank.record()];
        Self {
            line: record.line,
            kind: Kind::of(record),
            value: record.value(file),
            length: rank.length(),
            implied: rank.is_implied(),
            reading,
        }
    }

    /// The pattern as it is compared.
    pub fn pattern(&self) -> Pattern<'a> {
        let written = Pattern::new(self.value, self.reading);
        let implied = self.implied.then(|| written.directory_of_index());
        implied.flatten().unwrap_or(written)
    }

    /// The second rule that Google reads into this one, if any.
    pub fn implied_rule(&self) -> Option<Self> {
        let pattern = implied_pattern(self.kind, self.reading, &self.pattern())?;
        Some(Self { length: pattern.length, implied: true, ..*self })
    }

    /// Of two matching rules, the one with the greater strength decides.
    pub fn strength(&self) -> u64 {
        Rank::new(self.length, self.kind, self.line as usize, self.implied).0
    }
}

#[inline]
fn implied_pattern(kind: Kind, reading: Reading, written: &Pattern<'_>) -> Option<Pattern<'static>> {
    (kind == Kind::Allow && reading == Reading::Google).then(|| written.directory_of_index()).flatten()
}

/// Calls back with each pattern of a rule's record that can match a path.
#[inline]
pub(crate) fn each_pattern(
    record: &Record,
    place: usize,
    file: &[u8],
    reading: Reading,
    mut take: impl FnMut(&Pattern<'_>, Rank),
) {
    let raw = record.raw(file);
    let set = ByteSet::of(raw);
    let pattern = if set.meets(ByteSet::RAW) {
        Pattern::new(record.value(file), reading)
    } else {
        Pattern::with_set(raw, set, reading)
    };
    if !pattern.can_match() {
        return;
    }
    let kind = Kind::of(record);
    take(&pattern, Rank::new(pattern.length, kind, place, false));
    if let Some(implied) = implied_pattern(kind, reading, &pattern) {
        take(&implied, Rank::new(implied.length, kind, place, true));
    }
}

/// A rule's strength and identity in one number: by length, then Allow, then the earlier line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(pub(crate) u64);

impl Rank {
    /// Weaker than every rule.
    pub(crate) const NONE: Self = Self(0);
    const PLACES: u64 = (1 << 31) - 1;

    #[inline]
    fn new(length: u32, kind: Kind, place: usize, implied: bool) -> Self {
        let allow = u64::from(kind == Kind::Allow);
        Self(u64::from(length) << 33 | allow << 32 | (Self::PLACES - place as u64) << 1 | u64::from(implied))
    }

    #[inline]
    pub(crate) fn allows(self) -> bool {
        self == Self::NONE || self.0 >> 32 & 1 == 1
    }

    fn length(self) -> u32 {
        (self.0 >> 33) as u32
    }

    pub(crate) fn record(self) -> usize {
        (Self::PLACES - (self.0 >> 1 & Self::PLACES)) as usize
    }

    fn is_implied(self) -> bool {
        self.0 & 1 == 1
    }
}

/// Gathers the rules that match a path: the strongest alone, or all of them.
pub(crate) trait Matches {
    /// Whether a rule may be wanted although a stronger one has the same pattern.
    const ALL: bool;

    /// Whether a rule of this rank, or any weaker, is still of use.
    fn wants(&self, rank: Rank) -> bool;

    fn add(&mut self, rank: Rank);

    /// Hears of work done, in steps of about a nanosecond.
    #[inline]
    fn count(&mut self, _steps: usize) {}
}

impl Matches for Rank {
    const ALL: bool = false;

    #[inline]
    fn wants(&self, rank: Rank) -> bool {
        rank > *self
    }

    #[inline]
    fn add(&mut self, rank: Rank) {
        *self = rank.max(*self);
    }
}

impl Matches for Vec<Rank> {
    const ALL: bool = true;

    fn wants(&self, _: Rank) -> bool {
        true
    }

    fn add(&mut self, rank: Rank) {
        self.push(rank);
    }
}
