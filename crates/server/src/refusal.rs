//! Why a call was not served, as a status and JSON. The page words the codes in the visitor's language.

use std::time::Duration;

use axum::{
    Json,
    extract::rejection::JsonRejection,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use whybot_core::UrlError;
use whybot_report::{Lang, Words};

#[derive(Debug)]
pub(crate) enum Refusal {
    BadJson(JsonRejection),
    BadUrl(String, UrlError),
    UnknownHost,
    CrossSite,
    NotFound,
    TooSlow,
    TooLarge,
    RateLimited(Duration),
    TooManyAtOnce,
    Busy,
}

impl From<JsonRejection> for Refusal {
    fn from(rejection: JsonRejection) -> Self {
        Self::BadJson(rejection)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let wait = match self {
            Self::RateLimited(wait) => Some(wait.as_secs() + 1),
            Self::TooManyAtOnce | Self::Busy => Some(2),
            _ => None,
        };
        let (status, code, message): (StatusCode, &str, String) = match self {
            Self::BadJson(rejection) => (rejection.status(), "bad-request", rejection.body_text()),
            Self::BadUrl(url, error) => {
                (StatusCode::BAD_REQUEST, "bad-url", Words::new(Lang::En).url_error(&url, error))
            }
            Self::UnknownHost => (
                StatusCode::FORBIDDEN,
                "unknown-host",
                "The server answers to this name only if it is started with `--host NAME`.".into(),
            ),
            Self::CrossSite => {
                (StatusCode::FORBIDDEN, "cross-site", "Only whybot's own page may call this from a browser.".into())
            }
            Self::NotFound => (StatusCode::NOT_FOUND, "not-found", "There is no such endpoint.".into()),
            Self::TooSlow => {
                (StatusCode::REQUEST_TIMEOUT, "too-slow", "The request did not arrive within 10 seconds.".into())
            }
            Self::TooLarge => {
                (StatusCode::PAYLOAD_TOO_LARGE, "too-large", "The request is over 32 KiB, or broke off.".into())
            }
            Self::RateLimited(_) => {
                (StatusCode::TOO_MANY_REQUESTS, "rate-limited", "Too many calls in a minute.".into())
            }
            Self::TooManyAtOnce => (StatusCode::TOO_MANY_REQUESTS, "rate-limited", "Too many calls at once.".into()),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, "busy", "The server is fetching all that it can.".into()),
        };
        let wait = wait.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (status, wait, Json(serde_json::json!({ "error": { "code": code, "message": message } }))).into_response()
    }
}
