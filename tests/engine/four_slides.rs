//! The worked example "four slides from one board", under the doubling rules.

use std::collections::HashSet;

use tilelab::Direction::{Down, Left, Right, Up};
use tilelab::{Analysis, Direction, Move, Rules};

use crate::support::board;

fn example() -> Analysis {
    Analysis::new(board("2,2,2,2/4,4,0,0/8,0,8,0/8,0,0,16"), Rules::DOUBLING)
}

#[test]
fn points_merges_and_gaps_match_the_table() {
    let analysis = example();
    assert_eq!(analysis.board().gaps().count(), 6);
    for (direction, after, points, merges, gaps) in [
        (Left, "4,4,0,0/8,0,0,0/16,0,0,0/8,16,0,0", 32, 4, 10),
        (Right, "0,0,4,4/0,0,0,8/0,0,0,16/0,0,8,16", 32, 4, 10),
        (Up, "2,2,2,2/4,4,8,16/16,0,0,0/0,0,0,0", 16, 1, 7),
        (Down, "0,0,0,0/2,0,0,0/4,2,2,2/16,4,8,16", 16, 1, 7),
    ] {
        let played = &analysis[direction];
        assert_eq!(played.slide().after(), board(after), "{direction}");
        assert_eq!(played.slide().points(), points, "{direction}");
        assert_eq!(played.slide().merges().len(), merges, "{direction}");
        assert_eq!(played.gaps_before_spawn(), gaps, "{direction}");
        assert_eq!(played.ledger().outcomes().len(), gaps, "{direction}");
    }
}

#[test]
fn left_and_right_tie_for_the_most_points() {
    assert_eq!(example().most_points(), (32, [Left, Right].into_iter().collect()));
}

#[test]
fn a_merged_tile_merges_again_only_on_a_later_move() {
    let first = board("2,2,2,2").slide(Left);
    assert_eq!((first.after(), first.points()), (board("4,4,0,0"), 8));
    assert_eq!(first.after().slide(Left).after(), board("8,0,0,0"));
    assert_eq!(board("2,2,4,0").slide(Left).after(), board("4,4,0,0"));
    assert_eq!(board("2,2,4,0").slide(Right).after(), board("0,0,4,4"));
}

#[test]
fn no_merge_costs_a_gap_one_keeps_the_count_and_two_gain_one() {
    let gaps = ["0,2,4,8,16", "0,2,2,8,16", "0,2,2,8,8"]
        .map(|row| Move::new(&board(row), Left, Rules::DOUBLING).gaps_after_spawn());
    assert_eq!(gaps, [0, 1, 2]);
}

#[test]
fn four_winning_slides_use_three_cells_and_leave_four_boards() {
    let start = board("2,4,8,16/4,8,16,32/8,16,32,64/16,32,64,64");
    let analysis = Analysis::new(start, Rules::DOUBLING);
    for played in analysis.moves() {
        assert!(played.reaches_target() && played.ends_in_win());
        assert!(played.ledger().outcomes().is_empty());
        assert_eq!(played.gaps_after_spawn(), played.gaps_before_spawn());
    }
    let cells = Direction::ALL.map(|way| analysis[way].slide().merges()[0].cell.to_string());
    assert_eq!(cells, ["R4C3", "R4C4", "R3C4", "R4C4"]);
    let boards: HashSet<_> = analysis.moves().map(|played| played.slide().after()).collect();
    assert_eq!(boards.len(), 4);
}
