//! The binary, run as a user runs it. One module for each command.

mod audit;
mod check;
mod crawlers;
mod diff;
mod faults;
mod generate;
mod lint;
mod lists;
mod manual;
mod run;
mod serve;
mod test;
