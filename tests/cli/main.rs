//! The `tilelab` binary, run as a person or a script would run it.
#![cfg(feature = "ssr")]

mod advise;
mod analyze_json;
mod analyze_text;
mod board_input;
mod classes;
mod client;
mod connections;
mod docs;
mod help;
mod hostile;
mod limits;
mod odds;
mod own_site;
mod replay;
mod runs;
mod serve;
mod set_export;
mod set_file;
mod set_mark;
mod set_paper;
mod simulate;
mod solve;
mod streams;
mod support;
