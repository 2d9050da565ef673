//! `POST /api/sitemap`: one sitemap's entries and faults. The browser follows an index's children itself.

use std::{ops::ControlFlow, sync::Arc};

use axum::{
    Extension, Json,
    extract::{State, rejection::JsonRejection},
    response::{IntoResponse, Response},
};
use tokio::{runtime::Handle, task::spawn_blocking};
use whybot_fetch::{NamedBy, SITEMAP_TIMEOUT};
use whybot_formats::{EntryKind, SitemapFault};
use whybot_report::SitemapListing;
use whybot_site::OpenSitemap;

use super::UrlQuestion;
use crate::{App, gate::Caller, refusal::Refusal};

/// The most entries that are passed on: twice what the protocol allows.
const ENTRY_LIMIT: usize = 100_000;
/// The most bytes of their URLs (8 MiB).
const TEXT_LIMIT: usize = 8 << 20;
/// How many characters of a name that a site chose are passed on in a fault.
const NAME_LIMIT: usize = 80;

pub(super) async fn sitemap(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    question: Result<Json<UrlQuestion>, JsonRejection>,
) -> Result<Response, Refusal> {
    let url = question?.0.url()?;
    let open = OpenSitemap::open(&app.client, &url, NamedBy::User);
    let (sitemap, place) = app.in_turn(caller, &url, SITEMAP_TIMEOUT, open).await?;
    place.start_reading()?;
    let runtime = Handle::current();
    // The place goes with the work, which runs on if the visitor leaves.
    let work = spawn_blocking(move || {
        let _place = place;
        Json(listing(sitemap, &runtime)).into_response()
    });
    work.await.map_err(|_| Refusal::Busy)
}

fn listing(sitemap: OpenSitemap, runtime: &Handle) -> SitemapListing {
    let (mut pages, mut sitemaps, mut bytes, mut truncated) = (Vec::new(), Vec::new(), 0, false);
    let mut facts = sitemap.read(runtime, |entry| {
        bytes += entry.url.len();
        truncated = bytes > TEXT_LIMIT || pages.len() + sitemaps.len() == ENTRY_LIMIT;
        match entry.kind {
            _ if truncated => return ControlFlow::Break(()),
            EntryKind::Page => pages.push(entry.url.to_owned()),
            EntryKind::Sitemap => sitemaps.push(entry.url.to_owned()),
        }
        ControlFlow::Continue(())
    });
    for fault in &mut facts.faults {
        match fault {
            // Any text file can be asked for, and none of its text may be passed on.
            SitemapFault::NotFullUrl { first_text, .. } => first_text.clear(),
            SitemapFault::UnknownRoot { name } | SitemapFault::Entity { name, .. } => {
                *name = name.chars().take(NAME_LIMIT).collect();
            }
            _ => {}
        }
    }
    facts.entries = (pages.len() + sitemaps.len()) as u64;
    // The count stopped with the reading, and would be wrong.
    facts.faults.retain(|fault| !(truncated && matches!(fault, SitemapFault::TooManyEntries { .. })));
    SitemapListing { facts, pages, sitemaps, truncated }
}
