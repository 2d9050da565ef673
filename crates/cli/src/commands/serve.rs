//! `whybot serve`.

use std::{
    io::{self, IsTerminal, Write},
    net::{IpAddr, SocketAddr},
    num::NonZeroU32,
};

use clap::{Args, builder::BoolishValueParser};
use ipnet::IpNet;
use tokio::runtime::Runtime;
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    prelude::*,
};
use whybot_report::say;
use whybot_server::{Settings, client_options, listen, serve};

use crate::{
    context::Context,
    exit::{Exit, Stop},
};

/// Serve the web page
#[derive(Debug, Args)]
#[command(after_help = "\
The address goes to standard output, and a JSON log to standard error.

Examples:
  whybot serve
  whybot serve --allow-private
  whybot serve --host robots.example.com --trusted-proxy 127.0.0.1")]
pub struct Serve {
    /// The address and port to listen on; port 0 takes a free one
    #[arg(long, env = "WHYBOT_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:8309")]
    listen: SocketAddr,
    /// Fetch private addresses and any port. Never set this on a server that strangers can reach
    #[arg(long, env = "WHYBOT_ALLOW_PRIVATE", value_parser = BoolishValueParser::new())]
    allow_private: bool,
    /// API calls a minute for one client; 0 lifts every limit on a single client
    #[arg(long, env = "WHYBOT_RATE_LIMIT", value_name = "N", default_value_t = 60)]
    rate_limit: u32,
    /// A name by which the server is reached; localhost and IP addresses need none
    #[arg(long, env = "WHYBOT_HOST", value_name = "NAME", value_delimiter = ',', value_parser = host)]
    host: Vec<String>,
    /// The address or network of a proxy whose X-Forwarded-For is believed
    #[arg(long, env = "WHYBOT_TRUSTED_PROXY", value_name = "ADDRESS", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// An https or mailto address for the feedback link in the page's footer
    #[arg(long, env = "WHYBOT_FEEDBACK", value_name = "URL", value_parser = link)]
    feedback: Option<String>,
}

/// In the form that a browser sends, whatever scheme, port or script it was given in.
fn host(text: &str) -> Result<String, &'static str> {
    let text = text.trim();
    let url = if text.contains("://") { text.to_owned() } else { format!("https://{text}") };
    let origin = whybot_core::Target::parse(&url).ok().and_then(|target| target.site?.origin().ok());
    origin.and_then(|origin| Some(origin.host_str()?.to_owned())).ok_or("expected a name such as robots.example.com")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let single = || text.trim().parse::<IpAddr>().map(IpNet::from);
    text.trim()
        .parse()
        .or_else(|_| single())
        .map_err(|_| "expected an address such as 10.0.0.1, or a network such as 10.0.0.0/8")
}

fn link(text: &str) -> Result<String, &'static str> {
    let is_link = ["https://", "http://", "mailto:"].iter().any(|scheme| text.starts_with(scheme));
    is_link.then(|| text.to_owned()).ok_or("expected an address that starts with https:// or mailto:")
}

impl Serve {
    pub fn run(self, context: &Context) -> Result<Exit, Stop> {
        let client = context.client(client_options(self.allow_private))?;
        let settings = Settings {
            rate_limit: NonZeroU32::new(self.rate_limit),
            hosts: self.host,
            trusted_proxies: self.trusted_proxy,
            feedback: self.feedback,
        };
        let cannot_listen = |error: io::Error| {
            Stop::Error(say!(
                context.words,
                "cli-cannot-listen",
                address = self.listen.to_string(),
                detail = error.to_string()
            ))
        };
        let log =
            tracing_subscriber::fmt::layer().json().flatten_event(true).with_target(false).with_writer(io::stderr);
        // Only the server's own events: those of libraries can hold URLs.
        tracing_subscriber::registry()
            .with(log)
            .with(Targets::new().with_target("whybot_server", LevelFilter::INFO))
            .init();
        let runtime = Runtime::new().map_err(cannot_listen)?;
        let served = runtime.block_on(async {
            let listener = listen(self.listen).map_err(cannot_listen)?;
            let stop = stop_signal().map_err(cannot_listen)?;
            writeln!(io::stdout(), "http://{}/", listener.local_addr().map_err(cannot_listen)?)?;
            if io::stderr().is_terminal() {
                context.note(&say!(context.words, "cli-serving"));
            }
            serve(listener, client, settings, stop).await;
            Ok(Exit::Clean)
        });
        // What is left after the grace period is not waited for.
        runtime.shutdown_background();
        served
    }
}

/// Listens from the moment of the call, so that no signal is missed once the address is out.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
