//! The register: which pupil has which seat. `docs/classes.md` describes its two stored forms.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::names::Identity;
use super::table::{Column, Table, pupil_in, tidied};
use crate::teaching::spreadsheet::{as_text, to_csv};

const VERSION: u32 = 1;
/// The heading of the last column of its file, which is empty.
const FILE_MARK: &str = "Tilelab register ";
/// As many as a class has seats.
const MAX_PUPILS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Register {
    pub version: u32,
    pub pupils: Vec<Pupil>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    /// It is 0 until they have one.
    pub seat: u32,
    pub name: String,
    /// Email addresses and numbers, by which a gradebook knows them.
    pub ids: Vec<String>,
}

/// What a list of names adds to a register.
#[derive(Debug, Serialize)]
pub struct Reading {
    /// With the pupils whose seats the list gave.
    pub register: Register,
    /// Those who need a seat.
    pub newcomers: Vec<Pupil>,
    /// Sentences about the rest.
    pub notes: Vec<String>,
}

impl Register {
    pub fn identities(&self) -> Vec<Identity> {
        self.pupils.iter().map(Identity::of).collect()
    }

    pub fn pupil(&self, seat: u32) -> Option<&Pupil> {
        self.pupils.iter().find(|it| it.seat == seat)
    }

    /// With its number if the name is missing or shared, as on the teacher's pages.
    pub fn label(&self, seat: u32) -> String {
        let Some(Pupil { name, .. }) = self.pupil(seat) else { return format!("Seat {seat}") };
        let is_shared = self.pupils.iter().any(|it| it.seat != seat && it.name == *name);
        if is_shared { format!("{name} ({seat})") } else { name.clone() }
    }

    /// A pupil who is in the register already keeps their seat.
    pub fn read(mut self, text: &str) -> Result<Reading, String> {
        let listed = pupils_in(text)?;
        let (all, mut namesakes) = (self.identities(), BTreeSet::new());
        let mut known: Vec<_> = all.iter().enumerate().collect();
        let (mut newcomers, mut seated, mut repeated) = (Vec::new(), Vec::new(), 0);
        for pupil in listed {
            let identity = Identity::of(&pupil);
            let by = |test: fn(&Identity, &Identity) -> bool| {
                known.iter().position(|it| test(&identity, it.1))
            };
            match (pupil.seat, by(Identity::shares_id).or_else(|| by(Identity::shares_name))) {
                (1.., _) => seated.push(pupil),
                (_, None) => newcomers.push(pupil),
                // Each seat stands for one line, so two pupils with one name get two seats.
                (_, Some(at)) => {
                    let (index, found) = known.remove(at);
                    let is_unique = all.iter().filter(|it| identity.shares_name(it)).count() < 2;
                    let ids = &mut self.pupils[index].ids;
                    let new = Vec::from_iter(pupil.ids.into_iter().filter(|id| !ids.contains(id)));
                    if is_unique || identity.shares_id(found) {
                        ids.extend(new);
                    } else if !new.is_empty() {
                        namesakes.insert(pupil.name);
                    }
                    repeated += 1;
                }
            }
        }
        let mut notes = Vec::new();
        notes.extend(
            (!seated.is_empty())
                .then(|| format!("Names put back on their seats: {}.", seated.len())),
        );
        notes
            .extend((repeated > 0).then(|| format!("Pupils who have a seat already: {repeated}.")));
        notes.extend(namesakes.iter().map(|name| {
            format!(
                "Several pupils are called {name}. Type each one’s email or ID under their seat."
            )
        }));
        if !newcomers.is_empty() {
            let names = Vec::from_iter(newcomers.iter().map(|it| it.name.as_str())).join("; ");
            notes.push(format!("New pupils: {}. {names}.", newcomers.len()));
        }
        for pupil in seated {
            self.pupils.retain(|it| it.seat != pupil.seat);
            self.pupils.push(pupil);
        }
        Ok(Reading { register: self, newcomers, notes })
    }

    pub fn to_csv(&self) -> String {
        let most_ids = self.pupils.iter().map(|it| it.ids.len()).max().unwrap_or(0);
        let headings = ["Seat", "Name"].into_iter().chain(std::iter::repeat_n("ID", most_ids));
        let headings =
            headings.map(str::to_owned).chain([format!("{FILE_MARK}{VERSION}")]).collect();
        let mut pupils = Vec::from_iter(&self.pupils);
        pupils.sort_by_key(|it| it.seat);
        let row = |pupil: &Pupil| {
            let mut row = vec![pupil.seat.to_string(), as_text(&pupil.name)];
            row.extend(pupil.ids.iter().map(|id| as_text(id)));
            row.resize(most_ids + 3, String::new());
            row
        };
        to_csv([headings].into_iter().chain(pupils.into_iter().map(row)), b',')
    }

    /// The markbook's file, which starts each row with a seat and its generated name.
    pub fn name_marks(&self, text: &str) -> Result<String, String> {
        let mut rows = Table::read(text)?.rows;
        for row in &mut rows {
            if let [seat, name, ..] = &mut row[..]
                && let Some(pupil) = seat.parse().ok().and_then(|seat| self.pupil(seat))
            {
                *name = as_text(&pupil.name);
            }
        }
        Ok(to_csv(rows, b','))
    }
}

fn pupils_in(text: &str) -> Result<Vec<Pupil>, String> {
    let table = Table::read(text)?;
    let pupils: Vec<Pupil> = match table.headings() {
        Some((at, mut columns)) => {
            let version = table.rows[at].iter().find_map(|it| it.trim().strip_prefix(FILE_MARK));
            if version.is_some_and(|it| it != VERSION.to_string()) {
                return Err("That register was saved by a newer Tilelab than this one.".to_owned());
            }
            // A school's own list may have a seating plan in it.
            if version.is_none() {
                columns
                    .iter_mut()
                    .filter(|it| **it == Column::Seat)
                    .for_each(|it| *it = Column::Other);
            }
            let rows = table.rows[at + 1..].iter();
            match columns.len() {
                1 => rows.filter_map(|row| unheaded(row, table.delimiter)).collect(),
                _ => rows.filter_map(|row| pupil_in(row, &columns)).collect(),
            }
        }
        None => table.rows.iter().filter_map(|row| unheaded(row, table.delimiter)).collect(),
    };
    match pupils.len() {
        0 => Err("There are no names in that.".to_owned()),
        1..=MAX_PUPILS => Ok(pupils),
        many => Err(format!("That has {many} pupils, and a class has at most {MAX_PUPILS}.")),
    }
}

/// With no headings, an address or a long number is an id, a short number is a place in the list,
/// and the rest is the name.
fn unheaded(row: &[String], delimiter: u8) -> Option<Pupil> {
    let (mut parts, mut ids) = (Vec::new(), Vec::new());
    for cell in row.iter().map(|it| tidied(it)) {
        let mut words = Vec::new();
        for word in cell.split(' ') {
            let bare = word.trim_matches(|it: char| !it.is_alphanumeric());
            match bare.chars().filter(char::is_ascii_digit).count() {
                digits if digits > 3 || bare.contains('@') => ids.push(bare.to_owned()),
                _ if bare.contains(char::is_alphabetic) => words.push(word),
                _ => {}
            }
        }
        parts.extend((!words.is_empty()).then(|| words.join(" ")));
    }
    let name = tidied(&parts.join(if delimiter == b',' { ", " } else { " " }));
    let name = if name.is_empty() { ids.first()?.clone() } else { name };
    Some(Pupil { seat: 0, name, ids })
}
