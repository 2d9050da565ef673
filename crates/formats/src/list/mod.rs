//! Reads a list of URLs in whatever form people have it. The kind is told by content, never by name.
//! It does not fetch an index's children, drop duplicates or validate URLs.

mod archive;
mod cells;
mod clicks;
mod headers;
mod layout;
mod separator;
mod sink;
mod text_list;
mod workbook;

use std::io::{BufReader, Cursor, Read, Seek, SeekFrom};
use std::ops::ControlFlow;

use crate::text::{Text, read_fault, read_up_to};
use crate::{ARCHIVE_SIZE_LIMIT, Entry, ListError, ListFault, ListSummary, Unsupported};
use sink::{Halt, Sink};

const ZIP_MAGIC: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];
/// The container of XLS files, and of XLSX files with a password.
const COMPOUND_FILE_MAGIC: &[u8] = b"\xd0\xcf\x11\xe0";

/// Choices that the content cannot settle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListOptions {
    /// The URL column: its header, ignoring case, or else its number from 1. Sitemaps have no use for it.
    pub column: Option<String>,
}

/// Streams a list's entries to `each`, until it breaks.
///
/// The list is plain text, CSV or TSV, XLSX, a ZIP of tables, or a sitemap. Text is judged by its first
/// 64 KiB. A workbook or ZIP is held in memory, still packed; [`read_seekable_list`] avoids that.
///
/// ```
/// use std::ops::ControlFlow;
/// use whybot_formats::{ListOptions, read_list};
///
/// let export = "Top pages,Clicks\nhttps://example.com/a,\"1,204\"\n";
/// let mut found = Vec::new();
/// read_list(export.as_bytes(), &ListOptions::default(), |entry| {
///     found.push((entry.row, entry.url.to_owned(), entry.clicks));
///     ControlFlow::Continue(())
/// })
/// .unwrap();
/// assert_eq!(found, [(2, "https://example.com/a".to_owned(), Some(1204))]);
/// ```
pub fn read_list(
    mut input: impl Read,
    options: &ListOptions,
    mut each: impl FnMut(Entry<'_>) -> ControlFlow<()>,
) -> Result<ListSummary, ListError> {
    let mut sink = Sink::new(&mut each);
    let outcome = magic(&mut input).and_then(|magic| read_stream(magic, &mut input, options, &mut sink));
    sink.finish(outcome)
}

/// As [`read_list`], but a workbook or ZIP is read in place. A file that turns out to be a pipe works too.
pub fn read_seekable_list(
    mut input: impl Read + Seek,
    options: &ListOptions,
    mut each: impl FnMut(Entry<'_>) -> ControlFlow<()>,
) -> Result<ListSummary, ListError> {
    let mut sink = Sink::new(&mut each);
    let outcome = magic(&mut input).and_then(|magic| {
        if is_zip(&magic) && input.seek(SeekFrom::Current(-(magic.len() as i64))).is_ok() {
            archive::read(&mut BufReader::new(input), options, &mut sink)
        } else {
            read_stream(magic, &mut input, options, &mut sink)
        }
    });
    sink.finish(outcome)
}

fn read_stream(
    mut start: Vec<u8>,
    rest: &mut dyn Read,
    options: &ListOptions,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    if start == COMPOUND_FILE_MAGIC {
        return Err(ListFault::Unsupported(Unsupported::Workbook).into());
    }
    if is_zip(&start) {
        rest.take(ARCHIVE_SIZE_LIMIT).read_to_end(&mut start).map_err(|error| read_fault(&error))?;
        if start.len() as u64 > ARCHIVE_SIZE_LIMIT {
            return Err(ListFault::ArchiveTooLarge.into());
        }
        return archive::read(&mut Cursor::new(start), options, sink);
    }
    text_list::read(Text::open(Cursor::new(start).chain(rest))?, options, sink)
}

fn magic(input: &mut impl Read) -> Result<Vec<u8>, Halt> {
    Ok(read_up_to(input, 4).map_err(|error| read_fault(&error))?)
}

fn is_zip(magic: &[u8]) -> bool {
    ZIP_MAGIC.contains(&magic)
}
