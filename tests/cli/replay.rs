//! `tilelab replay`.

use serde_json::{Value, json};

use crate::support::{Finished, LAST_GAP, run, run_with_input, tilelab};

fn from_log(arguments: &str, log: &[u8]) -> Finished {
    run_with_input(&mut tilelab(&format!("replay --file - {arguments}")), log)
}

#[test]
fn the_published_cases_come_out_from_letters_and_from_a_log() {
    let text = std::fs::read_to_string("tests/simulation/replay.json").unwrap();
    for case in serde_json::from_str::<Vec<Value>>(&text).unwrap() {
        let (seed, letters) = (&case["seed"], case["moves"].as_str().unwrap());
        let typed = run(&format!("replay --seed {seed} --moves={letters} --json")).json();
        let log: Value = letters.chars().map(|d| json!({"d": d, "src": "swipe"})).collect();
        let logged = from_log(&format!("--seed {seed} --json"), log.to_string().as_bytes()).json();
        for (name, expected) in case["output"].as_object().unwrap() {
            assert_eq!((&typed[name], &logged[name]), (expected, expected), "{name} of {case}");
        }
        assert_eq!(logged["sources"], json!({"key": 0, "swipe": letters.len(), "dpad": 0}));
    }
}

#[test]
fn the_report_has_the_board_the_figures_and_a_link() {
    let finished = run("replay --seed 42 --moves rulldlrlrlul");
    for expected in ["R1  16   4   .   .", "Score: 56", "/replay?seed=42&rules=classic&m=12."] {
        finished.assert_prints(expected);
    }
}

#[test]
fn a_log_brings_its_own_start_and_options_override_it() {
    let log = r#"{"seed":42,"pick":"scale","rules":"doubling","moves":[]}"#;
    let utf16: Vec<u8> =
        format!("\u{feff}{log}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let own = from_log("--json", &utf16).json();
    assert_eq!(own["board"], json!([[0, 0, 0, 0], [0, 0, 0, 2], [0, 0, 0, 2], [0, 0, 0, 0]]));
    assert_eq!(own["link"], "/replay?seed=42&rules=doubling&pick=scale&v=1");

    let other = from_log("--json --seed 1 --cell-pick modulo --rules classic --size 2x3", &utf16);
    assert_eq!(other.json()["link"], "/replay?seed=1&rules=classic&size=2x3&v=1");
    assert!(other.stderr.contains("replaces the log's seed, 42"));
}

#[test]
fn a_review_gives_exact_fractions_and_a_verdict() {
    let board = LAST_GAP.replace("32,4/", "32,2/");
    let command = format!("replay --seed 42 --board {board} --moves UR --review --ahead 1");
    run(&command).assert_prints("A poor choice ended this game.");
    let review = &run(&format!("{command} --json")).json()["review"];
    let risk = &review["risks"][0];
    assert_eq!(
        json!([review["verdict"], risk["entry"], risk["p_played"], risk["p_best"], risk["best"]]),
        json!(["poor-choice", 2, "1/10", "9/10", ["left"]])
    );
}

#[test]
fn bad_input_is_named_with_its_place() {
    for (arguments, cause) in [
        ("--seed 1 --moves LRX", r#"--moves: entry 3: "X" is not U, D, L or R"#),
        ("--moves L", "--seed"),
        ("--seed 4294967296 --moves L", "0 to 4294967295"),
        ("--seed 1 --moves L --size 7x7", "Size"),
        ("--seed 1 --moves L --review --ahead 7", "1 to 6"),
        ("--seed 1 --moves LR --board 64,64 --rules doubling", "entry 2 moves tiles after"),
        ("--seed 1 --file missing.json", "cannot read missing.json"),
    ] {
        run(&format!("replay {arguments}")).assert_fails(2, cause);
    }
    from_log("--seed 1", br#"[{"d":"L"},{"d":"N"}]"#).assert_fails(2, "standard input: entry 2");
    from_log("--seed 1", b"\n").assert_fails(2, "is empty");
    from_log("--seed 1", &vec![b' '; (16 << 20) + 1]).assert_fails(2, "at most 16 MiB");
}
