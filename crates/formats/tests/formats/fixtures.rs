//! Builds files in memory, and reads them into values that are easy to compare.

use std::io::{Cursor, Read, Write};
use std::ops::ControlFlow;

use whybot_formats::*;

/// Entries as `[part!]row url[ clicks]`.
pub fn read_with(input: impl Read, column: Option<&str>) -> Result<(Vec<String>, ListSummary), ListError> {
    let mut entries = Vec::new();
    let summary = read_list(input, &ListOptions { column: column.map(String::from) }, |entry| {
        entries.push(show(entry));
        ControlFlow::Continue(())
    })?;
    Ok((entries, summary))
}

pub fn show(entry: Entry) -> String {
    let part = entry.part.map(|part| format!("{part}!")).unwrap_or_default();
    let child = if entry.kind == EntryKind::Sitemap { "sitemap " } else { "" };
    let clicks = entry.clicks.map(|clicks| format!(" {clicks}")).unwrap_or_default();
    format!("{part}{} {child}{}{clicks}", entry.row, entry.url)
}

pub fn entries(input: impl AsRef<[u8]>) -> Vec<String> {
    read_with(input.as_ref(), None).unwrap().0
}

pub fn summary(input: impl AsRef<[u8]>) -> ListSummary {
    read_with(input.as_ref(), None).unwrap().1
}

/// Each reason with its count and first row.
pub fn skips(input: impl AsRef<[u8]>) -> Vec<(SkipReason, u64, u64)> {
    summary(input).skipped.iter().map(|s| (s.reason, s.rows.count, s.rows.first_row)).collect()
}

pub fn fault(input: impl AsRef<[u8]>) -> ListFault {
    read_with(input.as_ref(), None).unwrap_err().fault
}

pub fn sitemap(input: impl Read) -> (Vec<String>, SitemapSummary) {
    let mut entries = Vec::new();
    let summary = read_sitemap(input, |entry| {
        entries.push(show(entry));
        ControlFlow::Continue(())
    });
    (entries, summary)
}

pub fn column(number: usize, name: &str) -> Column {
    Column { number, name: Some(name.into()) }
}

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

pub fn zip(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(content.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Sheets are given as text, with tabs between cells. What reads as a number is stored as one.
pub fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, text) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap().set_hidden(*name == "Hidden");
        for (row, line) in (0..).zip(text.lines()) {
            for (column, cell) in (0..).zip(line.split('\t')) {
                match cell.parse::<f64>() {
                    Ok(number) => sheet.write(row, column, number).unwrap(),
                    Err(_) => sheet.write(row, column, cell).unwrap(),
                };
            }
        }
    }
    workbook.save_to_buffer().unwrap()
}

pub fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
}

/// Gives one byte at a time, as a slow pipe may.
pub struct Trickle<'a>(pub &'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(1);
        self.0.read(&mut buffer[..length])
    }
}
