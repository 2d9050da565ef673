//! The exact comparison of two files: for every URL and every crawler.

mod directives;
mod rules;

use foldhash::HashMap;
use whybot_core::{Agent, Decision, Kind, Matcher, Purpose, Reading, Robots, Verdict, sort_by_number};

use crate::{Budget, Class, Example, classes, everyone};
pub use directives::DirectiveChange;

/// The comparison stops after this many changes.
pub const CHANGE_LIMIT: usize = 1000;

/// What to compare for.
#[derive(Clone, Debug, Default)]
pub struct DiffOptions {
    /// The crawlers in question. Empty for all that there are.
    pub agents: Vec<Agent>,
    /// Overrides each crawler's own reading.
    pub reading: Option<Reading>,
    /// How much work may be done.
    pub budget: Budget,
}

/// What an edit changes.
#[derive(Clone, Debug, Default)]
pub struct Diff {
    /// One for each added or removed rule that changes a verdict. Newly blocked search crawlers come first.
    pub changes: Vec<Change>,
    /// Whether there are more than [`CHANGE_LIMIT`].
    pub truncated: bool,
    /// Whether a change may have been missed: the budget ran out, or a site gave no file to compare.
    pub undecided: bool,
    /// Sitemaps and other lines that differ, and decide no verdict.
    pub directives: Vec<DirectiveChange>,
}

/// A URL whose verdict changes.
#[derive(Clone, Debug)]
pub struct Change {
    /// For whom.
    pub agents: Vec<Agent>,
    /// The URL.
    pub example: Example,
    matchers: [Matcher; 2],
}

impl Diff {
    /// Whether no verdict changes, if that could be told.
    pub fn equivalent(&self) -> Option<bool> {
        if self.changes.is_empty() { (!self.undecided).then_some(true) } else { Some(false) }
    }
}

impl Change {
    /// The decision by the old file.
    pub fn before(&self) -> Decision<'_> {
        self.matchers[0].decide(&self.example.path)
    }

    /// The decision by the new file.
    pub fn after(&self) -> Decision<'_> {
        self.matchers[1].decide(&self.example.path)
    }
}

/// Finds an example URL for each change of verdict, or proves that there is none.
pub fn diff(old: &Robots, new: &Robots, options: &DiffOptions) -> Diff {
    if ![old, new].iter().all(|file| file.access().is_answered()) {
        return Diff { undecided: true, ..Diff::default() };
    }
    let mut diff = Diff { directives: directives::compare(old, new), ..Diff::default() };
    let mut budget = options.budget.clone();
    let mut places: HashMap<_, usize> = HashMap::default();
    for class in changed_classes(old, new, options) {
        let (examples, is_whole) = rules::compare(&class.matchers, &mut budget);
        diff.undecided |= !is_whole;
        for example in examples {
            let outcomes = class.matchers.each_ref().map(|matcher| {
                let decision = matcher.decide(&example.path);
                (decision.verdict, decision.reason.code(), decision.rule().map(|rule| (rule.line, rule.length)))
            });
            let place = *places.entry((example.text(), outcomes)).or_insert(diff.changes.len());
            if let Some(change) = diff.changes.get_mut(place) {
                change.agents.extend(class.agents.iter().cloned());
            } else if place < CHANGE_LIMIT {
                diff.changes.push(Change { agents: class.agents.clone(), example, matchers: class.matchers.clone() });
            } else {
                diff.truncated = true;
            }
        }
    }
    sort_by_number(&mut diff.changes, |change| {
        let is_search = |agent: &Agent| agent.crawler().is_some_and(|crawler| crawler.purpose == Purpose::Search);
        2 * u64::from(change.after().verdict != Verdict::Blocked) + u64::from(!change.agents.iter().any(is_search))
    });
    diff
}

/// The classes of crawlers whose rules are not the same, word for word, in both files.
pub fn changed_classes(old: &Robots, new: &Robots, options: &DiffOptions) -> Vec<Class<2>> {
    let agents = match &options.agents[..] {
        [] => everyone(&[old, new], options.reading),
        chosen => chosen.iter().map(|agent| agent.clone().with_reading(options.reading)).collect(),
    };
    let contents = Contents::new([old, new]);
    let mut classes = classes([old, new], agents);
    classes.retain(|class| !contents.same(&class.matchers));
    classes
}

/// A number for what each group holds, so that untouched groups are passed over unread.
struct Contents([[Vec<usize>; 2]; 2]);

impl Contents {
    fn new(files: [&Robots; 2]) -> Self {
        let mut numbers: HashMap<Vec<(Kind, &[u8])>, usize> = HashMap::default();
        Self([Reading::Google, Reading::Rfc9309].map(|reading| {
            files.map(|file| {
                let numbered = file.groups(reading).map(|group| {
                    let next = numbers.len();
                    *numbers.entry(group.rules().map(|rule| (rule.kind, rule.value)).collect()).or_insert(next)
                });
                numbered.collect()
            })
        }))
    }

    fn same(&self, matchers: &[Matcher; 2]) -> bool {
        let [old, new] = [0, 1].map(|side| {
            let numbers = &self.0[matchers[side].agent().reading() as usize][side];
            matchers[side].group_ids().iter().map(|&id| numbers[id as usize])
        });
        old.eq(new)
    }
}
