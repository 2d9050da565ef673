//! `POST /api/robots`: one origin's robots.txt.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{State, rejection::JsonRejection},
};
use base64::prelude::*;
use serde::{Deserialize, Serialize};
use url::Url;
use whybot_core::Reading;
use whybot_fetch::NamedBy;
use whybot_report::FileReport;
use whybot_site::{SiteFile, origin_of};

use crate::{App, gate::Caller, refusal::Refusal};

#[derive(Debug, Deserialize)]
pub(super) struct Question {
    site: String,
}

#[derive(Debug, Serialize)]
pub(super) struct Answer {
    #[serde(flatten)]
    file: FileReport,
    /// Null where the body is withheld.
    body_base64: Option<String>,
}

pub(super) async fn robots(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    question: Result<Json<Question>, JsonRejection>,
) -> Result<Json<Answer>, Refusal> {
    let Json(Question { site }) = question?;
    let origin = origin_of(&site).map_err(|error| Refusal::BadUrl(site.clone(), error))?;
    let fetch = SiteFile::fetch(&app.client, &origin, NamedBy::User);
    let (file, _) = app.in_turn(caller, &origin, app.client.timeout(), fetch).await?;
    let body_base64 = (!is_another_page(&file)).then(|| BASE64_STANDARD.encode(file.robots.bytes()));
    Ok(Json(Answer { file: file.report, body_base64 }))
}

/// A site can redirect its robots.txt anywhere, and the server must not become a way to read the web.
fn is_another_page(file: &SiteFile) -> bool {
    let last = file.report.final_url.as_deref().and_then(|url| Url::parse(url).ok());
    let is_html = file.report.content_type.as_deref().is_some_and(|kind| kind.to_ascii_lowercase().contains("html"))
        || file
            .robots
            .lines()
            .find(|line| !line.content.is_empty())
            .is_some_and(|line| line.text().trim_ascii().starts_with(b"<"));
    last.is_some_and(|url| url.path() != "/robots.txt")
        && is_html
        && file.robots.groups(Reading::Google).all(|group| group.rules().next().is_none())
}
