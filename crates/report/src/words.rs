//! Sentences from the Fluent files in `locales/`. In those files, backticks mark code.

use std::{borrow::Cow, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use whybot_core::UrlError;

use crate::markup::{BACKTICK, LINE, Style, printable};

/// A language that whybot speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    Tr,
}

impl Lang {
    /// Every language.
    pub const ALL: &[Self] = &[Self::En, Self::Tr];

    /// Its ISO 639-1 code.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Tr => "tr",
        }
    }

    /// The language of a locale such as `tr_TR.UTF-8`, or else English.
    pub fn of_locale(locale: &str) -> Self {
        let code = locale.split(['-', '_', '.']).next().unwrap_or_default();
        Self::ALL.iter().copied().find(|lang| lang.code().eq_ignore_ascii_case(code)).unwrap_or(Self::En)
    }

    /// All its Fluent files, joined.
    pub fn source(self) -> &'static str {
        match self {
            Self::En => include_str!(concat!(env!("OUT_DIR"), "/en")),
            Self::Tr => include_str!(concat!(env!("OUT_DIR"), "/tr")),
        }
    }

    /// A number with this language's separator of thousands.
    pub fn number(self, number: u64) -> String {
        let separator = match self {
            Self::En => ',',
            Self::Tr => '.',
        };
        let mut digits = number.to_string();
        for at in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert(at, separator);
        }
        digits
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Lang::ALL.len()] = [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(match self {
                Self::En => |value, _| Self::En.format(value),
                Self::Tr => |value, _| Self::Tr.format(value),
            }));
            // A test holds the files to their syntax, so no error is lost here.
            let resource = FluentResource::try_new(self.source().to_owned()).unwrap_or_else(|(resource, _)| resource);
            bundle.add_resource_overriding(resource);
            bundle
        })
    }

    fn format(self, value: &FluentValue<'_>) -> Option<String> {
        let FluentValue::Number(number) = value else { return None };
        Some(self.number(number.value as u64))
    }
}

/// Says a message: `say!(words, "id", count = 3_usize, line = Arg::Line(7), path = "/a")`.
#[macro_export]
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($id, &[$((stringify!($name), $crate::Arg::from($value))),*])
    };
}

/// A language and a style to say things in.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    pub lang: Lang,
    pub style: Style,
}

/// A value for a message's variable.
#[derive(Clone, Debug)]
pub enum Arg<'a> {
    /// Outside text or a code. It is made printable, and shortened past 300 characters.
    Text(Cow<'a, str>),
    /// A count.
    Number(u64),
    /// A line of the robots.txt, which the page makes a link.
    Line(u32),
    /// Several such lines: the first few, and how many more.
    Lines(&'a [u32]),
    /// Several pieces of outside text, each as code: the first few, and how many more.
    Codes(Vec<Cow<'a, str>>),
}

const LISTED: usize = 6;
const LONGEST_TEXT: usize = 300;

impl Words {
    /// In the plain style.
    pub fn new(lang: Lang) -> Self {
        Self { lang, style: Style::Plain }
    }

    /// The same language in another style.
    #[must_use]
    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// The message with this id. [`say!`] is shorter.
    pub fn say(&self, id: &str, args: &[(&str, Arg<'_>)]) -> String {
        self.style.render(&self.sentence(id, args))
    }

    /// Whether there is a message with this id.
    pub fn has(&self, id: &str) -> bool {
        self.lang.bundle().has_message(id)
    }

    /// The name of a coded value: the message `KIND-CODE`, such as `verdict-allowed`.
    pub fn name(&self, kind: &str, code: &str) -> String {
        self.say(&format!("{kind}-{code}"), &[])
    }

    /// Outside text, as code.
    pub fn code(&self, text: &str) -> String {
        self.style.render(&format!("`{}`", text_of(text)))
    }

    /// Why a text is no URL.
    pub fn url_error(&self, url: &str, error: UrlError) -> String {
        say!(self, &format!("url-{}", error.code()), url = url)
    }

    fn sentence(&self, id: &str, args: &[(&str, Arg<'_>)]) -> String {
        let bundle = self.lang.bundle();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {id}");
        let Some(pattern) = pattern else { return id.to_owned() };
        let args: FluentArgs<'_> = args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        let mut errors = Vec::new();
        let sentence = bundle.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        // Messages are wrapped in their files, and by whoever shows them.
        sentence.replace('\n', " ")
    }

    fn value(&self, arg: &Arg<'_>) -> FluentValue<'static> {
        let line = |line: &u32| format!("{LINE}{line}{LINE}");
        match arg {
            Arg::Text(text) => text_of(text).into(),
            Arg::Number(number) => (*number).into(),
            Arg::Line(number) => line(number).into(),
            Arg::Lines(lines) => self.list(lines.iter().map(line)).into(),
            Arg::Codes(texts) => self.list(texts.iter().map(|text| format!("`{}`", text_of(text)))).into(),
        }
    }

    fn list(&self, items: impl ExactSizeIterator<Item = String>) -> String {
        let count = items.len();
        let mut items: Vec<String> = items.take(LISTED).collect();
        if count > LISTED {
            items[LISTED - 1] = self.sentence("list-more", &[("count", Arg::from(count + 1 - LISTED))]);
        }
        match items.split_last() {
            Some((last, others @ [_, ..])) => {
                format!("{} {} {last}", others.join(", "), self.sentence("list-and", &[]))
            }
            _ => items.concat(),
        }
    }
}

fn text_of(text: &str) -> String {
    let end = text.char_indices().nth(LONGEST_TEXT).map_or(text.len(), |(at, _)| at);
    printable(&text[..end]).replace('`', BACKTICK) + if end < text.len() { "…" } else { "" }
}

impl<'a> From<&'a str> for Arg<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a String> for Arg<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Arg<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a [u8]> for Arg<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Self::Text(String::from_utf8_lossy(bytes))
    }
}

impl From<u64> for Arg<'_> {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Arg<'_> {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Arg<'_> {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}
