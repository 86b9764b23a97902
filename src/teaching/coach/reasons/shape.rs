//! What a player would notice about the board that a slide leaves.

use crate::engine::rules::{Board, Cell, Direction, Slide, Tile};

/// Smaller tiles come and go too quickly for their place to matter.
const LARGE: u64 = 32;

pub struct Shape {
    board: Board,
    /// What `cornered` was before the slide.
    pub was_cornered: Option<Tile>,
    /// The largest tile, if it is large. The next two are the same tile, if one such stands there.
    pub largest: Option<Tile>,
    pub cornered: Option<Tile>,
    pub on_edge: Option<Tile>,
    /// The largest tile that the slide made.
    pub made: Option<Tile>,
    /// The largest tile with an equal neighbour.
    pub pair: Option<Tile>,
    /// The merges that wait in rows and in columns. Three equal tiles in a line are one.
    pub pairs: usize,
    pub gaps: usize,
    /// Each large tile with a neighbour of half its value, the largest first.
    pub joined: Vec<[Tile; 2]>,
    /// A small tile, between the two large ones that stand on opposite sides of it.
    pub trap: Option<[Tile; 3]>,
    /// The rows, and then the columns.
    pub lines: Vec<Line>,
}

/// The tiles of a row or a column, without its gaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub is_row: bool,
    /// From 1.
    pub number: usize,
    pub tiles: Vec<Tile>,
}

impl Line {
    /// The smaller of how far it rises and how far it falls, which is 0 for a line in order.
    pub fn disorder(&self) -> i64 {
        let steps = || self.tiles.windows(2).map(|it| it[1].value() as i64 - it[0].value() as i64);
        steps().map(|it| it.max(0)).sum::<i64>().min(steps().map(|it| (-it).max(0)).sum())
    }
}

impl Shape {
    pub fn after(slide: &Slide) -> Shape {
        let board = slide.after();
        Shape {
            board,
            was_cornered: largest_touching(&slide.before(), 2),
            largest: largest_touching(&board, 0),
            cornered: largest_touching(&board, 2),
            on_edge: largest_touching(&board, 1),
            made: slide.merges().iter().filter_map(|merge| board.get(merge.cell)).max(),
            pair: board.equal_pairs().filter_map(|pair| board.get(pair.cells()[0])).max(),
            pairs: [Direction::Left, Direction::Up]
                .map(|it| board.slide(it).merges().len())
                .iter()
                .sum(),
            gaps: board.gaps().count(),
            joined: joined(&board),
            trap: trap(&board),
            lines: lines(&board),
        }
    }

    /// Whether it has both tiles, and nowhere side by side.
    pub fn holds_apart(&self, two: [Tile; 2]) -> bool {
        let has = |wanted: &Tile| self.board.tiles().any(|(_, tile)| tile == *wanted);
        two.iter().all(has) && !self.joined.contains(&two)
    }
}

pub fn leaves_corner(slide: &Slide) -> bool {
    largest_touching(&slide.before(), 2).is_some() && largest_touching(&slide.after(), 2).is_none()
}

/// The largest tile, if it is large and one such touches so many edges. A corner touches two.
fn largest_touching(board: &Board, edges: usize) -> Option<Tile> {
    let at_end = |place: usize, length: usize| usize::from(place == 0 || place + 1 == length);
    let size = board.size();
    let touched =
        |cell: Cell| at_end(cell.row(), size.rows()) + at_end(cell.column(), size.columns());
    let largest = board.max_tile().filter(|it| it.value() >= LARGE)?;
    board.tiles().any(|(cell, tile)| tile == largest && touched(cell) >= edges).then_some(largest)
}

/// The tile and the next `N - 1` after it, rightwards and then downwards, where none is a gap.
fn runs<const N: usize>(board: &Board) -> impl Iterator<Item = [Tile; N]> {
    board.tiles().flat_map(move |(cell, first)| {
        [(0, 1), (1, 0)].into_iter().filter_map(move |(down, across)| {
            let mut run = [first; N];
            for (step, tile) in run.iter_mut().enumerate() {
                let place = Cell::new(cell.row() + step * down, cell.column() + step * across)?;
                *tile = board.get(place)?;
            }
            Some(run)
        })
    })
}

fn joined(board: &Board) -> Vec<[Tile; 2]> {
    let sorted = runs(board).map(|[a, b]| [a.max(b), a.min(b)]);
    let is_step =
        |[large, half]: &[Tile; 2]| large.value() >= LARGE && large.value() == 2 * half.value();
    let mut joined = Vec::from_iter(sorted.filter(is_step));
    joined.sort_unstable_by(|a, b| b.cmp(a));
    joined
}

/// Its neighbours are at least eight times its size.
fn trap(board: &Board) -> Option<[Tile; 3]> {
    runs(board)
        .find(|&[first, small, last]| first.min(last).value() >= LARGE.max(8 * small.value()))
}

fn lines(board: &Board) -> Vec<Line> {
    let (size, mut lines) = (board.size(), Vec::new());
    for way in [Direction::Left, Direction::Up] {
        let (count, length) = size.lines(way);
        lines.extend((0..count).map(|line| Line {
            is_row: way == Direction::Left,
            number: line + 1,
            tiles: (0..length).filter_map(|at| board.get(size.along(way, line, at))).collect(),
        }));
    }
    lines
}
