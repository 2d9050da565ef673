//! Limits, group choice, URL preparation and the rest of the public API, by example.

use std::time::Duration;

use whybot_core::*;

fn path(url: &str) -> UrlPath<'_> {
    UrlPath::new(url).unwrap()
}

fn matcher(file: &str, agent: &str) -> Matcher {
    Robots::parse(file).matcher(&Agent::new(agent))
}

#[test]
fn a_line_that_crosses_the_size_limit_is_read_as_far_as_it_goes() {
    let head = "User-agent: *\n";
    let padding = "#\n".repeat((SIZE_LIMIT - head.len() - "Disallow: /a".len()) / 2);
    let matcher = matcher(&format!("{head}{padding}Disallow: /admin\nDisallow: /late\n"), "Bot");
    assert!(!matcher.allows(&path("/about")));
    assert!(matcher.allows(&path("/late")));
    let lines: Vec<_> = matcher.robots().lines().collect();
    let [.., cut, late] = &lines[..] else { panic!() };
    assert_eq!((cut.value(), cut.is_read()), (&b"/a"[..], true));
    assert_eq!((late.value(), late.is_read()), (&b"/late"[..], false));
}

#[test]
fn a_line_keeps_its_first_16663_bytes() {
    let stars = "*".repeat(LINE_LIMIT - "Disallow: /a".len());
    assert!(!matcher(&format!("User-agent: *\nDisallow: /{stars}ab"), "Bot").allows(&path("/a")));
    assert!(matcher(&format!("User-agent: *\nDisallow: /{stars}ba"), "Bot").allows(&path("/a")));
}

#[test]
fn keys_fold_case_in_ascii_only() {
    assert!(matcher("User-agent: *\nDısallow: /\nDisallow\x1a /", "Bot").allows(&path("/")));
}

#[test]
fn each_group_is_read_or_ignored_for_a_reason() {
    let file = "User-agent: *\nAllow: /\nUser-agent: Googlebot\nAllow: /\nUser-agent: Yahoo! Slurp\nAllow: /\n\
                User-agent: Slurp\nAllow: /\nUser-agent: Googlebot-News\nAllow: /";
    let [named, other, star, later] =
        [Ignored::NamedGroupExists, Ignored::OtherCrawler, Ignored::SkipsStar, Ignored::NotFirstGroup];
    for (agent, chosen, ignored) in [
        ("Googlebot", Some(("Googlebot", Via::Own)), vec![named, other, other, other]),
        ("Googlebot-Image", Some(("Googlebot", Via::Fallback)), vec![named, other, other, other]),
        ("Googlebot-Unheard", Some(("Googlebot", Via::Fallback)), vec![named, other, other, other]),
        ("Googlebot-News", Some(("Googlebot-News", Via::Own)), vec![named, named, other, other]),
        ("GPTBot", Some(("*", Via::Star)), vec![other; 4]),
        ("Slurp", Some(("Slurp", Via::Own)), vec![named, other, later, other]),
        ("AdsBot-Google", None, vec![star, other, other, other, other]),
    ] {
        let matcher = matcher(file, agent);
        assert_eq!(matcher.chosen(), chosen, "{agent}");
        assert_eq!(matcher.ignored_groups().map(|(_, why)| why).collect::<Vec<_>>(), ignored, "{agent}");
    }
}

#[test]
fn the_usage_token_has_no_preference_without_its_own_group() {
    let without = matcher("User-agent: *\nDisallow: /", Crawler::USAGE_TOKEN);
    assert_eq!(without.decide(&path("/")), Decision { verdict: Verdict::Unknown, reason: Reason::NoPreference });
    let with = matcher("User-agent: __usage_ai-training\nDisallow: /a", Crawler::USAGE_TOKEN);
    assert_eq!(
        [with.decide(&path("/a")).verdict, with.decide(&path("/b")).verdict],
        [Verdict::Blocked, Verdict::Allowed]
    );
    assert_eq!(Crawler::all().count(), 89);
}

#[test]
fn the_status_decides_before_any_rule() {
    for (answer, verdict) in [
        (Answer::Status(204), Verdict::Blocked),
        (Answer::Status(403), Verdict::Allowed),
        (Answer::Status(304), Verdict::Allowed),
        (Answer::Failed(Failure::RedirectLoop), Verdict::Allowed),
        (Answer::Status(600), Verdict::Blocked),
        (Answer::Failed(Failure::NoSuchHost), Verdict::Unknown),
        (Answer::Failed(Failure::PrivateAddress), Verdict::Unknown),
    ] {
        let matcher = Robots::from_answer(answer, "User-agent: *\nDisallow: /").matcher(&Agent::new("Bot"));
        assert_eq!(matcher.decide(&path("/")).verdict, verdict, "{answer:?}");
        assert_eq!(matcher.allows(&path("/")), verdict == Verdict::Allowed);
    }
}

