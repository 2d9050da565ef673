//! Splits lines into a row's cells, reusing its buffers. It is fed lines, so that empty rows can be counted.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::form;

pub(super) struct Cells {
    parser: Reader,
    bytes: Vec<u8>,
    length: usize,
    ends: Vec<usize>,
    count: usize,
    /// A quoted cell goes on in the next line.
    open: bool,
}

impl Cells {
    pub fn new(separator: u8) -> Self {
        let parser = ReaderBuilder::new().delimiter(separator).build();
        Self { parser, bytes: vec![0; 1024], length: 0, ends: vec![0; 16], count: 0, open: false }
    }

    /// Takes a line without its end, and says whether that completes a row.
    pub fn push(&mut self, line: &str) -> bool {
        if !self.open {
            (self.length, self.count) = (0, 0);
            if line.trim_start_matches('\u{feff}').is_empty() {
                return true;
            }
        }
        self.feed(line.as_bytes());
        self.open = !self.feed(b"\n");
        !self.open
    }

    pub fn is_open(&self) -> bool {
        self.open
    }

    /// The bytes in the row so far, with one for each separator.
    pub fn size(&self) -> usize {
        self.length + self.count
    }

    /// A trimmed cell. It is empty past the end of the row.
    pub fn get(&self, index: usize) -> &str {
        if index >= self.count {
            return "";
        }
        let start = index.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        // Valid text that is cut at ASCII separators stays valid.
        let cell = form::trim(str::from_utf8(&self.bytes[start..self.ends[index]]).unwrap_or_default());
        // A space before the opening quote hides the quotes from the parser.
        unquoted(cell).unwrap_or(cell)
    }

    /// Whether every cell from this index on is empty.
    pub fn is_blank_from(&self, index: usize) -> bool {
        (index..self.count).all(|index| self.get(index).is_empty())
    }

    pub fn to_vec(&self) -> Vec<String> {
        (0..self.count).map(|index| self.get(index).to_owned()).collect()
    }

    fn feed(&mut self, mut input: &[u8]) -> bool {
        while !input.is_empty() {
            let (result, read, written, ended) =
                self.parser.read_record(input, &mut self.bytes[self.length..], &mut self.ends[self.count..]);
            input = &input[read..];
            self.length += written;
            self.count += ended;
            match result {
                ReadRecordResult::OutputFull => self.bytes.resize(self.bytes.len() * 2, 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(self.ends.len() * 2, 0),
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::Record | ReadRecordResult::End => return true,
            }
        }
        false
    }
}

/// The text between a pair of surrounding quotes.
pub(super) fn unquoted(text: &str) -> Option<&str> {
    text.strip_prefix('"')?.strip_suffix('"').map(form::trim)
}
