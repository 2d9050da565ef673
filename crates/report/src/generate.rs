//! The generator in one call: choices as the page and the command line give them, and a file with notes.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use whybot_analysis::{
    generate::{Comment, Fault, Note, Plan, Preset, generate},
    signals::{Syntax, Usage},
};
use whybot_core::{Kind, Robots, UrlPath, sort_by_number};

use crate::{Arg, DiffReport, Words, say};

/// What a file is to do. Every field may be left out.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct Choices {
    pub presets: Vec<Preset>,
    /// Purposes and tokens to shut out.
    pub block: Vec<String>,
    /// Purposes and tokens not to shut out along with others.
    pub except: Vec<String>,
    pub disallow: Vec<String>,
    pub allow: Vec<String>,
    pub sitemaps: Vec<String>,
    /// Content signals: whether each use is granted, or null to say nothing.
    pub search: Option<bool>,
    pub ai_input: Option<bool>,
    pub ai_train: Option<bool>,
    /// Whether to write the signals as Content-Usage too.
    pub content_usage: bool,
}

/// A generated file.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct GeneratedFile {
    /// The file.
    #[serde(skip)]
    pub bytes: Vec<u8>,
    /// The same as text. Null where the starting file holds bytes that are not UTF-8.
    pub text: Option<String>,
    pub notes: Vec<GeneratorMessage>,
    /// Whose access changes. Null without a starting file.
    pub diff: Option<DiffReport>,
}

/// A note on a generated file, or the reason why none was made.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct GeneratorMessage {
    pub code: &'static str,
    pub message: String,
}

impl Choices {
    /// Makes a file, or adds the choices to `start`. The result is proved to do what they say.
    pub fn generate(&self, start: Option<&Robots>, words: &Words) -> Result<GeneratedFile, GeneratorMessage> {
        let plain = Words::new(words.lang);
        let made = self.plan().and_then(|plan| generate(&plan, start, &|place| comment(place, &plain)));
        let made = made.map_err(|cause| fault(&cause, words))?;
        let mut notes: Vec<GeneratorMessage> = made.notes.iter().map(|own| note(own, words)).collect();
        let remarks = [
            ("second-job", self.plan().is_ok_and(|plan| plan.refuses("Google-Extended"))),
            ("shop", self.presets.contains(&Preset::Shop)),
            ("open", self.presets.contains(&Preset::Open) && start.is_some()),
        ];
        notes.extend(remarks.iter().filter(|(_, applies)| *applies).map(|(code, _)| message(code, &[], words)));
        let bytes = made.robots.bytes().to_vec();
        let diff = start.map(|_| DiffReport::new(&made.diff, &[], words));
        Ok(GeneratedFile { text: String::from_utf8(bytes.clone()).ok(), bytes, notes, diff })
    }

    fn plan(&self) -> Result<Plan, Fault> {
        let mut plan = Plan::default();
        self.except.iter().try_for_each(|name| plan.spare(name))?;
        self.block.iter().try_for_each(|name| plan.refuse(name))?;
        self.disallow.iter().try_for_each(|path| plan.rule(Kind::Disallow, path))?;
        self.allow.iter().try_for_each(|path| plan.rule(Kind::Allow, path))?;
        self.presets.iter().try_for_each(|&preset| plan.preset(preset))?;
        self.sitemaps.iter().try_for_each(|url| plan.sitemap(url))?;
        let ai_train = self.ai_train.or(self.presets.contains(&Preset::NoAiTraining).then_some(false));
        for (usage, choice) in
            [(Usage::Search, self.search), (Usage::AiInput, self.ai_input), (Usage::AiTrain, ai_train)]
        {
            let Some(granted) = choice else { continue };
            plan.signal(Syntax::ContentSignal, usage, granted);
            if self.content_usage {
                plan.signal(Syntax::ContentUsage, usage, granted);
            }
        }
        Ok(plan)
    }
}

fn comment(place: Comment, words: &Words) -> String {
    let code = match place {
        Comment::Refused(Some(purpose)) => {
            return say!(words, "generate-comment-purpose", purpose = words.name("purpose", purpose.code()));
        }
        Comment::Refused(None) => "refused",
        Comment::Header => "header",
        Comment::Everyone => "everyone",
        Comment::EndsGroup => "ends-group",
        Comment::SkipStar => "skip-star",
        Comment::Spared => "spared",
        Comment::Signals => "signals",
        Comment::Sitemaps => "sitemaps",
    };
    words.name("generate-comment", code)
}

fn note(note: &Note, words: &Words) -> GeneratorMessage {
    let listing =
        |code, items: &[String]| message(code, &[("items", codes(items)), ("count", items.len().into())], words);
    match note {
        Note::Retired(lines) => listing("retired", lines),
        Note::MayIgnore(tokens) => listing("may-ignore", tokens),
        Note::Undocumented(tokens) => listing("undocumented", tokens),
        Note::Unknown(tokens) => listing("unknown", tokens),
        Note::SkipStar(tokens) => listing("skip-star", tokens),
        Note::Closed => message("closed", &[], words),
        Note::Narrowed { allow, added } => {
            message("narrowed", &[("allow", allow.into()), ("added", added.into())], words)
        }
        Note::StillClosed { allow, disallow, example } => message(
            "still-closed",
            &[("allow", allow.into()), ("rule", disallow.into()), ("path", example.into())],
            words,
        ),
        Note::Followers { leader, refused, followers } => {
            let code = if *refused { "followers-refused" } else { "followers-spared" };
            // Those of another operator are the surprise, so a shortened list must keep them.
            let mut followers = followers.clone();
            sort_by_number(&mut followers, |token| (token.get(..4) == leader.get(..4)).into());
            message(code, &[("leader", leader.into()), ("items", codes(&followers))], words)
        }
    }
}

fn fault(fault: &Fault, words: &Words) -> GeneratorMessage {
    let about = |code, value: &String| message(code, &[("value", value.into())], words);
    match fault {
        Fault::BreaksLine(value) => about("breaks-line", value),
        Fault::TooLong(value) => about("too-long", value),
        Fault::NotAPath(value) => {
            let of_url = UrlPath::new(value).ok().filter(|_| value.contains("://"));
            let path = of_url.map_or_else(|| format!("/{value}"), |path| path.to_string());
            let code = if value.is_empty() { "empty-path" } else { "not-a-path" };
            message(code, &[("value", value.into()), ("path", path.into())], words)
        }
        Fault::NotASitemap(value) => about("not-a-sitemap", value),
        Fault::NotAToken(value) => about("not-a-token", value),
        Fault::Contradiction(value) => about("contradiction", value),
        Fault::Mistyped(slip) => GeneratorMessage { code: "mistyped", message: words.mistyped(slip) },
        Fault::NoStart => message("no-start", &[], words),
        Fault::NotRobotsTxt => message("not-robots-txt", &[], words),
        Fault::StartTooLarge => message("start-too-large", &[], words),
        Fault::ResultTooLarge => message("result-too-large", &[], words),
        Fault::Undecided => message("undecided", &[], words),
        Fault::Conflict { allow, example } => {
            message("conflict", &[("allow", allow.into()), ("path", example.into())], words)
        }
        Fault::Unproved { agent, example } => {
            message("unproved", &[("agent", agent.into()), ("path", example.into())], words)
        }
    }
}

fn message(code: &'static str, args: &[(&str, Arg<'_>)], words: &Words) -> GeneratorMessage {
    GeneratorMessage { code, message: words.say(&format!("generate-{code}"), args) }
}

fn codes(items: &[String]) -> Arg<'_> {
    Arg::Codes(items.iter().map(Cow::from).collect())
}
