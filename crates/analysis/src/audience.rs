//! Which crawlers a question is about, and which of them read alike.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use whybot_core::{Agent, Crawler, Matcher, Purpose, Reading, Robots};

/// Every crawler that these files can tell apart: the catalogue, any crawler that no group names,
/// and each token that a file names. `reading` overrides each crawler's own.
pub fn everyone(files: &[&Robots], reading: Option<Reading>) -> Vec<Agent> {
    static KNOWN: LazyLock<Vec<Agent>> =
        LazyLock::new(|| Crawler::all().map(Agent::from).chain([Agent::unnamed()]).collect());
    let mut agents: Vec<Agent> = KNOWN.iter().map(|agent| agent.clone().with_reading(reading)).collect();
    let mut seen = HashSet::default();
    for &under in Reading::ALL.iter().filter(|&&under| reading.is_none_or(|forced| forced == under)) {
        let lines = files.iter().flat_map(|file| file.groups(under)).flat_map(|group| group.agents());
        for token in lines.filter(|line| !line.is_star()).flat_map(|line| line.tokens(under)) {
            // A whole header or `Bot/1.0` is no crawler's token.
            let Some(token) = str::from_utf8(token).ok().filter(|token| !token.contains(['/', '(', ';'])) else {
                continue;
            };
            let agent = Agent::from_token(token).with_reading(reading);
            let is_new = agent.crawler().is_none() || agent.is_usage();
            if is_new && agent.reading() == under && seen.insert(token.to_ascii_lowercase()) {
                agents.push(agent);
            }
        }
    }
    agents
}

/// Crawlers that read the same groups in the same way, and so get the same verdicts.
#[derive(Clone, Debug)]
pub struct Class<const N: usize> {
    /// The first member's matcher for each file.
    pub matchers: [Matcher; N],
    /// The members, in the order given.
    pub agents: Vec<Agent>,
}

/// Sorts crawlers into classes by what they read in each of the files.
pub fn classes<const N: usize>(files: [&Robots; N], agents: impl IntoIterator<Item = Agent>) -> Vec<Class<N>> {
    let mut classes: Vec<Class<N>> = Vec::new();
    let mut places: HashMap<Vec<u32>, usize> = HashMap::default();
    let mut key = Vec::new();
    for agent in agents {
        let matchers = files.map(|file| file.matcher(&agent));
        key.clear();
        key.extend([agent.reading() as u32, u32::from(agent.is_usage())]);
        for matcher in &matchers {
            key.push(matcher.group_ids().len() as u32);
            key.extend(matcher.group_ids());
        }
        if let Some(&place) = places.get(&key) {
            classes[place].agents.push(agent);
        } else {
            places.insert(key.clone(), classes.len());
            classes.push(Class { matchers, agents: vec![agent] });
        }
    }
    classes
}

/// A name so close to a known one that it is probably a slip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistyped {
    /// As typed.
    pub name: String,
    /// The purpose or token that was probably meant.
    pub suggestion: &'static str,
}

/// The crawlers that a purpose or a token stands for.
///
/// A slip would quietly name a crawler that reads `*`, so it is refused. A real token that is one
/// letter from a known one can be given with a version, as in `Pingbot/1`.
pub fn agents_for(name: &str) -> Result<Vec<Agent>, Mistyped> {
    let name = name.trim();
    if let Some(purpose) = Purpose::from_code(name) {
        return Ok(Crawler::all().filter(|crawler| crawler.purpose == purpose).map(Agent::from).collect());
    }
    let agent = Agent::new(name);
    if agent.crawler().is_some() || agent.token() != name {
        return Ok(vec![agent]);
    }
    let typed = name.to_ascii_lowercase();
    let distance = |known: &str| strsim::osa_distance(&typed, &known.to_ascii_lowercase());
    let purposes = Purpose::ALL.iter().map(|purpose| purpose.code());
    let near_purpose = purposes.min_by_key(|code| distance(code)).filter(|code| {
        let is_part = code.split('-').any(|word| word == typed);
        distance(code) <= 1 + code.len() / 5 || is_part || typed.starts_with("ai-") || typed == "ai"
    });
    let near_token =
        || Crawler::all().map(|crawler| crawler.token).find(|token| token.len() > 5 && distance(token) == 1);
    match near_purpose.or_else(near_token) {
        Some(suggestion) => Err(Mistyped { name: name.to_owned(), suggestion }),
        None => Ok(vec![agent]),
    }
}
