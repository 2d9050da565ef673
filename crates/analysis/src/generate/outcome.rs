//! What the generator asks for and gives back, as typed values.

use whybot_core::{Purpose, Robots};

use crate::{Diff, Mistyped, Undecided};

/// A file that does what its plan says.
#[derive(Clone, Debug)]
pub struct Generated {
    pub robots: Robots,
    pub notes: Vec<Note>,
    /// What changes against the starting file, or against an empty one.
    pub diff: Diff,
}

/// A place in the file that has a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comment {
    /// The top of a new file.
    Header,
    /// A new `*` group.
    Everyone,
    /// An empty Disallow that keeps a group from joining the next.
    EndsGroup,
    /// A group of refused crawlers. `None` for those outside the catalogue.
    Refused(Option<Purpose>),
    /// The crawlers that a closed `*` group would miss.
    SkipStar,
    /// A group that repeats the rules which its crawler would otherwise lose.
    Spared,
    /// New Content-Signal or Content-Usage lines.
    Signals,
    /// New Sitemap lines.
    Sitemaps,
}

/// Something that the owner should know. Lists hold tokens, or lines as written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// These lines stood against the choices, and are now comments.
    Retired(Vec<String>),
    /// An Allow would have beaten a chosen Disallow in places, so a longer rule was added for those.
    Narrowed { allow: String, added: String },
    /// A longer Disallow still closes part of a chosen Allow.
    StillClosed { allow: String, disallow: String, example: String },
    /// These crawlers fall back to the group of one that was refused or spared.
    Followers { leader: String, refused: bool, followers: Vec<String> },
    /// These refused crawlers may ignore the file, as their operators say.
    MayIgnore(Vec<String>),
    /// No statement is known on whether these refused crawlers obey.
    Undocumented(Vec<String>),
    /// These refused tokens are not in the catalogue.
    Unknown(Vec<String>),
    /// The chosen paths are not closed to these crawlers, which skip `*`.
    SkipStar(Vec<String>),
    /// The whole site is closed, which keeps no URL out of an index and no person out of the site.
    Closed,
}

/// Why no file was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The value holds a line break, another control character or `#`, so it would not stay one value.
    BreaksLine(String),
    /// The value is longer than a URL may be.
    TooLong(String),
    /// The path starts with neither `/` nor `*`.
    NotAPath(String),
    /// The sitemap is not a full http or https URL.
    NotASitemap(String),
    /// No User-agent line could name this.
    NotAToken(String),
    /// It is probably a slip for a known name.
    Mistyped(Mistyped),
    /// The path is both allowed and disallowed, or the crawler both refused and spared.
    Contradiction(String),
    /// The site gave no file to start from.
    NoStart,
    /// The starting file is HTML, compressed or UTF-16.
    NotRobotsTxt,
    /// The starting file is past the size limit.
    StartTooLarge,
    /// The result would be.
    ResultTooLarge,
    /// This Allow beats a chosen Disallow for the example, and opens other URLs too.
    Conflict { allow: String, example: String },
    /// The result would not give this crawler what was chosen, or would change what was not.
    Unproved { agent: String, example: String },
    /// The search ran out of budget.
    Undecided,
}

impl From<Undecided> for Fault {
    fn from(_: Undecided) -> Self {
        Self::Undecided
    }
}
