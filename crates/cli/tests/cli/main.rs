//! The binary, run as a user runs it. One module for each command.

mod audit;
mod check;
mod crawlers;
mod diff;
mod generate;
mod hostile_files;
mod hostile_sites;
mod lint;
mod lists;
mod manual;
mod run;
mod serve;
mod test;
