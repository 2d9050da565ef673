//! `POST /api/page`: one page's robots tags and resources, and never its body.

use std::sync::Arc;

use axum::{
    Json,
    extract::{State, rejection::JsonRejection},
};
use serde::Deserialize;
use url::Url;
use whybot_fetch::NamedBy;
use whybot_report::PageFacts;
use whybot_site::{fetch_page, url_to_fetch};

use super::in_turn;
use crate::{App, refusal::Refusal};

#[derive(Debug, Deserialize)]
pub(super) struct Question {
    url: String,
}

impl Question {
    pub(super) fn url(self) -> Result<Url, Refusal> {
        url_to_fetch(&self.url).map_err(|error| Refusal::BadUrl(self.url, error))
    }
}

pub(super) async fn page(
    State(app): State<Arc<App>>,
    question: Result<Json<Question>, JsonRejection>,
) -> Result<Json<PageFacts>, Refusal> {
    let url = question?.0.url()?;
    let (facts, _) = in_turn(app.client.timeout(), fetch_page(&app.client, &url, NamedBy::User)).await?;
    Ok(Json(facts))
}
