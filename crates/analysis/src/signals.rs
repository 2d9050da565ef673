//! Content-Signal and Content-Usage: what a file says about the use of its pages.
//!
//! They are statements, not rules, and decide no verdict. Parsing gives what a line does state, and
//! the first thing that is wrong with it.

use whybot_core::{Directive, Matcher, Reading, Robots, coded_enum, sort_by_number};

/// The value of one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signal {
    /// Which of the two lines it is.
    pub syntax: Syntax,
    /// The paths that it speaks of. `None` for the whole site.
    pub path: Option<String>,
    /// What it states, each key once. A repeated key has its last value.
    pub preferences: Vec<Preference>,
    /// Keys that whybot does not know. They are no fault: both vocabularies still change.
    pub unknown_keys: Vec<String>,
    /// The first thing that is malformed.
    pub fault: Option<Fault>,
}

coded_enum! {
    /// The two lines, which are easy to mix up.
    pub enum Syntax {
        /// Cloudflare's: `ai-train=no`.
        ContentSignal = "Content-Signal",
        /// The IETF's draft: `train-ai=n`.
        ContentUsage = "Content-Usage",
    }
}

coded_enum! {
    /// A use that a site may grant or refuse. The codes are Content-Signal's keys.
    pub enum Usage {
        /// An index with links and short excerpts.
        Search = "search",
        /// Feeding a model while it answers.
        AiInput = "ai-input",
        /// Training or fine-tuning a model.
        AiTrain = "ai-train",
    }
}

coded_enum! {
    /// The values of Content-Signal's `use` key: how much of a page may be kept and shown.
    pub enum Reuse {
        /// Nothing may be kept.
        Immediate = "immediate",
        /// It may be indexed, excerpted and linked.
        Reference = "reference",
        /// It may be summarised and reproduced.
        Full = "full",
    }
}

/// One `key=value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    /// This use is granted.
    Grants(Usage),
    /// This use is refused.
    Refuses(Usage),
    /// Content-Signal's `use`.
    Reuse(Reuse),
}

/// What is malformed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    /// The item between commas, as written.
    pub item: String,
    /// What was probably meant.
    pub suggestion: Option<String>,
}

coded_enum! {
    /// The ways in which a value is malformed.
    pub enum FaultKind {
        /// There is no item at all.
        Empty = "empty",
        /// An item is not `key=value`.
        NotAPair = "not-a-pair",
        /// A known key has a value that it does not take, and so states nothing.
        BadValue = "bad-value",
        /// The key belongs to the other syntax, and so states nothing.
        OtherSyntax = "other-syntax",
        /// Content-Usage only: an item breaks the grammar, so the whole line states nothing.
        Unparsable = "unparsable",
    }
}

/// Every signal of a file, with its line, in order.
pub fn all(robots: &Robots) -> Vec<(u32, Signal)> {
    let of = |&syntax: &Syntax| {
        let values = robots.values(syntax.directive(), Reading::Rfc9309);
        values.map(move |(line, value)| (line, Signal::parse(syntax, value)))
    };
    let mut signals: Vec<(u32, Signal)> = Syntax::ALL.iter().flat_map(of).collect();
    sort_by_number(&mut signals, |(line, _)| u64::from(*line));
    signals
}

/// Those of a file's signals, as [`all`] gives them, that stand in the groups which a crawler reads.
pub fn carried<'a>(matcher: &Matcher, signals: &'a [(u32, Signal)]) -> Vec<&'a (u32, Signal)> {
    if signals.is_empty() {
        return Vec::new();
    }
    let before = |line: u32| signals.partition_point(|(own, _)| *own < line);
    matcher
        .groups()
        .map(|group| group.lines())
        .flat_map(|(first, last)| &signals[before(first)..before(last + 1)])
        .collect()
}

impl Signal {
    /// Reads a line's value. This never fails; see [`Self::fault`].
    pub fn parse(syntax: Syntax, value: &[u8]) -> Self {
        let value = String::from_utf8_lossy(value);
        let (path, items) = match value.trim() {
            text if text.starts_with('/') => {
                let (path, items) = text.split_once([' ', '\t']).unwrap_or((text, ""));
                (Some(path.to_owned()), items.trim())
            }
            text => (None, text),
        };
        let mut signal = Self { syntax, path, preferences: Vec::new(), unknown_keys: Vec::new(), fault: None };
        let items = items.split(',').map(str::trim);
        if items.clone().all(str::is_empty) {
            signal.fail(FaultKind::Empty, "", None);
        } else if syntax == Syntax::ContentSignal {
            items.filter(|item| !item.is_empty()).for_each(|item| signal.read(item));
        } else if let Some(item) = items.clone().find(|item| !is_dictionary_member(item)) {
            let mended = item.to_ascii_lowercase().replace([' ', '\t'], "");
            let is_sound = is_dictionary_member(&mended) && mended.matches('=').count() == 1;
            signal.fail(FaultKind::Unparsable, item, is_sound.then_some(mended));
        } else {
            // Parameters follow a semicolon, and mean nothing here.
            items.for_each(|item| signal.read(item.split(';').next().unwrap_or(item)));
        }
        signal
    }

