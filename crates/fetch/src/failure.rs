//! Classes the errors of the HTTP libraries, by their types and never by their text.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::iter::successors;

use whybot_core::Failure;

pub(crate) fn classify(error: &reqwest::Error) -> Failure {
    if error.proxy_url().is_some() {
        return Failure::NetworkDown;
    }
    let known = causes(error).find_map(classify_cause);
    // Any other way not to connect is this machine's: no route, no free port, no file descriptor.
    let ours = error.is_connect() || error.is_builder();
    known.unwrap_or(if ours { Failure::NetworkDown } else { Failure::BrokenResponse })
}

/// Whether the site closed a TLS connection without first saying that it would.
pub(crate) fn is_unannounced_close(error: &reqwest::Error) -> bool {
    causes(error)
        .any(|cause| cause.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::UnexpectedEof))
}

fn classify_cause(cause: &(dyn Error + 'static)) -> Option<Failure> {
    if cause.is::<rustls::Error>() {
        return Some(Failure::Tls);
    }
    if let Some(error) = cause.downcast_ref::<hyper::Error>() {
        return (error.is_incomplete_message() || error.is_canceled()).then_some(Failure::Reset);
    }
    if let Some(error) = cause.downcast_ref::<h2::Error>() {
        return error.is_remote().then_some(Failure::Reset);
    }
    match cause.downcast_ref::<io::Error>()?.kind() {
        ErrorKind::TimedOut => Some(Failure::Timeout),
        ErrorKind::ConnectionRefused | ErrorKind::HostUnreachable => Some(Failure::Refused),
        ErrorKind::NetworkDown | ErrorKind::NetworkUnreachable => Some(Failure::NetworkDown),
        ErrorKind::BrokenPipe
        | ErrorKind::ConnectionAborted
        | ErrorKind::ConnectionReset
        | ErrorKind::UnexpectedEof => Some(Failure::Reset),
        _ => None,
    }
}

fn causes(error: &reqwest::Error) -> impl Iterator<Item = &(dyn Error + 'static)> {
    successors(error.source(), |&cause| {
        match cause.downcast_ref::<io::Error>() {
            // An I/O error's `source` skips the error that it wraps.
            Some(wrapper) => wrapper.get_ref().map(|inner| inner as _),
            None => cause.source(),
        }
    })
}
