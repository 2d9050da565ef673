//! Any bytes as a page and as an X-Robots-Tag header: a noindex needs a word that says so.

#![no_main]

use whybot_formats::{RobotsTag, noindex, read_page};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes).to_ascii_lowercase();
    let mut tags = read_page(bytes).robots_tags;
    tags.push(RobotsTag::Header { value: String::from_utf8_lossy(bytes).into() });
    if noindex(&tags, &["Googlebot"]).is_some() {
        // In a page, a character reference can spell a letter.
        assert!(["noindex", "none", "&"].iter().any(|word| text.contains(word)));
    }
});
