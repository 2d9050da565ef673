//! The endpoints under `/api`, one file each. All that fetch stand behind the gate.

mod page;
mod robots;
mod sitemap;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Json, Router,
    extract::State,
    middleware,
    routing::{get, post},
};
use serde::Deserialize;
use url::Url;
use whybot_site::url_to_fetch;

use crate::{
    App,
    gate::{self, Caller},
    places::Place,
    refusal::Refusal,
};

/// How long a call may wait for a host that other calls are using, on top of its own time.
const QUEUE_TIME: Duration = Duration::from_secs(5);

pub(crate) fn routes(app: &Arc<App>) -> Router<Arc<App>> {
    Router::new()
        .route("/robots", post(robots::robots))
        .route("/page", post(page::page))
        .route("/sitemap", post(sitemap::sitemap))
        .route_layer(middleware::from_fn_with_state(Arc::clone(app), gate::admit))
        .route("/settings", get(settings))
        .fallback(async || Refusal::NotFound)
}

async fn settings(State(app): State<Arc<App>>) -> Json<serde_json::Value> {
    Json(serde_json::json!({ "feedback": app.settings.feedback }))
}

/// The body of a call about one page or sitemap.
#[derive(Debug, Deserialize)]
struct UrlQuestion {
    url: String,
}

impl UrlQuestion {
    fn url(self) -> Result<Url, Refusal> {
        url_to_fetch(&self.url).map_err(|error| Refusal::BadUrl(self.url, error))
    }
}

impl App {
    /// Runs a fetch of `url` that has this time-out, in a place that the caller may keep for longer.
    async fn in_turn<T>(
        &self,
        Caller(client): Caller,
        url: &Url,
        timeout: Duration,
        fetch: impl Future<Output = T>,
    ) -> Result<(T, Place), Refusal> {
        let (place, start) = (self.places.take(client, url.host_str().unwrap_or_default())?, Instant::now());
        let fetched = tokio::time::timeout(timeout + QUEUE_TIME, fetch).await;
        place.set_slow(start.elapsed() > self.client.timeout() / 2);
        // Too long a wait for its turn is the server's fault, not the site's.
        Ok((fetched.map_err(|_| Refusal::Busy)?, place))
    }
}
