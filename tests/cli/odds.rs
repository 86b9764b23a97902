//! `tilelab odds`.

use serde_json::{Value, json};

use crate::support::{LAST_GAP, run, run_with_input, tilelab};

const OPEN: &str = "2,2,0,0/4,0,0,0/0,0,0,0/0,0,8,0";

#[test]
fn the_sample_cases() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../odds/odds.json")).unwrap();
    for case in cases {
        let arguments = case["args"].as_array().unwrap().iter().filter_map(Value::as_str);
        let mut command = tilelab("odds --file - --json");
        let board = case["input"].as_str().unwrap().as_bytes();
        let printed = run_with_input(command.args(arguments), board).json();
        assert_eq!(printed["moves"], case["output"]["moves"], "{case}");
        assert_eq!(printed["best"], case["output"]["best"], "{case}");
        assert_eq!(printed["complete"], true);
    }
}

#[test]
fn the_report_shows_each_move_and_the_best() {
    let finished = run(&format!("odds {LAST_GAP} --survive 1"));
    finished.assert_prints("The chance of surviving 1 move:");
    finished.assert_prints("Left       10%  ██··················  1/10");
    finished.assert_prints("Up     blocked\n");
    finished.assert_prints("Best: Left and Right, exactly tied.");
    finished.assert_prints("This question cannot tell them apart.");
    assert_eq!(finished.stderr, "");
}

#[test]
fn long_fractions_wait_for_a_flag() {
    let question = "odds 2,4/0,2 --points 6 --four 0.123456789";
    let left = run(&format!("{question} --json")).json()["moves"]["left"].clone();
    let left = left.as_str().unwrap();
    run(question).assert_prints("Add --exact");
    assert!(!run(question).text().contains(left));
    run(&format!("{question} --exact")).assert_prints(&format!("Left: {left}"));
}

#[test]
fn a_board_with_no_move_has_no_best() {
    run("odds 2,4/4,2 --survive 3").assert_prints("Game over");
    run("odds 0,0/0,0 --points 3").assert_prints("empty");
    assert_eq!(run("odds 2,4/4,2 --survive 3 --json").json()["best"], json!([]));
}

#[test]
fn past_the_budget_it_gives_the_deepest_horizon_and_exits_2() {
    let finished = run(&format!("odds {OPEN} --points 40 --budget 0.001 --json"));
    assert_eq!(finished.status, Some(2));
    assert!(finished.stderr.contains("--budget"), "{finished:?}");
    let printed: Value = serde_json::from_str(&finished.stdout).unwrap();
    assert_eq!((&printed["complete"], &printed["horizon_asked"]), (&json!(false), &json!(40)));
    let horizon = &printed["horizon"];
    let shallow = run(&format!("odds {OPEN} --points {horizon} --json")).json();
    assert_eq!(printed["moves"], shallow["moves"]);

    let finished = run(&format!("odds {OPEN} --points 40 --budget 0.001"));
    assert_eq!(finished.status, Some(2));
    assert!(finished.stdout.contains(&format!("exact odds over {horizon} moves")), "{finished:?}");
}

#[test]
fn bad_questions_are_refused() {
    for (arguments, cause) in [
        ("", "--survive"),
        ("--survive 0", "1 to 200"),
        ("--points 201", "1 to 200"),
        ("--survive -1", "1 to 200"),
        ("--survive 2 --points 2", "cannot be used with"),
        ("--survive 2 --within 2", "cannot be used with"),
        ("--reach 64", "--within"),
        ("--within 3", "--reach"),
        ("--reach 100 --within 2", "not a tile"),
        ("--survive 2 --budget 0", "above 0"),
        ("--survive 2 --budget NaN", "above 0"),
        ("--survive 2 --rules doubling", "R4C3"),
    ] {
        run(&format!("odds {LAST_GAP} {arguments}")).assert_fails(2, cause);
    }
}

#[test]
fn the_examples_work() {
    let help = run("odds --help");
    for example in help.text().lines().filter_map(|line| line.strip_prefix("  tilelab ")) {
        assert!(!run(example).text().is_empty(), "{example}");
    }
}
