//! Which robots.txt judges the URLs of which origin.

use std::collections::HashMap;

use whybot_core::Robots;
use whybot_report::FileReport;

#[derive(Debug, Default)]
pub(crate) struct Files {
    open: Option<File>,
    /// The only origin that the open file covers. A file that the user supplied has none, and covers all.
    open_origin: Option<String>,
    others: HashMap<String, File>,
}

#[derive(Debug)]
pub(crate) struct File {
    pub report: FileReport,
    pub robots: Robots,
}

impl Files {
    pub fn set_open(&mut self, origin: Option<String>, report: FileReport, bytes: Vec<u8>) {
        (self.open_origin, self.open) = (origin, Some(File::new(report, bytes)));
    }

    pub fn add(&mut self, origin: String, report: FileReport, bytes: Vec<u8>) {
        self.others.insert(origin, File::new(report, bytes));
    }

    /// The origin, unless the open file covers it.
    pub fn other<'a>(&self, origin: &'a str) -> Option<&'a str> {
        self.open_origin.as_ref().is_some_and(|open| open != origin).then_some(origin)
    }

    /// Another origin's file or, with none, the open one.
    pub fn get(&self, other: Option<&str>) -> Option<&File> {
        other.map_or(self.open.as_ref(), |origin| self.others.get(origin))
    }
}

impl File {
    fn new(report: FileReport, bytes: Vec<u8>) -> Self {
        Self { robots: Robots::with_access(report.access, bytes), report }
    }
}
