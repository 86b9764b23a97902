//! A 4×4 board in one `u64`, slid and rated by tables of rows.

use std::sync::LazyLock;

use super::position::Position;
use super::rating;
use crate::engine::rules::{Board, Cell, Size, Tile, slide_line};

/// Sixteen exponents of four bits in row-major order from the low end, 0 for a gap.
///
/// Four bits cannot hold 65536, so the tiles must sum to less than [`Packed::SUM_LIMIT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packed(pub u64);

pub const ROWS: usize = 1 << 16;
/// The lowest bit of every cell.
const ONES: u64 = 0x1111_1111_1111_1111;

/// What becomes of a row. Left and Right always earn the same.
#[derive(Clone, Copy)]
struct Slides {
    left: u16,
    right: u16,
    points: u32,
}

// Filled on first use: as constants they would add 768 kB to the browser's download.
static SLIDES: LazyLock<Box<[Slides; ROWS]>> = LazyLock::new(|| {
    table(|row| {
        let (mut left, mut right) = (row, reversed(row));
        let points = slide_line(&mut left) as u32;
        slide_line(&mut right);
        Slides { left: join(left), right: join(reversed(right)), points }
    })
});
static RATINGS: LazyLock<Box<[i32; ROWS]>> = LazyLock::new(|| table(|row| rating::of_line(&row)));

pub fn table<T>(entry: impl Fn([u8; 4]) -> T) -> Box<[T; ROWS]> {
    let split = |row: usize| [0, 4, 8, 12].map(|shift| (row >> shift) as u8 & 15);
    let entries: Box<[T]> = (0..ROWS).map(|row| entry(split(row))).collect();
    entries.try_into().unwrap_or_else(|_| unreachable!("there is one entry a row"))
}

pub fn join(row: [u8; 4]) -> u16 {
    row.into_iter().rev().fold(0, |bits, exponent| bits << 4 | u16::from(exponent))
}

pub fn reversed([a, b, c, d]: [u8; 4]) -> [u8; 4] {
    [d, c, b, a]
}

impl Packed {
    /// The smallest sum of tiles from which a tile too large to pack could be made.
    pub const SUM_LIMIT: u64 = 65_536;

    /// The same board, if it is 4×4 and under the limit.
    pub fn new(board: &Board) -> Option<Packed> {
        let fits = board.size() == Size::STANDARD && board.tile_sum() < Packed::SUM_LIMIT;
        let bits = |(cell, tile): (Cell, Tile)| u64::from(tile.exponent()) << shift(cell);
        fits.then(|| Packed(board.tiles().map(bits).sum()))
    }

    #[inline(always)]
    pub fn rows(self) -> [usize; 4] {
        let row = |shift: u32| usize::from((self.0 >> shift) as u16);
        [row(0), row(16), row(32), row(48)]
    }

    /// Rows become columns: swaps within each 2×2 block, then of the blocks.
    #[inline(always)]
    pub fn transposed(self) -> Packed {
        let swapped = |bits: u64, mask: u64, distance: u32| {
            let change = (bits ^ (bits >> distance)) & mask;
            bits ^ change ^ (change << distance)
        };
        Packed(swapped(swapped(self.0, 0x0000_F0F0_0000_F0F0, 12), 0x0000_0000_FF00_FF00, 24))
    }

    /// The board after Left and after Right, and the points that either earns.
    #[inline(always)]
    fn slid_sideways(self, slides: &[Slides; ROWS]) -> (Packed, Packed, u64) {
        let (mut left, mut right, mut points) = (0, 0, 0);
        for (index, row) in self.rows().into_iter().enumerate() {
            left |= u64::from(slides[row].left) << (16 * index);
            right |= u64::from(slides[row].right) << (16 * index);
            points += u64::from(slides[row].points);
        }
        (Packed(left), Packed(right), points)
    }

    /// The lowest bit of every gap.
    #[inline(always)]
    pub fn gap_bits(self) -> u64 {
        let folded = self.0 | self.0 >> 2;
        !(folded | folded >> 1) & ONES
    }
}

fn shift(cell: Cell) -> usize {
    16 * cell.row() + 4 * cell.column()
}

impl Position for Packed {
    fn plain(self) -> Board {
        let exponent = |cell| (self.0 >> shift(cell)) as u8 & 15;
        Board::from_fn(Size::STANDARD, |cell| Tile::from_exponent(exponent(cell)))
    }

    #[inline(always)]
    fn slides(self) -> [(Packed, u64); 4] {
        let slides = &**SLIDES;
        let (left, right, across) = self.slid_sideways(slides);
        let (up, down, along) = self.transposed().slid_sideways(slides);
        [(left, across), (right, across), (up.transposed(), along), (down.transposed(), along)]
    }

    /// The product sums the cells into the top one. A board in play has a tile, so 15 is enough.
    #[inline(always)]
    fn gap_count(self) -> u32 {
        (self.gap_bits().wrapping_mul(ONES) >> 60) as u32
    }

    #[inline(always)]
    fn placements(self, tile: Tile) -> impl Iterator<Item = Packed> {
        let mut gaps = self.gap_bits();
        std::iter::from_fn(move || {
            let first = gaps & gaps.wrapping_neg();
            gaps ^= first;
            (first != 0).then(|| Packed(self.0 | (first * u64::from(tile.exponent()))))
        })
    }

    /// With no loop to mispredict: numbers every cell by the gaps before it, and matches `gap`.
    #[inline(always)]
    fn placed(self, gap: u32, tile: Tile) -> Packed {
        let gaps = self.gap_bits();
        let gaps_before = gaps.wrapping_mul(ONES << 4);
        let chosen = Packed(gaps_before ^ (u64::from(gap) * ONES)).gap_bits() & gaps;
        Packed(self.0 | (chosen * u64::from(tile.exponent())))
    }

    /// Gives each cell a byte, and adds what takes that exponent to 16.
    #[inline(always)]
    fn reaches(self, tile: Tile) -> bool {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        let lift = BYTES * u64::from(16u8.saturating_sub(tile.exponent()));
        let lifted = |cells: u64| (cells & (BYTES * 15)) + lift;
        (lifted(self.0) | lifted(self.0 >> 4)) & (BYTES * 16) != 0
    }

    #[inline(always)]
    fn rating(self) -> i64 {
        let ratings = &**RATINGS;
        let of_rows = |board: Packed| board.rows().iter().map(|&row| ratings[row]).sum::<i32>();
        i64::from(of_rows(self) + of_rows(self.transposed()))
    }
}
