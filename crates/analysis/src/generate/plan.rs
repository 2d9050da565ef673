//! The choices, checked: nothing in a plan can break a line or fail to match for its form.

use whybot_core::{
    Agent, AgentLine, Claim, Crawler, Kind, Matcher, Pattern, Purpose, Reading, Target, URL_LIMIT, coded_enum,
};

use super::Fault;
use crate::{
    agents_for,
    signals::{Syntax, Usage},
};

/// What a file is to do.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// Whether the whole site is closed. That rule is not among `rules`.
    pub(super) closed: bool,
    pub(super) rules: Vec<(Kind, String)>,
    pub(super) refused: Vec<Agent>,
    pub(super) spared: Vec<Agent>,
    pub(super) sitemaps: Vec<String>,
    pub(super) signals: Vec<(Syntax, Usage, bool)>,
}

coded_enum! {
    /// A set of choices with a name.
    pub enum Preset {
        /// No rule at all.
        Open = "open",
        /// Closed to every crawler.
        Staging = "staging",
        /// The admin pages closed, but for the one that public pages call.
        Wordpress = "wordpress",
        /// Cart, checkout, accounts, and search and sorted lists closed.
        Shop = "shop",
        /// The crawlers for AI training refused.
        NoAiTraining = "no-ai-training",
    }
}

impl Preset {
    fn rules(self) -> &'static [(Kind, &'static str)] {
        use Kind::{Allow, Disallow};
        match self {
            Self::Open | Self::NoAiTraining => &[],
            Self::Staging => &[(Disallow, "/")],
            Self::Wordpress => &[(Disallow, "/wp-admin/"), (Allow, "/wp-admin/admin-ajax.php")],
            Self::Shop => &[
                (Disallow, "/cart/"),
                (Disallow, "/cart$"),
                (Disallow, "/checkout/"),
                (Disallow, "/checkout$"),
                (Disallow, "/account/"),
                (Disallow, "/account$"),
                (Disallow, "/search?"),
                (Disallow, "/*?sort="),
                (Disallow, "/*&sort="),
            ],
        }
    }
}

impl Plan {
    /// Adds a preset's choices. Those made before it stand where the two differ.
    pub fn preset(&mut self, preset: Preset) -> Result<(), Fault> {
        for &(kind, path) in preset.rules() {
            if preset == Preset::Staging || !self.has(kind.opposite(), path) {
                self.rule(kind, path)?;
            }
        }
        if preset == Preset::NoAiTraining { self.refuse(Purpose::AiTraining.code()) } else { Ok(()) }
    }

    /// Opens or closes a path or pattern for every crawler that is not refused.
    pub fn rule(&mut self, kind: Kind, path: &str) -> Result<(), Fault> {
        let mut path = encoded(path)?;
        if !path.starts_with(['/', '*']) {
            return Err(Fault::NotAPath(path));
        }
        let stars = path.strip_prefix('/').unwrap_or(&path);
        if stars.strip_suffix("*$").unwrap_or(stars).bytes().all(|byte| byte == b'*') {
            path = "/".into();
        }
        if self.has(kind.opposite(), &path) {
            return Err(Fault::Contradiction(path));
        }
        if (kind, path.as_str()) == (Kind::Disallow, "/") {
            self.closed = true;
        } else if !self.has(kind, &path) {
            self.rules.push((kind, path));
        }
        Ok(())
    }

    /// Closes the whole site to a crawler, or to those of a purpose that are not spared.
    pub fn refuse(&mut self, name: &str) -> Result<(), Fault> {
        for agent in named(name)? {
            if self.spares(agent.token()) && Purpose::from_code(name.trim()).is_none() {
                return Err(Fault::Contradiction(agent.token().to_owned()));
            }
            if !self.spares(agent.token()) && !self.refuses(agent.token()) {
                self.refused.push(agent);
            }
        }
        Ok(())
    }

    /// Keeps a crawler, or those of a purpose, from being shut out along with others.
    pub fn spare(&mut self, name: &str) -> Result<(), Fault> {
        for agent in named(name)? {
            self.refused.retain(|refused| !refused.token().eq_ignore_ascii_case(agent.token()));
            if !self.spares(agent.token()) {
                self.spared.push(agent);
            }
        }
        Ok(())
    }

