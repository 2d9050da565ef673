//! The built page, from `page/`. A debug build reads it from the disk, and a release build holds it.

use axum::{
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Redirect, Response},
};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "page"]
struct Built;

pub(crate) async fn file(uri: Uri, request: HeaderMap) -> Response {
    let path = uri.path().strip_prefix('/').unwrap_or_default();
    let name = if path.is_empty() || path.ends_with('/') { format!("{path}index.html") } else { path.to_owned() };
    let is_plain = !name.starts_with('/') && !name.contains("..") && !name.contains('\\');
    let Some(plain) = is_plain.then(|| Built::get(&name)).flatten() else {
        if is_plain && Built::get(&format!("{name}/index.html")).is_some() {
            return Redirect::permanent(&format!("/{name}/")).into_response();
        }
        return (StatusCode::NOT_FOUND, "There is no such page. whybot starts at /\n").into_response();
    };
    let has = |name, wanted: &str| {
        request
            .get(name)
            .and_then(|value| value.to_str().ok())
            .is_some_and(|list| list.split(',').any(|item| item.trim() == wanted))
    };
    let hash = plain.metadata.sha256_hash();
    // Weak, since it stands for the file in every encoding.
    let tag = format!("W/\"{}\"", hash[..12].iter().map(|byte| format!("{byte:02x}")).collect::<String>());
    // A file under assets/ has the hash of its content in its name.
    let cache = if name.starts_with("assets/") { "public, max-age=31536000, immutable" } else { "no-cache" };
    let is_fresh = has(header::IF_NONE_MATCH, &tag);
    let caching =
        [(header::ETAG, tag), (header::CACHE_CONTROL, cache.into()), (header::VARY, "accept-encoding".into())];
    if is_fresh {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let kind = plain.metadata.mimetype();
    let kind = [(
        header::CONTENT_TYPE,
        if kind.starts_with("text/") { format!("{kind}; charset=utf-8") } else { kind.into() },
    )];
    match has(header::ACCEPT_ENCODING, "br").then(|| Built::get(&format!("{name}.br"))).flatten() {
        Some(packed) => (caching, kind, [(header::CONTENT_ENCODING, "br")], packed.data).into_response(),
        None => (caching, kind, plain.data).into_response(),
    }
}