#[test]
fn an_explanation_names_the_rival_and_the_other_reading() {
    let matcher = matcher("User-agent: *\nDisallow: /ab\nAllow: /a\nAllow: /a*\nDisalow: /abc", "Bot");
    let why = matcher.explain(&path("/abc"));
    assert_eq!((why.decision.rule().unwrap().line, why.rival().unwrap().line), (4, 2));
    assert_eq!(why.won_by(), Some(WonBy::Tie));
    assert_eq!(why.other_reading.unwrap().rule().unwrap().line, 5);
}

#[test]
fn a_token_is_found_in_a_header() {
    for (header, token) in [
        ("gptbot/1.1", "GPTBot"),
        ("Mozilla/5.0 (compatible; Other/1; +http://a.example/bingbot)", "Other"),
        ("Mozilla/5.0 (compatible; Applebot-Extended/0.1)", "Applebot-Extended"),
        ("Mozilla/5.0 (compatible; archive.org_bot +http://archive.org)", "archive.org_bot"),
        ("Screaming Frog SEO Spider/21.0", "Screaming Frog SEO Spider"),
        ("Mine/1.0 (write to me@diffbot.com, www.diffbot.com)", "Mine"),
        ("Googlebot-Unheard/1.0", "Googlebot-Unheard"),
        (" Sogou web spider ", "Sogou web spider"),
    ] {
        assert_eq!(Agent::new(header).token(), token);
    }
}

#[test]
fn urls_are_prepared_as_a_crawler_sends_them() {
    for (typed, site, sent) in [
        ("example.com", "https://example.com", "/"),
        (" example.com:8080/a b \n", "https://example.com:8080", "/a%20b"),
        ("HTTP://me:secret@Örnek.com?q#x", "http://Örnek.com", "/?q"),
        ("http://[::1]:81/a/./b/../c/..?x/../y", "http://[::1]:81", "/a/?x/../y"),
        ("localhost/..//['\\]%c4%9f%zz?", "https://localhost", "//['\\]%C4%9F%zz?"),
        ("example.com/go?to=https://b.example/.well", "https://example.com", "/go?to=https://b.example/.well"),
    ] {
        let target = Target::parse(typed).unwrap();
        assert_eq!((target.site.unwrap().to_string(), target.path.to_string()), (site.into(), sent.into()));
    }
}

#[test]
fn what_is_no_url_is_refused_with_its_cause() {
    for (typed, error) in [
        (" ", UrlError::Empty),
        ("ftp://example.com/", UrlError::Scheme),
        ("https:///a", UrlError::Host),
        ("https://exa mple.com/", UrlError::Host),
        ("https://example.com\\a", UrlError::Host),
        ("example.com:99999", UrlError::Port),
        ("admin/users", UrlError::NotAUrl),
        ("about.html", UrlError::NotAUrl),
        ("https:/example.com", UrlError::NotAUrl),
        ("mailto:me@example.com", UrlError::NotAUrl),
        (&"/".repeat(URL_LIMIT + 1), UrlError::TooLong),
    ] {
        assert_eq!(UrlPath::new(typed), Err(error), "{typed}");
    }
}

#[test]
fn crawl_delay_and_sitemaps() {
    let file = "User-agent: a\nCrawl-delay: 5\nUser-agent: b\nCrawl-delay: soon\nCrawl-delay: 0.5\nDisallow:\n\
                User-agent: *\nCrawl-delay: -1\nSitemap: https://example.com/s.xml # all";
    assert_eq!(matcher(file, "a").crawl_delay(), Some(Duration::from_secs(5)));
    assert_eq!(matcher(file, "b").crawl_delay(), Some(Duration::from_millis(500)));
    assert_eq!(matcher(file, "c").crawl_delay(), None);
    assert_eq!(Robots::parse(file).sitemaps().collect::<Vec<_>>(), ["https://example.com/s.xml"]);
}

#[test]
fn a_rule_shows_what_it_catches_and_misses() {
    for (pattern, catches, misses) in [
        ("/admin", &["/admin/", "/administrator", "/admin-tools"][..], &["/wp-admin", "/Admin"][..]),
        (
            "/*.pdf$",
            &["/files/report.pdf", "/shop/guide.pdf", "/en/files/report.pdf"],
            &["/report.pdf?v=2", "/files/report.pdf/page", "/files/report.Pdf"],
        ),
        (
            "/*?sort=",
            &["/page?sort=1", "/search?sort=1", "/page?sort=new&page=2"],
            &["/page?a=1&sort=", "/page", "/page?Sort="],
        ),
    ] {
        let matcher = matcher(&format!("User-agent: *\nDisallow: {pattern}\nAllow: /admin-"), "Bot");
        let reach = matcher.reach(&matcher.groups().next().unwrap().rules().next().unwrap());
        assert_eq!(reach.catches.iter().map(|sample| &sample.path).collect::<Vec<_>>(), catches);
        assert_eq!(reach.misses, misses);
        for sample in reach.catches {
            assert_eq!(sample.overridden_by.map(|rule| rule.line), (sample.path == "/admin-tools").then_some(3));
        }
    }
}

#[test]
fn files_and_matchers_cross_threads() {
    let matcher = matcher("User-agent: *\nDisallow: /a", "Bot");
    assert!(!std::thread::spawn(move || matcher.allows(&path("/a"))).join().unwrap());
}
