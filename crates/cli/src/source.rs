//! A SOURCE: standard input, a file or a site.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use whybot_core::Target;
use whybot_fetch::{NamedBy, ROBOTS_LIMIT};
use whybot_report::{Words, say};
use whybot_site::{SiteFile, origin_of};

use crate::{context::Context, exit::Stop};

/// Where something is read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Stdin,
    File(PathBuf),
    /// A URL as typed, which is known to have a host.
    Site(String),
}

impl Source {
    /// Tells what a name stands for.
    pub fn parse(name: &str, words: &Words) -> Result<Self, Stop> {
        Self::parse_from(Path::new(""), name, words)
    }

    /// The same, with a file's name taken from this folder.
    pub fn parse_from(folder: &Path, name: &str, words: &Words) -> Result<Self, Stop> {
        let path = folder.join(name);
        let has_scheme = name.contains("://");
        if name == "-" {
            return Ok(Self::Stdin);
        }
        if !has_scheme && path.exists() {
            return Ok(Self::File(path));
        }
        match Target::parse(name) {
            // Some endings of a draft's name, such as `.new`, are top-level domains too.
            Ok(Target { site: Some(site), .. }) if has_scheme || !is_draft_name(site.authority) => {
                Ok(Self::Site(name.into()))
            }
            Err(error) if has_scheme => Err(Stop::Error(words.url_error(name, error))),
            _ => Err(Stop::Error(say!(words, "cli-no-such-file", name = path.display().to_string()))),
        }
    }

    /// Reads or fetches the robots.txt.
    pub fn load(&self, context: &Context) -> Result<SiteFile, Stop> {
        match self {
            Self::Stdin => read_given("-", context.stdin()?).map_err(|error| cannot_read("-", &error, &context.words)),
            Self::File(path) => {
                let name = path.display().to_string();
                File::open(path)
                    .and_then(|file| read_given(&name, file))
                    .map_err(|error| cannot_read(&name, &error, &context.words))
            }
            Self::Site(url) => {
                let origin = origin_of(url).map_err(|error| Stop::Error(context.words.url_error(url, error)))?;
                let network = context.network()?;
                Ok(network.runtime.block_on(SiteFile::fetch(&network.client, &origin, NamedBy::User)))
            }
        }
    }
}

/// The robots.txt that a name stands for.
pub fn load(name: &str, context: &Context) -> Result<SiteFile, Stop> {
    Source::parse(name, &context.words)?.load(context)
}

/// The error for a file that cannot be opened or read.
pub fn cannot_read(name: &str, error: &io::Error, words: &Words) -> Stop {
    Stop::Error(say!(words, "cli-cannot-read", name = name, detail = error.to_string()))
}

fn is_draft_name(host: &str) -> bool {
    let host = host.to_ascii_lowercase();
    host.starts_with("robots.")
        || host.contains(".txt.")
        || [".new", ".zip"].iter().any(|ending| host.ends_with(ending))
}

fn read_given(name: &str, input: impl Read) -> io::Result<SiteFile> {
    let mut bytes = Vec::new();
    input.take(ROBOTS_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    let at_least = bytes.len() > ROBOTS_LIMIT;
    bytes.truncate(ROBOTS_LIMIT);
    let mut file = SiteFile::given(name, bytes);
    file.report.at_least = at_least;
    Ok(file)
}
