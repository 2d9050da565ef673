//! `--urls`: the user's own list, in whatever form they have it.

use std::{fs::File, ops::ControlFlow};

use clap::Args;
use whybot_core::Target;
use whybot_fetch::NamedBy;
use whybot_formats::{Entry, ListOptions, read_list, read_seekable_list};

use crate::{
    context::Context,
    exit::Stop,
    source::{Source, cannot_read},
};

/// `--urls` and `--column`.
#[derive(Debug, Args)]
pub struct UrlFlags {
    /// URLs to test: a plain list, CSV, XLSX, a Search Console ZIP, or a sitemap as a file or URL; - for standard input
    #[arg(long, value_name = "FILE")]
    pub urls: Option<String>,
    /// The column that holds the URLs, by header or by number from 1, where that is not evident
    #[arg(long, requires = "urls")]
    column: Option<String>,
}

/// One URL of the list.
#[derive(Debug)]
pub struct Row<'a> {
    pub url: &'a str,
    pub target: Target<'a>,
    pub clicks: Option<u64>,
    /// The user, or the site whose sitemap lists it.
    pub named_by: NamedBy,
}

impl UrlFlags {
    /// Calls back with each URL, in order, and tells on standard error what was skipped.
    /// Returns whether the list was read whole: no URL that it may have meant was left out.
    pub fn read(&self, context: &Context, mut each: impl FnMut(Row<'_>) -> Result<(), Stop>) -> Result<bool, Stop> {
        let Some(name) = &self.urls else { return Ok(true) };
        let options = ListOptions { column: self.column.clone() };
        let mut stop = None;
        let take = |entry: Entry<'_>| {
            let target =
                Target::parse(entry.url).map_err(|error| Stop::Error(context.words.url_error(entry.url, error)));
            let row =
                target.map(|target| Row { url: entry.url, target, clicks: entry.clicks, named_by: NamedBy::User });
            stop = row.and_then(&mut each).err();
            if stop.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let read = match Source::parse(name, &context.words)? {
            Source::Stdin => read_list(context.stdin()?.lock(), &options, take),
            _ => read_seekable_list(
                File::open(name).map_err(|error| cannot_read(name, &error, &context.words))?,
                &options,
                take,
            ),
        };
        read.map_err(|error| Stop::Error(format!("{error:?}")))?;
        stop.map_or(Ok(true), Err)
    }
}
