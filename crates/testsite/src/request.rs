//! The head of a request, as the site saw it. A request's body is never read.

use std::io::{self, BufRead, BufReader, ErrorKind};
use std::net::TcpStream;

/// One request that a site received.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// Such as `GET`.
    pub method: String,
    /// The path and query, or the whole URL when the site is used as a proxy.
    pub target: String,
    /// Every header, with its name in lower case.
    pub headers: Vec<(String, String)>,
}

impl Request {
    /// The first value of the header with this lower-case name.
    pub fn header(&self, name: &str) -> Option<&str> {
        let found = self.headers.iter().find(|(key, _)| key == name);
        found.map(|(_, value)| value.as_str())
    }

    pub(crate) fn read(stream: &TcpStream) -> io::Result<Self> {
        let mut reader = BufReader::new(stream);
        // A TLS client would wait for ever for its handshake, so it is told that this is HTTP.
        if !reader.fill_buf()?.first().is_some_and(u8::is_ascii_alphabetic) {
            crate::Reply::status(400).send(stream)?;
            return Err(ErrorKind::InvalidData.into());
        }
        let mut lines = reader.lines();
        let first = lines.next().ok_or(ErrorKind::UnexpectedEof)??;
        let mut words = first.split(' ').map(str::to_owned);
        let (method, target) = words.next().zip(words.next()).ok_or(ErrorKind::InvalidData)?;
        let mut headers = Vec::new();
        for line in lines {
            let line = line?;
            let Some((name, value)) = line.split_once(':') else {
                break;
            };
            headers.push((name.to_ascii_lowercase(), value.trim().to_owned()));
        }
        Ok(Self { method, target, headers })
    }
}
