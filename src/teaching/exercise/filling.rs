//! Filling a blank board from the palette, one cell after another.

use super::touch::write;
use super::{Answer, Attempt, Expects, Gesture};
use crate::engine::rules::{Cell, Direction};
use crate::form::wire::Wire;

impl Attempt {
    /// The cell that the palette fills next: at first the one after the last that is filled.
    pub fn cursor(&self) -> Option<Cell> {
        let (blank, order) = (&self.key.blanks[self.key.blank_on_board()?], self.filling_order());
        let is_filled = |cell: &Cell| !self.sheet.answer(&blank.part(&cell.write())).is_empty();
        let next = order.iter().rposition(is_filled).map_or(0, |last| last + 1);
        self.cursor.or(order.get(next).or(order.last()).copied())
    }

    /// Where the reader or a check has put the cursor, for a page that is made again at each tap.
    #[cfg(feature = "ssr")]
    pub fn moved_cursor(&mut self) -> &mut Option<Cell> {
        &mut self.cursor
    }

    /// Line by line, from the edge that the tiles slide to.
    fn filling_order(&self) -> Vec<Cell> {
        let Some(size) = self.key.start().map(|board| board.size()) else { return Vec::new() };
        let way = self.key.slide.unwrap_or(Direction::Left);
        let (_, length) = size.lines(way);
        (0..size.area()).map(|place| size.along(way, place / length, place % length)).collect()
    }

    /// Moves the cursor to the first cell that the last check found wrong.
    pub(super) fn point_at_slip(&mut self) {
        if let Some(index) = self.key.blank_on_board()
            && let Some(Answer::Board(drawn)) = &self.marks()[index].answer
            && let Answer::Board(right) = &self.key.blanks[index].right
        {
            let mut order = self.filling_order().into_iter();
            self.cursor = order.find(|&cell| drawn.get(cell) != right.get(cell)).or(self.cursor);
        }
    }

    /// Takes a gesture on any blank, and returns what to say of it.
    pub(super) fn tap(&mut self, blank: usize, gesture: Gesture) -> Option<String> {
        self.stop_playing_answer();
        let (blank, start) = (self.key.blanks.get(blank)?, self.key.start()?);
        match (&blank.expects, gesture) {
            (Expects::Board, Gesture::Cell(cell)) => {
                self.cursor = start.size().contains(cell).then_some(cell);
                None
            }
            (Expects::Board, Gesture::Tile(value)) => {
                let cell = self.cursor()?;
                write(&mut self.sheet, &blank.part(&cell.write()), &value.write());
                let onward = self.filling_order().into_iter().skip_while(|&it| it != cell).nth(1);
                self.cursor = onward.or(Some(cell));
                Some(match value {
                    0 => format!("{cell} is a gap."),
                    _ => format!("{cell} is {value}."),
                })
            }
            _ => Some(blank.take(gesture, &start, &mut self.sheet)),
        }
    }
}
