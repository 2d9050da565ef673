//! The server: it hands out the page, and fetches what a browser may not.
//!
//! It matches nothing and keeps no answer. Paths that a visitor tests never reach it.

mod api;
mod client;
mod connections;
mod gate;
mod page;
mod places;
mod refusal;
mod response;

use std::{
    num::NonZeroU32,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{Router, middleware, routing::get};
use ipnet::IpNet;
use tokio::net::TcpListener;
use tower_http::{CompressionLevel, compression::CompressionLayer};
use whybot_fetch::{Client, Options, Policy};

pub use crate::connections::listen;
use crate::{gate::Rates, places::Places};

/// The most of a robots.txt that is passed on to the page (1 MiB).
const BODY_LIMIT: usize = 1 << 20;

/// What the operator chose.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// API calls a minute for one client. `None` for no limit.
    pub rate_limit: Option<NonZeroU32>,
    /// The names by which the server is reached. `localhost` and IP addresses always work.
    pub hosts: Vec<String>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// Where the page's footer sends feedback.
    pub feedback: Option<String>,
}

/// What every handler has at hand.
#[derive(Debug)]
struct App {
    client: Client,
    settings: Settings,
    rates: Rates,
    places: Places,
}

/// The options for a server's client.
pub fn client_options(allow_private: bool) -> Options {
    let policy = if allow_private { Policy::allow_private() } else { Policy::server() };
    Options { robots_kept: BODY_LIMIT, ..Options::new(policy) }
}

/// Serves until `stop` ends, and then lets the requests in hand finish.
pub async fn serve(listener: TcpListener, client: Client, settings: Settings, stop: impl Future<Output = ()>) {
    let app = Arc::new(App { client, rates: Rates::new(settings.rate_limit), places: Places::default(), settings });
    let router = Router::new()
        .nest("/api", api::routes(&app))
        .route("/healthz", get("ok\n"))
        .fallback(get(page::file))
        // At the default level, packing a large answer takes longer than all other work on it.
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(2)))
        .layer(middleware::from_fn(response::finish))
        .with_state(Arc::clone(&app));
    tokio::select! {
        () = connections::accept(listener, router, stop) => {}
        () = tidy(&app) => {}
    }
}

/// Keeps the tables of clients and hosts from growing for ever, and returns freed memory. It never ends.
async fn tidy(app: &App) {
    loop {
        tokio::time::sleep(Duration::from_secs(10)).await;
        app.rates.forget_idle_clients();
        app.places.forget_slow_hosts(Instant::now());
        // glibc keeps all that a busy minute took, until it is asked for it.
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        #[expect(unsafe_code)]
        // SAFETY: it takes no pointer, and locks each of the allocator's arenas in turn.
        let _ = unsafe { libc::malloc_trim(0) };
    }
}
