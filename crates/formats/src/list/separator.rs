//! Decides whether lines are a table, and by which separator.
//!
//! URLs may hold commas and semicolons, so regular counts of those prove nothing, which is all that a general
//! CSV sniffer looks at. Lines are split only on evidence that no list of URLs would give.

use super::cells::Cells;
use super::headers::Naming;
use super::layout::{Row, SAMPLE_ROWS, Sample};
use crate::Form;
use crate::form::{self, form_of};

/// In order of preference: the later ones are more likely to turn up inside a cell.
const SEPARATORS: [u8; 4] = *b"\t;|,";

/// How lines are to be read.
pub(super) enum Splitting {
    Table {
        separator: u8,
        sample: Sample,
    },
    /// Each line is one URL.
    Whole {
        sample: Sample,
        possible_separator: Option<u8>,
    },
}

impl Splitting {
    /// Judges a text's first lines. A column's number is the user's word that they have columns.
    pub fn of(lines: &[String], column: Option<&str>) -> Self {
        let by_number = column.is_some_and(|column| column.parse::<usize>().is_ok());
        if let Some(separator) = lines.first().and_then(|line| declared(line)) {
            return Self::Table { separator, sample: split(lines, separator).0 };
        }
        let candidates = SEPARATORS.into_iter().rev().filter_map(|separator| {
            if !lines.iter().any(|line| line.as_bytes().contains(&separator)) {
                return None;
            }
            let (sample, first_lines) = split(lines, separator);
            Some((evidence(&sample, &first_lines, separator)?, separator, sample))
        });
        match candidates.max_by_key(|(evidence, ..)| *evidence) {
            Some(((evidence, _), separator, _)) if evidence <= Evidence::Regular && !by_number => Self::Whole {
                sample: whole(lines),
                possible_separator: (evidence == Evidence::Regular).then_some(separator),
            },
            Some((_, separator, sample)) => Self::Table { separator, sample },
            None => Self::Whole { sample: whole(lines), possible_separator: None },
        }
    }

    pub fn sample(&self) -> &Sample {
        let (Self::Table { sample, .. } | Self::Whole { sample, .. }) = self;
        sample
    }
}

/// The separator that Excel's `sep=;` line declares.
pub(super) fn declared(line: &str) -> Option<u8> {
    match line.trim_matches(['"', ' ']).as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator] => Some(*separator),
        _ => None,
    }
}

/// Signs of a table, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// Most rows have the separator. That alone splits nothing.
    Frequent,
    /// Several rows all have it equally often. That splits nothing either, but is worth a note.
    Regular,
    /// Most lines make no sense as one URL.
    Rows,
    /// A header has several cells, and so have most rows.
    Header,
    /// A header has a known name among its cells.
    Named,
}

/// The evidence, and how many rows bear it out.
fn evidence(sample: &Sample, first_lines: &[&str], separator: u8) -> Option<(Evidence, usize)> {
    let rows: Vec<&Row> = sample.body.iter().filter(|row| row.has_url()).collect();
    let count = |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
    let line = |row: &Row| first_lines[row.number as usize - 1];
    let most = |count: usize| count * 2 > rows.len();
    let split_rows = count(&|row| row.cells.len() > 1);
    if sample.is_summary() {
        return Some((Evidence::Named, usize::MAX));
    }
    if let Some(header) = sample.header.as_ref().filter(|header| header.cells.len() > 1) {
        let as_wide = count(&|row| row.cells.len() == header.cells.len());
        let named = header.naming() > Naming::Unknown;
        // A sentence above a plain list has spaces after its commas, and the URLs have none.
        let spaced = |row: &Row| follows_separator(line(row), separator, b" ");
        let is_prose = line(header).starts_with("# ") || (spaced(header) && !most(count(&spaced)));
        if named && (!is_prose || as_wide == rows.len()) {
            return Some((Evidence::Named, as_wide));
        }
        if !is_prose && most(split_rows) {
            return Some((Evidence::Header, as_wide));
        }
    }
    let unlike_urls = count(&|row| row.cells.len() > 1 && is_unlike_url(line(row), separator));
    if most(unlike_urls) || (separator == b'\t' && unlike_urls > 0) {
        return Some((Evidence::Rows, unlike_urls));
    }
    let has_one_name = |header: &Row| header.cells.len() == 1 && header.naming() > Naming::Unknown;
    if !most(split_rows) || sample.header.as_ref().is_some_and(has_one_name) {
        return None;
    }
    if count(&|row| row.cells.len() == rows[0].cells.len()) < rows.len() {
        return Some((Evidence::Frequent, split_rows));
    }
    // Each of these is rare in one URL, and telling when every row has it.
    let looks_like_cells = |row: &Row| {
        let is_telling = |cell: &String| cell.contains(' ') || form_of(cell) == Some(Form::Full);
        row.cells.last().is_some_and(String::is_empty) || row.cells[1..].iter().any(is_telling)
    };
    let has_quoted_cell = count(&|row| line(row).starts_with('"')) > 0;
    let evidence = match rows.len() {
        1 => Evidence::Frequent,
        all if has_quoted_cell || count(&looks_like_cells) == all => Evidence::Rows,
        _ => Evidence::Regular,
    };
    Some((evidence, rows.len()))
}

fn is_unlike_url(line: &str, separator: u8) -> bool {
    let line = form::trim(line);
    let after_separator = |next: &[u8]| follows_separator(line, separator, next);
    let has_separator_in_host = || {
        let host = line.split_once("://").and_then(|(_, rest)| rest.split(['/', '?', '#']).next());
        host.is_some_and(|host| host.as_bytes().contains(&separator))
    };
    line.as_bytes().contains(&separator)
        && (form_of(line).is_none() || after_separator(b"\"") || after_separator(b" http") || has_separator_in_host())
}

fn follows_separator(line: &str, separator: u8, next: &[u8]) -> bool {
    line.as_bytes().windows(next.len() + 1).any(|window| window[0] == separator && &window[1..] == next)
}

/// The sample under a separator, and the line on which each row starts.
fn split(lines: &[String], separator: u8) -> (Sample, Vec<&str>) {
    let mut cells = Cells::new(separator);
    let mut rows = Vec::new();
    let mut first_lines = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if !cells.is_open() {
            first_lines.push(line.as_str());
        }
        let is_declaration = index == 0 && declared(line).is_some();
        if !is_declaration && cells.push(line) && !cells.is_blank_from(0) {
            rows.push(Row { number: first_lines.len() as u64, cells: cells.to_vec() });
            if rows.len() == SAMPLE_ROWS {
                break;
            }
        }
    }
    (Sample::new(rows), first_lines)
}

fn whole(lines: &[String]) -> Sample {
    let rows = (1..).zip(lines).filter_map(|(number, line)| {
        let line = form::trim(line);
        let cell = super::cells::unquoted(line).unwrap_or(line);
        (!cell.is_empty()).then(|| Row { number, cells: vec![cell.to_owned()] })
    });
    Sample::new(rows.take(SAMPLE_ROWS).collect())
}
