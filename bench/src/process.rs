//! Runs a program, and measures its time and memory.

use std::{
    fs,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use whybot_bench::measure::middle;

/// The release binary, with no proxy.
pub fn whybot(args: &str) -> Command {
    let mut command = Command::new(std::env::var_os("WHYBOT_BIN").expect("WHYBOT_BIN names the binary"));
    command.args(args.split_whitespace()).env_clear();
    command
}

/// A figure of Linux's `/proc/PID/status`, such as `VmRSS`, in MB.
pub fn memory(pid: u32, figure: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let kib = status
        .lines()
        .find_map(|line| line.strip_prefix(figure))?
        .trim_matches(|letter: char| !letter.is_ascii_digit());
    Some(kib.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// The median seconds of some runs, and the most memory seen in any, in MB.
pub fn measure(command: &mut Command, runs: usize) -> (f64, f64) {
    let mut peak = 0.0;
    let run = |_| {
        let start = Instant::now();
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let pid = child.id();
        // The system's own figure for a child starts at its parent's size, so this one is polled.
        let watcher = thread::spawn(move || {
            let samples =
                std::iter::from_fn(|| memory(pid, "VmHWM").inspect(|_| thread::sleep(Duration::from_millis(5))));
            samples.last().unwrap_or_default()
        });
        let code = child.wait().unwrap().code();
        let seconds = start.elapsed().as_secs_f64();
        assert!(matches!(code, Some(0 | 1 | 3)), "{command:?} ended with {code:?}");
        peak = watcher.join().unwrap().max(peak);
        seconds
    };
    (middle((0..runs).map(run).collect()), peak)
}
