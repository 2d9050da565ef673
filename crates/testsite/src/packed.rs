//! Compressed bodies.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};

/// These bytes as a gzip file.
pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes.as_ref()).and_then(|()| encoder.finish()).expect("room in memory")
}

/// About 2 MiB of gzip that unpack to `start` and 2 GiB of line ends. It has no end, which no reader should reach.
pub fn gzip_bomb(start: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    let mut pack = |bytes: &[u8]| {
        encoder.write_all(bytes).and_then(|()| encoder.flush()).expect("room in memory");
        std::mem::take(encoder.get_mut())
    };
    let blank = vec![b'\n'; 1 << 20];
    // The last block ends on a whole byte and refers only to line ends, so it can follow itself.
    [pack(start.as_bytes()), pack(&blank), pack(&blank).repeat(2047)].concat()
}
