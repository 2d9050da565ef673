//! Reads the visible sheets of an XLSX workbook, a row at a time. It takes the text that cells show: it runs no
//! formula and follows no hyperlink. The workbook's shared strings are held in memory.

use std::fmt::Write;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::archive::{Part, Seekable, bad_archive, read_best};
use super::cells::Cells;
use super::layout::{Row, SAMPLE_ROWS, Sample};
use super::separator::Splitting;
use super::sink::{Halt, Sink};
use super::{ListOptions, text_list};
use crate::{ListFault, SkipReason, form};

/// Excel's own limit. A cell beyond it is damage.
const COLUMN_LIMIT: usize = 16_384;

/// How much of a sheet is sampled at most, in bytes.
const SAMPLE_SIZE: usize = 1024 * 1024;

type Workbook<'a> = Xlsx<&'a mut dyn Seekable>;

pub(super) fn read(input: &mut dyn Seekable, options: &ListOptions, sink: &mut Sink<'_>) -> Result<(), Halt> {
    input.rewind().map_err(bad_archive)?;
    let mut workbook = Xlsx::new(input).map_err(bad_archive)?;
    let mut parts = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible {
            sink.part = Some(sheet.name.clone());
            let promise = sample(&mut workbook, &sheet.name)?.0.promise();
            parts.push(Part { name: sheet.name.clone(), promise, handle: sheet.name });
        } else {
            sink.summary.unread_parts.push(sheet.name);
        }
    }
    read_best(parts, sink, |name, sink| read_sheet(&mut workbook, &name, options, sink))
}

fn read_sheet(workbook: &mut Workbook<'_>, name: &str, options: &ListOptions, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (sample, separator) = sample(workbook, name)?;
    let layout = sample.layout(options)?;
    sink.start_table(&layout);
    let mut splitter = separator.map(Cells::new);
    let mut next_row = 1;
    for_each_row(workbook, name, &mut |row, cells| {
        if row > next_row {
            sink.skip(SkipReason::Empty, next_row, row - next_row);
        }
        next_row = row + 1;
        let cell = |number: usize| cells.get(number - 1).map_or("", String::as_str);
        let Some(splitter) = &mut splitter else {
            let clicks = layout.clicks.as_ref().map_or("", |column| cell(column.number));
            return sink.table_row(&layout, row, cell(layout.urls.number), clicks);
        };
        if !splitter.push(cell(1)) {
            return Err(ListFault::UnclosedQuote { row }.into());
        }
        text_list::take_row(splitter, row, &layout, sink)
    })
}

/// A sheet's first rows. Where Excel expects semicolons it puts all of a CSV's line in the first column; then
/// this also gives the separator.
fn sample(workbook: &mut Workbook<'_>, name: &str) -> Result<(Sample, Option<u8>), Halt> {
    let mut rows = Vec::new();
    let mut size = 0;
    let outcome = for_each_row(workbook, name, &mut |number, cells| {
        rows.push(Row { number, cells: cells.to_vec() });
        size += cells.iter().map(|cell| cell.len() + 1).sum::<usize>();
        if rows.len() < SAMPLE_ROWS && size < SAMPLE_SIZE { Ok(()) } else { Err(Halt::Stopped) }
    });
    if let Err(Halt::Fault(fault)) = outcome {
        return Err(fault.into());
    }
    if rows.iter().all(|row| row.cells.len() == 1 && !row.cells[0].contains(['\r', '\n'])) {
        let lines: Vec<String> = rows.iter().map(|row| row.cells[0].clone()).collect();
        if let Splitting::Table { separator, mut sample } = Splitting::of(&lines, None)
            && let Some(header) = &mut sample.header
        {
            header.number = rows[header.number as usize - 1].number;
            return Ok((sample, Some(separator)));
        }
    }
    Ok((Sample::new(rows), None))
}

type OnRow<'a> = dyn FnMut(u64, &[String]) -> Result<(), Halt> + 'a;

/// Passes on each row that is not empty, up to its last filled cell.
fn for_each_row(workbook: &mut Workbook<'_>, name: &str, each: &mut OnRow<'_>) -> Result<(), Halt> {
    let mut reader = workbook.worksheet_cells_reader(name).map_err(bad_archive)?;
    let mut cells: Vec<String> = Vec::new();
    let (mut row, mut width) = (0, 0);
    loop {
        let cell = reader.next_cell().map_err(bad_archive)?;
        let cell_row = cell.as_ref().map(|cell| u64::from(cell.get_position().0) + 1);
        if width > 0 && cell_row != Some(row) {
            each(row, &cells[..width])?;
            cells[..width].iter_mut().for_each(String::clear);
            width = 0;
        }
        let (Some(cell), Some(cell_row)) = (cell, cell_row) else {
            return Ok(());
        };
        row = cell_row;
        let index = cell.get_position().1 as usize;
        if index >= COLUMN_LIMIT {
            return Err(bad_archive(calamine::XlsxError::ColumnNumberOverflow).into());
        }
        if index >= cells.len() {
            cells.resize(index + 1, String::new());
        }
        write_cell(cell.get_value(), &mut cells[index]);
        if !cells[index].is_empty() {
            width = width.max(index + 1);
        }
    }
}

fn write_cell(value: &DataRef<'_>, text: &mut String) {
    text.clear();
    // Writing to a string cannot fail.
    let _ = match value {
        DataRef::Empty => Ok(()),
        DataRef::SharedString(value) => text.write_str(form::trim(value)),
        DataRef::String(value) | DataRef::DateTimeIso(value) | DataRef::DurationIso(value) => {
            text.write_str(form::trim(value))
        }
        DataRef::Int(value) => write!(text, "{value}"),
        // Four places, so that a fraction is never taken for a group of thousands.
        DataRef::Float(value) if value.fract() != 0.0 => write!(text, "{value:.4}"),
        DataRef::Float(value) => write!(text, "{value}"),
        DataRef::DateTime(value) => write!(text, "{:.4}", value.as_f64()),
        DataRef::Bool(value) => write!(text, "{value}"),
        DataRef::Error(value) => write!(text, "{value:?}"),
    };
}
