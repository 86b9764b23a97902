//! The slide done as it is taught, on lists, sharing no logic with the engine.

use tilelab::{Board, Cell, Direction, Size, Tile};

/// What a slide did, with tiles as plain numbers.
#[derive(Debug, PartialEq)]
pub struct Record {
    /// The rows after closing up, after merging, and after closing up again.
    pub stages: [Vec<Vec<u64>>; 3],
    /// Each tile's value, start and end.
    pub paths: Vec<(u64, Cell, Cell)>,
    /// Each merged tile's value, cell and two sources.
    pub merges: Vec<(u64, Cell, [Cell; 2])>,
}

/// A value, with the cells of the tiles that it is made of. A gap has none.
type Stack = (u64, Vec<Cell>);

pub fn slide(board: &Board, direction: Direction) -> Record {
    let blank = Board::empty(board.size()).to_rows();
    let stages = [blank.clone(), blank.clone(), blank];
    let mut record = Record { stages, paths: Vec::new(), merges: Vec::new() };
    for line in lines(board.size(), direction) {
        let stack = |&cell: &Cell| (board.get(cell).map_or(0, Tile::value), vec![cell]);
        let closed = close_up(line.iter().map(stack).collect());
        let merged = merge(closed.clone());
        let finished = close_up(merged.clone());

        for (rows, stacks) in record.stages.iter_mut().zip([&closed, &merged, &finished]) {
            for (cell, (value, _)) in line.iter().zip(stacks) {
                rows[cell.row()][cell.column()] = *value;
            }
        }
        for (&to, (value, sources)) in line.iter().zip(finished) {
            let each = value / sources.len() as u64;
            record.paths.extend(sources.iter().map(|&from| (each, from, to)));
            if let [first, second] = sources[..] {
                record.merges.push((value, to, [first, second]));
            }
        }
    }
    record
}

/// The rows or the columns, each starting at the edge that tiles slide toward.
fn lines(size: Size, direction: Direction) -> Vec<Vec<Cell>> {
    let mut lines = vec![Vec::new(); size.rows().max(size.columns())];
    for cell in size.cells() {
        match direction {
            Direction::Left => lines[cell.row()].push(cell),
            Direction::Right => lines[cell.row()].insert(0, cell),
            Direction::Up => lines[cell.column()].push(cell),
            Direction::Down => lines[cell.column()].insert(0, cell),
        }
    }
    lines
}

fn close_up(mut stacks: Vec<Stack>) -> Vec<Stack> {
    stacks.retain(|(value, _)| *value != 0);
    stacks
}

fn merge(mut stacks: Vec<Stack>) -> Vec<Stack> {
    for index in 1..stacks.len() {
        if stacks[index - 1].0 == stacks[index].0 {
            let (value, sources) = std::mem::take(&mut stacks[index]);
            stacks[index - 1].0 += value;
            stacks[index - 1].1.extend(sources);
        }
    }
    stacks
}
