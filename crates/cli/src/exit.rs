//! How a command ends.

use std::io;

/// The exit code. Scripts rely on these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Clean = 0,
    Found = 1,
    Usage = 2,
    Untold = 3,
    /// What a shell reports for SIGPIPE, so that a gate whose output was cut short does not pass.
    PipeClosed = 141,
}

impl Exit {
    /// Something found outranks something that could not be told.
    pub fn of(found: bool, untold: bool) -> Self {
        match (found, untold) {
            (true, _) => Self::Found,
            (_, true) => Self::Untold,
            _ => Self::Clean,
        }
    }
}

/// Why a command ended early.
#[derive(Debug)]
pub enum Stop {
    /// Wrong usage or unreadable input, already in the user's language.
    Error(String),
    /// Standard output failed. Errors of input are worded where they happen, and never come here.
    Output(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
