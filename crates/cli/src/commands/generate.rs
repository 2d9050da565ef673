//! `whybot generate`.

use std::io::{self, Write};

use clap::{Args, builder::BoolishValueParser};
use whybot_analysis::generate::Preset;
use whybot_core::Access;
use whybot_report::{Choices, GeneratedFile, Words, say};

use crate::{
    args::{TextOrJson, code_parser},
    context::Context,
    exit::{Exit, Stop},
    output::{self, paint},
    source,
};

/// Write a robots.txt from your choices, or add them to an existing one
#[derive(Debug, Args)]
#[command(after_help = "\
The file goes to standard output; notes, and what changes, to standard error.

Purposes:
  search, ai-training, ai-answers, user-fetch, ads, seo, social, archive, other

Examples:
  whybot generate --preset wordpress --sitemap https://example.com/sitemap.xml > robots.txt
  whybot generate --from example.com --block ai-training > robots.new
  whybot generate --preset staging --except Twitterbot")]
pub struct Generate {
    /// Start from this file, standard input (-) or site, and keep all that need not change
    #[arg(long, value_name = "SOURCE")]
    from: Option<String>,
    /// A ready set of choices; may be repeated, as may the next five
    #[arg(long, value_parser = code_parser(Preset::ALL, Preset::code))]
    preset: Vec<Preset>,
    /// Close the whole site to these crawlers
    #[arg(long, value_name = "PURPOSE|TOKEN")]
    block: Vec<String>,
    /// Do not shut these out along with others
    #[arg(long, value_name = "PURPOSE|TOKEN")]
    except: Vec<String>,
    /// Close a path or pattern
    #[arg(long, value_name = "PATH")]
    disallow: Vec<String>,
    /// Open a path or pattern inside a closed one
    #[arg(long, value_name = "PATH")]
    allow: Vec<String>,
    /// Name a sitemap by its full URL
    #[arg(long, value_name = "URL")]
    sitemap: Vec<String>,
    /// Content signal: may pages be indexed for search?
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    search: Option<bool>,
    /// Content signal: may pages feed AI answers?
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    ai_input: Option<bool>,
    /// Content signal: may models be trained on pages?
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    ai_train: Option<bool>,
    /// Write the signals in the IETF's draft syntax too
    #[arg(long)]
    content_usage: bool,
    /// The output format
    #[arg(short, long, value_enum, default_value_t = TextOrJson::Text)]
    format: TextOrJson,
}

impl Generate {
    pub fn run(self, context: &Context) -> Result<Exit, Stop> {
        let choices = Choices {
            presets: self.preset,
            block: self.block,
            except: self.except,
            disallow: self.disallow,
            allow: self.allow,
            sitemaps: self.sitemap,
            search: self.search,
            ai_input: self.ai_input,
            ai_train: self.ai_train,
            content_usage: self.content_usage,
        };
        let words = &context.words;
        let start = self.from.map(|name| source::load(&name, context)).transpose()?;
        if let Some(file) = start.as_ref().map(|start| &start.report) {
            if file.access != Access::Rules {
                let status = file.status(words, false);
                context.note(&format!("{} {} {}", words.code(&file.source), status.headline, status.cause));
            } else if file.bytes == 0 && !file.is_fetched() {
                return Err(Stop::Error(say!(words, "generate-empty-start", source = &file.source)));
            }
        }
        let made = match choices.generate(start.as_ref().map(|start| &start.robots), words) {
            Ok(made) => made,
            Err(fault) => {
                context.error(&fault.message);
                return Ok(if matches!(fault.code, "no-start" | "undecided") { Exit::Untold } else { Exit::Usage });
            }
        };
        if self.format == TextOrJson::Json {
            made.text.as_ref().ok_or_else(|| Stop::Error(say!(words, "generate-not-text")))?;
            output::json(&made)?;
            return Ok(Exit::Clean);
        }
        let mut out = output::raw_out();
        out.write_all(&made.bytes).and_then(|()| out.flush())?;
        // With standard error closed there is nobody left to tell.
        tell(&made, words).ok();
        Ok(Exit::Clean)
    }
}

fn tell(made: &GeneratedFile, words: &Words) -> io::Result<()> {
    let (mut err, label) = (anstream::stderr(), format!("{}: ", say!(words, "cli-note")));
    for note in &made.notes {
        paint::labelled(&mut err, &label, paint::widest([&label]), &note.message)?;
    }
    let Some(diff) = &made.diff else { return Ok(()) };
    writeln!(err).and_then(|()| output::diff_text(&mut err, diff, words))
}
