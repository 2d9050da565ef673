//! Runs the binary in a folder of its own, with a clean environment.

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use tempfile::TempDir;

/// The start of a shell line that kills its program past 256 MiB or a minute of processor time.
pub const CAPS: &str = if cfg!(target_os = "linux") { "ulimit -d 262144 && ulimit -t 60 &&" } else { "" };

pub struct Folder(pub TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// With no proxy variable and no locale. On Linux it runs under [`CAPS`].
    pub fn command(&self, args: &[&str]) -> Command {
        let capped = ["/bin/sh", "-c", &format!(r#"{CAPS} exec "$0" "$@""#)];
        let line = [if cfg!(target_os = "linux") { &capped[..] } else { &[] }, &[env!("CARGO_BIN_EXE_whybot")], args];
        let line = line.concat();
        let mut command = Command::new(line[0]);
        // Each thread's stack counts against the cap.
        command.args(&line[1..]).current_dir(&self.0).env_clear().env("LANG", "C").env("TOKIO_WORKER_THREADS", "2");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// The arguments are split at spaces.
    pub fn run(&self, line: &str) -> Run {
        self.feed(&line.split(' ').collect::<Vec<_>>(), "")
    }

    pub fn feed(&self, args: &[&str], input: &str) -> Run {
        let mut child = self.command(args).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: output.status.code().unwrap_or_else(|| panic!("{}: {err}", output.status)), out, err }
    }
}

impl Run {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// Standard output with its wrapping undone.
    pub fn prose(&self) -> String {
        self.out.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}
