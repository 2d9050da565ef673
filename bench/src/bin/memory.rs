//! The heap that an index takes. A program of its own, since counting would slow every allocation.

use std::hint::black_box;

use peak_alloc::PeakAlloc;
use whybot_bench::{
    inputs::{AGENT, workloads},
    measure::{header, row},
};
use whybot_core::{Agent, Robots, UrlPath};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn growth<T>(build: impl FnOnce() -> T) -> f64 {
    let before = HEAP.current_usage();
    let _kept = black_box(build());
    (HEAP.current_usage() - before) as f64 / 1024.0
}

fn main() {
    header("Index memory", &["File", "whybot", "fast-robots", "Share"]);
    for case in workloads() {
        let matcher = Robots::parse(case.bytes.clone()).matcher(&Agent::new(AGENT));
        let ours = growth(|| case.paths.iter().filter(|path| matcher.allows(&UrlPath::new(path).unwrap())).count());
        let peer = fast_robots::RobotsTxt::parse(str::from_utf8(&case.bytes).unwrap());
        let theirs = growth(|| peer.matcher());
        row(&[
            &case.id,
            &format!("{ours:.0} KiB"),
            &format!("{theirs:.0} KiB"),
            &format!("{:.0}%", 100.0 * ours / theirs),
        ]);
    }
}