    /// Whether it grants or refuses this use, if it speaks of it.
    pub fn grants(&self, usage: Usage) -> Option<bool> {
        let stated = self.preferences.iter().find(|preference| preference.usage() == Some(usage));
        stated.map(|preference| matches!(preference, Preference::Grants(_)))
    }

    fn read(&mut self, item: &str) {
        let Some((key, value)) = item.split_once('=').filter(|(key, value)| !key.is_empty() && !value.contains('='))
        else {
            return self.fail(FaultKind::NotAPair, item, None);
        };
        let (syntax, key, value) = (self.syntax, key.trim().to_ascii_lowercase(), value.trim());
        let meant = match value.to_ascii_lowercase().as_str() {
            "yes" | "y" | "true" | "allow" => Some(true),
            "no" | "n" | "false" | "disallow" => Some(false),
            _ => None,
        };
        let suggest = |usage: Usage| meant.map(|granted| syntax.item(usage, granted));
        if let Some(usage) = syntax.usage(&key) {
            self.preferences.retain(|earlier| earlier.usage() != Some(usage));
            let is =
                |word: &str| value == word || (syntax == Syntax::ContentSignal && value.eq_ignore_ascii_case(word));
            match meant.filter(|&granted| is(syntax.answer(granted))) {
                Some(true) => self.preferences.push(Preference::Grants(usage)),
                Some(false) => self.preferences.push(Preference::Refuses(usage)),
                None => self.fail(FaultKind::BadValue, item, suggest(usage)),
            }
        } else if key == "use" && syntax == Syntax::ContentSignal {
            self.preferences.retain(|earlier| earlier.usage().is_some());
            match Reuse::from_code(value) {
                Some(reuse) => self.preferences.push(Preference::Reuse(reuse)),
                None => self.fail(FaultKind::BadValue, item, None),
            }
        } else if let Some(usage) = Syntax::ALL.iter().find_map(|other| other.usage(&key)) {
            self.fail(FaultKind::OtherSyntax, item, suggest(usage));
        } else {
            self.unknown_keys.push(key);
        }
    }

    fn fail(&mut self, kind: FaultKind, item: &str, suggestion: Option<String>) {
        self.fault.get_or_insert_with(|| Fault { kind, item: item.to_owned(), suggestion });
    }
}

impl Preference {
    /// The use that it grants or refuses.
    pub fn usage(self) -> Option<Usage> {
        match self {
            Self::Grants(usage) | Self::Refuses(usage) => Some(usage),
            Self::Reuse(_) => None,
        }
    }
}

impl Syntax {
    /// The syntax of a line with this key, if it is a signal.
    pub fn of(directive: Directive) -> Option<Self> {
        Self::ALL.iter().copied().find(|syntax| syntax.directive() == directive)
    }

    /// The key that it is written with.
    pub fn directive(self) -> Directive {
        match self {
            Self::ContentSignal => Directive::ContentSignal,
            Self::ContentUsage => Directive::ContentUsage,
        }
    }

    /// How it grants or refuses a use, such as `ai-train=no`.
    pub fn item(self, usage: Usage, granted: bool) -> String {
        format!("{}={}", self.key(usage), self.answer(granted))
    }

    /// Its key for a use.
    pub fn key(self, usage: Usage) -> &'static str {
        match (self, usage) {
            (Self::ContentUsage, Usage::AiInput) => "ai-use",
            (Self::ContentUsage, Usage::AiTrain) => "train-ai",
            _ => usage.code(),
        }
    }

    fn usage(self, key: &str) -> Option<Usage> {
        Usage::ALL.iter().copied().find(|&usage| self.key(usage) == key)
    }

    fn answer(self, granted: bool) -> &'static str {
        match (self, granted) {
            (Self::ContentSignal, true) => "yes",
            (Self::ContentSignal, false) => "no",
            (Self::ContentUsage, true) => "y",
            (Self::ContentUsage, false) => "n",
        }
    }
}

/// A lower-case key, alone or with a value of one word, as a Structured Fields dictionary has them.
fn is_dictionary_member(item: &str) -> bool {
    let member = item.split(';').next().unwrap_or(item);
    let (key, value) = member.split_once('=').unwrap_or((member, "?1"));
    key.starts_with(|first: char| first.is_ascii_lowercase() || first == '*')
        && key.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' | b'.' | b'*'))
        && !value.is_empty()
        && value.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'=')
}
