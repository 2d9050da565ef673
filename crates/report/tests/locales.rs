//! Every language has every message, and outside text stays text in each style.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{ast::Entry, parser::parse};
use whybot_core::{Access, Failure, Ignored, Stance, UrlError, Verdict};
use whybot_report::{Arg, Lang, Style, Words, say};

/// Each message's id, and the variables that it uses.
fn messages(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for entry in parse(lang.source()).unwrap_or_else(|(_, errors)| panic!("{lang:?}: {errors:?}")).body {
        let Entry::Message(message) = entry else { continue };
        let tree = format!("{:?}", message.value);
        let names = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
        let variables = names.map(|rest| rest.split('"').next().unwrap().to_owned()).collect();
        assert!(
            messages.insert(message.id.name.to_owned(), variables).is_none(),
            "{} is defined twice",
            message.id.name
        );
    }
    messages
}

#[test]
fn every_language_has_the_same_messages_and_asks_for_no_other_variable() {
    let english = messages(Lang::En);
    assert!(english["reason-rule"].contains("line"));
    for &lang in Lang::ALL {
        let other = messages(lang);
        assert_eq!(english.keys().collect::<Vec<_>>(), other.keys().collect::<Vec<_>>());
        for (id, variables) in other {
            assert!(variables.is_subset(&english[&id]), "{id} in {lang:?}");
        }
    }
}

#[test]
fn every_code_has_its_message() {
    let ids = (Access::ALL.iter().map(|value| ("access", value.code())))
        .chain(Failure::ALL.iter().map(|value| ("failure", value.code())))
        .chain(Ignored::ALL.iter().map(|value| ("ignored", value.code())))
        .chain(Stance::ALL.iter().map(|value| ("stance", value.code())))
        .chain(UrlError::ALL.iter().map(|value| ("url", value.code())))
        .chain(Verdict::ALL.iter().map(|value| ("verdict", value.code())));
    for (kind, code) in ids {
        assert!(Words::new(Lang::En).has(&format!("{kind}-{code}")), "{kind}-{code}");
    }
}

#[test]
fn numbers_are_written_the_local_way() {
    assert_eq!([0, 999, 1000, 1_234_567].map(|number| Lang::En.number(number)), ["0", "999", "1,000", "1,234,567"]);
    assert_eq!(say!(Words::new(Lang::Tr), "cli-url-count", count = 9412_u32), "9.412 URL");
}

#[test]
fn outside_text_cannot_become_markup() {
    let said =
        |style| say!(Words::new(Lang::En).styled(style), "reason-rule", rule = "`<b>\x1b\x02", line = Arg::Line(7));
    assert_eq!(said(Style::Plain), "``<b>\\u{1b}\\u{2}` on line 7");
    assert_eq!(said(Style::Marked), "\x01`<b>\\u{1b}\\u{2}\x01 on line \x027\x02");
    assert_eq!(said(Style::Markdown), "`` `<b>\\u{1b}\\u{2} `` on line 7");
}
