//! The chosen content signals, written into every group that needs them.

use whybot_core::Reading;

use super::{
    Comment, Fault, Plan,
    draft::{Draft, line},
    paths::addressed,
};
use crate::{
    Budget,
    signals::{self, Syntax},
};

/// Corrects the site-wide lines that say otherwise, then adds what no line says.
pub(super) fn add(draft: &mut Draft<'_>, plan: &Plan, budget: &mut Budget) -> Result<(), Fault> {
    for &syntax in Syntax::ALL.iter().filter(|&&syntax| plan.signals.iter().any(|own| own.0 == syntax)) {
        let chosen = || plan.signals.iter().filter(move |own| own.0 == syntax).map(|own| (own.1, own.2));
        let robots = draft.robots();
        let mut all = signals::all(&robots);
        all.retain(|(_, signal)| signal.syntax == syntax && signal.path.is_none());
        for (number, value) in robots.values(syntax.directive(), Reading::Rfc9309) {
            let Ok(place) = all.binary_search_by_key(&number, |own| own.0) else { continue };
            let contradicted = || chosen().filter(|&(usage, granted)| all[place].1.grants(usage) == Some(!granted));
            if contradicted().next().is_some() {
                let corrected = |item: &str| {
                    let key = item.split('=').next().unwrap_or(item).trim();
                    let choice = contradicted().find(|&(usage, _)| syntax.key(usage).eq_ignore_ascii_case(key));
                    choice.map_or(item.trim().to_owned(), |(usage, granted)| syntax.item(usage, granted))
                };
                let items: Vec<String> = String::from_utf8_lossy(value).split(',').map(corrected).collect();
                draft.retire(number);
                draft.add_after(number, line(syntax.directive(), items.join(", ")));
            }
        }
        for matcher in addressed(&robots, plan, false, Reading::Rfc9309, budget) {
            let carried = signals::carried(&matcher, &all);
            budget.spend(100 + carried.len() * 10)?;
            let missing = chosen().filter(|&(usage, _)| carried.iter().all(|own| own.1.grants(usage).is_none()));
            let items: Vec<String> = missing.map(|(usage, granted)| syntax.item(usage, granted)).collect();
            if let Some(group) = matcher.groups().next().filter(|_| !items.is_empty()) {
                // After the rules: the IETF's grammar would let its line end a run of User-agent lines.
                draft.comment_after(group.lines().1, Comment::Signals);
                draft.add_after(group.lines().1, line(syntax.directive(), items.join(", ")));
            }
        }
        draft.apply();
    }
    Ok(())
}
