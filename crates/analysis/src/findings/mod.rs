//! What is wrong with a file, or worth explaining. Each finding is one file and one line of the registry.
//!
//! A finding holds facts and no prose. Hits of one code, severity and case fold into one finding.

mod finding;
mod subject;

use whybot_core::{Robots, UrlPath, coded_enum};

use finding::Found;
pub use finding::{Fact, Finding, Severity};
use subject::Subject;

/// Finds everything, the most severe first and then by line.
pub fn lint(robots: &Robots, options: &LintOptions<'_>) -> Vec<Finding> {
    let (file, mut found) = (Subject::new(robots, options), Found::default());
    for &code in Code::ALL {
        found.run(code, &file);
        // Every line of a web page would be a finding of its own.
        if code == Code::NotRobotsTxt && !found.is_empty() {
            break;
        }
    }
    found.finish()
}

/// What is known of a file besides its bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct LintOptions<'a> {
    /// The URL that it was fetched from.
    pub url: Option<&'a str>,
    /// The Content-Type header that it came with.
    pub content_type: Option<&'a str>,
    /// Its size, where that is more than the bytes that were kept.
    pub size: usize,
    /// URLs of the site, which show where a prefix reaches too far.
    pub listed: &'a [UrlPath<'a>],
}

/// An input that has a finding, for its reference page and its test.
#[derive(Clone, Copy, Debug)]
pub enum Specimen {
    /// This file.
    File(&'static str),
    /// A file of this many KiB.
    Size(usize),
    /// An answer with this status and Content-Type.
    Answer(u16, &'static str),
}

macro_rules! registry {
    ($($module:ident $variant:ident $code:literal,)*) => {
        $(mod $module;)*

        coded_enum! {
            /// The stable code of a finding.
            pub enum Code { $(#[doc = $code] $variant = $code,)* }
        }

        impl Code {
            /// An input that has this finding.
            pub fn specimen(self) -> Specimen {
                match self { $(Self::$variant => $module::SPECIMEN,)* }
            }

            fn check(self, file: &Subject<'_>, found: &mut Found) {
                match self { $(Self::$variant => $module::check(file, found),)* }
            }
        }
    };
}

// They run in this order. A cause comes before its symptoms, which pass over a line that is already flagged.
registry! {
    not_robots_txt NotRobotsTxt "not-robots-txt",
    unreachable Unreachable "unreachable",
    no_file NoFile "no-file",
    content_type ContentType "content-type",
    over_size_limit OverSizeLimit "over-size-limit",
    near_size_limit NearSizeLimit "near-size-limit",
    invisible_character InvisibleCharacter "invisible-character",
    misspelled_key MisspelledKey "misspelled-key",
    lookalike_key LookalikeKey "lookalike-key",
    site_closed SiteClosed "site-closed",
    joined_groups JoinedGroups "joined-groups",
    rule_outside_group RuleOutsideGroup "rule-outside-group",
    regex_syntax RegexSyntax "regex-syntax",
    missing_slash MissingSlash "missing-slash",
    space_in_path SpaceInPath "space-in-path",
    relative_sitemap RelativeSitemap "relative-sitemap",
    dead_directive DeadDirective "dead-directive",
    star_not_inherited StarNotInherited "star-not-inherited",
    allow_cancels_disallow AllowCancelsDisallow "allow-cancels-disallow",
    agent_token AgentToken "agent-token",
    blocked_assets BlockedAssets "blocked-assets",
    blocked_sitemap BlockedSitemap "blocked-sitemap",
    sensitive_path SensitivePath "sensitive-path",
    invalid_value InvalidValue "invalid-value",
    prefix_overreach PrefixOverreach "prefix-overreach",
    retired_token RetiredToken "retired-token",
    may_be_ignored MayBeIgnored "may-be-ignored",
    other_directive OtherDirective "other-directive",
    unknown_line UnknownLine "unknown-line",
    dead_rule DeadRule "dead-rule",
    search_limit SearchLimit "search-limit",
}
