//! whybot's HTTP client: redirects followed hop by hop, an address policy at each, and limits on
//! time, size and requests at once.
//!
//! Every way to fail is a [`whybot_core::Failure`]. This crate parses no body and holds no sentence
//! for users. It needs a tokio runtime with I/O and time.
//!
//! ```no_run
//! use whybot_fetch::{Client, NamedBy, Options, Policy};
//!
//! # async fn example() -> Result<(), Box<dyn std::error::Error>> {
//! let client = Client::system(Options::new(Policy::command_line()))?;
//! let fetched = client.robots(&"https://example.com/".parse()?, NamedBy::User).await;
//! println!("{:?}, {} bytes", fetched.answer.access(), fetched.size);
//! # Ok(())
//! # }
//! ```

mod address;
mod budget;
mod client;
mod decode;
mod failure;
mod limits;
mod policy;
mod redirect;
mod resolver;
mod response;
mod robots;
mod slots;
mod tls;
mod transport;

pub use bytes::Bytes;
pub use client::{Client, InvalidUserAgent, Options, USER_AGENT};
pub use limits::{MAX_REQUESTS, MAX_REQUESTS_PER_HOST, PAGE_LIMIT, ROBOTS_LIMIT, SITEMAP_TIMEOUT, TIMEOUT};
pub use policy::{NamedBy, Policy};
pub use redirect::{Hop, is_fetchable};
pub use resolver::{DnsResolver, Lookup, Resolver};
pub use response::{Body, Response};
pub use robots::Fetched;
