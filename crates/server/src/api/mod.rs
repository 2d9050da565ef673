//! The endpoints under `/api`, one file each. All that fetch stand behind the gate.

mod page;
mod robots;
mod sitemap;

use std::{sync::Arc, time::Duration};

use axum::{
    Json, Router,
    extract::State,
    middleware,
    routing::{get, post},
};

use crate::{App, gate, refusal::Refusal};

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

/// Runs a fetch that has this time-out. Too long a wait for its turn is the server's fault, not the site's.
async fn in_turn<T>(timeout: Duration, fetch: impl Future<Output = T>) -> Result<T, Refusal> {
    tokio::time::timeout(timeout + QUEUE_TIME, fetch).await.map_err(|_| Refusal::Busy)
}
