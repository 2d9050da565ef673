//! The binary, run as a user runs it. One module for each command.

mod audit;
mod check;
mod crawlers;
mod diff;
mod lint;
mod generate;
mod lists;
mod faults;
mod manual;
mod run;
mod serve;
mod test;
