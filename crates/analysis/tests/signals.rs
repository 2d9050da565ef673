//! Content-Signal and Content-Usage, well formed and not.

use whybot_analysis::signals::{self, FaultKind, Preference::*, Signal, Syntax::*, Usage::*};
use whybot_core::{Agent, Robots};

#[test]
fn what_a_line_states() {
    let signal = Signal::parse(ContentSignal, b"/blog/ Search=yes,ai-train=no, use=reference, ads=no,");
    assert_eq!(signal.path.as_deref(), Some("/blog/"));
    assert_eq!(signal.preferences, [Grants(Search), Refuses(AiTrain), Reuse(signals::Reuse::Reference)]);
    assert_eq!((signal.unknown_keys, signal.fault), (vec!["ads".to_owned()], None));

    let signal = Signal::parse(ContentUsage, b"train-ai=y, ai-use=n;why=1, train-ai=n");
    assert_eq!((signal.preferences, signal.fault), (vec![Refuses(AiInput), Refuses(AiTrain)], None));
}

#[test]
fn a_fault_loses_its_item_or_under_the_ietf_grammar_the_line() {
    for (syntax, value, kind, suggestion, kept) in [
        (ContentSignal, "/blog/", FaultKind::Empty, None, 0),
        (ContentSignal, "search=yes ai-train=no", FaultKind::NotAPair, None, 0),
        (ContentSignal, "search=yes, ai-train=n", FaultKind::BadValue, Some("ai-train=no"), 1),
        (ContentSignal, "search=yes, use=no", FaultKind::BadValue, None, 1),
        (ContentSignal, "train-ai=n", FaultKind::OtherSyntax, Some("ai-train=no"), 0),
        (ContentUsage, "search=y, ai-train=no", FaultKind::OtherSyntax, Some("train-ai=n"), 1),
        (ContentUsage, "train-ai=y, train-ai=N", FaultKind::BadValue, Some("train-ai=n"), 0),
        (ContentUsage, "search=y, Train-AI=n", FaultKind::Unparsable, Some("train-ai=n"), 0),
        (ContentUsage, "search=y,", FaultKind::Unparsable, None, 0),
    ] {
        let signal = Signal::parse(syntax, value.as_bytes());
        let fault = signal.fault.expect(value);
        assert_eq!(
            (fault.kind, fault.suggestion.as_deref(), signal.preferences.len()),
            (kind, suggestion, kept),
            "{value}"
        );
    }
}

#[test]
fn a_crawler_carries_the_signals_of_its_own_groups_only() {
    let robots = Robots::parse(
        "Content-Signal: search=no\nUser-agent: *\nContent-Signal: ai-train=no\nAllow: /\nContent-Usage: train-ai=n\n\
         User-agent: GPTBot\nDisallow: /a\n",
    );
    let all = signals::all(&robots);
    let lines =
        |token| signals::carried(&robots.matcher(&Agent::new(token)), &all).iter().map(|(line, _)| *line).collect();
    assert_eq!((all.len(), lines("CCBot"), lines("GPTBot")), (3, vec![3, 5], Vec::<u32>::new()));
}
