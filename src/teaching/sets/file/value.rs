//! A TOML value as the text of a field.

use toml::Spanned;
use toml::de::{DeString, DeValue};

use super::tables::{LET, read_let};
use crate::engine::notation::{self, Note, Numbers};
use crate::form::ON;
use crate::teaching::own::AMOUNTS;

/// The keys that are true or false.
pub const FLAGS: [&str; 3] = ["hide-prompt", "most-points-loses", "several"];
/// The keys that hold the teacher's own words.
pub const PROSE: [&str; 8] =
    ["title", "instructions", "wording", "survey", "answer", "model", "hint", "solution"];
/// A switch that is written out either way, because its default depends on the bag.
pub const REPLACE: &str = "replace";

/// A flag that is false gives no text. Capitals count only in prose.
pub fn field(key: &str, value: &DeValue) -> Result<String, String> {
    match value {
        DeValue::Boolean(is_on) if FLAGS.contains(&key) => Ok(if *is_on { ON } else { "" }.into()),
        _ if FLAGS.contains(&key) => {
            Err(format!("“{key}” is a switch. Write true or false, with no quotation marks."))
        }
        DeValue::Boolean(is_on) if key == REPLACE => Ok(is_on.to_string()),
        DeValue::String(text) if PROSE.contains(&key) => Ok(text.to_string()),
        _ if key == LET => read_let(value).ok_or_else(|| {
            "“let” takes names with their ranges. Write { n = \"2..9\", size = [10, 20] }."
                .to_owned()
        }),
        _ if AMOUNTS.contains(&key) => amounts(value).ok_or_else(|| {
            format!("“{key}” takes names with their counts. Write {{ red = 3, blue = 2 }}.")
        }),
        _ => match scalar(value) {
            Some(text) if text.is_empty() => {
                Err(format!("“{key}” is empty. Give it a value, or remove the line."))
            }
            Some(text) => Ok(text.to_ascii_lowercase()),
            None => Err(format!(
                "“{key}” takes one value. Write a number, or text in \"quotation marks\"."
            )),
        },
    }
}

/// A table of counts in the file's order, a list of counters, or a name such as "die".
fn amounts(value: &DeValue) -> Option<String> {
    let is_one = |text: &str| !text.contains([',', ':', '=']);
    let entries: Option<Vec<String>> = match value {
        DeValue::Table(table) => {
            let mut entries: Vec<_> = table.iter().collect();
            entries.sort_by_key(|(name, _)| name.span().start);
            let entry = |(name, count): (&Spanned<DeString>, &Spanned<DeValue>)| {
                let count =
                    scalar(count.get_ref()).filter(|it| is_one(it) && is_one(name.get_ref()))?;
                Some(format!("{}:{count}", name.get_ref()))
            };
            entries.into_iter().map(entry).collect()
        }
        DeValue::Array(counters) => counters.iter().map(|it| scalar(it.get_ref())).collect(),
        _ => return scalar(value),
    };
    Some(entries?.join(","))
}

pub fn scalar(value: &DeValue) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.trim().to_owned()),
        DeValue::Integer(number) => {
            let value = i64::from_str_radix(number.as_str(), number.radix());
            Some(value.map_or_else(|_| number.to_string(), |value| value.to_string()))
        }
        DeValue::Float(number) => Some(number.as_str().to_owned()),
        _ => None,
    }
}

/// A board in any notation, or as an array of rows, with the notes on how it was read.
pub fn board(value: &DeValue) -> Result<(String, Vec<Note>), String> {
    let text = match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Array(rows) if rows.iter().all(|row| row.get_ref().is_str()) => {
            let rows: Vec<_> = rows.iter().filter_map(|row| row.get_ref().as_str()).collect();
            Some(rows.join("\n"))
        }
        DeValue::Array(_) => bracketed(value),
        _ => None,
    };
    let text = text.ok_or("“board” is not a board. Write \"2,2,0/4,0,8\" or [[2, 2], [4, 0]].")?;
    match notation::read(&text, Numbers::Values) {
        Ok(reading) => Ok((reading.board.to_string(), reading.notes)),
        Err(error) if error.suggests_exponents() => {
            Err("The board seems to hold exponents. Write the tiles: 2, 4, 8 and so on.".to_owned())
        }
        Err(error) => Err(error.to_string()),
    }
}

fn bracketed(value: &DeValue) -> Option<String> {
    match value {
        DeValue::Array(parts) => {
            let parts: Option<Vec<_>> = parts.iter().map(|it| bracketed(it.get_ref())).collect();
            Some(format!("[{}]", parts?.join(",")))
        }
        DeValue::String(cell) => Some(format!("\"{cell}\"")),
        _ => scalar(value),
    }
}
