//! The binary, run as a user runs it. One module for each command.

mod check;
mod diff;
mod run;
mod serve;
mod test;
