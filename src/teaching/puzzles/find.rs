//! Finds puzzles in seeded games.

use super::Puzzle;
use crate::engine::game::{Start, Stream};
use crate::engine::odds::Goal;
use crate::engine::rules::Board;
use crate::engine::simulation::coach::{Coach, Work};

/// The player is the coach at its quickest, who presses anything at one move in this many.
const SLIPS: u32 = 12;
const SMALLEST_GOAL: u64 = 64;

/// Up to `each` puzzles of every theme and level, at most two from a game. It plays no more than `games`.
pub fn find(seed: u32, each: usize, games: u32) -> Vec<Puzzle> {
    let (mut found, mut stream) = (Vec::<Puzzle>::new(), Stream::new(seed));
    for _ in 0..games {
        let boards = play(&mut stream);
        for is_survival in [true, false] {
            let has_room = |new: &Puzzle| {
                found.iter().filter(|it| (it.theme, it.level) == (new.theme, new.level)).count()
                    < each
            };
            let proved = |board: &Board| {
                let goal = goal(board, is_survival)?;
                (2..=4).filter_map(|moves| Puzzle::proved(*board, goal, moves)).find(has_room)
            };
            found.extend(boards.iter().rev().find_map(proved));
        }
        if found.len() == each * super::Theme::ALL.len() * 3 {
            break;
        }
    }
    found
}

/// The boards of one game, at each turn.
fn play(stream: &mut Stream) -> Vec<Board> {
    let mut game = Start::classic(stream.draw()).game();
    let (mut coach, mut boards) = (Coach::new(game.rules()), Vec::new());
    loop {
        let board = game.board();
        let is_slip = stream.draw().is_multiple_of(SLIPS);
        let ways = if is_slip { board.directions() } else { coach.opinion(&board, Work(0)).best() };
        let Some(way) = ways.iter().nth(stream.draw() as usize % ways.len().max(1)) else {
            return boards;
        };
        boards.push(board);
        game.press(way);
    }
}

/// What is worth asking of a board, if anything. This only saves searches that would find nothing.
fn goal(board: &Board, is_survival: bool) -> Option<Goal> {
    if is_survival {
        return (board.gaps().count() <= 2).then_some(Goal::Survive);
    }
    let next = board.max_tile()?.doubled();
    let near =
        board.tiles().map(|(_, tile)| tile.value()).filter(|value| 16 * value >= next.value());
    (next.value() >= SMALLEST_GOAL && near.sum::<u64>() >= next.value())
        .then_some(Goal::Reach(next))
}
