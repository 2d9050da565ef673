//! Finds the locations in XML sitemaps, indexes and feeds. It does not judge them, and expands no entity.
//!
//! Namespaces are often missing or misspelled, so an element is known by its name and place. A location has
//! its entry's prefix, which sets `image:loc` and `atom:link` apart.

use std::io::{self, BufRead, BufReader, Read};
use std::ops::ControlFlow;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Error, Reader, XmlVersion};

use super::OnLocation;
use super::plain_entry::plain_entry;
use crate::text::{CHUNK, Text, read_fault};
use crate::{EntryKind, ReadFault, SitemapFault, SitemapFormat, form};

/// The parser remembers each open element. No real file comes near this depth.
const DEPTH_LIMIT: usize = 256;

/// What a web page, or a server's error message, starts with.
const HTML_ROOTS: &[&str] =
    &["html", "head", "body", "title", "meta", "link", "script", "style", "div", "p", "pre", "h1", "b", "br"];

/// Passes on each entry's location, or an empty one where it has none. Sets `format` once that is known.
pub(crate) fn locations(
    text: Text<'_>,
    format: &mut Option<SitemapFormat>,
    each: &mut OnLocation<'_>,
) -> Result<(), SitemapFault> {
    let counted = LineCounter { text: text.limited_as_sitemap(), line_feeds: 0 };
    let mut reader = Reader::from_reader(BufReader::with_capacity(CHUNK, counted));
    reader.config_mut().expand_empty_elements = true;
    let mut walk = Walk { format, each, depth: 0, row: 0, entry: None, prefix: String::new(), location: String::new() };
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        let offset = reader.buffer_position();
        let step = match reader.read_event_into(&mut buffer) {
            Ok(event) => {
                // After text the parser may be inside the next tag, so only an end tag is a safe place.
                let between_entries = matches!(event, Event::End(_)) && walk.depth == 2;
                match walk.step(event) {
                    Ok(ControlFlow::Continue(())) if between_entries => Ok(walk.plain_entries(&mut reader)),
                    step => step,
                }
            }
            Err(Error::Io(error)) => return Err(read_fault(&error).into()),
            Err(Error::Encoding(_)) => Err(Flaw::Undecodable),
            Err(_) => Err(Flaw::Malformed),
        };
        match step {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => return Ok(()),
            Err(flaw) => return Err(flaw.at(line_of(reader.get_ref(), &buffer), offset)),
        }
    }
}

type Input<'a> = BufReader<LineCounter<'a>>;

struct Walk<'a, 'f> {
    format: &'a mut Option<SitemapFormat>,
    each: &'a mut OnLocation<'f>,
    /// How many elements are open.
    depth: usize,
    row: u64,
    entry: Option<OpenEntry>,
    /// The open entry's namespace prefix.
    prefix: String,
    location: String,
}

struct OpenEntry {
    depth: usize,
    in_location: bool,
    located: bool,
}

