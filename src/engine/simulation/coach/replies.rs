//! The four replies to each new tile, with their ratings: by tables on 4×4, and plainly elsewhere.

use std::sync::LazyLock;

use super::super::packed::{self, Packed, ROWS};
use super::super::position::Position;
use super::weights::{self, Place};
use crate::engine::rules::{Board, Tile, slide_line};

/// The rating of a reply that changes nothing.
pub const BLOCKED: i32 = i32::MIN;

/// In the order of [`Direction::ALL`](crate::engine::rules::Direction::ALL).
#[derive(Debug, PartialEq, Eq)]
pub struct Replies<P> {
    /// With the new tile.
    pub board: P,
    pub afters: [P; 4],
    pub ratings: [i32; 4],
}

impl<P> Replies<P> {
    #[inline(always)]
    pub fn best_rating(&self) -> Option<i32> {
        let [left, right, up, down] = self.ratings;
        Some(left.max(right).max(up.max(down))).filter(|&best| best != BLOCKED)
    }
}

pub trait Searchable: Position {
    /// The [`Work`](super::Work) of trying one new tile.
    const COST: u64;

    /// Its name in the transposition table.
    fn key(self) -> u64;

    fn coach_rating(self) -> i32;

    /// Puts `tile` in each gap in turn.
    fn for_each_gap(self, tile: Tile, visit: impl FnMut(Replies<Self>));
}

impl Searchable for Board {
    const COST: u64 = 40;

    /// A hash. Two boards share one far too rarely to matter to an opinion.
    fn key(self) -> u64 {
        self.size().cells().fold(0, |hash: u64, cell| {
            let exponent = self.get(cell).map_or(0, Tile::exponent);
            (hash.rotate_left(23) ^ u64::from(exponent + 1)).wrapping_mul(0xD134_2543_DE82_EF95)
        })
    }

    fn coach_rating(self) -> i32 {
        weights::of_board(&self)
    }

    fn for_each_gap(self, tile: Tile, mut visit: impl FnMut(Replies<Board>)) {
        for board in self.placements(tile) {
            let afters = board.slides().map(|(after, _)| after);
            let ratings = afters.map(|it| if it == board { BLOCKED } else { it.coach_rating() });
            visit(Replies { board, afters, ratings });
        }
    }
}

/// Rows after Left and after Right. They are kept as columns, so that the ratings of the columns
/// can be looked up with no transposing.
#[derive(Clone, Copy, Default)]
struct Slid {
    transposed: [u64; 2],
    row_ratings: [i32; 2],
}

/// What [`Slid`] takes from one row, for each [`Place`].
#[derive(Clone, Copy)]
#[repr(align(32))]
struct SlidRow {
    column: [u64; 2],
    ratings: [[i32; 2]; 2],
}

struct Tables {
    slid: Box<[SlidRow; ROWS]>,
    ratings: Box<[[i32; 2]; ROWS]>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let ratings = packed::table(|row| Place::ALL.map(|at| weights::of_line(&row, at) as i32));
    let slid = packed::table(|row| {
        let (mut left, mut right) = (row, packed::reversed(row));
        slide_line(&mut left);
        slide_line(&mut right);
        let both = [left, packed::reversed(right)].map(packed::join);
        SlidRow {
            column: both.map(|row| Packed(row.into()).transposed().0),
            ratings: Place::ALL.map(|at| both.map(|row| ratings[usize::from(row)][at as usize])),
        }
    });
    Tables { slid, ratings }
});

#[inline(always)]
fn place(line: usize) -> usize {
    Place::of(line, 4) as usize
}

impl Tables {
    #[inline(always)]
    fn rate_rows(&self, board: Packed) -> i32 {
        let rows = board.rows();
        let rate = |line: usize| self.ratings[rows[line]][place(line)];
        rate(0) + rate(1) + rate(2) + rate(3)
    }

    #[inline(always)]
    fn slide_rows(&self, board: Packed) -> Slid {
        let mut slid = Slid::default();
        for (line, row) in board.rows().into_iter().enumerate() {
            for way in 0..2 {
                slid.transposed[way] |= self.slid[row].column[way] << (4 * line);
                slid.row_ratings[way] += self.slid[row].ratings[place(line)][way];
            }
        }
        slid
    }

    /// What `slid` becomes once a new tile has changed one row from that of `old` to that of `new`.
    #[inline(always)]
    fn amend(&self, mut slid: Slid, line: usize, old: Packed, new: Packed) -> Slid {
        let row = |board: Packed| &self.slid[usize::from((board.0 >> (16 * line)) as u16)];
        let (old, new, place) = (row(old), row(new), place(line));
        for way in 0..2 {
            slid.transposed[way] ^= (old.column[way] ^ new.column[way]) << (4 * line);
            slid.row_ratings[way] += new.ratings[place][way] - old.ratings[place][way];
        }
        slid
    }

    #[inline(always)]
    fn rate(&self, slid: Slid, way: usize, unslid_transposed: Packed) -> i32 {
        let after = Packed(slid.transposed[way]);
        let rating = slid.row_ratings[way] + self.rate_rows(after);
        std::hint::select_unpredictable(after == unslid_transposed, BLOCKED, rating)
    }
}

impl Searchable for Packed {
    const COST: u64 = 1;

    #[inline(always)]
    fn key(self) -> u64 {
        self.0
    }

    fn coach_rating(self) -> i32 {
        TABLES.rate_rows(self) + TABLES.rate_rows(self.transposed())
    }

    /// A new tile changes one row and one column, so only those are slid again.
    #[inline(always)]
    fn for_each_gap(self, tile: Tile, mut visit: impl FnMut(Replies<Packed>)) {
        let (tables, flipped, tile) = (&*TABLES, self.transposed(), u64::from(tile.exponent()));
        let (rows, columns) = (tables.slide_rows(self), tables.slide_rows(flipped));
        let mut gaps = self.gap_bits();
        while gaps != 0 {
            let cell = gaps.trailing_zeros() as usize / 4;
            gaps &= gaps - 1;
            let (row, column) = (cell / 4, cell % 4);
            let board = Packed(self.0 | tile << (4 * cell));
            let transposed = Packed(flipped.0 | tile << (16 * column + 4 * row));
            let across = tables.amend(rows, row, self, board);
            let along = tables.amend(columns, column, flipped, transposed);
            let sideways = |way: usize| Packed(across.transposed[way]).transposed();
            let upright = |way: usize| Packed(along.transposed[way]);
            visit(Replies {
                board,
                afters: [sideways(0), sideways(1), upright(0), upright(1)],
                ratings: [
                    tables.rate(across, 0, transposed),
                    tables.rate(across, 1, transposed),
                    tables.rate(along, 0, board),
                    tables.rate(along, 1, board),
                ],
            });
        }
    }
}
