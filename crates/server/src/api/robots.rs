//! `POST /api/robots`: one origin's robots.txt.

use std::sync::Arc;

use axum::{
    Json,
    extract::{State, rejection::JsonRejection},
};
use base64::prelude::*;
use serde::{Deserialize, Serialize};
use url::Url;
use whybot_core::{Reading, Target, UrlError};
use whybot_fetch::NamedBy;
use whybot_report::FileReport;
use whybot_site::SiteFile;

use super::in_turn;
use crate::{App, refusal::Refusal};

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
    question: Result<Json<Question>, JsonRejection>,
) -> Result<Json<Answer>, Refusal> {
    let Json(Question { site }) = question?;
    let origin = Target::parse(&site).and_then(|target| target.site.ok_or(UrlError::Host)?.origin());
    let origin = origin.map_err(|error| Refusal::BadUrl(site.clone(), error))?;
    let file = in_turn(app.client.timeout(), SiteFile::fetch(&app.client, &origin, NamedBy::User)).await?;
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
