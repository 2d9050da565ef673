//! The generator: a file from choices, or an existing file with the choices added.
//!
//! A new file is an edit of an empty one. Each step reads what the step before it wrote with the
//! ordinary parser, and the result is proved before it is returned. No line is deleted: one that
//! must go becomes a comment. The comments' words come from the caller.

mod draft;
mod outcome;
mod paths;
mod plan;
mod proof;
mod refusals;
mod statements;

use draft::Draft;
pub use outcome::{Comment, Fault, Generated, Note};
pub use plan::{Plan, Preset};
use whybot_core::{Agent, Claim, Crawler, Directive, Reading, Robots, SIZE_LIMIT, Stance, Via};

use crate::{Budget, Code, DiffOptions, LintOptions, diff, lint};

/// Adds a plan to `start`, or to an empty file.
pub fn generate(plan: &Plan, start: Option<&Robots>, comments: &dyn Fn(Comment) -> String) -> Result<Generated, Fault> {
    let start = start.cloned().unwrap_or_else(|| Robots::parse(""));
    check_start(&start)?;
    let mut draft = Draft::new(start.clone(), comments);
    let mut budget = Budget::default();

    let is_new = start.bytes().is_empty();
    if is_new {
        draft.append(Comment::Header, []);
    }
    let has_star = |&reading: &Reading| start.matcher(&Agent::unnamed().with_reading(reading)).chosen().is_some();
    let needs_star = is_new || plan.closed || !plan.rules.is_empty() || !plan.signals.is_empty();
    let adds_star = needs_star && !Reading::ALL.iter().all(has_star);
    if adds_star {
        draft.append_group(Comment::Everyone, ["*"], []);
    }
    paths::add(&mut draft, plan, false, &mut budget)?;
    refusals::spare(&mut draft, plan);
    if plan.closed {
        paths::add(&mut draft, plan, true, &mut budget)?;
    }
    if adds_star {
        draft.end_last_group();
    }
    statements::add(&mut draft, plan, &mut budget)?;
    refusals::add(&mut draft, plan, &mut budget)?;
    let missing = plan.sitemaps.iter().filter(|url| !start.sitemaps().any(|known| known == **url));
    let sitemaps: Vec<Vec<u8>> = missing.map(|url| draft::line(Directive::Sitemap, url)).collect();
    if !sitemaps.is_empty() {
        draft.append(Comment::Sitemaps, sitemaps);
    }

    let (robots, mut notes) = draft.finish();
    if robots.bytes().len() > SIZE_LIMIT {
        return Err(Fault::ResultTooLarge);
    }
    let diff = diff(&start, &robots, &DiffOptions::default());
    proof::prove(plan, &start, &robots, &diff, &mut Budget::default())?;
    notes.extend(paths::outranked_allows(plan, &robots, &mut budget)?);
    notes.extend(remarks(plan, &robots));
    Ok(Generated { robots, notes, diff })
}

fn check_start(start: &Robots) -> Result<(), Fault> {
    if !start.access().is_answered() {
        return Err(Fault::NoStart);
    }
    if start.bytes().len() > SIZE_LIMIT {
        return Err(Fault::StartTooLarge);
    }
    let is_foreign = lint(start, &LintOptions::default()).iter().any(|finding| finding.code == Code::NotRobotsTxt);
    if is_foreign { Err(Fault::NotRobotsTxt) } else { Ok(()) }
}

/// What the owner should know of the result, beyond what was asked for.
fn remarks(plan: &Plan, robots: &Robots) -> Vec<Note> {
    let mut notes = Vec::new();
    let mut note = |make: &dyn Fn(Vec<String>) -> Note, tokens: Vec<&str>| {
        if !tokens.is_empty() {
            notes.push(make(tokens.into_iter().map(str::to_owned).collect()));
        }
    };
    let known = |wanted: &dyn Fn(&Crawler, &Agent) -> bool| {
        Crawler::all().filter(|&crawler| wanted(crawler, &crawler.into())).map(|crawler| crawler.token).collect()
    };
    for leader in plan.refused.iter().chain(&plan.spared).map(Agent::token) {
        let follows = |_: &Crawler, agent: &Agent| {
            agent.fallback_tokens().contains(&leader) && robots.matcher(agent).chosen() == Some((leader, Via::Fallback))
        };
        let refused = plan.refuses(leader);
        note(&|followers| Note::Followers { leader: leader.to_owned(), refused, followers }, known(&follows));
    }
    let refused_with = |stances: &[Stance]| known(&|own, _| plan.refuses(own.token) && stances.contains(&own.stance));
    note(&Note::MayIgnore, refused_with(&[Stance::MayIgnore, Stance::Ignores]));
    note(&Note::Undocumented, refused_with(&[Stance::Undocumented]));
    note(&Note::Unknown, plan.refused.iter().filter(|own| own.crawler().is_none()).map(Agent::token).collect());
    if !plan.closed && plan.rules.iter().any(|(kind, _)| *kind == whybot_core::Kind::Disallow) {
        note(&Note::SkipStar, known(&|own, _| own.skips_star == Claim::Yes && !plan.refuses(own.token)));
    }
    notes.extend(plan.closed.then_some(Note::Closed));
    notes
}
