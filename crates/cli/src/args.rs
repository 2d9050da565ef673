//! The flags that several commands share.

use std::time::Duration;

use clap::{
    Args, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use whybot_core::{Agent, Reading};
use whybot_report::{Lang, Style, Words, say};

use crate::{context::Context, exit::Stop};

/// Flags that every command takes.
#[derive(Debug, Args)]
#[command(next_help_heading = "General")]
pub struct Global {
    /// The language of messages [default: the locale's]
    #[arg(long, global = true, ignore_case = true, value_parser = code_parser(Lang::ALL, Lang::code))]
    pub lang: Option<Lang>,
    /// Seconds that one fetch may take, with all its redirects [default: 10]
    #[arg(long, global = true, value_name = "SECONDS", env = "WHYBOT_TIMEOUT", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// The User-Agent header that whybot itself sends [default: whybot/VERSION]
    #[arg(long, global = true, value_name = "HEADER", env = "WHYBOT_USER_AGENT")]
    pub user_agent: Option<String>,
}

/// Takes one of these codes, which `--help` lists, and gives what it stands for.
pub fn code_parser<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    code: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find =
        move |typed: String| all.iter().copied().find(|&own| code(own).eq_ignore_ascii_case(&typed)).ok_or(typed);
    PossibleValuesParser::new(all.iter().map(|&own| code(own))).try_map(find)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 86_400.0);
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds above 0, up to 86400")
}

/// `--reading`.
#[derive(Debug, Args)]
pub struct ReadingFlag {
    /// How to read the file: Google's way for Google's crawlers and the standard's for others, or one way for all
    #[arg(long, default_value = "auto", ignore_case = true, value_parser = ["auto", "google", "rfc9309"])]
    reading: String,
}

impl ReadingFlag {
    /// `None` for `auto`.
    pub fn forced(&self) -> Option<Reading> {
        Reading::from_code(&self.reading)
    }
}

/// `--agent` and `--reading`.
#[derive(Debug, Args)]
pub struct AgentFlags {
    /// A crawler's token, a whole User-Agent header, or a purpose such as ai-training; may be repeated
    #[arg(short = 'a', long = "agent", value_name = "TOKEN", value_parser = not_blank)]
    names: Vec<String>,
    #[command(flatten)]
    pub reading: ReadingFlag,
}

fn not_blank(name: &str) -> Result<String, &'static str> {
    if name.trim().is_empty() { Err("a token cannot be empty") } else { Ok(name.trim().to_owned()) }
}

impl AgentFlags {
    /// The crawlers named, each once. Says which token was taken from a header.
    pub fn named(&self, context: &Context) -> Result<Vec<Agent>, Stop> {
        let mut agents: Vec<Agent> = Vec::new();
        for name in &self.names {
            let named = whybot_analysis::agents_for(name).map_err(|slip| Stop::Error(context.words.mistyped(&slip)))?;
            if let [agent] = &named[..]
                && name.contains(['/', ' '])
                && !agent.token().eq_ignore_ascii_case(name)
            {
                context.note(&say!(context.words, "cli-agent-used", name = name, token = agent.token()));
            }
            for agent in named.into_iter().map(|agent| agent.with_reading(self.reading.forced())) {
                if !agents.contains(&agent) {
                    agents.push(agent);
                }
            }
        }
        Ok(agents)
    }

    /// The same, or Googlebot if none is named.
    pub fn named_or_googlebot(&self, context: &Context) -> Result<Vec<Agent>, Stop> {
        let named = self.named(context)?;
        Ok(if named.is_empty() { vec![Agent::new("Googlebot").with_reading(self.reading.forced())] } else { named })
    }
}

/// `--format`, for a command that has no format of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

/// `--format`, for a command whose result can go into a pull request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    Text,
    Markdown,
    Json,
}

impl ReportFormat {
    /// The language, in the style that this format needs.
    pub fn words(self, context: &Context) -> Words {
        context.words.styled(if self == Self::Markdown { Style::Markdown } else { Style::Plain })
    }
}