impl Walk<'_, '_> {
    fn step(&mut self, event: Event<'_>) -> Result<ControlFlow<()>, Flaw> {
        match event {
            Event::Start(tag) => self.open(&tag)?,
            Event::End(_) => return self.close(),
            Event::Text(text) => self.append(&text),
            Event::CData(text) => self.append(&text),
            Event::GeneralRef(reference) => self.resolve(&reference)?,
            Event::DocType(name) if name.get(..4).is_some_and(|name| name.eq_ignore_ascii_case("html")) => {
                return Err(Flaw::Fault(SitemapFault::Html));
            }
            Event::Eof if self.depth > 0 => return Err(Flaw::Malformed),
            Event::Eof => return Ok(ControlFlow::Break(())),
            _ => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    fn open(&mut self, tag: &BytesStart<'_>) -> Result<(), Flaw> {
        self.depth += 1;
        let full_name = tag.name().into_inner();
        let (prefix, name) = full_name.split_once(':').unwrap_or(("", full_name));
        let Some(format) = *self.format else {
            *self.format = Some(format_of(name).map_err(Flaw::Fault)?);
            return Ok(());
        };
        if self.depth == 1 || self.depth > DEPTH_LIMIT {
            return Err(Flaw::Malformed);
        }
        let (entry_name, location_name) = match format {
            SitemapFormat::Index => ("sitemap", "loc"),
            SitemapFormat::Rss => ("item", "link"),
            SitemapFormat::Atom => ("entry", "link"),
            SitemapFormat::UrlSet | SitemapFormat::Text => ("url", "loc"),
        };
        match &mut self.entry {
            None if name.eq_ignore_ascii_case(entry_name) => {
                self.row += 1;
                self.entry = Some(OpenEntry { depth: self.depth, in_location: false, located: false });
                prefix.clone_into(&mut self.prefix);
            }
            // Markup inside a location would leave a URL with a piece missing.
            Some(entry) if entry.in_location => return Err(Flaw::Malformed),
            Some(entry)
                if self.depth == entry.depth + 1
                    && prefix == self.prefix
                    && name.eq_ignore_ascii_case(location_name) =>
            {
                if format != SitemapFormat::Atom {
                    entry.in_location = true;
                } else if !entry.located && attribute(tag, "rel")?.is_none_or(|rel| rel == "alternate") {
                    self.location.push_str(&attribute(tag, "href")?.unwrap_or_default());
                    entry.in_location = true;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self) -> Result<ControlFlow<()>, Flaw> {
        let complete = match &mut self.entry {
            Some(entry) if entry.in_location => {
                (entry.in_location, entry.located) = (false, true);
                true
            }
            Some(entry) if entry.depth == self.depth => self.entry.take().is_some_and(|entry| !entry.located),
            _ => false,
        };
        self.depth -= 1;
        if !complete {
            return Ok(ControlFlow::Continue(()));
        }
        if form::is_garbled(&self.location) {
            return Err(Flaw::Undecodable);
        }
        let kind = match self.format {
            Some(SitemapFormat::Index) => EntryKind::Sitemap,
            _ => EntryKind::Page,
        };
        let flow = (self.each)(self.row, kind, form::trim(&self.location));
        self.location.clear();
        Ok(flow)
    }

    fn append(&mut self, text: &str) {
        let in_location = self.entry.as_ref().is_some_and(|entry| entry.in_location);
        if in_location && *self.format != Some(SitemapFormat::Atom) {
            self.location.push_str(text);
        }
    }

    fn resolve(&mut self, reference: &BytesRef<'_>) -> Result<(), Flaw> {
        let is_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-' | '.' | ':');
        match (reference.resolve_char_ref(), resolve_xml_entity(reference)) {
            (Ok(Some(character)), _) => self.append(character.encode_utf8(&mut [0; 4])),
            (Ok(None), Some(text)) => self.append(text),
            (Ok(None), None) if reference.chars().all(is_name) => {
                return Err(Flaw::Entity(reference.chars().take(super::EXCERPT).collect()));
            }
            _ => return Err(Flaw::Malformed),
        }
        Ok(())
    }

    /// Takes whole plain entries from the buffer. They are balanced, so the parser's state stays true.
    fn plain_entries(&mut self, reader: &mut Reader<Input<'_>>) -> ControlFlow<()> {
        if *self.format != Some(SitemapFormat::UrlSet) {
            return ControlFlow::Continue(());
        }
        while let Some((location, length)) = plain_entry(reader.get_ref().buffer()) {
            self.row += 1;
            (self.each)(self.row, EntryKind::Page, form::trim(location))?;
            reader.stream().consume(length);
        }
        ControlFlow::Continue(())
    }
}

fn format_of(root: &str) -> Result<SitemapFormat, SitemapFault> {
    match root.to_ascii_lowercase().as_str() {
        "urlset" => Ok(SitemapFormat::UrlSet),
        "sitemapindex" => Ok(SitemapFormat::Index),
        "rss" | "rdf" => Ok(SitemapFormat::Rss),
        "feed" => Ok(SitemapFormat::Atom),
        name if HTML_ROOTS.contains(&name) => Err(SitemapFault::Html),
        _ => Err(SitemapFault::UnknownRoot { name: root.chars().take(super::EXCERPT).collect() }),
    }
}

fn attribute<'a>(tag: &'a BytesStart<'_>, name: &str) -> Result<Option<std::borrow::Cow<'a, str>>, Flaw> {
    let found = tag.try_get_attribute(name).map_err(|_| Flaw::Malformed)?;
    let value = found.map(|found| found.normalized_value(XmlVersion::Implicit1_0));
    value.transpose().map_err(|_| Flaw::Malformed)
}

/// A fault whose position is yet to be worked out.
enum Flaw {
    Malformed,
    Undecodable,
    Entity(String),
    Fault(SitemapFault),
}

impl Flaw {
    fn at(self, line: u64, offset: u64) -> SitemapFault {
        match self {
            Self::Malformed => SitemapFault::Malformed { line, offset },
            Self::Undecodable => ReadFault::Undecodable { row: line }.into(),
            Self::Entity(name) => SitemapFault::Entity { name, line },
            Self::Fault(fault) => fault,
        }
    }
}

/// The line where the last event starts or, if it is not UTF-8, where it goes wrong.
fn line_of(input: &Input<'_>, event: &[u8]) -> u64 {
    let start = str::from_utf8(event).err().map_or(0, |error| error.valid_up_to());
    1 + input.get_ref().line_feeds - line_feeds(input.buffer()) - line_feeds(&event[start..])
}

/// Counts lines a chunk at a time, which costs far less than an event at a time.
struct LineCounter<'a> {
    text: Text<'a>,
    line_feeds: u64,
}

impl Read for LineCounter<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.text.read(buffer)?;
        self.line_feeds += line_feeds(&buffer[..count]);
        Ok(count)
    }
}

fn line_feeds(bytes: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', bytes).count() as u64
}
