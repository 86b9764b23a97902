//! The ways to give a board, and what is said about a bad one.

use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::json;

use crate::support::{Finished, run, run_with_input, tilelab};

fn analyze_file(path: &Path) -> Finished {
    run_with_input(tilelab("analyze --json --file").arg(path), b"")
}

fn scratch() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
}

#[test]
fn a_board_can_come_from_standard_input() {
    let finished = run_with_input(&mut tilelab("analyze --file - --json"), b"2 2\n0 4\n");
    assert_eq!(finished.json()["board"], json!([[2, 2], [0, 4]]));
}

#[test]
fn a_board_can_come_from_a_spreadsheets_file() {
    let path = scratch().join("board.csv");
    fs::write(&path, "\u{feff}2,2\r\n0,4\r\n").unwrap();
    assert_eq!(analyze_file(&path).json()["board"], json!([[2, 2], [0, 4]]));
}

#[test]
fn a_long_analysis_reads_back_as_its_board() {
    let rows = ["1073741824,1073741824,1073741824,0,0,0", "0,0,0,0,0,0"].repeat(3);
    let analysis = run(&format!("analyze {} --json", rows.join("/"))).json();
    for printed in [format!("{analysis}"), format!("{analysis:#}")] {
        let again = run_with_input(&mut tilelab("analyze --file - --json"), printed.as_bytes());
        assert_eq!(again.json(), analysis);
    }
}

#[test]
fn only_json_may_be_longer_than_a_board_and_only_up_to_2_mb() {
    let padded = |text: &str, length: usize| {
        let path = scratch().join("padded-board.txt");
        fs::write(&path, text.to_owned() + &" ".repeat(length - text.len())).unwrap();
        analyze_file(&path)
    };
    padded("2,2", 8_001).assert_fails(2, "8000 characters");
    assert_eq!(padded(r#"{"board": [[2, 2]]}"#, 2_000_000).json()["board"], json!([[2, 2]]));
    padded(r#"{"board": [[2, 2]]}"#, 2_000_001).assert_fails(2, "too long");
}

#[test]
fn an_option_spells_a_tile_as_a_board_does() {
    for tile in ["1,024", "1k", "2^10"] {
        assert_eq!(
            run(&format!("analyze 2,2 --target {tile} --json")).json()["rules"]["target"],
            1024
        );
    }
    run("analyze 2,2 --target 0").assert_fails(2, "a tile is one of");
}

#[test]
fn a_board_can_start_with_a_dash() {
    for arguments in ["analyze -,2/4,- --json", "analyze --json -,2/4,-"] {
        assert_eq!(run(arguments).json()["board"], json!([[0, 2], [4, 0]]));
    }
}

#[test]
fn a_mistyped_option_is_not_read_as_a_board() {
    for arguments in ["analyze --jsno", "analyze --jsno 2,2", "analyze 2,2 --jsno"] {
        run(arguments).assert_fails(2, "a similar argument exists: '--json'");
    }
}

#[test]
fn numbers_can_be_exponents() {
    assert_eq!(run("analyze 1,11,0 --exponents --json").json()["board"], json!([[2, 2048, 0]]));
    run("analyze 1,3/5,0").assert_fails(2, "add --exponents");
}

#[test]
fn exactly_one_board_is_needed() {
    run("analyze").assert_fails(2, "required");
    run("analyze 2,2 --file -").assert_fails(2, "cannot be used with");
}

#[test]
fn errors_name_the_cell() {
    run("analyze 2,4/8,6").assert_fails(2, "R2C2");
    run("analyze 2,128/4,8 --rules doubling --json").assert_fails(2, "R1C2 holds 128");
}

#[test]
fn a_missing_file_or_a_folder_is_named() {
    analyze_file(&scratch().join("missing.txt")).assert_fails(2, "missing.txt");
    analyze_file(scratch()).assert_fails(2, "cannot read");
}

#[test]
fn endless_input_is_refused_without_reading_it_all() {
    let mut child = tilelab("analyze --file -").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let stopped_early = (0..10_000).any(|_| stdin.write_all(&[b'2'; 4096]).is_err());
    drop(stdin);
    Finished::from(child.wait_with_output().unwrap()).assert_fails(2, "too long");
    assert!(stopped_early);
}
