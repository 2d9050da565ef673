//! The crate's tests, in one binary so that they link once.

mod archives;
mod fixtures;
mod lists;
mod pages;
mod properties;
mod sitemaps;
