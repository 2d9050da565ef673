//! What every command has at hand: the language, standard error, and the network when it is needed.

use std::{
    cell::{Cell, OnceCell},
    io::Write,
};

use tokio::runtime::Runtime;
use whybot_fetch::{Client, Options, Policy};
use whybot_report::{Lang, Words, say};

use crate::{args::Global, exit::Stop, output::paint};

#[derive(Debug)]
pub struct Context {
    pub words: Words,
    global: Global,
    network: OnceCell<Network>,
    stdin_taken: Cell<bool>,
}

/// A client, and the threads that it runs on.
#[derive(Debug)]
pub struct Network {
    pub client: Client,
    pub runtime: Runtime,
}

impl Context {
    pub fn new(global: Global) -> Self {
        let lang = global.lang.unwrap_or_else(|| Lang::of_locale(&sys_locale::get_locale().unwrap_or_default()));
        Self { words: Words::new(lang), global, network: OnceCell::new(), stdin_taken: Cell::new(false) }
    }

    /// Started on first use, so that work on local files pays nothing for it.
    pub fn network(&self) -> Result<&Network, Stop> {
        if let Some(network) = self.network.get() {
            return Ok(network);
        }
        let runtime = Runtime::new().map_err(|error| Stop::Error(error.to_string()))?;
        let client = self.client(Options::new(Policy::command_line()))?;
        Ok(self.network.get_or_init(|| Network { client, runtime }))
    }

    /// A client with these options, and with `--timeout` and `--user-agent` applied.
    pub fn client(&self, mut options: Options) -> Result<Client, Stop> {
        options.timeout = self.global.timeout.unwrap_or(options.timeout);
        options.user_agent = self.global.user_agent.clone().unwrap_or(options.user_agent);
        Client::system(options).map_err(|_| Stop::Error(say!(self.words, "cli-bad-user-agent")))
    }

    /// Standard input. A second reader would find it empty, and take that for an empty file.
    pub fn stdin(&self) -> Result<std::io::Stdin, Stop> {
        if self.stdin_taken.replace(true) {
            return Err(Stop::Error(say!(self.words, "cli-stdin-twice")));
        }
        Ok(std::io::stdin())
    }

    pub fn error(&self, message: &str) {
        Self::tell(&paint(paint::BAD, &say!(self.words, "cli-error")), message);
    }

    pub fn note(&self, message: &str) {
        Self::tell(&paint(paint::STRONG, &say!(self.words, "cli-note")), message);
    }

    fn tell(label: &str, message: &str) {
        // With standard error closed there is nobody left to tell.
        writeln!(anstream::stderr(), "{label}: {message}").ok();
    }
}
