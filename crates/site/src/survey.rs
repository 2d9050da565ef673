//! Rows of many origins: each file is fetched once, ahead of need, and rows come back in order.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, OnceLock},
};

use tokio::runtime::Handle;
use url::Url;
use whybot_core::{Reading, Robots, SIZE_LIMIT, Site, UrlError};
use whybot_fetch::{Client, NamedBy};

use crate::SiteFile;

/// How many rows may wait for their files. Within them, a dead host holds up no other fetch.
pub const LOOK_AHEAD: usize = 10_000;

/// A queue of rows that wait for their origins' files. It blocks, so use it outside the runtime's threads.
#[derive(Debug)]
pub struct Survey<Row> {
    client: Client,
    runtime: Handle,
    /// By the site as typed, which spares parsing a URL for each row, and by its normal form.
    numbers: HashMap<String, usize>,
    files: Vec<Arc<OnceLock<SiteFile>>>,
    waiting: VecDeque<(Row, usize)>,
}

impl<Row> Survey<Row> {
    /// Fetches run on this runtime, which needs threads of its own.
    pub fn new(client: Client, runtime: Handle) -> Self {
        Self { client, runtime, numbers: HashMap::new(), files: Vec::new(), waiting: VecDeque::new() }
    }

    /// Queues a row, and starts to fetch its origin's file if that is new.
    pub fn push(&mut self, site: &Site<'_>, named_by: NamedBy, row: Row) -> Result<(), UrlError> {
        let typed = [site.scheme, "://", site.authority].concat();
        let number = match self.numbers.get(&typed) {
            Some(&number) => number,
            None => {
                let number = self.number_of(site.origin()?, named_by);
                self.numbers.insert(typed, number);
                number
            }
        };
        self.waiting.push_back((row, number));
        Ok(())
    }

    /// Whether [`Self::pop`] would give a row without waiting.
    pub fn is_ready(&self) -> bool {
        self.waiting.front().is_some_and(|&(_, number)| self.files[number].get().is_some())
    }

    /// Whether a row should be taken before another is queued.
    pub fn is_full(&self) -> bool {
        self.waiting.len() >= LOOK_AHEAD
    }

    /// The oldest row with its file, once that has arrived. Files are numbered as they are first needed.
    pub fn pop(&mut self) -> Option<(Row, usize, &SiteFile)> {
        let (row, number) = self.waiting.pop_front()?;
        Some((row, number, self.files[number].wait()))
    }

    /// How many origins there are so far.
    pub fn origins(&self) -> usize {
        self.files.len()
    }

    fn number_of(&mut self, origin: Url, named_by: NamedBy) -> usize {
        *self.numbers.entry(origin.to_string()).or_insert_with(|| {
            let (client, file) = (self.client.clone(), Arc::new(OnceLock::new()));
            self.files.push(Arc::clone(&file));
            self.runtime.spawn(async move {
                let fetched = SiteFile::fetch(&client, &origin, named_by).await;
                file.get_or_init(|| trimmed(fetched));
            });
            self.files.len() - 1
        })
    }
}

/// Only the bytes that can decide a verdict. Every file is kept to the end, and many sites answer with a web page.
fn trimmed(mut file: SiteFile) -> SiteFile {
    let kept = if file.robots.groups(Reading::Google).len() == 0 { 0 } else { SIZE_LIMIT };
    if let Some(bytes) = file.robots.bytes().get(..kept) {
        file.robots = Robots::with_access(file.robots.access(), bytes);
    }
    file
}
