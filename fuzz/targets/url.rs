//! Any text as a URL and as a User-Agent header: preparing a prepared path must change nothing.

#![no_main]

use whybot_core::{Agent, Target, URL_LIMIT, UrlPath};

libfuzzer_sys::fuzz_target!(|text: &str| {
    assert!(text.to_ascii_lowercase().contains(&Agent::new(text).token().to_ascii_lowercase()));
    let Ok(target) = Target::parse(text) else { return };
    let sent = target.path.to_string();
    assert!(sent.starts_with('/') && sent.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'#'));
    if sent.len() <= URL_LIMIT {
        assert_eq!(UrlPath::new(&sent).as_ref(), Ok(&target.path));
    }
    if let Some(Ok(origin)) = target.site.map(|site| site.origin()) {
        assert_eq!((origin.path(), origin.username(), origin.query()), ("/", "", None));
    }
});
