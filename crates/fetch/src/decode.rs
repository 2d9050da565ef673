//! From a response to its decompressed bytes.
//!
//! reqwest can decompress, but then drops the headers that say how the body ends, and those tell a
//! body that is whole from one that was cut.

use std::{fmt, io, pin::Pin};

use async_compression::tokio::bufread::{BrotliDecoder, GzipDecoder, ZlibDecoder};
use bytes::{Bytes, BytesMut};
use futures_util::stream;
use reqwest::{Version, header};
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio_util::io::StreamReader;
use whybot_core::Failure;

use crate::failure::{classify, is_unannounced_close};

/// The `Accept-Encoding` header.
pub(crate) const OFFERED: &str = "gzip, deflate, br";

const COMPRESSIONS: &[&str] = &["br", "compress", "deflate", "gzip", "x-gzip", "zstd"];
const CHUNK: usize = 32 * 1024;

type Reader = Pin<Box<dyn AsyncBufRead + Send + Sync>>;

pub(crate) struct Decoded {
    reader: Reader,
    /// The codings still to undo.
    codings: Vec<String>,
}

/// A failure of the connection, on its way through the decoders.
#[derive(Debug)]
struct Wire(Failure);

impl Decoded {
    pub(crate) fn new(response: reqwest::Response) -> Self {
        let headers = response.headers();
        let codings = headers.get_all(header::CONTENT_ENCODING).iter().filter_map(|value| value.to_str().ok());
        let codings = codings.flat_map(|list| list.split(',')).map(|coding| coding.trim().to_ascii_lowercase());
        // Other values, such as `utf-8`, are slips that change no byte.
        let codings = codings.filter(|coding| COMPRESSIONS.contains(&coding.as_str())).collect();
        // Such a body ends when the connection does, and many servers close TLS without saying so.
        let ends_at_close = response.version() < Version::HTTP_2
            && !headers.contains_key(header::CONTENT_LENGTH)
            && !headers.contains_key(header::TRANSFER_ENCODING);
        let chunks = stream::try_unfold(response, move |mut response| async move {
            match response.chunk().await {
                Ok(chunk) => Ok(chunk.map(|chunk| (chunk, response))),
                Err(error) if ends_at_close && is_unannounced_close(&error) => Ok(None),
                Err(error) => Err(io::Error::other(Wire(classify(&error)))),
            }
        });
        Self { reader: Box::pin(StreamReader::new(chunks)), codings }
    }

    /// The next bytes, never empty, or `None` at the end.
    pub(crate) async fn chunk(&mut self) -> Result<Option<Bytes>, Failure> {
        self.read().await.map_err(|error| error.downcast::<Wire>().map_or(Failure::BrokenResponse, |wire| wire.0))
    }

    async fn read(&mut self) -> io::Result<Option<Bytes>> {
        // An empty body is empty in every coding.
        if self.reader.fill_buf().await?.is_empty() {
            return Ok(None);
        }
        if let Some(coding) = self.codings.pop() {
            let inner = std::mem::replace(&mut self.reader, Box::pin(tokio::io::empty()));
            self.reader = match (coding.as_str(), self.codings.len()) {
                ("gzip" | "x-gzip", 0) => Box::pin(BufReader::new(GzipDecoder::new(inner))),
                ("deflate", 0) => Box::pin(BufReader::new(ZlibDecoder::new(inner))),
                ("br", 0) => Box::pin(BufReader::new(BrotliDecoder::new(inner))),
                // Bytes left compressed would parse as a file with no rules, which allows everything.
                _ => return Err(io::ErrorKind::Unsupported.into()),
            };
        }
        let mut chunk = BytesMut::with_capacity(CHUNK);
        Ok((self.reader.read_buf(&mut chunk).await? > 0).then(|| chunk.freeze()))
    }
}

impl fmt::Debug for Decoded {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Decoded").finish_non_exhaustive()
    }
}

impl fmt::Display for Wire {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.0.code())
    }
}

impl std::error::Error for Wire {}
