//! What playing a game needs of a board, and the plain engine's way of giving it.

use super::rating;
use crate::engine::rules::{AtTarget, Board, Direction, Rules, Size, Tile};

/// A board in some representation. The game loop and the policies are written once against this.
pub trait Position: Copy + Eq {
    /// The same board for the plain engine.
    fn plain(self) -> Board;

    /// The board after each slide and the points earned, in the order of [`Direction::ALL`].
    fn slides(self) -> [(Self, u64); 4];

    /// The number of gaps.
    fn gap_count(self) -> u32;

    /// The board with `tile` in each gap in turn, in row-major order.
    fn placements(self, tile: Tile) -> impl Iterator<Item = Self>;

    /// The board with `tile` in the gap with that index.
    fn placed(self, gap: u32, tile: Tile) -> Self {
        self.placements(tile).nth(gap as usize).unwrap_or(self)
    }

    /// Whether some tile is `tile` or larger.
    fn reaches(self, tile: Tile) -> bool;

    /// Whether `rules` end the round on this board.
    #[inline(always)]
    fn is_won(self, rules: Rules) -> bool {
        rules.at_target() == AtTarget::EndRound && self.reaches(rules.target())
    }

    /// The total of [`rating::of_line`] over the rows and the columns.
    fn rating(self) -> i64;
}

impl Position for Board {
    fn plain(self) -> Board {
        self
    }

    fn slides(self) -> [(Board, u64); 4] {
        Direction::ALL.map(|direction| {
            let mut points = 0;
            let after = self.slide_with(direction, |_, made| points += made.map_or(0, Tile::value));
            (after, points)
        })
    }

    fn gap_count(self) -> u32 {
        self.gaps().count() as u32
    }

    fn placements(self, tile: Tile) -> impl Iterator<Item = Board> {
        let gaps = self.size().cells().filter(move |&cell| self.get(cell).is_none());
        gaps.map(move |cell| self.with(cell, Some(tile)))
    }

    fn reaches(self, tile: Tile) -> bool {
        Board::reaches(&self, tile)
    }

    fn rating(self) -> i64 {
        let mut total = 0;
        for_each_line(&self, |_, _, exponents| total += i64::from(rating::of_line(exponents)));
        total
    }
}

/// Visits the rows and then the columns: each one's index, how many there are, and its exponents.
#[inline]
pub fn for_each_line(board: &Board, mut visit: impl FnMut(usize, usize, &[u8])) {
    for direction in [Direction::Left, Direction::Up] {
        let (lines, length) = board.size().lines(direction);
        for line in 0..lines {
            let mut exponents = [0; Size::MAX_SIDE];
            for (depth, exponent) in exponents[..length].iter_mut().enumerate() {
                let cell = board.size().along(direction, line, depth);
                *exponent = board.get(cell).map_or(0, Tile::exponent);
            }
            visit(line, lines, &exponents[..length]);
        }
    }
}
