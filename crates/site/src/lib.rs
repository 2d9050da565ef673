//! Work on live sites. Requests go through `whybot-fetch`, and verdicts come from `whybot-core`.

mod audit;
mod file;
mod page;
mod sitemap;
mod survey;
mod visit;
mod walk;

pub use audit::{AuditPlan, ORIGIN_LIMIT, SAMPLE_SIZE};
pub use file::SiteFile;
pub use page::{RESOURCE_LIMIT, fetch_page};
pub use sitemap::OpenSitemap;
pub use survey::{LOOK_AHEAD, Survey};
pub use visit::{origin_of, url_to_fetch};
pub use walk::{SITEMAP_COUNT_LIMIT, Walk};
