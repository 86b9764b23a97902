//! Advice, its reasons and the review, on boards and games that were checked by eye.

use super::play_out::{Turn, with_worst_luck};
use super::reasons::told;
use super::review::CoachReview;
use super::*;
use crate::engine::analysis::Analysis;
use crate::engine::game::{Press, Record, Start};
use crate::engine::rules::Direction::{Down, Left, Right, Up};
use crate::engine::rules::{Board, Cell, Rules, Tile};
use crate::engine::simulation::coach::{Coach, Work};
use crate::teaching::coach::reasons::leaves_corner;
use crate::teaching::replay::timeline::Timeline;

const CORNERED: &str = "2,64,128,512/0,0,4,16/0,0,0,0/2,0,0,2";

fn advice(board: &str) -> Advice {
    AdviceQuestion { board: board.parse().unwrap(), rules: Rules::CLASSIC }
        .answer(AdviceQuestion::GLANCE)
}

#[test]
fn an_opinion_says_so_and_a_small_board_is_solved() {
    let opinion = advice(CORNERED);
    assert_eq!(opinion.grade(Down), Some(Grade::MuchWorse));
    assert!(opinion.standing().contains("is an opinion"));
    let solved = advice("4,0/8,16");
    assert!(matches!(solved, Advice::Exact(_)) && solved.grade(Left).is_none());
    assert!(solved.standing().contains("is exact"));
}

#[test]
fn each_reason_is_true_of_its_board() {
    for (board, way, expected) in [
        (CORNERED, Down, "Down pulls the 512 out of its corner."),
        (CORNERED, Up, "Up keeps the largest tile, 512, in a corner."),
        ("2,4,16,2/256,64,16,2/128,2,16,32/4,1024,8,2", Up, "After Up, even the safest play loses"),
        (
            "0,4,2,2/2,16,2,4/8,32,16,2/8,64,32,16",
            Right,
            "Right leaves 3 pairs ready to merge, and no move leaves more.",
        ),
        ("0,64,2/0,0,0/0,0,0", Left, "Left puts the 64 in a corner."),
        ("128,0,64/0,2,0/0,0,0", Up, "Up leaves the 2 between the 128 and the 64."),
        ("8,8,0/0,0,0/0,0,2", Right, "Right makes 16."),
        ("0,8,0/0,0,8/0,0,0", Left, "Left puts two 8s side by side."),
        (
            "2,2,8,16/8,16,32,4/16,32,64,8/32,64,128,16",
            Left,
            "After Left, the new tile ends the game with probability 9/10.",
        ),
    ] {
        let said = told(&Analysis::new(board.parse().unwrap(), Rules::CLASSIC), way);
        assert!(said.starts_with(expected), "{board}: {said}");
    }
    let blocked = Analysis::new("2,4,8/0,0,0/0,0,0".parse().unwrap(), Rules::CLASSIC);
    assert_eq!(told(&blocked, Up), "");
}

#[test]
fn the_worst_luck_blocks_a_corner_that_was_given_up_and_ends_a_game_that_it_can() {
    let line = |board: &str, way| with_worst_luck(board.parse().unwrap(), Rules::CLASSIC, way);
    let (careless, careful) = (line(CORNERED, Down), line(CORNERED, Up));
    let corner = |turn: &Turn| turn.board.get(Cell::at(0, 3)).map(Tile::value);
    assert!(careful.len() == 4 && careful.iter().all(|it| corner(it) == Some(512)), "{careful:?}");
    assert!(careless.iter().all(|it| corner(it) != Some(512)), "{careless:?}");
    let last_gap = line("2,2,8,16/8,16,32,4/16,32,64,8/32,64,128,16", Left);
    assert!(matches!(last_gap[..], [Turn { way: Left, is_lost: true, .. }]));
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
