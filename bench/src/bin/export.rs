//! Writes each workload to a folder, as `NAME.txt` and 10,000 URLs in `NAME.urls`, for the page's benchmark.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).expect("a folder to write to"));
    for case in whybot_bench::inputs::workloads() {
        let urls = case.paths.iter().cycle().take(10_000).map(|path| format!("https://www.example.com{path}\n"));
        fs::write(folder.join(format!("{}.urls", case.id)), urls.collect::<String>())?;
        fs::write(folder.join(format!("{}.txt", case.id)), &case.bytes)?;
    }
    Ok(())
}
