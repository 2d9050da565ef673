//! A gate must not pass by accident.

use whybot_analysis::{ExpectationsFault::*, *};
use whybot_core::{Access, Robots, UrlError};

fn outcomes(toml: &str, robots: &Robots) -> Vec<Outcome> {
    let file = Expectations::parse(toml).unwrap();
    let check =
        |expectation: &Expectation| expectation.check(&robots.matcher(&expectation.agents[0]), &mut Budget::default());
    file.expectations.iter().map(check).collect()
}

#[test]
fn a_prefix_is_proved_or_refuted_by_a_url() {
    let robots = Robots::parse("User-agent: *\nDisallow: /cart/\nAllow: /*.jpeg$\nDisallow: /till/desk/");
    let toml = "[[expect]]\nagents = 'search'\nblocked = ['/cart/']\nblocked-under = ['/till/desk/', '/cart/']";
    let [Outcome::Holds, Outcome::Holds, Outcome::Fails(example)] = &outcomes(toml, &robots)[..] else { panic!() };
    assert_eq!(example.text(), "/cart/report.jpeg");
}

#[test]
fn a_site_that_is_down_proves_nothing() {
    let down = Robots::with_access(Access::Unreachable, "");
    assert_eq!(outcomes("[[expect]]\nagents = ['GPTBot']\nblocked = ['/']", &down), [Outcome::Undecided]);
}

#[test]
fn each_fault_has_its_line() {
    let slip = |name: &str, suggestion| Mistyped(whybot_analysis::Mistyped { name: name.into(), suggestion });
    for (toml, line, fault) in [
        ("# nothing", 1, NothingExpected),
        ("\n[[expect]]\nagents = ['a']\nallowed = []", 2, NothingExpected),
        ("[[expect]]\nallowed = ['/']", 1, NoAgents),
        ("[[expect]]\nagents = [\n'ai-trainig']", 3, slip("ai-trainig", "ai-training")),
        ("[[expect]]\nagents = ['training']", 2, slip("training", "ai-training")),
        ("[[expect]]\nagents = ['Googelbot']", 2, slip("Googelbot", "Googlebot")),
        ("[[expect]]\nagents = ['a']\nblocked = [1]", 3, WrongType("blocked".into())),
        ("[[expect]]\nagents = ['a']\nblocked = ['cart']", 3, Url("cart".into(), UrlError::NotAUrl)),
        ("[[expect]]\nagents = ['a']\nallowed-under = ['/a/*']", 3, Pattern("/a/*".into())),
    ] {
        assert_eq!(Expectations::parse(toml).unwrap_err(), ExpectationsError { line, fault }, "{toml}");
    }
    let error = Expectations::parse("[[expect]]\nagents = ['a']\nblocked_under = ['/']").unwrap_err();
    assert!(matches!(error, ExpectationsError { line: 3, fault: UnknownKey(key, _) } if key == "blocked_under"));
    assert!(matches!(Expectations::parse("\nrobots = ").unwrap_err(), ExpectationsError { line: 2, fault: Syntax(_) }));
}
