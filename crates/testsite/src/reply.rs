//! What a site answers, and the ways in which it can misbehave while it does.

use std::io::{self, Write};
use std::net::TcpStream;
use std::thread;
use std::time::Duration;

use socket2::SockRef;

use crate::gzip;

/// One scripted answer.
#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// With no status there is no head, and the body is all that is sent.
    status: Option<u16>,
    headers: Vec<(String, String)>,
    body: Vec<u8>,
    delay: Duration,
    drip: Option<Duration>,
    stop_at: Option<usize>,
    ending: Ending,
    pub(crate) held: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Ending {
    #[default]
    Close,
    Reset,
    Hang,
    Repeat,
}

impl Reply {
    /// A 200 with this body, in `text/plain` unless [`Reply::header`] gives another type.
    pub fn ok(body: impl AsRef<[u8]>) -> Self {
        Self::status(200).body(body)
    }

    /// A 200 with this body in `text/html`.
    pub fn html(body: impl AsRef<[u8]>) -> Self {
        Self::ok(body).header("Content-Type", "text/html")
    }

    /// This status with an empty body.
    pub fn status(status: u16) -> Self {
        Self { status: Some(status), ..Self::default() }
    }

    /// This status with a `Location`.
    pub fn redirect(status: u16, location: impl AsRef<str>) -> Self {
        Self::status(status).header("Location", location.as_ref())
    }

    /// Exactly these bytes, in place of a response.
    pub fn raw(bytes: impl AsRef<[u8]>) -> Self {
        Self::default().body(bytes)
    }

    /// Nothing at all, until the client leaves.
    pub fn hang() -> Self {
        Self::default().hang_after(0)
    }

    /// Adds a header. A name may be given more than once.
    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.to_owned(), value.to_owned()));
        self
    }

    /// Sets the body.
    pub fn body(self, body: impl AsRef<[u8]>) -> Self {
        Self { body: body.as_ref().to_vec(), ..self }
    }

    /// Compresses the body as it stands, and says so in `Content-Encoding`.
    pub fn gzip(self) -> Self {
        let body = gzip(&self.body);
        self.body(body).header("Content-Encoding", "gzip")
    }

    /// Waits this long before it answers.
    pub fn delay(self, delay: Duration) -> Self {
        Self { delay, ..self }
    }

    /// Waits for [`Site::release`](crate::Site::release) before it answers.
    pub fn held(self) -> Self {
        Self { held: true, ..self }
    }

    /// Sends the body a byte at a time, with this pause after each.
    pub fn drip(self, pause: Duration) -> Self {
        Self { drip: Some(pause), ..self }
    }

    /// Repeats the body until the client leaves.
    pub fn endless(self) -> Self {
        assert!(!self.body.is_empty(), "an endless reply needs a body to repeat");
        Self { ending: Ending::Repeat, ..self }
    }

    /// Announces the whole body, sends this many bytes of it and closes the connection.
    pub fn close_after(self, bytes: usize) -> Self {
        self.stop(bytes, Ending::Close)
    }

    /// Like [`Reply::close_after`], but with a TCP reset, which discards bytes still on their way.
    pub fn reset_after(self, bytes: usize) -> Self {
        self.stop(bytes, Ending::Reset)
    }

    /// Like [`Reply::close_after`], but stays silent until the client leaves.
    pub fn hang_after(self, bytes: usize) -> Self {
        self.stop(bytes, Ending::Hang)
    }

    fn stop(self, bytes: usize, ending: Ending) -> Self {
        Self { stop_at: Some(bytes), ending, ..self }
    }

    pub(crate) fn send(&self, mut stream: &TcpStream) -> io::Result<()> {
        stream.set_nodelay(true)?;
        thread::sleep(self.delay);
        if let Some(status) = self.status {
            stream.write_all(self.head(status).as_bytes())?;
        }
        self.send_body(stream)?;
        match self.ending {
            Ending::Close => Ok(()),
            Ending::Reset => SockRef::from(stream).set_linger(Some(Duration::ZERO)),
            Ending::Hang => io::copy(&mut stream, &mut io::sink()).map(drop),
            Ending::Repeat => loop {
                self.send_body(stream)?;
            },
        }
    }

    fn head(&self, status: u16) -> String {
        let mut head = format!("HTTP/1.1 {status} Scripted\r\nConnection: close\r\n");
        if self.ending != Ending::Repeat {
            head += &format!("Content-Length: {}\r\n", self.body.len());
        }
        if !self.headers.iter().any(|(name, _)| name.eq_ignore_ascii_case("content-type")) {
            head += "Content-Type: text/plain\r\n";
        }
        for (name, value) in &self.headers {
            head += &format!("{name}: {value}\r\n");
        }
        head + "\r\n"
    }

    fn send_body(&self, mut stream: &TcpStream) -> io::Result<()> {
        let body = self.stop_at.and_then(|end| self.body.get(..end)).unwrap_or(&self.body);
        let Some(pause) = self.drip else {
            return stream.write_all(body);
        };
        for byte in body {
            stream.write_all(&[*byte])?;
            thread::sleep(pause);
        }
        Ok(())
    }
}
