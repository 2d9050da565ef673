//! The file under examination: what several findings need, worked out once.

use std::{
    borrow::Cow,
    cell::{OnceCell, RefCell, RefMut},
};

use whybot_core::{Agent, Directive, Line, Matcher, Reading, Robots, UrlPath};

use super::LintOptions;
use crate::{Budget, Class, Coverage, Edit, classes, coverage, everyone};

/// What one finding may spend on searches: little, since an editor lints at every pause.
pub(super) const STEPS: u64 = 40_000_000;

pub(super) struct Subject<'a> {
    pub(super) robots: &'a Robots,
    pub(super) options: &'a LintOptions<'a>,
    /// The lines that crawlers read.
    pub(super) lines: Vec<Line<'a>>,
    pub(super) googlebot: Matcher,
    classes: OnceCell<Vec<Class<1>>>,
    budget: RefCell<Budget>,
}

impl<'a> Subject<'a> {
    pub(super) fn new(robots: &'a Robots, options: &'a LintOptions<'a>) -> Self {
        let lines = robots.lines().take_while(Line::is_read).collect();
        let googlebot = robots.matcher(&Agent::from_token("Googlebot"));
        Self { robots, options, lines, googlebot, classes: OnceCell::new(), budget: Budget::new(STEPS).into() }
    }

    /// The budget of the finding that is being looked for.
    pub(super) fn budget(&self) -> RefMut<'_, Budget> {
        self.budget.borrow_mut()
    }

    /// Gives the next finding a whole budget, and says whether the last one ran out.
    pub(super) fn renew_budget(&self) -> bool {
        self.budget.replace(Budget::new(STEPS)).ran_out()
    }

    pub(super) fn size(&self) -> usize {
        self.options.size.max(self.robots.bytes().len())
    }

    pub(super) fn line(&self, number: u32) -> &Line<'a> {
        &self.lines[number as usize - 1]
    }

    /// What is read of a line.
    pub(super) fn content(&self, line: &Line<'_>) -> &'a [u8] {
        &self.robots.bytes()[line.content.clone()]
    }

    /// The lines with this key, in Google's reading.
    pub(super) fn with(&self, directive: Directive) -> impl Iterator<Item = &Line<'a>> {
        self.lines.iter().filter(move |line| line.directive == Some(directive))
    }

    /// The Allow and Disallow lines that have a path.
    pub(super) fn rules(&self) -> impl Iterator<Item = &Line<'a>> {
        self.lines.iter().filter(|line| is_rule(line) && !line.value.is_empty())
    }

    /// Every crawler, in its own reading, by the groups that it reads.
    pub(super) fn classes(&self) -> &[Class<1>] {
        self.classes.get_or_init(|| classes([self.robots], everyone(&[self.robots], None)))
    }

    /// The line ending to write near this line.
    pub(super) fn ending(&self, line: &Line<'_>) -> Cow<'a, str> {
        let endings = [line, &self.lines[0]].map(|line| &self.robots.bytes()[line.span.end..line.next]);
        String::from_utf8_lossy(endings.into_iter().find(|ending| !ending.is_empty()).unwrap_or(b"\n"))
    }

    /// Adds lines after this one.
    pub(super) fn insert_after<T: AsRef<[u8]>>(&self, line: &Line<'_>, added: impl IntoIterator<Item = T>) -> Edit {
        let ending = self.ending(line);
        let text: Vec<u8> = added.into_iter().flat_map(|text| [ending.as_bytes(), text.as_ref()].concat()).collect();
        Edit::new(&(line.span.end..line.span.end), text)
    }

    /// Makes one line into several with the same key, one for each value.
    pub(super) fn split<T: AsRef<str>>(&self, line: &Line<'_>, values: impl IntoIterator<Item = T>) -> Edit {
        let between = format!("{}{}: ", self.ending(line), line.directive.map_or("", Directive::code));
        let values: Vec<T> = values.into_iter().collect();
        Edit::new(&line.value, values.iter().map(T::as_ref).collect::<Vec<_>>().join(&between))
    }

    /// Removes a line, but not its comment.
    pub(super) fn remove(&self, line: &Line<'_>) -> Edit {
        let rest = self.robots.bytes()[line.content.end..line.span.end].trim_ascii_start();
        let span =
            if rest.is_empty() { line.span.start..line.next } else { line.content.start..line.span.end - rest.len() };
        Edit::new(&span, "")
    }
}

pub(super) fn is_rule(line: &Line<'_>) -> bool {
    matches!(line.directive_under(Reading::Google), Some(Directive::Allow | Directive::Disallow))
}

/// Whether this crawler is proved to have no URL at all.
pub(super) fn is_closed(matcher: &Matcher, budget: &mut Budget) -> bool {
    !matcher.allows(&UrlPath::verbatim(b"/")) && coverage(matcher, budget) == Coverage::None
}
