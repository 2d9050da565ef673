//! `whybot test`.

use std::{fs::File, io, path::PathBuf};

use clap::{Args, ValueEnum};
use encoding_rs_io::DecodeReaderBytes;
use whybot_analysis::Expectations;
use whybot_report::{TestReport, expectations_error, printable, say};

use crate::{
    args::ReadingFlag,
    context::Context,
    exit::{Exit, Stop},
    output,
    source::{Source, cannot_read},
};

/// Check a file of what must stay allowed and blocked, as a deploy gate
#[derive(Debug, Args)]
#[command(after_help = r#"An expectations file:
  robots = "public/robots.txt"

  [[expect]]
  agents = ["Googlebot", "bingbot"]
  allowed = ["/", "/products/shoe?id=1"]
  blocked = ["/cart/"]

  [[expect]]
  agents = ["ai-training"]
  blocked-under = ["/"]

Examples:
  whybot test robots.toml
  whybot test robots.toml --robots https://example.com --format junit"#)]
pub struct Test {
    /// The TOML file of expectations
    expectations: PathBuf,
    /// The file, standard input (-) or site to test, in place of the one that the expectations name
    #[arg(short, long, value_name = "SOURCE")]
    robots: Option<String>,
    #[command(flatten)]
    reading: ReadingFlag,
    /// The output format
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Json,
    Junit,
}

impl Test {
    pub fn run(self, context: &Context) -> Result<Exit, Stop> {
        let words = &context.words;
        let name = printable(&self.expectations.display().to_string()).into_owned();
        let text = File::open(&self.expectations).and_then(|file| io::read_to_string(DecodeReaderBytes::new(file)));
        let expected = Expectations::parse(&text.map_err(|error| cannot_read(&name, &error, words))?)
            .map_err(|error| Stop::Error(format!("{name}:{}: {}", error.line, expectations_error(&error, words))))?;
        let source = match (&self.robots, &expected.robots) {
            (Some(source), _) => Source::parse(source, words)?,
            (_, Some(source)) => Source::parse_from(self.expectations.parent().unwrap_or("".as_ref()), source, words)?,
            _ => return Err(Stop::Error(say!(words, "cli-no-robots", name = name))),
        };
        let file = source.load(context)?;
        let report = TestReport::new(&expected, &file.report, &file.robots, self.reading.forced(), words);
        match self.format {
            Format::Text => output::print(|out| output::test_text(out, &report, &name, words))?,
            Format::Json => output::json(&report)?,
            Format::Junit => output::print(|out| output::junit(out, &report, &name))?,
        }
        Ok(Exit::of(report.failed > 0, report.undecided > 0))
    }
}
