//! Every puzzle is proved again, and the log keeps its promises.

use std::collections::HashSet;

use super::*;
use crate::engine::game::Stream;
use crate::engine::odds::Search;
use crate::engine::rules::Direction;
use crate::teaching::exercise::{Ask, BoardQuestion};
use crate::teaching::jobs::ahead::TreeStep;

const FILE: &str = include_str!("../../../lessons/data/puzzles.txt");

fn best(question: AheadQuestion) -> Direction {
    let mut search = Search::new(question.rules, question.goal, Budget::DEFAULT);
    search.odds(&question.board, question.horizon).unwrap().best().iter().next().unwrap()
}

#[test]
fn every_puzzle_is_proved_again_and_can_go_in_a_set() {
    assert!(ALL.len() >= 300 && ALL.len() == FILE.lines().count());
    assert_eq!(ALL.iter().map(|it| (it.board, it.goal)).collect::<HashSet<_>>().len(), ALL.len());
    for ((number, puzzle), line) in Puzzle::all().zip(FILE.lines()) {
        let Puzzle { board, goal, moves, .. } = *puzzle;
        assert_eq!(
            Puzzle::proved(board, goal, moves).map(|it| it.to_string()).as_deref(),
            Some(line),
            "{number}"
        );
        let question =
            BoardQuestion { ask: Ask::BestMove { goal, moves }, board, rules: Rules::CLASSIC };
        assert!(question.key().is_ok(), "{number}");
    }
}

#[test]
fn the_best_moves_are_right_whatever_the_tiles_do_and_any_other_first_move_is_wrong() {
    let mut endings = Vec::new();
    for (number, puzzle) in Puzzle::all() {
        let (mut line, mut question) = (Line::new(puzzle, &[]), puzzle.question());
        let other = puzzle.board.directions().iter().find(|&way| way != best(question)).unwrap();
        assert!(!Line::new(puzzle, &[TreeStep { direction: other, row: 0 }]).is_faultless());
        while line.ending().is_none() {
            line.play(best(question), Stream::new(7 * number + question.horizon)).unwrap();
            question =
                AheadQuestion { board: line.board(), horizon: question.horizon - 1, ..question };
        }
        assert!(line.is_faultless() && !line.choices.is_empty(), "{number}");
        assert_eq!(Line::new(puzzle, &line.steps()).board(), line.board());
        endings.extend(line.ending());
    }
    assert!(
        [Ending::Achieved, Ending::Stuck, Ending::OutOfReach].iter().all(|it| endings.contains(it))
    );
}

#[test]
fn every_puzzle_has_its_day() {
    let days = (20_000..20_000 + ALL.len() as u64).map(|day| Puzzle::of_day(day * 86_400_000));
    assert_eq!(days.collect::<HashSet<_>>(), Puzzle::all().map(|it| it.0).collect());
    assert_eq!(Puzzle::of_day(86_400_000), Puzzle::of_day(2 * 86_400_000 - 1));
}

#[test]
fn the_level_follows_the_results_and_a_miss_returns() {
    let (mut log, mut number, mut levels) = (PuzzleLog::default(), 1, Vec::new());
    log.record(1, false);
    log.record(1, true);
    assert_eq!(log.result(1), Some(false));
    for _ in 0..3 {
        number = log.next(number, None);
        levels.push(Puzzle::numbered(number).unwrap().level);
        log.record(number, true);
    }
    assert_eq!((levels, log.next(number, None)), (vec![Level::Easy; 3], 1));
    log.record(1, true);
    let next = Puzzle::numbered(log.next(1, Some(Theme::Wait))).unwrap();
    assert_eq!((log.result(1), next.level, next.theme), (Some(true), Level::Medium, Theme::Wait));
}

#[test]
fn stored_results_and_numbers_keep_their_meaning() {
    let golden = include_str!("../../../tests/golden/puzzles-v1.txt");
    for (stored, meaning) in golden.lines().filter_map(|it| it.split_once(" -> ")) {
        let found = match stored.split_once(' ').unwrap() {
            ("puzzle", number) => {
                Puzzle::numbered(number.parse().unwrap()).map(ToString::to_string)
            }
            ("checksum", count) => {
                let lines = Vec::from_iter(FILE.lines().take(count.parse().unwrap())).join("\n");
                Some(crate::teaching::sets::checksum(lines.as_bytes()).to_string())
            }
            (_, text) => PuzzleLog::read(text)
                .inspect(|log| assert_eq!(log.write(), text))
                .map(|log| format!("{:?}", [7, 12, 13].map(|it| log.result(it)))),
        };
        assert_eq!(found.as_deref().unwrap_or("unreadable"), meaning);
    }
}

#[test]
fn the_example_of_a_puzzle_achieves_its_goal() {
    for (number, puzzle) in Puzzle::all().step_by(7) {
        let turns = Line::example(puzzle);
        let is_achieved = match (puzzle.goal, turns.last().unwrap()) {
            (Goal::Reach(tile), last) => last.board.reaches(tile),
            (_, last) => !last.is_lost && turns.len() == puzzle.moves as usize,
        };
        assert!(is_achieved && turns.len() <= puzzle.moves as usize, "puzzle {number}");
    }
}
