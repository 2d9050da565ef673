//! Work on live sites. Requests go through `whybot-fetch`, and verdicts come from `whybot-core`.

mod file;
mod survey;

pub use file::SiteFile;
pub use survey::{LOOK_AHEAD, Survey};
