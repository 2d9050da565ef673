//! `POST /api/page`: one page's robots tags and resources, and never its body.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{State, rejection::JsonRejection},
};

use whybot_fetch::NamedBy;
use whybot_report::PageFacts;
use whybot_site::fetch_page;

use super::UrlQuestion;
use crate::{App, gate::Caller, refusal::Refusal};

pub(super) async fn page(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    question: Result<Json<UrlQuestion>, JsonRejection>,
) -> Result<Json<PageFacts>, Refusal> {
    let url = question?.0.url()?;
    let fetch = fetch_page(&app.client, &url, NamedBy::User);
    let ((facts, _), _) = app.in_turn(caller, &url, app.client.timeout(), fetch).await?;
    Ok(Json(facts))
}
