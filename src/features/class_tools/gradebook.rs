//! Fills one column of the gradebook that a teacher exported from Moodle or Canvas. Those import
//! only their own rows, so every other cell stays as it is.

use serde::{Deserialize, Serialize};

use super::names::Identity;
use super::register::{Pupil, Register};
use super::table::{Column, Table, pupil_in, tidied};
use crate::engine::notation::read_fraction;
use crate::engine::rules::Fraction;
use crate::form::wire::Wire;
use crate::teaching::sets::marking::marks;
use crate::teaching::spreadsheet::{as_text, to_csv};

/// One homework's marks, as the server gives them.
#[derive(Deserialize)]
pub struct Marks {
    pub title: String,
    pub out_of: u32,
    pub seats: Vec<SeatMark>,
}

#[derive(Deserialize)]
pub struct SeatMark {
    pub seat: u32,
    /// A fraction, once the work is handed in.
    pub earned: Option<String>,
    pub is_awaiting: bool,
}

/// A column that could be filled.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Offer {
    /// `None` is a new one.
    pub index: Option<usize>,
    pub label: String,
    pub out_of: String,
}

#[derive(Debug, Serialize)]
pub struct Filled {
    pub csv: String,
    /// Sentences: how many were filled, and then everyone who was not.
    pub notes: Vec<String>,
}

pub struct Gradebook {
    table: Table,
    /// The index of the row of headings.
    top: usize,
    columns: Vec<Column>,
}

impl Gradebook {
    pub fn read(text: &str) -> Result<Gradebook, String> {
        let table = Table::read(text)?;
        let why = "No column of that file is headed like First name, Student or Email address. Export the gradebook as CSV, in English.";
        let (top, columns) = table.headings().ok_or(why)?;
        Ok(Gradebook { table, top, columns })
    }

    /// The index of Canvas's row that says what each column is out of.
    fn points_row(&self) -> Option<usize> {
        self.table
            .rows
            .iter()
            .position(|row| row.first().is_some_and(|it| it.trim() == "Points Possible"))
    }

    /// The one with the homework's title comes first, or else a new one.
    pub fn columns(&self, homework: &Marks) -> Vec<Offer> {
        let points = |index: usize| Some(self.table.rows[self.points_row()?].get(index)?.trim());
        let offer = |(index, heading): (usize, &String)| {
            let is_mark = self.columns[index] == Column::Other && !heading.trim().is_empty();
            let is_computed = points(index) == Some("(read only)") || heading.contains(" total (");
            let own = points(index).and_then(|it| read_fraction(it).ok()).map(|it| marks(&it));
            let out_of = own.unwrap_or(homework.out_of.to_string());
            (is_mark && !is_computed).then(|| Offer {
                index: Some(index),
                label: tidied(heading),
                out_of,
            })
        };
        let mut offers = vec![Offer {
            index: None,
            label: format!("A new column: {}", homework.title),
            out_of: homework.out_of.to_string(),
        }];
        offers.extend(self.table.rows[self.top].iter().enumerate().filter_map(offer));
        let title = homework.title.to_lowercase();
        offers.sort_by_key(|it| it.index.is_none() || !it.label.to_lowercase().contains(&title));
        offers
    }

    pub fn fill(
        mut self,
        register: &Register,
        homework: &Marks,
        column: Option<usize>,
        out_of: &str,
    ) -> Result<Filled, String> {
        let out_of = read_fraction(out_of).ok().filter(|it| !it.is_zero());
        let out_of = out_of.ok_or("Say what the column is out of, such as 100.")?;
        let scale = out_of
            .checked_div(&u64::from(homework.out_of).into())
            .ok_or("This homework has no marks.")?;
        let index = column
            .filter(|&it| it < self.columns.len())
            .unwrap_or_else(|| self.add_column(homework, &out_of));
        let rows = (self.top + 1..self.table.rows.len())
            .filter_map(|at| Some((at, pupil_in(&self.table.rows[at], &self.columns)?)));
        let (places, listed): (Vec<usize>, Vec<Pupil>) = rows.unzip();
        let (theirs, ours) =
            (Vec::from_iter(listed.iter().map(Identity::of)), register.identities());
        // Each must find the other, or two pupils with one name could swap marks.
        let row_of = |seat| {
            let own = register.pupils.iter().position(|it| it.seat == seat)?;
            ours[own].find_in(&theirs).filter(|&row| theirs[row].find_in(&ours) == Some(own))
        };
        let (mut matched, mut filled, mut left): (Vec<usize>, _, [Vec<String>; 4]) =
            (Vec::new(), 0, Default::default());
        for SeatMark { seat, earned, is_awaiting } in &homework.seats {
            let name = register.label(*seat);
            let row = row_of(*seat).inspect(|&row| matched.push(row));
            match (row, earned.as_deref().and_then(Fraction::read)) {
                (None, _) => left[0].push(name),
                (_, None) => left[2].push(name),
                _ if *is_awaiting => left[3].push(name),
                (Some(row), Some(earned)) => {
                    self.set(places[row], index, &(&earned * &scale));
                    filled += 1;
                }
            }
        }
        left[1].extend(
            (0..listed.len())
                .filter(|row| !matched.contains(row))
                .map(|row| listed[row].name.clone()),
        );
        let remedy = (!left[0].is_empty())
            .then_some("To match a pupil, give their seat an email or ID under Pupils.");
        let reasons = [
            "In your class, but with no clear match in the file",
            "In the file, but with no clear match in your register",
            "Left as they were, because they have not handed in",
            "Left as they were, because a written answer is still to mark",
        ];
        let lists = reasons.iter().zip(left).filter(|(_, names)| !names.is_empty());
        let mut notes = vec![format!("Marks filled in: {filled}.")];
        notes.extend(lists.map(|(reason, names)| format!("{reason}: {}.", names.join("; "))));
        notes.extend(remedy.map(str::to_owned));
        Ok(Filled { csv: to_csv(self.table.rows, self.table.delimiter), notes })
    }

    fn add_column(&mut self, homework: &Marks, out_of: &Fraction) -> usize {
        let index = self.table.rows.iter().map(Vec::len).max().unwrap_or(0);
        self.table.rows[self.top..].iter_mut().for_each(|row| row.resize(index + 1, String::new()));
        self.table.rows[self.top][index] = as_text(&homework.title);
        self.points_row().inspect(|&row| self.set(row, index, out_of));
        index
    }

    /// A file with semicolons comes from where the decimal mark is a comma.
    fn set(&mut self, row: usize, column: usize, value: &Fraction) {
        let (point, row) =
            (if self.table.delimiter == b';' { "," } else { "." }, &mut self.table.rows[row]);
        row.resize(row.len().max(column + 1), String::new());
        row[column] = marks(value).replace('.', point);
    }
}
