//! From a glob to a path that a person would recognise.

use whybot_core::{Pattern, Reading, UrlPath};

use super::{
    Budget, Test, Undecided,
    glob::{Glob, STAR},
};

/// A path that shows something, confirmed by the ordinary matcher.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    /// The path and query.
    pub path: UrlPath<'static>,
    /// Whether it holds only if sent exactly so, because preparing it would change it.
    pub verbatim: bool,
}

impl Example {
    /// The path as text.
    pub fn text(&self) -> String {
        self.path.to_string()
    }

    /// The most natural path of a glob whose generic path has passed the test.
    pub(crate) fn of(glob: &Glob, budget: &mut Budget, test: &mut impl Test) -> Result<Self, Undecided> {
        let shape = String::from_utf8_lossy(&glob.0);
        let star = char::from(STAR);
        let open = shape.trim_end_matches(star).replace(star, "*");
        let worded = Pattern::new(open.as_bytes(), Reading::Google).example();
        let natural = [worded.clone(), format!("{worded}page"), format!("{worded}/page")];
        let single = (b'!'..=b'~').filter(|&byte| byte != STAR).map(|byte| char::from(byte).to_string());
        let fillers = ["example", "", "x", "0", "?x"].map(str::to_owned).into_iter().chain(single);
        let mut unprepared = None;
        for text in natural.into_iter().chain(fillers.map(|filler| shape.replace(star, &filler))) {
            budget.spend(200 + 4 * text.len())?;
            if let Ok(path) = UrlPath::new(&text)
                && test(&path, budget)?
            {
                return Ok(Self { path: path.into_owned(), verbatim: false });
            }
            let path = UrlPath::verbatim(text.into_bytes());
            if unprepared.is_none() && test(&path, budget)? {
                unprepared = Some(path);
            }
        }
        Ok(Self { path: unprepared.unwrap_or_else(|| glob.generic_path().into_owned()), verbatim: true })
    }
}
