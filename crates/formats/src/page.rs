//! Finds a page's robots meta tags and the resources that it names. It runs no script, reads no CSS and
//! resolves no URL.

use std::collections::HashSet;
use std::io::Read;

use encoding_rs_io::DecodeReaderBytes;
use html5gum::{StartTag, State, Token, Tokenizer, naive_next_state};

use crate::{Resource, ResourceKind, RobotsTag};

/// The `property` or `name` of each meta tag that gives a preview image.
const PREVIEWS: &[&str] = &["og:image", "og:image:url", "og:image:secure_url", "twitter:image", "twitter:image:src"];

/// Reads HTML, however broken or cut short. Tags count in the body and in `noscript`, but not in `template`.
pub fn read_page(html: &[u8]) -> Page {
    let mut text = Vec::with_capacity(html.len());
    DecodeReaderBytes::new(html).read_to_end(&mut text).expect("a slice can always be read");
    let mut collector = Collector::default();
    let mut tokenizer = Tokenizer::new(text.as_slice());
    let (mut templates, mut drawings) = (0_usize, 0_usize);
    while let Some(Ok(token)) = tokenizer.next() {
        match token {
            Token::StartTag(tag) => {
                match tag.name.as_slice() {
                    b"template" => templates += 1,
                    b"svg" if !tag.self_closing => drawings += 1,
                    _ if templates == 0 => collector.take(&tag),
                    _ => {}
                }
                // Only in SVG does `<title/>` or `<style/>` close itself.
                let closed = drawings > 0 && tag.self_closing;
                if let Some(state) = text_state(&tag.name).filter(|_| !closed) {
                    tokenizer.set_state(state);
                }
            }
            Token::EndTag(tag) if tag.name.as_slice() == b"template" => templates = templates.saturating_sub(1),
            Token::EndTag(tag) if tag.name.as_slice() == b"svg" => drawings = drawings.saturating_sub(1),
            _ => {}
        }
    }
    collector.page
}

/// What a page says to crawlers, and what it needs them to fetch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// Meta tags for all crawlers or for one. Add the response's headers before calling [`noindex`](crate::noindex).
    pub robots_tags: Vec<RobotsTag>,
    /// The first `<base href>`.
    pub base: Option<String>,
    /// In the page's order, each once. `data:` and other URLs that are never fetched are left out.
    pub resources: Vec<Resource>,
    /// How many resources were left out because their URL is not UTF-8.
    pub undecodable_resources: usize,
}

#[derive(Default)]
struct Collector {
    page: Page,
    seen: HashSet<Resource>,
}

impl Collector {
    fn take(&mut self, tag: &StartTag<()>) {
        let attribute = |name: &str| {
            let value = tag.attributes.get(name.as_bytes())?;
            Some(String::from_utf8_lossy(value.trim_ascii()))
        };
        let value = |name: &str| attribute(name).unwrap_or_default();
        match tag.name.as_slice() {
            b"base" if self.page.base.is_none() => self.page.base = attribute("href").map(String::from),
            b"script" => self.add(ResourceKind::Script, &value("src")),
            b"img" => {
                self.add(ResourceKind::Image, &value("src"));
                self.add_srcset(&value("srcset"));
            }
            b"source" => self.add_srcset(&value("srcset")),
            b"video" => self.add(ResourceKind::Image, &value("poster")),
            b"link" => {
                if let Some(kind) = linked_kind(&value("rel"), &value("as")) {
                    self.add(kind, &value("href"));
                }
            }
            b"meta" => {
                let (name, content) = (value("name"), value("content"));
                let is_preview = |key: &str| PREVIEWS.iter().any(|preview| key.eq_ignore_ascii_case(preview));
                if is_preview(&name) || is_preview(&value("property")) {
                    self.add(ResourceKind::PreviewImage, &content);
                } else {
                    self.page.robots_tags.extend(robots_tag(&name, &content));
                }
            }
            _ => {}
        }
    }

    /// A candidate's URL runs to the next space and may hold commas. Its descriptors run to the next comma.
    fn add_srcset(&mut self, mut rest: &str) {
        while !rest.is_empty() {
            rest = rest.trim_start_matches(|c: char| c == ',' || c.is_ascii_whitespace());
            let (url, after) = rest.split_once(|c: char| c.is_ascii_whitespace()).unwrap_or((rest, ""));
            self.add(ResourceKind::Image, url.trim_end_matches(','));
            rest = match url.ends_with(',') {
                true => after,
                false => after.split_once(',').map_or("", |(_, next)| next),
            };
        }
    }

    fn add(&mut self, kind: ResourceKind, url: &str) {
        let is_inline = url.split_once(':').is_some_and(|(scheme, _)| {
            ["about", "blob", "data", "javascript"].iter().any(|inline| scheme.eq_ignore_ascii_case(inline))
        });
        if url.is_empty() || url.starts_with('#') || is_inline {
            return;
        }
        let resource = Resource { kind, url: url.to_owned() };
        if url.contains(char::REPLACEMENT_CHARACTER) {
            self.page.undecodable_resources += 1;
        } else if self.seen.insert(resource.clone()) {
            self.page.resources.push(resource);
        }
    }
}

/// Any crawler's token may name a tag, so a tag is also known by its content.
fn robots_tag(name: &str, content: &str) -> Option<RobotsTag> {
    let lowercase = name.to_ascii_lowercase();
    if matches!(lowercase.as_str(), "" | "description" | "keywords" | "title") || name.contains(':') {
        return None;
    }
    let tag = RobotsTag::Meta { name: name.to_owned(), content: content.to_owned() };
    (lowercase.contains("bot") || tag.directives().iter().any(|directive| directive.is_known())).then_some(tag)
}

fn linked_kind(rel: &str, destination: &str) -> Option<ResourceKind> {
    let has = |wanted: &str| rel.split_ascii_whitespace().any(|word| word.eq_ignore_ascii_case(wanted));
    let preloads = |wanted: &str| has("preload") && destination.eq_ignore_ascii_case(wanted);
    if has("stylesheet") || preloads("style") {
        Some(ResourceKind::StyleSheet)
    } else if has("modulepreload") || preloads("script") {
        Some(ResourceKind::Script)
    } else {
        preloads("image").then_some(ResourceKind::Image)
    }
}

/// How to read the content of an element that holds text and no tags.
fn text_state(name: &[u8]) -> Option<State> {
    match name {
        // A crawler that runs no script sees these tags.
        b"noscript" => None,
        b"noframes" => Some(State::RawText),
        _ => naive_next_state(name),
    }
}