    /// Names a sitemap.
    pub fn sitemap(&mut self, url: &str) -> Result<(), Fault> {
        let url = encoded(url)?;
        let scheme = url.split_once("://").map_or("", |(scheme, _)| scheme);
        let is_web = ["http", "https"].iter().any(|known| known.eq_ignore_ascii_case(scheme));
        if !is_web || Target::parse(&url).is_err() {
            return Err(Fault::NotASitemap(url));
        }
        if !self.sitemaps.contains(&url) {
            self.sitemaps.push(url);
        }
        Ok(())
    }

    /// Grants or refuses a use of the whole site.
    pub fn signal(&mut self, syntax: Syntax, usage: Usage, granted: bool) {
        self.signals.retain(|earlier| (earlier.0, earlier.1) != (syntax, usage));
        self.signals.push((syntax, usage, granted));
    }

    /// Whether this token is refused by name or by purpose.
    pub fn refuses(&self, token: &str) -> bool {
        self.refused.iter().any(|agent| agent.token().eq_ignore_ascii_case(token))
    }

    pub(super) fn spares(&self, token: &str) -> bool {
        self.spared.iter().any(|agent| agent.token().eq_ignore_ascii_case(token))
    }

    /// Whether the matcher's crawler is spared, or reads the group of one that is.
    pub(super) fn spares_reader(&self, matcher: &Matcher) -> bool {
        // Google's reading takes a line for `AI2Bot` to name `AI`, which is no other crawler.
        let is_cut = |token: &str| {
            self.spared
                .iter()
                .any(|own| AgentLine { line: 0, value: own.token().as_bytes() }.names(token, matcher.agent().reading()))
        };
        self.spares(matcher.agent().token())
            || matcher.chosen().is_some_and(|(token, _)| self.spares(token) || is_cut(token))
    }

    /// Whether paths and signals are meant for this crawler: `*` speaks to it, and it is not refused.
    pub(super) fn addresses(&self, agent: &Agent) -> bool {
        !self.refuses(agent.token()) && agent.crawler().is_none_or(|crawler| crawler.skips_star != Claim::Yes)
    }

    /// The crawlers that must be named for a closed site to be closed to them.
    pub(super) fn missed_by_star(&self) -> Vec<Agent> {
        let skipping = Crawler::all().filter(|crawler| self.closed && crawler.skips_star == Claim::Yes);
        skipping.filter(|own| !self.spares(own.token) && !self.refuses(own.token)).map(Agent::from).collect()
    }

    fn has(&self, kind: Kind, path: &str) -> bool {
        let compared = |path| Pattern::new(path, Reading::Rfc9309);
        (self.closed && (kind, path) == (Kind::Disallow, "/"))
            || self.rules.iter().any(|rule| rule.0 == kind && compared(rule.1.as_bytes()) == compared(path.as_bytes()))
    }
}

fn named(name: &str) -> Result<Vec<Agent>, Fault> {
    encoded(name)?;
    let agents = agents_for(name).map_err(Fault::Mistyped)?;
    let in_token = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'.');
    let is_token =
        |agent: &Agent| agent.crawler().is_some() || (!agent.token().is_empty() && agent.token().bytes().all(in_token));
    if agents.iter().all(is_token) { Ok(agents) } else { Err(Fault::NotAToken(name.to_owned())) }
}

/// Encodes spaces and what cannot be seen, as a crawler sends them. Letters stay readable.
fn encoded(value: &str) -> Result<String, Fault> {
    if value.contains(|letter: char| letter.is_control() || letter == '#') {
        return Err(Fault::BreaksLine(value.to_owned()));
    }
    let mut out = String::with_capacity(value.len());
    for letter in value.trim().chars() {
        if letter.is_ascii_graphic() || letter.is_alphanumeric() {
            out.push(letter);
        } else {
            out.extend(letter.encode_utf8(&mut [0; 4]).bytes().map(|byte| format!("%{byte:02X}")));
        }
    }
    if out.len() > URL_LIMIT { Err(Fault::TooLong(out)) } else { Ok(out) }
}
