//! A parsed file, and what is built for it on demand.

use std::{
    collections::HashMap,
    fmt,
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        atomic::{AtomicU32, Ordering},
    },
};

use crate::{
    Access, Agent, Answer, Directive, Group, Line, Matcher, Reading, group::Extent, index::Index, line::Splits,
    record::Record, selection::Names,
};

/// A site's robots.txt, or the lack of one. Clones share the bytes and the indexes.
#[derive(Clone)]
pub struct Robots(Arc<File>);

struct File {
    bytes: Vec<u8>,
    access: Access,
    records: Vec<Record>,
    views: [View; 2],
    scans: Uses,
    lookups: Uses,
}

/// The file under one reading.
#[derive(Default)]
struct View {
    extents: OnceLock<Vec<Extent>>,
    names: OnceLock<Box<Names>>,
    indexes: OnceLock<Box<Mutex<Indexes>>>,
}

/// By the groups that they cover.
type Indexes = HashMap<Box<[u32]>, Arc<Index>>;

/// A file keeps this many indexes for a reading. More than the catalogue needs; any others live
/// only as long as their matchers, so a file that names thousands of crawlers cannot fill memory.
const KEPT_INDEXES: usize = 128;

impl Robots {
    /// Parses a file. This never fails: crawlers skip what they cannot read.
    pub fn parse(bytes: impl Into<Vec<u8>>) -> Self {
        Self::new(bytes.into(), Access::Rules)
    }

    /// The file as an HTTP answer leaves it. The body counts only after a 2xx.
    ///
    /// ```
    /// use whybot_core::{Agent, Answer, Robots, UrlPath};
    ///
    /// let robots = Robots::from_answer(Answer::Status(503), "User-agent: *\nAllow: /");
    /// assert!(!robots.matcher(&Agent::new("ExampleBot")).allows(&UrlPath::new("/")?));
    /// # Ok::<(), whybot_core::UrlError>(())
    /// ```
    pub fn from_answer(answer: Answer, body: impl Into<Vec<u8>>) -> Self {
        Self::with_access(answer.access(), body)
    }

    /// The same, where the answer was already judged.
    pub fn with_access(access: Access, body: impl Into<Vec<u8>>) -> Self {
        Self::new(if access == Access::Rules { body.into() } else { Vec::new() }, access)
    }

    fn new(bytes: Vec<u8>, access: Access) -> Self {
        let records = Record::read_all(&bytes);
        Self(Arc::new(File {
            bytes,
            access,
            records,
            views: Default::default(),
            scans: Uses::default(),
            lookups: Uses::default(),
        }))
    }

    /// The rules that one crawler reads.
    pub fn matcher(&self, agent: &Agent) -> Matcher {
        Matcher::new(self.clone(), agent.clone())
    }

    /// What the file's status means for the whole site.
    pub fn access(&self) -> Access {
        self.0.access
    }

    /// The file, with whatever lies past the size limit.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// Every line, with those past the size limit.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        Splits::new(self.bytes()).map(|split| Line::read(self.bytes(), split))
    }

    /// The groups, in order. They differ between the readings only where a key is misspelled.
    pub fn groups(&self, reading: Reading) -> impl ExactSizeIterator<Item = Group<'_>> + Clone {
        let extents = self.extents(reading).iter().enumerate();
        extents.map(move |(id, &extent)| Group { id: id as u32, robots: self, reading, extent })
    }

    /// The line number and value of each line that a reading takes for this directive.
    pub fn values(&self, directive: Directive, reading: Reading) -> impl Iterator<Item = (u32, &[u8])> {
        let records = self.records().iter().filter(move |record| record.is(directive, reading));
        records.map(|record| (record.line, record.value(self.bytes())))
    }

    /// The values of the Sitemap lines, as written, with the misspellings that Google accepts.
    pub fn sitemaps(&self) -> impl Iterator<Item = std::borrow::Cow<'_, str>> {
        let values = self.values(Directive::Sitemap, Reading::Google);
        values.filter(|(_, url)| !url.is_empty()).map(|(_, url)| String::from_utf8_lossy(url))
    }

    pub(crate) fn group(&self, id: u32, reading: Reading) -> Group<'_> {
        Group { id, robots: self, reading, extent: self.extents(reading)[id as usize] }
    }

    #[inline]
    pub(crate) fn records(&self) -> &[Record] {
        &self.0.records
    }

    pub(crate) fn extents(&self, reading: Reading) -> &[Extent] {
        self.view(reading).extents.get_or_init(|| Extent::find_all(self.records(), reading))
    }

    /// The table of tokens, once enough crawlers have asked to pay for it.
    pub(crate) fn names(&self, reading: Reading) -> Option<&Names> {
        let names = || &**self.view(reading).names.get_or_init(|| Box::new(Names::new(self, reading)));
        self.0.lookups.is_past(8).then(names)
    }

    /// Whether checks have cost about as much in scans as an index would.
    pub(crate) fn deserves_index(&self) -> bool {
        self.0.scans.is_past(2)
    }

    pub(crate) fn shared_index(&self, reading: Reading, groups: &[u32], build: impl FnOnce() -> Index) -> Arc<Index> {
        let indexes = self.view(reading).indexes.get_or_init(Box::default);
        // A panic cannot leave the map half changed.
        let mut indexes = indexes.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(index) = indexes.get(groups) {
            return Arc::clone(index);
        }
        let index = Arc::new(build());
        if indexes.len() < KEPT_INDEXES {
            indexes.insert(groups.into(), Arc::clone(&index));
        }
        index
    }

    fn view(&self, reading: Reading) -> &View {
        &self.0.views[reading as usize]
    }
}

impl fmt::Debug for Robots {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = out.debug_struct("Robots");
        out.field("access", &self.access()).field("bytes", &self.bytes().len()).finish_non_exhaustive()
    }
}

/// A rough count. Threads may lose a step, which only delays a table.
#[derive(Default)]
struct Uses(AtomicU32);

impl Uses {
    fn is_past(&self, limit: u32) -> bool {
        let count = self.0.load(Ordering::Relaxed);
        if count < limit {
            self.0.store(count + 1, Ordering::Relaxed);
        }
        count >= limit
    }
}
