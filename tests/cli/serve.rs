//! How `serve` takes its address. The browser tests cover what it serves.

use std::net::TcpListener;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::{Finished, run_with_input, tilelab};

/// Runs a server that should refuse to start, and stops it if it does start.
fn refused(command: &mut Command) -> Finished {
    let mut child = command.spawn().unwrap();
    let deadline = Instant::now() + Duration::from_secs(20);
    while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
        sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    child.wait_with_output().unwrap().into()
}

#[test]
fn a_port_in_use_is_a_failure_however_it_is_given() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    let port = address.port().to_string();
    refused(&mut tilelab(&format!("serve --addr {address}"))).assert_fails(1, &port);
    refused(&mut tilelab(&format!("--addr localhost:{port}"))).assert_fails(1, &port);
    refused(tilelab("").env("TILELAB_ADDR", address.to_string())).assert_fails(1, &port);
}

#[test]
fn a_malformed_address_is_bad_input() {
    for address in ["3000", "localhost", "localhost:70000"] {
        refused(&mut tilelab(&format!("serve --addr {address}"))).assert_fails(2, "127.0.0.1:3000");
    }
}

#[test]
fn a_missing_folder_of_lessons_is_bad_input() {
    refused(&mut tilelab("serve --addr 127.0.0.1:0 --lessons nowhere")).assert_fails(2, "nowhere");
}

#[test]
fn the_servers_settings_do_not_affect_other_commands() {
    let finished = run_with_input(tilelab("analyze 2,2").env("TILELAB_ADDR", "nonsense"), b"");
    finished.assert_prints("4 points");
}

#[test]
fn a_named_data_folder_that_cannot_be_written_is_a_failure() {
    let mut command = tilelab("serve --addr 127.0.0.1:0 --data Cargo.toml/data");
    refused(&mut command).assert_fails(1, "Cargo.toml/data: the data folder cannot be written");
}
