//! Rows and columns, as a spreadsheet saves or copies them, and which columns say who a pupil is.

use super::register::Pupil;
use crate::teaching::sets::hand_in::one_line;

/// How many rows may stand above the headings.
const MOST_TITLE_ROWS: usize = 4;
const MAX_NAME_CHARS: usize = 100;

pub struct Table {
    pub delimiter: u8,
    pub rows: Vec<Vec<String>>,
}

/// What a column holds, by its heading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Seat,
    Name,
    GivenName,
    FamilyName,
    /// An email address, a user name or a number that belongs to one pupil.
    Id,
    /// Something else about the pupil, which is no mark.
    Detail,
    Other,
}

impl Column {
    pub fn headed(heading: &str) -> Column {
        let letters: String = heading.to_lowercase().matches(char::is_alphabetic).collect();
        match letters.as_str() {
            "seat" => Column::Seat,
            "name" | "names" | "fullname" | "student" | "students" | "studentname" | "pupil"
            | "pupils" | "pupilname" => Column::Name,
            "firstname" | "forename" | "givenname" | "preferredforename" | "legalforename" => {
                Column::GivenName
            }
            "lastname" | "surname" | "familyname" | "preferredsurname" | "legalsurname" => {
                Column::FamilyName
            }
            "id" | "idnumber" | "studentid" | "sisuserid" | "sisloginid" | "username" | "email"
            | "emailaddress" | "upn" => Column::Id,
            "section"
            | "institution"
            | "department"
            | "group"
            | "groups"
            | "class"
            | "integrationid"
            | "rootaccount"
            | "lastdownloadedfromthiscourse" => Column::Detail,
            _ => Column::Other,
        }
    }
}

impl Table {
    /// The delimiter is the one that splits the first rows most. A comma within a name such as
    /// "Jones, Ben" is the caller's to put back.
    pub fn read(text: &str) -> Result<Table, String> {
        let text = text.trim_start_matches(['\r', '\n']);
        // Excel's own way to name the delimiter.
        let text =
            text.strip_prefix("sep=").and_then(|it| it.split_once('\n')).map_or(text, |it| it.1);
        let records = |delimiter| {
            let mut format = csv::ReaderBuilder::new();
            format.has_headers(false).flexible(true).delimiter(delimiter);
            format.from_reader(text.as_bytes()).into_records()
        };
        let top = |delimiter| records(delimiter).take(MOST_TITLE_ROWS + 1).flatten();
        let width = |delimiter| top(delimiter).map(|it| it.len()).max().unwrap_or(0);
        let split = |delimiter| top(delimiter).filter(|it| it.len() > 1).count();
        let delimiter = match split(b'\t') >= split(b',').max(split(b';')).max(1) {
            true => b'\t',
            false if width(b';') >= width(b',').max(2) => b';',
            false => b',',
        };
        let rows = records(delimiter).map(|record| Ok(record?.iter().map(str::to_owned).collect()));
        let rows = rows
            .collect::<csv::Result<_>>()
            .map_err(|why| format!("That is not a table: {why}."))?;
        Ok(Table { delimiter, rows })
    }

    /// The index of the row of headings, and what each column holds. A title may stand above it.
    pub fn headings(&self) -> Option<(usize, Vec<Column>)> {
        let columns = |row: &Vec<String>| Vec::from_iter(row.iter().map(|it| Column::headed(it)));
        let names_pupils = |it: &Column| {
            matches!(it, Column::Name | Column::GivenName | Column::FamilyName | Column::Id)
        };
        self.rows
            .iter()
            .take(MOST_TITLE_ROWS + 1)
            .map(columns)
            .enumerate()
            .find(|(_, all)| all.iter().any(names_pupils))
    }
}

/// A cell as one tidy line, without the apostrophe that keeps a formula from starting.
pub fn tidied(cell: &str) -> String {
    let words = Vec::from_iter(cell.split_whitespace()).join(" ");
    let is_guard =
        words.strip_prefix('\'').is_some_and(|rest| rest.starts_with(['=', '+', '-', '@']));
    one_line(&words[usize::from(is_guard)..], MAX_NAME_CHARS)
}

/// `None` for a row that is no pupil's, such as a line of dashes or Canvas's "Points Possible".
pub fn pupil_in(row: &[String], columns: &[Column]) -> Option<Pupil> {
    let cells = |wanted| {
        let own = row.iter().zip(columns).filter(move |(_, column)| **column == wanted);
        own.map(|(cell, _)| tidied(cell)).filter(|it| !it.is_empty())
    };
    let parts =
        Vec::from_iter(cells(Column::GivenName).take(1).chain(cells(Column::FamilyName).take(1)));
    let ids: Vec<_> = cells(Column::Id).collect();
    let name = match cells(Column::Name).next() {
        Some(whole) if parts.len() < 2 => {
            whole + &parts.iter().map(|it| format!(" {it}")).collect::<String>()
        }
        _ if parts.is_empty() => ids.first()?.clone(),
        _ => parts.join(" "),
    };
    let is_canvas_own = ["Points Possible", "Student, Test"].contains(&name.as_str());
    let seat = cells(Column::Seat).next().and_then(|it| it.parse().ok()).unwrap_or(0);
    let is_rule = name.chars().all(|it| it.is_ascii_punctuation());
    (!is_canvas_own && !is_rule).then_some(Pupil { seat, name, ids })
}
