//! Worked cases, and the edges of each definition.

use serde_json::{Value, json};
use tilelab::odds::{Budget, Goal, MAX_HORIZON, Search};
use tilelab::{AtTarget, Board, Direction, Fraction, Rules};

use crate::naive::Naive;
use crate::support::{board, custom, odds, tile};

#[test]
fn the_sample_cases() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("odds.json")).unwrap();
    for case in cases {
        let number = |index: usize| case["args"][index].as_str().unwrap().parse::<u32>().unwrap();
        let (goal, horizon) = match case["args"][0].as_str().unwrap() {
            "--survive" => (Goal::Survive, number(1)),
            "--reach" => (Goal::Reach(tile(number(1).into())), number(3)),
            _ => (Goal::Points, number(1)),
        };
        let found = odds(&board(case["input"].as_str().unwrap()), Rules::CLASSIC, goal, horizon);
        for (direction, value) in found.moves.iter() {
            let value = json!(value.as_ref().map(ToString::to_string));
            assert_eq!(value, case["output"]["moves"][direction.name()], "{case}");
        }
        let best: Vec<_> = found.best().iter().map(Direction::name).collect();
        assert_eq!(json!(best), case["output"]["best"], "{case}");
    }
}

/// Left, Right, Up and Down, with a dash for a blocked one.
fn written(text: &str, rules: Rules, goal: Goal, horizon: u32) -> String {
    let found = odds(&board(text), rules, goal, horizon);
    let write = |value: &Option<Fraction>| value.as_ref().map_or("-".into(), ToString::to_string);
    found.moves.values().map(write).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_win_that_ends_the_round_survives_and_earns_nothing_further() {
    assert_eq!(written("64,64", Rules::DOUBLING, Goal::Survive, 9), "1/1 1/1 - -");
    assert_eq!(written("64,64", Rules::CLASSIC, Goal::Survive, 1), "0/1 0/1 - -");
    assert_eq!(written("64,64,2,2", Rules::DOUBLING, Goal::Points, 9), "132/1 132/1 - -");
    assert_eq!(written("64,64,64,64", Rules::DOUBLING, Goal::Reach(tile(256)), 9), "0/1 0/1 - -");
    assert_eq!(written("64,64,64,64", Rules::CLASSIC, Goal::Reach(tile(256)), 2), "1/1 1/1 - -");
}

#[test]
fn a_new_four_can_be_the_target() {
    let four = Goal::Reach(tile(4));
    assert_eq!(written("0,2", Rules::CLASSIC, four, 1), "0/1 - - -");
    // A new 4 leaves the board stuck, but it stands.
    assert_eq!(written("0,2", Rules::CLASSIC, four, 2), "1/1 - - -");
    let ends_at_four = custom(1, 10, 4, AtTarget::EndRound);
    assert_eq!(written("0,2", ends_at_four, Goal::Survive, 5), "1/1 - - -");
    assert_eq!(written("0,2", ends_at_four, Goal::Points, 5), "18/5 - - -");
}

#[test]
fn a_start_can_hold_the_tile_or_be_won_already() {
    assert_eq!(written("0,64", Rules::CLASSIC, Goal::Reach(tile(32)), 1), "1/1 - - -");
    assert_eq!(written("128,2,2", Rules::DOUBLING, Goal::Survive, 4), "1/1 1/1 - -");
    assert_eq!(written("128,2,2", Rules::DOUBLING, Goal::Points, 4), "0/1 0/1 - -");
}

#[test]
fn a_board_with_no_move_has_no_value() {
    for text in ["2,4/4,2", "0,0/0,0"] {
        let found = odds(&board(text), Rules::CLASSIC, Goal::Reach(tile(4)), 3);
        assert_eq!((found.value(), found.best().len()), (None, 0));
    }
}

#[test]
fn the_largest_tiles_merge() {
    let row = ["1073741824"; 4].join(",");
    assert_eq!(written(&row, Rules::CLASSIC, Goal::Points, 2), "8589934592/1 8589934592/1 - -");
}

#[test]
fn the_best_chance_of_16_on_two_by_two() {
    let mut search = Search::new(Rules::CLASSIC, Goal::Reach(tile(16)), Budget::DEFAULT);
    let mut total = Fraction::from(0);
    let (empty, chance_of_cells) = (board("0,0/0,0"), Fraction::new(1, 12).unwrap());
    let spawns = |board: Board| {
        let cells: Vec<_> = board.gaps().collect();
        cells.into_iter().flat_map(move |cell| {
            Rules::CLASSIC.spawns().map(move |(new, chance)| (board.with(cell, Some(new)), chance))
        })
    };
    for (one, first) in spawns(empty) {
        for (two, second) in spawns(one) {
            let found = search.odds(&two, MAX_HORIZON).unwrap();
            total = &total + &(&(&first * &second) * found.value().unwrap());
        }
    }
    assert_eq!((&total * &chance_of_cells).to_string(), "770009003/800000000");
}

#[test]
#[cfg_attr(debug_assertions, ignore)]
fn crowded_large_boards_match_the_naive_search_deeply() {
    let six = "2,2,8,16,8,16/8,16,32,4,64,2/16,32,64,8,4,8/\
               32,64,128,16,2,32/2,4,8,2,64,4/4,8,2,4,8,2";
    let oblong = "2,2,8,16,2/8,16,32,4,8/16,32,64,8,4";
    for text in ["2,2,8,16/8,16,32,4/16,32,64,8/32,64,128,16", six, oblong] {
        for rules in [Rules::CLASSIC, custom(123_456_789, 1_000_000_000, 256, AtTarget::EndRound)] {
            for goal in [Goal::Survive, Goal::Reach(tile(256)), Goal::Points] {
                let expected = Naive::new(rules, goal).moves(&board(text), 5);
                assert_eq!(odds(&board(text), rules, goal, 5).moves, expected, "{text} {goal:?}");
            }
        }
    }
}
