//! Where each finding must and must not fire, and what the fixes write.

use whybot_analysis::{Code, DiffOptions, Finding, LintOptions, Severity, Specimen, apply_edits, diff, fix, lint};
use whybot_core::{Reading, Robots, SIZE_LIMIT, UrlPath};

/// In these tests `|` ends a line, and a leading one stands for `User-agent: *`.
fn text(short: &str) -> String {
    format!("{}{}\n", if short.starts_with('|') { "User-agent: *" } else { "" }, short.replace('|', "\n"))
}

fn of(code: Code, text: &str) -> Option<Finding> {
    lint(&Robots::parse(text), &LintOptions::default()).into_iter().find(|finding| finding.code == code)
}

#[test]
fn near_misses_are_quiet_and_harmless_cases_are_notes() {
    use {Code::*, Severity::*};
    for (code, short, expected) in [
        (NotRobotsTxt, "# <html>|User-agent: *|Disallow: /<html", None),
        (NotRobotsTxt, "U\0s\0e\0r\0", Some(Error)),
        (InvisibleCharacter, "\u{feff}User-agent: *|Disallow: /çay：a # \u{a0}", None),
        (InvisibleCharacter, "|Disallow：/a", Some(Warning)),
        (MisspelledKey, "|DISALLOW : /a/|Post: x|DisallowAITraining: /", None),
        (MisspelledKey, "|Alow: /a/", Some(Warning)),
        (LookalikeKey, "|Dissallow: /a/|Sitemap https://example.com/s.xml", None),
        (SiteClosed, "User-agent: GPTBot|Disallow: /", None),
        (SiteClosed, "|Disallow: /|Allow: /a/", None),
        (SiteClosed, "User-agent: Baiduspider|Disallow: /", Some(Note)),
        (JoinedGroups, "User-agent: a||# b|User-agent: b|Disallow: /", None),
        (JoinedGroups, "User-agent: a|Crawl-delay: 1|User-agent: *|Disallow: /a/", Some(Note)),
        (JoinedGroups, "User-agent: a|Crawl-delay: 1|User-agent: A|Disallow: /a/", Some(Note)),
        (JoinedGroups, "|Crawl-delay: 1|User-agent: b|Disallow: /", Some(Error)),
        (RuleOutsideGroup, "Sitemap: https://example.com/s.xml|User-agent: *|Disallow: /a/", None),
        (RegexSyntax, "|Disallow: /general.*|Disallow: /*?a[]=", None),
        (MissingSlash, "|Disallow:|Disallow: *.pdf", None),
        (SpaceInPath, "|Disallow: /a/ # b c", None),
        (RelativeSitemap, "Sitemap: HTTPS://example.com/s.xml", None),
        (DeadDirective, "|Disallow: /noindex/", None),
        (StarNotInherited, "|Disallow: /a/|User-agent: Googlebot|Allow: /", None),
        (StarNotInherited, "|Disallow: /a/|User-agent: Googlebot|Disallow: /a", None),
        (StarNotInherited, "|Disallow: /|User-agent: Googlebot|Disallow: /a/", None),
        (StarNotInherited, "|Disallow: /a/|User-agent: AdsBot-Google|Disallow: /b/", None),
        (StarNotInherited, "|Disallow: /a/|Disallow: /b/|User-agent: Googlebot|Disallow: /a/", Some(Note)),
        (StarNotInherited, "|Allow: /|User-agent: Googlebot|Disallow: /a/", Some(Note)),
        (AllowCancelsDisallow, "|Allow: /a/|Disallow: /b/|User-agent: a|Disallow: /a/", None),
        (AgentToken, "User-agent: GPTBot/1.1|User-agent: Yahoo! Slurp|User-agent: MJ12bot|Disallow: /", None),
        (AgentToken, "User-agent: GPT-Bot|Disallow: /", Some(Warning)),
        (BlockedAssets, "|Disallow: /assets/|Allow: /assets/*.css|Allow: /assets/*.js|Disallow: /*.json", None),
        (BlockedSitemap, "|Disallow: /|Sitemap: https://example.com/s.xml", None),
        (
            SensitivePath,
            "|Disallow: /key/|Disallow: /secretary/|Disallow: /online-backup/|Disallow: /a?backup=1|Disallow: /git/",
            None,
        ),
        (InvalidValue, "|Crawl-delay: 0.5|Clean-param: a&b /c|Content-Signal: search=yes", None),
        (InvalidValue, "|Content-Usage: ai-train=no", Some(Warning)),
        (PrefixOverreach, "|Disallow: /admin/|Disallow: /a.php", None),
        (RetiredToken, "User-agent: ClaudeBot|Disallow: /", None),
        (MayBeIgnored, "User-agent: ChatGPT-User|Allow: /", None),
        (OtherDirective, "|Crawl-delay: soon", None),
        (UnknownLine, "# a||Host: example.com", None),
        (DeadRule, "|Allow: /|Disallow:|Disallow: admin|Disallow: /a/", None),
    ] {
        assert_eq!(of(code, &text(short)).map(|finding| finding.severity), expected, "{code:?}: {short}");
    }
}

