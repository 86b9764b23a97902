//! Advice, its reasons and the review, on boards and games that were checked by eye.

use super::play_out::{Turn, with_worst_luck};
use super::reasons::{Fact, Standing, leaves_corner, reasons, told};
use super::review::CoachReview;
use super::*;
use crate::engine::analysis::Analysis;
use crate::engine::game::{Press, Record, Start};
use crate::engine::rules::Direction::{self, Down, Left, Right, Up};
use crate::engine::rules::{Board, Cell, Rules, Tile};
use crate::engine::simulation::coach::{Coach, Work};
use crate::teaching::replay::timeline::Timeline;

const CORNERED: &str = "2,64,128,512/0,0,4,16/0,0,0,0/2,0,0,2";
const LAST_GAP: &str = "2,2,8,16/8,16,32,4/16,32,64,8/32,64,128,16";

fn advice(board: &str) -> Advice {
    AdviceQuestion { board: board.parse().unwrap(), rules: Rules::CLASSIC }
        .answer(AdviceQuestion::GLANCE)
}

#[test]
fn an_opinion_says_so_and_a_small_board_is_solved() {
    let opinion = advice(CORNERED);
    assert_eq!(opinion.grade(Down), Some(Grade::MuchWorse));
    assert!(opinion.caveat().contains("is an opinion"));
    let solved = advice("4,0/8,16");
    assert!(matches!(solved, Advice::Exact(_)) && solved.grade(Left).is_none());
    assert!(solved.caveat().contains("is exact"));
}

fn said(board: &str, way: Direction, standing: Standing) -> String {
    told(&Analysis::new(board.parse().unwrap(), Rules::CLASSIC), way, standing)
}

#[test]
fn each_merit_is_true_of_its_board() {
    for (board, way, expected) in [
        (CORNERED, Up, "Up keeps the largest tile, 512, in a corner."),
        ("0,64,2/0,0,0/0,0,0", Left, "Left puts the 64 in a corner."),
        ("64,64,4/2,8,0/0,0,0", Left, "Left puts the 128 in a corner."),
        ("8,8,0/0,0,0/0,0,2", Right, "Right makes 16."),
        ("0,64,0/0,2,0/0,0,0", Down, "Nothing simple favours Down."),
        ("2,64,4/0,8,2/0,0,0", Left, "Left leaves the largest tile, 64, on an edge."),
        ("64,0,0/0,0,32/0,0,0", Left, "Left leaves the 32 next to the 64."),
        ("8,0,0/0,0,8/0,0,0", Left, "Left leaves two 8s side by side."),
        ("0,2,0/0,0,4/0,0,4", Up, "Up makes 8. Up leaves 7 gaps, and no move leaves more."),
        ("0,2,0/0,4,0/2,0,0", Up, "Up leaves 1 pair ready to merge, and no move leaves more."),
        ("2,0,0/0,8,0/4,0,0", Up, "After Up, 6 of the 6 rows and columns run in order of size."),
        ("2,4,8/4,8,16/0,0,0", Down, "Down is the only move."),
        ("2,0,0/0,2,0/0,0,2", Left, "Nothing simple favours Left."),
        (LAST_GAP, Left, "After Left, the new tile ends the game with probability 9/10."),
    ] {
        let said = said(board, way, Standing::Best);
        assert!(said.starts_with(expected), "{board}: {said}");
    }
    assert_eq!(said("2,4,8/0,0,0/0,0,0", Up, Standing::Best), "");
}

