//! Opens a ZIP, which may be a workbook, and picks the parts that list URLs. It opens no archive inside it.

use std::io::{self, Read, Seek};

use zip::ZipArchive;

use super::layout::Promise;
use super::sink::{Halt, Sink};
use super::{ListOptions, text_list, workbook};
use crate::text::Text;
use crate::{ARCHIVE_SIZE_LIMIT, ListFault, Unsupported};

/// Files that mark the workbooks of XLSB, OpenDocument and Numbers.
const OTHER_WORKBOOKS: [&str; 3] = ["xl/workbook.bin", "META-INF/manifest.xml", "Index/Document.iwa"];

/// Lets the workbook reader be compiled once, whatever the input is.
pub(super) trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

pub(super) fn read(input: &mut dyn Seekable, options: &ListOptions, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let mut archive = ZipArchive::new(input).map_err(bad_archive)?;
    check(&mut archive)?;
    if OTHER_WORKBOOKS.iter().any(|name| archive.index_for_name(name).is_some()) {
        return Err(ListFault::Unsupported(Unsupported::Workbook).into());
    }
    if archive.index_for_name("[Content_Types].xml").is_some() {
        return workbook::read(archive.into_inner(), options, sink);
    }
    let mut parts = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(bad_archive)?;
        let name = file.name().map_err(bad_archive)?.into_owned();
        if !file.is_dir() && !name.starts_with("__MACOSX/") {
            sink.part = Some(name.clone());
            parts.push(Part { promise: text_list::promise(Text::open(file)?), name, handle: index });
        }
    }
    read_best(parts, sink, |index, sink| {
        text_list::read(Text::open(archive.by_index(index).map_err(bad_archive)?)?, options, sink)
    })
}

/// A sheet, or a file inside a ZIP.
pub(super) struct Part<T> {
    pub name: String,
    pub promise: Promise,
    pub handle: T,
}

/// Reads all the most promising parts in order, and notes the others.
pub(super) fn read_best<T>(
    parts: Vec<Part<T>>,
    sink: &mut Sink<'_>,
    mut read: impl FnMut(T, &mut Sink<'_>) -> Result<(), Halt>,
) -> Result<(), Halt> {
    sink.part = None;
    let best = parts.iter().map(|part| part.promise).max();
    if best == Some(Promise::Summary) {
        return Err(ListFault::SearchConsoleSummary.into());
    }
    let is_alone = parts.len() == 1;
    for part in parts {
        if is_alone || (Some(part.promise) == best && part.promise > Promise::Nothing) {
            sink.part = Some(part.name);
            read(part.handle, sink)?;
        } else {
            sink.summary.unread_parts.push(part.name);
        }
    }
    Ok(())
}

pub(super) fn bad_archive(error: impl std::fmt::Display) -> ListFault {
    ListFault::BadArchive { detail: error.to_string() }
}

/// Refuses a bomb by its declared sizes, past which the ZIP reader unpacks nothing. Then unpacks it all to
/// nowhere: a checksum is only tested at a file's end, which is too late for the URLs before it.
fn check(archive: &mut ZipArchive<&mut dyn Seekable>) -> Result<(), ListFault> {
    let mut declared: u64 = 0;
    for index in 0..archive.len() {
        declared = declared.saturating_add(archive.by_index_raw(index).map_err(bad_archive)?.size());
    }
    if declared > ARCHIVE_SIZE_LIMIT {
        return Err(ListFault::ArchiveTooLarge);
    }
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).map_err(bad_archive)?;
        io::copy(&mut file, &mut io::sink()).map_err(bad_archive)?;
    }
    Ok(())
}
