//! How each policy picks a slide.

use super::coach::Coach;
use super::position::Position;
use super::seeds::Die;
use super::{Policy, expectimax};
use crate::engine::rules::{Direction, Rules};

/// The corner policy's directions, favourite first.
const CORNER: [Direction; 4] = [Direction::Down, Direction::Left, Direction::Right, Direction::Up];

/// For each set of slides as four bits, the one that the corner policy picks.
pub const CORNER_PICKS: [u8; 16] = {
    let (mut picks, mut set) = ([0; 16], 1);
    while set < 16 {
        let mut rank = 0;
        while set >> CORNER[rank] as u8 & 1 == 0 {
            rank += 1;
        }
        picks[set] = CORNER[rank] as u8;
        set += 1;
    }
    picks
};

/// For each set of slides, the one that each face of the die picks. The faces are
/// dealt out in equal runs.
const PICKS: [[u8; Die::FACES as usize]; 16] = {
    let mut picks = [[0; Die::FACES as usize]; 16];
    let mut index = Die::FACES as usize;
    while index < 16 * Die::FACES as usize {
        let (set, face) = (index / Die::FACES as usize, index % Die::FACES as usize);
        let (mut rest, mut skips) = (set, face * set.count_ones() as usize / Die::FACES as usize);
        while skips > 0 {
            (rest, skips) = (rest & (rest - 1), skips - 1);
        }
        picks[set][face] = rest.trailing_zeros() as u8;
        index += 1;
    }
    picks
};

/// The board after the slide that `policy` picks, and its points. `None` if the board is stuck.
#[inline(always)]
pub fn slide<P: Position>(
    policy: Policy,
    board: P,
    rules: Rules,
    die: &mut Die,
    coach: &mut Coach,
) -> Option<(P, u64)> {
    let slides = board.slides();
    let changing = set_of(|index| slides[index].0 != board);
    if changing == 0 {
        return None;
    }
    let mut any_of = |set: usize| usize::from(PICKS[set][usize::from(die.roll())]);
    let changes = |index: &usize| changing >> index & 1 == 1;
    let index = match policy {
        Policy::Random => any_of(changing),
        Policy::Greedy => {
            let most = slides.iter().fold(0, |most, &(_, points)| points.max(most));
            any_of(changing & set_of(|index| slides[index].1 == most))
        }
        Policy::Corner => usize::from(CORNER_PICKS[changing]),
        // Of equals, the last.
        Policy::Expectimax => {
            (0..4).filter(changes).max_by_key(|&index| expectimax::value(slides[index].0, rules))?
        }
        Policy::Coach => coach.choose(&board.plain())? as usize,
    };
    Some(slides[index])
}

#[inline(always)]
fn set_of(test: impl Fn(usize) -> bool) -> usize {
    (0..4).fold(0, |set, index| set | usize::from(test(index)) << index)
}
