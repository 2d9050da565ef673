//! The crawler table, as text.

use std::io::{self, Write};

use anstyle::Style;
use whybot_analysis::Coverage;
use whybot_core::{Claim, Evidence, Purpose};
use whybot_report::{
    Arg, CrawlerAccess, CrawlerRow, CrawlerTable, CrawlerVerdicts, Outcome, Standing, Words, printable, say,
};

use super::paint::{self, labelled, paint};

/// How much is said of each crawler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Summary,
    Rows,
    Details,
}

#[derive(Debug)]
pub struct CrawlersText<'a> {
    pub table: &'a CrawlerTable,
    pub verdicts: Option<&'a CrawlerVerdicts>,
    pub words: &'a Words,
}

type Cell = (Style, String);

const PLAIN: Style = Style::new();

impl CrawlersText<'_> {
    /// `is_whole` says that the table holds every crawler, so that it can speak for a purpose.
    pub fn write(&self, out: &mut impl Write, depth: Depth, is_whole: bool) -> io::Result<()> {
        let Self { table, words, .. } = self;
        if is_whole && table.unnamed.is_some() {
            self.summary(out)?;
        }
        if depth == Depth::Summary {
            self.grid(out)?;
        } else {
            self.list(out, depth)?;
        }
        self.signals(out)?;
        if let Some(verdicts) = self.verdicts {
            writeln!(
                out,
                "{}  {}\n",
                paint(paint::STRONG, &printable(&verdicts.path)),
                verdicts.totals.message(words)
            )?;
        }
        labelled(out, "", 0, &table.caveat)?;
        let hints: &[&str] = match depth {
            Depth::Summary => &["crawlers-hint-summary"],
            Depth::Rows => &["crawlers-legend", "crawlers-hint-details"],
            Depth::Details => &[],
        };
        hints.iter().try_for_each(|id| labelled(out, "", 0, &say!(words, id)))
    }

    fn summary(&self, out: &mut impl Write) -> io::Result<()> {
        let purposes = &self.table.purposes;
        let names = paint::widest(purposes.iter().map(|purpose| &purpose.name));
        let labels = paint::widest(purposes.iter().filter_map(|purpose| purpose.label.as_ref()));
        for purpose in purposes {
            let style = match purpose.standing {
                Some(Standing::Open) => paint::GOOD,
                Some(Standing::Refused) => paint::BAD,
                _ => paint::UNSURE,
            };
            let label = paint(style, &format!("{:labels$}", purpose.label.as_deref().unwrap_or_default()));
            let message = purpose.message.as_deref().unwrap_or_default();
            labelled(out, &format!("{:names$}  {label}  ", purpose.name), names + labels + 4, message)?;
        }
        if let Some(access) = &self.table.unnamed {
            writeln!(out)?;
            labelled(out, "", 0, &format!("{}: {}", say!(self.words, "crawlers-unnamed"), self.has(access)))?;
        }
        writeln!(out)
    }

    /// A cell holds how much of the site each of an operator's tokens for that job has.
    fn grid(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { table, words, .. } = self;
        let cell = |tokens: &Vec<&str>| {
            let mut coverages: Vec<Coverage> = tokens.iter().filter_map(|token| table.row(token)?.coverage()).collect();
            coverages.dedup();
            match coverages[..] {
                [] => (paint::FAINT, "-".to_owned()),
                [only] => self.coverage(only),
                _ => (paint::UNSURE, coverages.iter().map(|&own| self.coverage(own).1).collect::<Vec<_>>().join(", ")),
            }
        };
        let jobs = [Purpose::AiTraining, Purpose::AiAnswers, Purpose::UserFetch];
        let header = [say!(words, "crawlers-column-operator")].into_iter();
        let header = header.chain(jobs.map(|job| words.name("crawlers-job", job.code()))).collect();
        let rows = table.grid.iter().map(|row| {
            vec![(PLAIN, row.operator.to_owned()), cell(&row.training), cell(&row.answers), cell(&row.user_fetch)]
        });
        writeln!(out, "{}", paint(paint::STRONG, &say!(words, "crawlers-title-grid")))?;
        columns(out, header, rows.collect(), None)?;
        labelled(out, "", 0, &table.grid_note)?;
        writeln!(out)
    }

    fn list(&self, out: &mut impl Write, depth: Depth) -> io::Result<()> {
        for purpose in &self.table.purposes {
            let title = format!("{} ({})", purpose.name, purpose.purpose.code());
            writeln!(out, "{}", paint(paint::STRONG, &title))?;
            let mut rows = self.table.crawlers.iter().filter(|row| row.purpose == purpose.purpose);
            if depth == Depth::Details {
                rows.try_for_each(|row| self.card(out, row))?;
                continue;
            }
            let names: &[&str] = match self.table.unnamed {
                Some(_) => &["token", "operator", "coverage", "verdict", "group", "stance"],
                None => &["token", "operator", "stance", "delay", "fallback"],
            };
            let header = names.iter().map(|name| self.words.name("crawlers-column", name)).collect();
            columns(out, header, rows.map(|row| self.cells(row)).collect(), Some(1))?;
            writeln!(out)?;
        }
        Ok(())
    }

    fn cells(&self, row: &CrawlerRow) -> Vec<Cell> {
        let words = self.words;
        let marked = |text: &str, unverified: bool| (PLAIN, if unverified { format!("{text} ?") } else { text.into() });
        let mut cells = vec![marked(row.token, row.evidence != Evidence::Primary), (PLAIN, row.operator.into())];
        let stance = (PLAIN, words.name("stance", row.stance.code()));
        if let Some(access) = &row.access {
            let verdict = self.outcome(row).map(|outcome| outcome.verdict);
            let verdict = verdict.map(|own| (paint::of_verdict(own), words.name("verdict", own.code())));
            let group = marked(&access.message, access.unverified);
            cells.extend([self.coverage(access.coverage), verdict.unwrap_or_default(), group, stance]);
        } else {
            let is_known = row.crawl_delay != Claim::Unverified;
            let delay = if is_known { words.name("claim", row.crawl_delay.code()) } else { "?".into() };
            let fallback = row.fallback_tokens.join(", ");
            cells.extend([stance, (PLAIN, delay), marked(&fallback, !fallback.is_empty() && !row.fallback_verified)]);
        }
        cells
    }

    fn card(&self, out: &mut impl Write, row: &CrawlerRow) -> io::Result<()> {
        let words = self.words;
        let stance = words.name("stance", row.stance.code());
        writeln!(out, "  {}  {}, {stance}", paint(paint::STRONG, row.token), row.operator)?;
        labelled(out, "", 4, &format!("{} {}", row.note, row.facts.join(" ")))?;
        if let Some(access) = &row.access {
            labelled(out, "", 4, &self.has(access))?;
        }
        if let Some(outcome) = self.outcome(row) {
            let verdict = words.name("verdict", outcome.verdict.code());
            labelled(
                out,
                "",
                4,
                &format!("{}: {verdict}: {}", say!(words, "crawlers-column-verdict"), outcome.cause(words)),
            )?;
        }
        if let Some(url) = row.doc_url {
            writeln!(out, "    {}", paint(paint::FAINT, url))?;
        }
        writeln!(out)
    }

    fn signals(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { table, words, .. } = self;
        let label = |line: u32| format!("  {}  ", say!(words, "crawlers-line", line = Arg::Line(line)));
        let Some(last) = table.signals.last() else { return Ok(()) };
        writeln!(out, "{}", paint(paint::STRONG, &say!(words, "crawlers-title-signals")))?;
        for signal in &table.signals {
            let sentences = [Some(signal.message.as_str()), signal.fault.as_deref(), Some(&signal.audience)];
            let text = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
            labelled(out, &label(signal.line), paint::widest([label(last.line)]), &text)?;
        }
        labelled(out, "", 0, &table.signals_note)?;
        writeln!(out)
    }

    fn has(&self, access: &CrawlerAccess) -> String {
        say!(self.words, &format!("crawlers-has-{}", access.coverage.code()), group = &access.message)
    }

    fn outcome(&self, row: &CrawlerRow) -> Option<&Outcome> {
        self.verdicts?.verdicts.iter().find(|verdict| verdict.token == row.token).map(|verdict| &verdict.outcome)
    }

    fn coverage(&self, coverage: Coverage) -> Cell {
        let style = match coverage {
            Coverage::All => paint::GOOD,
            Coverage::Part => PLAIN,
            Coverage::None => paint::BAD,
            Coverage::Unknown => paint::UNSURE,
        };
        (style, self.words.name("coverage", coverage.code()))
    }
}

/// Leaves out empty columns, and the `spare` one if the terminal is too narrow for it.
fn columns(out: &mut impl Write, header: Vec<String>, rows: Vec<Vec<Cell>>, spare: Option<usize>) -> io::Result<()> {
    let mut widths: Vec<(usize, usize)> = (0..header.len())
        .filter(|&column| rows.iter().any(|row| !row[column].1.is_empty()))
        .map(|column| (column, paint::widest(rows.iter().map(|row| &row[column].1).chain([&header[column]]))))
        .collect();
    if widths.iter().map(|(_, width)| width + 2).sum::<usize>() > paint::width() {
        widths.retain(|&(column, _)| Some(column) != spare);
    }
    let header: Vec<Cell> = header.into_iter().map(|name| (paint::FAINT, name)).collect();
    for row in [header].iter().chain(&rows) {
        let mut gap = 2;
        for &(column, width) in &widths {
            let (style, text) = &row[column];
            if !text.is_empty() {
                write!(out, "{:1$}{2}", "", std::mem::take(&mut gap), paint(*style, text))?;
            }
            gap += width - text.chars().count() + 2;
        }
        writeln!(out)?;
    }
    Ok(())
}
