//! Reads a list that is text: one URL a line, a table with a separator, or an XML sitemap.

use std::ops::ControlFlow;

use super::ListOptions;
use super::cells::{Cells, unquoted};
use super::headers::Naming;
use super::layout::{Layout, Promise};
use super::separator::{Splitting, declared};
use super::sink::{Halt, Sink};
use crate::sitemap::xml;
use crate::text::{CHUNK, Lines, Text};
use crate::{EntryKind, ListFault, ROW_LIMIT, ReadFault, SitemapFault, SkipReason, Unsupported, form};

pub(super) fn read(text: Text<'_>, options: &ListOptions, sink: &mut Sink<'_>) -> Result<(), Halt> {
    if text.is_markup() {
        return read_xml(text, sink);
    }
    if is_json(text.head()) {
        return Err(ListFault::Unsupported(Unsupported::Json).into());
    }
    match Splitting::of(&first_lines(&text), options.column.as_deref()) {
        Splitting::Table { separator, sample } => {
            let layout = sample.layout(options)?;
            sink.start_table(&layout);
            read_table(Lines::new(text), separator, &layout, sink)
        }
        Splitting::Whole { sample, possible_separator } => {
            if options.column.is_some() {
                sample.layout(options)?;
            }
            if let Some(separator) = possible_separator {
                sink.summary.possible_separator = Some(char::from(separator));
            }
            // An unknown first line may be a mistyped URL, so it is counted.
            let header = sample.header.filter(|header| options.column.is_some() || header.naming() > Naming::Unknown);
            read_whole_lines(Lines::new(text), header.map_or(0, |header| header.number), sink)
        }
    }
}

/// How surely a file inside a ZIP is a list.
pub(super) fn promise(text: Text<'_>) -> Promise {
    if text.is_binary() || is_json(text.head()) {
        return Promise::Nothing;
    }
    if !text.is_markup() {
        return Splitting::of(&first_lines(&text), None).sample().promise();
    }
    // A fault comes up again if the file is read. Here only the root element matters.
    let mut format = None;
    let _ = xml::locations(text, &mut format, &mut |_, _, _| ControlFlow::Break(()));
    format.map_or(Promise::Nothing, |_| Promise::Evident)
}

/// Takes a complete row of a table that was split from text.
pub(super) fn take_row(cells: &Cells, row: u64, layout: &Layout, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let url = cells.get(layout.urls.number - 1);
    if url.is_empty() && cells.is_blank_from(0) {
        sink.skip(SkipReason::Empty, row, 1);
    } else if Some(row) > layout.header_row && !cells.is_blank_from(layout.width) {
        sink.skip(SkipReason::ExtraCells, row, 1);
    } else {
        let clicks = layout.clicks.as_ref().map_or("", |column| cells.get(column.number - 1));
        sink.table_row(layout, row, url, clicks)?;
    }
    Ok(())
}

fn read_whole_lines(mut lines: Lines<Text<'_>>, header_row: u64, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let mut unescaped = String::new();
    while let Some((row, line)) = lines.next()? {
        let mut url = form::trim(line);
        // A spreadsheet quotes its only column where a URL has a comma or a quote.
        if let Some(inside) = unquoted(url) {
            unescaped.clear();
            unescaped.extend(inside.split("\"\"").flat_map(|piece| ["\"", piece]).skip(1));
            url = &unescaped;
        }
        if url.is_empty() {
            sink.skip(SkipReason::Empty, row, 1);
        } else if row > header_row {
            sink.offer(row, EntryKind::Page, url, "")?;
        } else if row < header_row {
            sink.skip(SkipReason::Title, row, 1);
        }
    }
    Ok(())
}

fn read_table(mut lines: Lines<Text<'_>>, separator: u8, layout: &Layout, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let mut cells = Cells::new(separator);
    // A cell may hold line breaks, so rows are counted apart from lines.
    let mut row = 1;
    loop {
        let line = match lines.next() {
            Ok(Some((_, line))) => line,
            Ok(None) if cells.is_open() => return Err(ListFault::UnclosedQuote { row }.into()),
            Ok(None) => return Ok(()),
            Err(ReadFault::Undecodable { .. }) => return Err(ReadFault::Undecodable { row }.into()),
            Err(ReadFault::RowTooLong { .. }) => return Err(ReadFault::RowTooLong { row }.into()),
            Err(fault) => return Err(fault.into()),
        };
        if row == 1 && declared(line).is_some() {
            row += 1;
        } else if cells.push(line) {
            take_row(&cells, row, layout, sink)?;
            row += 1;
        } else if cells.size() > ROW_LIMIT {
            return Err(ListFault::UnclosedQuote { row }.into());
        }
    }
}

fn read_xml(text: Text<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let mut last: Option<Result<(), Halt>> = None;
    xml::locations(text, &mut None, &mut |row, kind, url| match last.insert(sink.offer(row, kind, url, "")) {
        Ok(()) => ControlFlow::Continue(()),
        Err(_) => ControlFlow::Break(()),
    })?;
    // One empty sitemap among the files of a ZIP is no reason to drop the others.
    last.unwrap_or_else(|| if sink.part.is_some() { Ok(()) } else { Err(SitemapFault::Empty.into()) })
}

/// The whole lines at the start of the text. Bad bytes are let through here: reading reports them by row.
fn first_lines(text: &Text<'_>) -> Vec<String> {
    let head = String::from_utf8_lossy(text.head());
    let mut lines = Lines::new(head.as_bytes());
    let mut first = Vec::new();
    while let Ok(Some((_, line))) = lines.next() {
        first.push(line.to_owned());
    }
    if text.head().len() == CHUNK && first.len() > 1 {
        first.pop();
    }
    first
}

fn is_json(head: &[u8]) -> bool {
    let mut marks = head.iter().filter(|byte| !byte.is_ascii_whitespace());
    matches!((marks.next(), marks.next()), (Some(b'[' | b'{'), Some(b'"' | b'{' | b'[')))
}
