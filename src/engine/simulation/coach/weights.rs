//! The coach's rules of thumb, as a rating of each row and column. Higher is better.
//!
//! The four features are those of Robert Xiao's 2048-ai. `docs/coach.md` says how the weights were found.

use super::super::position::for_each_line;
use crate::engine::rules::{Board, Tile};

/// What being stuck takes off a board's rating.
pub const STUCK: i32 = 1_300_000;
/// The value of a won round. It is above any rating.
pub const WON: i32 = 1_000_000_000;
/// A reply rated this far below the value of another is not searched.
pub const HOPELESS_REPLY: i32 = 100_000;
/// In play, a first move this far behind another is searched no deeper.
pub const HOPELESS_MOVE: i32 = 2 * HOPELESS_REPLY;

const PER_GAP: i64 = 2_700;
const PER_MERGE: i64 = 6_200;
/// What a tile costs, by [`Place`] and then by its exponent e: 37,000 × (e/7)^2.78, and a tenth more
/// inside. Larger tiles go on by the last step.
const BURDENS: [[i32; 17]; 2] = [
    [
        0, 200, 1_100, 3_500, 7_800, 14_500, 24_100, 37_000, 53_600, 74_400, 99_700, 130_000,
        165_600, 206_800, 254_100, 307_900, 368_400,
    ],
    [
        0, 200, 1_300, 3_900, 8_600, 16_000, 26_500, 40_700, 59_000, 81_800, 109_700, 143_000,
        182_100, 227_500, 279_500, 338_700, 405_200,
    ],
];
/// How high a tile stands: 54,000 × (e/7)^2.7, and 2.9 times that inside. A line that both rises and
/// falls loses the smaller of those two totals.
const HEIGHTS: [[i32; 17]; 2] = [
    [
        0, 300, 1_800, 5_500, 11_900, 21_800, 35_600, 54_000, 77_400, 106_400, 141_500, 183_000,
        231_400, 287_300, 350_900, 422_700, 503_200,
    ],
    [
        0, 800, 5_300, 15_900, 34_600, 63_100, 103_300, 156_600, 224_600, 308_700, 410_200,
        530_600, 671_100, 833_100, 1_017_600, 1_226_000, 1_459_300,
    ],
];

/// Where a row or a column lies.
#[derive(Clone, Copy)]
pub enum Place {
    Edge,
    Inside,
}

impl Place {
    pub const ALL: [Place; 2] = [Place::Edge, Place::Inside];

    #[inline(always)]
    pub fn of(line: usize, lines: usize) -> Place {
        if line == 0 || line + 1 == lines { Place::Edge } else { Place::Inside }
    }
}

fn look_up(table: &[i32; 17], exponent: u8) -> i64 {
    let beyond = i64::from(exponent.saturating_sub(16)) * i64::from(table[16] - table[15]);
    i64::from(table[usize::from(exponent.min(16))]) + beyond
}

/// Rates a line of exponents, 0 for a gap.
pub fn of_line(exponents: &[u8], place: Place) -> i64 {
    let (burdens, heights) = (&BURDENS[place as usize], &HEIGHTS[place as usize]);
    let tiles = || exponents.iter().copied().filter(|&it| it != 0);
    let gaps = exponents.len() - tiles().count();
    let merges = tiles().zip(tiles().skip(1)).filter(|(tile, next)| tile == next).count();
    let burden: i64 = tiles().map(|it| look_up(burdens, it)).sum();
    let steps = || exponents.windows(2).map(|it| look_up(heights, it[1]) - look_up(heights, it[0]));
    let (rises, falls): (i64, i64) =
        (steps().map(|it| it.max(0)).sum(), steps().map(|it| (-it).max(0)).sum());
    PER_GAP * gaps as i64 + PER_MERGE * merges as i64 - burden - rises.min(falls)
}

pub fn of_board(board: &Board) -> i32 {
    let mut total = 0;
    for_each_line(board, |line, lines, exponents| {
        total += of_line(exponents, Place::of(line, lines));
    });
    total.max((-WON).into()) as i32
}

/// What a board's tiles take off its rating wherever they stand.
pub fn burden_of(board: &Board) -> i64 {
    let burden = |tile: Tile| look_up(&BURDENS[Place::Edge as usize], tile.exponent());
    board.tiles().map(|(_, tile)| 2 * burden(tile)).sum()
}
