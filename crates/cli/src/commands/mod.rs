//! The commands, one file each. They gather the input and choose an output; neither words nor verdicts are made here.

mod check;
mod completions;
mod crawlers;
mod diff;
mod serve;
mod test;

use clap::Subcommand;

use crate::{
    context::Context,
    exit::{Exit, Stop},
};

#[derive(Debug, Subcommand)]
pub enum Command {
    Check(check::Check),
    Diff(diff::Diff),
    Test(test::Test),
    Serve(serve::Serve),
    Crawlers(crawlers::Crawlers),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<Exit, Stop> {
        match self {
            Self::Check(command) => command.run(context),
            Self::Diff(command) => command.run(context),
            Self::Test(command) => command.run(context),
            Self::Serve(command) => command.run(context),
            Self::Crawlers(command) => command.run(context),
            Self::Completions(command) => command.run(),
        }
    }
}
