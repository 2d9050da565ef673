//! The site that a URL names. It is checked for its form, and never looked up.

use std::fmt;

use crate::UrlError;

/// A scheme, host and port, as typed. One file covers one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site<'a> {
    /// `http` or `https`.
    pub scheme: &'static str,
    /// The host, with its port if one was typed, and never a user or password.
    pub authority: &'a str,
    /// Whether the scheme was left out, and so taken to be https.
    pub bare: bool,
}

impl<'a> Site<'a> {
    pub(crate) fn new(scheme: Option<&'static str>, authority: &'a str) -> Result<Self, UrlError> {
        let bare = scheme.is_none();
        let fault = |fault: UrlError| if bare { UrlError::NotAUrl } else { fault };
        // Without a scheme, an at sign is an e-mail address.
        let authority = authority.rsplit_once('@').filter(|_| !bare).map_or(authority, |(_, host)| host);
        let (host, port) = match authority.rsplit_once(':') {
            Some((host, port)) if !authority.ends_with(']') => (host, Some(port)),
            _ => (authority, None),
        };
        let in_name = |letter: char| {
            letter.is_ascii_alphanumeric()
                || matches!(letter, '.' | '-' | '_')
                || !(letter.is_ascii() || letter.is_whitespace())
        };
        let address = host.strip_prefix('[').and_then(|host| host.strip_suffix(']'));
        let valid = match address {
            Some(address) => address.parse::<std::net::Ipv6Addr>().is_ok(),
            None => !host.is_empty() && !host.starts_with('.') && host.chars().all(in_name),
        };
        if !valid {
            return Err(fault(UrlError::Host));
        }
        if bare && address.is_none() && port.is_none_or(str::is_empty) && !reads_as_domain(host) {
            return Err(UrlError::NotAUrl);
        }
        if port.is_some_and(|port| !port.is_empty() && port.parse::<u16>().is_err()) {
            return Err(if reads_as_domain(host) { UrlError::Port } else { fault(UrlError::Port) });
        }
        Ok(Self { scheme: scheme.unwrap_or("https"), authority, bare })
    }

    /// The normal form, with the host in lower-case Punycode and no default port. Its path is `/`.
    #[cfg(feature = "origin")]
    pub fn origin(&self) -> Result<url::Url, UrlError> {
        url::Url::parse(&self.to_string()).map_err(|_| UrlError::Host)
    }
}

impl fmt::Display for Site<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}://{}", self.scheme, self.authority)
    }
}

/// Tells `example.com` from `about.html`, which as a host would silently test `/`.
fn reads_as_domain(host: &str) -> bool {
    // None of these is a top-level domain.
    const FILE_ENDINGS: &[&str] = &[
        "asp", "aspx", "bak", "css", "csv", "doc", "docx", "gif", "gz", "htm", "html", "jpeg", "jpg", "js", "json",
        "jsp", "old", "orig", "pdf", "php", "png", "svg", "toml", "tsv", "txt", "url", "webp", "xls", "xlsx", "xml",
    ];
    match host.rsplit_once('.') {
        Some((_, ending)) => !FILE_ENDINGS.iter().any(|known| known.eq_ignore_ascii_case(ending)),
        None => host.eq_ignore_ascii_case("localhost"),
    }
}
