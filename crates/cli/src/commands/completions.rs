//! `whybot completions`.

use std::io::Write;

use clap::{Args, CommandFactory};

use crate::exit::{Exit, Stop};

/// Print a shell's completion script
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  whybot completions bash > ~/.local/share/bash-completion/completions/whybot")]
pub struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> Result<Exit, Stop> {
        // The library panics on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::Cli::command(), "whybot", &mut script);
        std::io::stdout().write_all(&script)?;
        Ok(Exit::Clean)
    }
}