#[test]
fn the_wordpress_default_served_well_has_no_finding() {
    let robots = Robots::parse(text(
        "|Disallow: /wp-admin/|Allow: /wp-admin/admin-ajax.php||Sitemap: https://a.com/wp-sitemap.xml",
    ));
    let options =
        LintOptions { content_type: Some("Text/Plain; charset=utf-8"), size: 450 * 1024, ..LintOptions::default() };
    assert!(lint(&robots, &options).is_empty());
}

#[test]
fn hits_fold_and_a_web_page_is_one_finding() {
    assert_eq!(of(Code::MissingSlash, &text("|Disallow: a|Disallow: b")).unwrap().lines, [2, 3]);
    assert_eq!(lint(&Robots::parse("<html>\n<p>a: b\nDisallow: c"), &LintOptions::default()).len(), 1);
}

#[test]
fn a_listed_url_shows_a_long_prefix_overreaching() {
    let listed = [UrlPath::new("/products-2024").unwrap()];
    let found =
        lint(&Robots::parse(text("|Disallow: /products")), &LintOptions { listed: &listed, ..LintOptions::default() });
    assert_eq!((found[0].code, found[0].case), (Code::PrefixOverreach, "listed"));
}

#[test]
fn each_fix_removes_its_finding() {
    for &code in Code::ALL {
        if let Specimen::File(text) = code.specimen()
            && let Some(fix) = of(code, text).unwrap().fix
        {
            let mended = String::from_utf8(apply_edits(text.as_bytes(), &fix.edits)).unwrap();
            assert!(of(code, &mended).is_none_or(|finding| finding.case == "covered"), "{code:?}: {mended}");
        }
    }
}

#[test]
fn safe_fixes_write_only_what_they_must() {
    for (before, after) in [
        ("useragent: *|disallow /a/", "User-agent: *|disallow: /a/"),
        ("|Disallow: /a/|Disallow: /a/ # kept|Disallow: /a/b/|Disallow: /a/b/c/", "|Disallow: /a/|# kept"),
        ("|DisallowAITraining: /a/|Disallow: admin", "|DisallowAITraining: /a/|Disallow: admin"),
        (
            "|Disallow: /a/|User-agent: *|Disallow: /a/b/|Disallow: /a/c/|User-agent: b|Disallow: /",
            "|Disallow: /a/|User-agent: *|Disallow: /a/b/|User-agent: b|Disallow: /",
        ),
    ] {
        assert_eq!(str::from_utf8(fix(&Robots::parse(text(before)), &[]).robots.bytes()).unwrap(), text(after));
    }
}

#[test]
fn a_removal_never_pulls_a_rule_into_view() {
    let head = text("|Disallow: /a/|Disallow: /a/b/");
    let robots = Robots::parse(format!("{head}{}\nDisallow: /z\n", "#".repeat(SIZE_LIMIT - head.len() - 1)));
    let fixed = fix(&robots, &[]);
    assert_eq!((fixed.removed, fixed.unproved), (0, true));
}

#[test]
#[ignore = "needs a data folder: cargo xtask conformance DIR"]
fn fixing_real_files_changes_no_verdict_and_a_second_run_nothing() {
    let mut changed = 0;
    for file in whybot_testdata::corpus() {
        let robots = Robots::parse(file.bytes);
        let fixed = fix(&robots, &[]);
        if fixed.robots.bytes() == robots.bytes() {
            continue;
        }
        changed += 1;
        for &reading in Reading::ALL.iter().filter(|&&reading| reading == Reading::Google || fixed.respelled == 0) {
            let options = DiffOptions { reading: Some(reading), ..DiffOptions::default() };
            assert_eq!(diff(&robots, &fixed.robots, &options).equivalent(), Some(true), "{}", file.id);
        }
        assert!(fix(&fixed.robots, &[]).robots.bytes() == fixed.robots.bytes(), "{}", file.id);
    }
    assert!(changed > 0);
}
