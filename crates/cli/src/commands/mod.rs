//! The commands, one file each. They gather the input and choose an output; neither words nor verdicts are made here.

mod audit;
mod check;
mod completions;
mod crawlers;
mod diff;
mod generate;
mod lint;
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
    Lint(lint::Lint),
    Diff(diff::Diff),
    Test(test::Test),
    Audit(audit::Audit),
    Serve(serve::Serve),
    Crawlers(crawlers::Crawlers),
    Generate(generate::Generate),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<Exit, Stop> {
        match self {
            Self::Check(command) => command.run(context),
            Self::Lint(command) => command.run(context),
            Self::Diff(command) => command.run(context),
            Self::Audit(command) => command.run(context),
            Self::Test(command) => command.run(context),
            Self::Serve(command) => command.run(context),
            Self::Crawlers(command) => command.run(context),
            Self::Generate(command) => command.run(context),
            Self::Completions(command) => command.run(),
        }
    }
}
