//! The crawler table, with a file and without.

use whybot_analysis::Coverage;
use whybot_core::{Agent, Answer, Claim, Crawler, Purpose, Robots, UrlPath};
use whybot_report::{CrawlerTable, Lang, Roster, Standing, Words};

fn table(robots: &Robots) -> CrawlerTable {
    CrawlerTable::new(Some(robots), None, &Words::new(Lang::En))
}

#[test]
fn every_crawler_has_a_note_and_every_note_a_crawler() {
    let crawlers: Vec<_> = Crawler::all().chain(Crawler::find(Crawler::USAGE_TOKEN)).collect();
    for &lang in Lang::ALL {
        let words = Words::new(lang);
        for row in CrawlerTable::of(&crawlers, None, None, &words).crawlers {
            assert!(row.note.ends_with('.'), "{} has no note in {lang:?}", row.token);
        }
        assert_eq!(lang.source().matches("\ncrawler-note-").count(), crawlers.len());
        assert!(Coverage::ALL.iter().all(|own| words.has(&format!("coverage-{}", own.code()))));
        assert!(Claim::ALL.iter().all(|own| words.has(&format!("claim-{}", own.code()))));
    }
}

#[test]
fn a_purpose_is_refused_only_when_all_its_crawlers_are() {
    let standing = |robots: &Robots, purpose| {
        table(robots).purposes.into_iter().find(|summary| summary.purpose == purpose).unwrap().standing.unwrap()
    };
    let one = Robots::parse("User-agent: GPTBot\nDisallow: /\nUser-agent: *\nDisallow: /cart/");
    assert_eq!(
        [Purpose::AiTraining, Purpose::AiAnswers].map(|own| standing(&one, own)),
        [Standing::Mixed, Standing::Open]
    );
    let closed = Robots::parse("User-agent: *\nDisallow: /");
    assert_eq!(
        [Purpose::AiTraining, Purpose::Ads].map(|own| standing(&closed, own)),
        [Standing::Refused, Standing::Mixed]
    );
    assert_eq!(standing(&Robots::from_answer(Answer::Status(503), ""), Purpose::AiTraining), Standing::Unknown);
}

#[test]
fn crawlers_of_one_class_keep_their_own_way_to_the_group() {
    let table = table(&Robots::parse("User-agent: msnbot\nContent-Signal: ai-train=no\nDisallow: /a"));
    let access = |token| table.row(token).unwrap().access.clone().unwrap();
    assert_eq!((access("msnbot").message.as_str(), access("msnbot").unverified), ("its own, line 1", false));
    assert_eq!((access("bingbot").message.as_str(), access("bingbot").unverified), ("`msnbot`, line 1", true));
    assert_eq!((access("bingbot").coverage, access("GPTBot").coverage), (Coverage::Part, Coverage::All));
    assert_eq!(table.signals[0].message, "For the whole site: AI training is refused.");
    assert_eq!(table.signals[0].audience, "It addresses `bingbot` and `msnbot`.");
    assert!(table.row(Crawler::USAGE_TOKEN).is_none());
}

#[test]
fn the_roster_follows_the_table_and_agrees_with_each_matcher() {
    let robots =
        Robots::parse("User-agent: *\nDisalow: /a\nUser-agent: __usage_ai-training\nUser-agent: CCBot\nDisallow: /");
    let path = UrlPath::new("/a").unwrap();
    let (rows, verdicts) = (table(&robots).crawlers, Roster::new(&robots, None).verdicts(&path).verdicts);
    assert_eq!((rows.len(), verdicts.len()), (Crawler::all().count() + 1, rows.len()));
    for (row, verdict) in rows.iter().zip(verdicts) {
        assert_eq!(verdict.token, row.token);
        assert_eq!(verdict.outcome, robots.matcher(&Agent::from_token(row.token)).decide(&path).into());
    }
}
