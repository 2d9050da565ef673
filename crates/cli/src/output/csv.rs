//! The results of `check` as CSV.

use std::io;

use whybot_report::{CsvRows, FileReport};

use super::{Checked, Results};

pub struct CsvResults(CsvRows<io::StdoutLock<'static>>);

impl CsvResults {
    pub fn new() -> io::Result<Self> {
        CsvRows::new(io::stdout().lock()).map(Self)
    }
}

impl Results for CsvResults {
    fn file(&mut self, _: &FileReport, _: bool) -> io::Result<()> {
        Ok(())
    }

    fn add(&mut self, checked: &Checked<'_>) -> io::Result<()> {
        self.0.add(checked.url, checked.matcher, &checked.decision)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
