//! Turns bytes into lines of text, in bounded memory: gunzip, byte-order marks, line ends and size limits.
//! It guesses no encoding.

use std::io::{self, Cursor, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use crate::{ROW_LIMIT, ReadFault, SITEMAP_SIZE_LIMIT, form};

/// How much is looked at to tell what the text is, and how much is read at a time.
pub(crate) const CHUNK: usize = 64 * 1024;

/// UTF-8 that is yet to be validated, with its start at hand.
pub(crate) struct Text<'a> {
    head: Cursor<Vec<u8>>,
    rest: Box<dyn Read + 'a>,
    gzipped: bool,
    /// How many more bytes may be read.
    allowance: u64,
}

impl<'a> Text<'a> {
    pub(crate) fn open(mut input: impl Read + 'a) -> Result<Self, ReadFault> {
        let magic = read_up_to(&mut input, 2).map_err(|error| read_fault(&error))?;
        let gzipped = magic == [0x1f, 0x8b];
        let input = Cursor::new(magic).chain(input);
        let unpacked: Box<dyn Read + 'a> = match gzipped {
            true => Box::new(MultiGzDecoder::new(input)),
            false => Box::new(input),
        };
        let mut rest = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(unpacked);
        let head = read_up_to(&mut rest, CHUNK).map_err(|error| read_fault(&blame_gzip(error, gzipped)))?;
        let allowance = if gzipped { SITEMAP_SIZE_LIMIT } else { u64::MAX };
        Ok(Self { head: Cursor::new(head), rest: Box::new(rest), gzipped, allowance })
    }

    /// The first [`CHUNK`] bytes.
    pub(crate) fn head(&self) -> &[u8] {
        self.head.get_ref()
    }

    pub(crate) fn is_markup(&self) -> bool {
        form::trim(&String::from_utf8_lossy(self.head())).starts_with('<') && !self.is_binary()
    }

    /// Whether it starts as binary data does, or UTF-16 with no byte-order mark.
    pub(crate) fn is_binary(&self) -> bool {
        self.head().iter().take(512).any(|&byte| byte == 0)
    }

    pub(crate) fn limited_as_sitemap(self) -> Self {
        Self { allowance: SITEMAP_SIZE_LIMIT, ..self }
    }
}

impl Read for Text<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = match self.head.read(buffer)? {
            // A short head was all there is. A terminal would wait if it were asked again.
            0 if self.head().len() < CHUNK => 0,
            0 => self.rest.read(buffer).map_err(|error| blame_gzip(error, self.gzipped))?,
            count => count,
        };
        let allowance = self.allowance.checked_sub(count as u64);
        self.allowance = allowance.ok_or_else(|| io::Error::other(Carried(ReadFault::SitemapTooLarge)))?;
        Ok(count)
    }
}

/// Lends one line at a time. A line ends at LF, CRLF or CR.
pub(crate) struct Lines<R> {
    input: R,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    number: u64,
    after_cr: bool,
    exhausted: bool,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        Self { input, buffer: vec![0; CHUNK], start: 0, end: 0, number: 0, after_cr: false, exhausted: false }
    }

    /// The next line and its number.
    pub(crate) fn next(&mut self) -> Result<Option<(u64, &str)>, ReadFault> {
        let row = self.number + 1;
        let mut length = 0;
        let terminator = loop {
            if self.after_cr && self.start < self.end {
                self.after_cr = false;
                self.start += usize::from(self.buffer[self.start] == b'\n');
            }
            let unseen = &self.buffer[self.start + length..self.end];
            let found = memchr::memchr3(b'\n', b'\r', 0, unseen);
            length += found.unwrap_or(unseen.len());
            match found.map(|index| unseen[index]) {
                // No text holds NUL, yet it is valid UTF-8.
                Some(0) => return Err(ReadFault::Undecodable { row }),
                _ if length > ROW_LIMIT => return Err(ReadFault::RowTooLong { row }),
                Some(terminator) => break Some(terminator),
                None if !self.exhausted => self.refill()?,
                None if length == 0 => return Ok(None),
                None => break None,
            }
        };
        let line = &self.buffer[self.start..self.start + length];
        self.start += length + usize::from(terminator.is_some());
        self.after_cr = terminator == Some(b'\r');
        self.number = row;
        let line = str::from_utf8(line).map_err(|_| ReadFault::Undecodable { row })?;
        Ok(Some((row, line)))
    }

    fn refill(&mut self) -> Result<(), ReadFault> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end == self.buffer.len() {
            self.buffer.resize(self.end * 2, 0);
        }
        match self.input.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.exhausted = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(read_fault(&error)),
        }
        Ok(())
    }
}

pub(crate) fn read_up_to(input: &mut impl Read, count: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(count as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The fault that an error of [`Text`], or of the reader under it, stands for.
pub(crate) fn read_fault(error: &io::Error) -> ReadFault {
    match error.get_ref().and_then(|inner| inner.downcast_ref::<Carried>()) {
        Some(Carried(fault)) => fault.clone(),
        None => ReadFault::Io { detail: error.to_string() },
    }
}

fn blame_gzip(error: io::Error, gzipped: bool) -> io::Error {
    match error.kind() {
        ErrorKind::InvalidInput | ErrorKind::InvalidData | ErrorKind::UnexpectedEof if gzipped => {
            io::Error::other(Carried(ReadFault::BadGzip))
        }
        _ => error,
    }
}

/// Carries a fault through libraries that know only `io::Error`.
#[derive(Debug)]
struct Carried(ReadFault);

impl std::fmt::Display for Carried {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{:?}", self.0)
    }
}

impl std::error::Error for Carried {}