#[test]
fn each_fault_is_true_of_its_board_and_not_of_the_better_move() {
    for (board, way, better, expected) in [
        ("64,64,4/2,8,0/0,0,0", Right, Left, "Right misses a chance to put the 128 in a corner."),
        ("64,64,4/0,0,0/0,0,0", Right, Down, "Right leaves 0 pairs"),
        (CORNERED, Down, Up, "Down pulls the 512 out of its corner."),
        ("2,4,16,2/256,64,16,2/128,2,16,32/4,1024,8,2", Up, Down, "After Up, even the safest play"),
        ("0,64,0/0,0,0/0,2,0", Up, Left, "Up misses a chance to put the 64 in a corner."),
        ("0,2,0/0,64,0/0,64,0", Up, Down, "Up leaves the 128 away from every edge."),
        ("128,0,64/0,2,0/0,0,0", Up, Left, "Up leaves the 2 between the 128 and the 64."),
        ("64,0,0/0,0,32/0,0,0", Up, Left, "Up leaves the 64 and the 32 apart."),
        ("8,8,0/0,0,0/0,0,2", Down, Right, "Down misses a chance to make 16."),
        ("2,0,0/0,8,0/4,0,0", Left, Up, "Left leaves column 1 out of order: 2, 8, 4."),
        ("8,0,0/0,0,8/0,0,0", Up, Left, "Up misses a chance to leave two 8s side by side."),
        ("2,2,0/0,0,0/0,0,0", Down, Left, "Down leaves 7 gaps, where another move leaves 8."),
        (
            "0,2,0/0,0,0/2,0,4",
            Right,
            Left,
            "Right leaves 0 pairs ready to merge, where another move",
        ),
    ] {
        let said = said(board, way, Standing::Below(better));
        assert!(said.starts_with(expected), "{board}: {said}");
    }
}

#[test]
fn nearly_every_clearly_worse_move_has_a_fact_against_it() {
    let (mut game, mut worse, mut unexplained) = (Start::classic(1).game(), 0, 0);
    for _ in 0..400 {
        let (board, rules) = (game.board(), Rules::CLASSIC);
        let advice = AdviceQuestion { board, rules }.answer(Work(1_000));
        for way in Direction::ALL.into_iter().filter(|&it| advice.grade(it) >= Some(Grade::Worse)) {
            let found = reasons(&Analysis::new(board, rules), way, advice.standing_of(way));
            worse += 1;
            unexplained += usize::from(found[0].fact == Fact::NoFault);
        }
        game.press(advice.best().iter().next().unwrap());
    }
    assert!(worse > 200 && unexplained * 10 < worse, "{unexplained} of {worse}");
}

#[test]
fn the_worst_luck_blocks_a_corner_that_was_given_up_and_ends_a_game_that_it_can() {
    let line = |board: &str, way| with_worst_luck(board.parse().unwrap(), Rules::CLASSIC, way);
    let (careless, careful) = (line(CORNERED, Down), line(CORNERED, Up));
    let corner = |turn: &Turn| turn.board.get(Cell::at(0, 3)).map(Tile::value);
    assert!(careful.len() == 4 && careful.iter().all(|it| corner(it) == Some(512)), "{careful:?}");
    assert!(careless.iter().all(|it| corner(it) != Some(512)), "{careless:?}");
    let last_gap = line(LAST_GAP, Left);
    assert!(matches!(last_gap[..], [Turn { way: Left, is_lost: true, .. }]));
    let only_a_four_ends_it = line("8,8,2/2,8,64/8,2,16", Right);
    assert!(matches!(only_a_four_ends_it[..], [Turn { is_lost: true, .. }]));
}

#[test]
fn the_review_finds_the_one_blunder_in_a_well_played_game() {
    let start = Start::classic(3);
    let (mut game, mut presses, mut blunder) = (start.game(), Vec::new(), None);
    let mut coach = Coach::new(Rules::CLASSIC);
    while game.moves() < 330 {
        let board: Board = game.board();
        let opinion = coach.opinion(&board, Work(2_000));
        let worst =
            opinion.shortfalls.best().1.iter().find(|&way| leaves_corner(&board.slide(way)));
        let slip = worst.filter(|_| game.moves() >= 300 && blunder.is_none());
        blunder = blunder.or(slip.map(|_| game.moves() + 1));
        let way = slip.or(opinion.best().iter().next()).unwrap();
        game.press(way);
        presses.push(Press::from(way));
    }
    let review = CoachReview::new(&Timeline::new(Record { start, presses }).unwrap()).finished();
    assert_eq!((review.extent(), review.spans.last().unwrap().last), (Some((1, 330)), 330));
    let costliest = review.mistakes().into_iter().max_by_key(|it| it.cost()).unwrap();
    assert_eq!(Some(costliest.turn.number), blunder);
    assert!(costliest.reasons(Rules::CLASSIC).contains("out of its corner"));
    assert!(!costliest.is_mended_by(costliest.turn.played));
}
