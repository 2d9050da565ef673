//! Prints a list's URLs with their clicks, then its summary: `cargo run --example urls -- FILE [COLUMN]`.

use std::io::{BufWriter, Write};
use std::ops::ControlFlow;
use std::{env, fs, io};

use whybot_formats::{ListOptions, read_seekable_list};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = env::args().skip(1);
    let file = fs::File::open(arguments.next().ok_or("usage: urls FILE [COLUMN]")?)?;
    let options = ListOptions { column: arguments.next() };
    let mut output = BufWriter::new(io::stdout().lock());
    let outcome = read_seekable_list(file, &options, |entry| {
        match writeln!(output, "{:?}\t{}\t{:?}", entry.kind, entry.url, entry.clicks) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    });
    output.flush()?;
    eprintln!("{:?}", outcome.map_err(|error| format!("{error:?}"))?);
    Ok(())
}
