//! The `whybot` command: arguments in, one command run, an exit code out.

mod args;
mod commands;
mod context;
mod exit;
mod output;
mod replace;
mod source;
mod urls;

use std::process::ExitCode;

use clap::Parser;

use crate::{
    commands::Command,
    context::Context,
    exit::{Exit, Stop},
};

/// A robots.txt tester that shows its reasoning
#[derive(Debug, Parser)]
#[command(name = "whybot", version, max_term_width = 110, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: args::Global,
}

const AFTER_HELP: &str = "\
Examples:
  whybot check example.com/admin --agent GPTBot
  whybot diff https://example.com public/robots.txt
  whybot serve

Exit codes:
  0  all allowed, nothing found or changed
  1  something is blocked, found, changed or failed
  2  wrong usage or unreadable input
  3  nothing for 1, but something could not be told";

fn main() -> ExitCode {
    let cli = Cli::parse();
    let context = Context::new(cli.global);
    let exit = cli.command.run(&context).unwrap_or_else(|stop| match stop {
        Stop::Error(message) => {
            context.error(&message);
            Exit::Usage
        }
        Stop::Output(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Exit::PipeClosed,
        Stop::Output(error) => {
            context.error(&whybot_report::say!(context.words, "cli-cannot-write", detail = error.to_string()));
            Exit::Usage
        }
    });
    ExitCode::from(exit as u8)
}
