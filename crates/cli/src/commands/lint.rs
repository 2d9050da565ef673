//! `whybot lint`.

use std::io::Write;

use clap::{Args, ValueEnum};
use whybot_analysis::{Code, DiffOptions, Severity, diff, fix};
use whybot_report::{DiffReport, FindingReport, findings, say};
use whybot_site::SiteFile;

use crate::{
    args::code_parser,
    context::Context,
    exit::{Exit, Stop},
    output,
    replace::replace,
    source::Source,
};

/// Find the mistakes in a robots.txt, and say what each one really does
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  whybot lint robots.txt
  whybot lint example.com shop.example.com --fail-on warning
  whybot lint public/robots.txt --fix
  whybot lint public/robots.txt --ignore site-closed --format github")]
pub struct Lint {
    /// A file, standard input (-) or a site
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<String>,
    /// Respell keys and remove covered rules, in place, where that is proved safe; with -, print the fixed file
    #[arg(long)]
    fix: bool,
    /// Leave out findings with this code, and their fixes; may be repeated
    #[arg(long, value_name = "CODE", value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = code_parser(Code::ALL, Code::code))]
    ignore: Vec<Code>,
    /// Exit with 1 if a finding is at least this severe
    #[arg(long, value_name = "SEVERITY", default_value = "error", value_parser = code_parser(Severity::ALL, Severity::code))]
    fail_on: Severity,
    /// The output format
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    Sarif,
    Github,
}

impl Lint {
    pub fn run(self, context: &Context) -> Result<Exit, Stop> {
        let words = &context.words;
        let sources: Vec<Source> =
            self.sources.iter().map(|name| Source::parse(name, words)).collect::<Result<_, _>>()?;
        let prints_file = self.fix && sources.contains(&Source::Stdin);
        if prints_file && (sources.len() > 1 || self.format != Format::Text) {
            return Err(Stop::Error(say!(words, "lint-fix-stdin")));
        }
        if let (true, Some(Source::Site(url))) =
            (self.fix, sources.iter().find(|source| matches!(source, Source::Site(_))))
        {
            return Err(Stop::Error(say!(words, "lint-fix-site", source = url)));
        }
        let mut text = if prints_file { output::text_err() } else { output::text_out() };
        let (mut all, mut checked): (Vec<FindingReport>, usize) = (Vec::new(), 0);
        for source in &sources {
            let mut file = source.load(context)?;
            if self.fix {
                file = self.mend(source, file, context)?;
            }
            let mut found = findings(&file.robots, &file.report, words, &[]);
            found.retain(|finding| !self.ignore.contains(&finding.code));
            if found.is_empty() && !file.report.is_answered() {
                let untold = say!(words, "lint-untold", source = &file.report.source);
                context.error(&format!("{untold} {}", file.report.cause(words)));
                continue;
            }
            if self.format == Format::Text {
                output::findings_text(&mut text, &file.robots, &found, words)?;
                text.flush()?;
            }
            checked += 1;
            all.extend(found);
        }
        match self.format {
            Format::Text if checked == 0 => {}
            Format::Text => output::findings_totals(&mut text, &all, !self.fix, words)?,
            Format::Json => output::json(&serde_json::json!({ "findings": all }))?,
            Format::Sarif => output::json(&output::sarif(&all))?,
            Format::Github => output::github(&mut text, &all, words)?,
        }
        text.flush()?;
        Ok(Exit::of(all.iter().any(|finding| finding.severity >= self.fail_on), checked < sources.len()))
    }

    /// Writes the fixed file, says what changed, and gives it back to be linted.
    fn mend(&self, source: &Source, file: SiteFile, context: &Context) -> Result<SiteFile, Stop> {
        let (words, name) = (&context.words, &file.report.source);
        if file.report.at_least {
            return Err(Stop::Error(say!(words, "lint-fix-too-large", source = name)));
        }
        let fixed = fix(&file.robots, &self.ignore);
        let (bytes, is_changed) = (fixed.robots.bytes(), fixed.respelled + fixed.removed > 0);
        match source {
            Source::File(path) if is_changed => replace(path, bytes).map_err(|error| {
                Stop::Error(say!(words, "lint-cannot-write", source = name, detail = error.to_string()))
            })?,
            Source::Stdin => {
                let mut out = output::raw_out();
                out.write_all(bytes).and_then(|()| out.flush())?;
            }
            _ => {}
        }
        if is_changed {
            context.note(&say!(
                words,
                "lint-fixed",
                source = name,
                respelled = fixed.respelled,
                removed = fixed.removed
            ));
        }
        if fixed.respelled > 0 {
            let changes = DiffReport::new(&diff(&file.robots, &fixed.robots, &DiffOptions::default()), &[], words);
            if changes.equivalent != Some(true) {
                context.note(&say!(words, "lint-fixed-others"));
                let mut err = output::text_err();
                output::diff_text(&mut err, &changes, words).and_then(|()| writeln!(err)).and_then(|()| err.flush())?;
            }
        }
        if fixed.unproved {
            context.note(&say!(words, "lint-unproved", source = name));
        }
        Ok(SiteFile::given(name, bytes.to_vec()))
    }
}
