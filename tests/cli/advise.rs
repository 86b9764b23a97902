//! `tilelab advise`, `puzzles`, and the coach in other commands.

use serde_json::{Value, json};

use crate::support::run;

#[test]
fn an_opinion_is_marked_as_one_and_gives_checked_reasons() {
    let command = "advise 2,64,128,512/0,0,4,16/0,0,0,0/2,0,0,2";
    let advice = run(&format!("{command} --json")).json();
    assert_eq!((&advice["best"], &advice["exact"]), (&json!(["up"]), &json!(false)));
    let down = &advice["moves"]["down"];
    assert_eq!(
        (&down["grade"], &down["reasons"][0]),
        (&json!("much-worse"), &json!("Down pulls the 512 out of its corner."))
    );
    assert_eq!(down["board"][1], json!([0, 0, 0, 512]));
}

#[test]
fn a_small_board_gets_perfect_play_and_a_stuck_one_no_move() {
    let advice = run("advise 8,8 --json").json();
    assert_eq!((&advice["exact"], &advice["moves"]["up"]), (&json!(true), &Value::Null));
    assert_eq!(advice["moves"]["left"]["expected_points"], "16/1");
    run("advise 8,8").assert_prints("Left and Right are equally good under perfect play.");
    assert_eq!(run("advise 2,4,2/4,2,4/2,4,2 --json").json()["best"], json!([]));
}

/// If this fails, the coach has changed, and `scripts/solve-lessons` must be run again.
#[test]
fn the_coach_plays_the_same_game_on_every_machine() {
    let played = run("simulate --policy coach --size 3x3 --games 1 --seed 1 --json").json();
    assert_eq!(played["mean_score"], 2944.0);
}

#[test]
fn the_documented_seed_finds_the_first_puzzles() {
    let found = run("puzzles --seed 1 --games 3");
    assert!(found.text().lines().count() >= 3);
    assert!(include_str!("../../lessons/data/puzzles.txt").starts_with(found.text()));
}
