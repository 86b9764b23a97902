//! A set as a tidy, commented file.

use toml_writer::{ToTomlKey, ToTomlValue};

use super::VERSION;
use super::tables::{LET, ROWS, write_let};
use super::value::{FLAGS, PROSE, REPLACE};
use crate::engine::rules::Board;
use crate::form::Fields;
use crate::form::wire::Wire;
use crate::teaching::exercise::GENERATOR;
use crate::teaching::own::AMOUNTS;
use crate::teaching::own::{AnyKind, ROW_FIELDS};
use crate::teaching::sets::{Item, MarksFrom, Set, Source};

const OPENING: &str = "\
# A Tilelab exercise set. Open it in the builder, or edit it and run `tilelab set check`.
# A question with a board is the same for everyone. Any other gets a new board in each variant.
";

/// What follows a key of the head.
const COMMENTS: [(&str, &str); 3] = [
    ("feedback", "at-once or after-hand-in"),
    ("variants", "how many there are to hand out"),
    ("seed", "another seed gives other boards"),
];

pub fn write(set: &Set) -> String {
    let version = version_for(set);
    let mut text = format!("{OPENING}version = {version}\ngenerator = {GENERATOR}\n\n");
    write_fields(&mut text, &set.head(), false);
    for (index, item) in set.items.iter().enumerate() {
        let title = item.source.kind().title();
        text.push_str(&format!("\n# {}. {title}\n[[question]]\n", index + 1));
        let mut fields = item.to_fields();
        let rows = ROWS.map(|rows| rows.write(&fields));
        fields.remove_where(&|name| {
            name.split_once('-').is_some_and(|it| ROW_FIELDS.contains(&it.0))
        });
        write_fields(&mut text, &fields, matches!(item.source, Source::Own(_)));
        text.extend(rows);
    }
    text
}

/// The earliest that holds the set, so that an older Tilelab opens all that it can.
fn version_for(set: &Set) -> u32 {
    let is_new = |item: &Item| match item.source.kind() {
        AnyKind::Own(_) => true,
        AnyKind::Engine(kind) => kind.shape().is_some(),
    };
    if set.marks_from != MarksFrom::default() || set.items.iter().any(is_new) { VERSION } else { 1 }
}

/// Counts with formulas in them stay as they were typed.
fn write_fields(text: &mut String, fields: &Fields, has_formulas: bool) {
    for (key, value) in fields.iter().filter(|&field| field != ("rules", "classic")) {
        let value = match Board::read(value) {
            Some(board) if key == "board" => rows(&board),
            _ if key == LET => write_let(value),
            _ if key == REPLACE && value.parse::<bool>().is_ok() => value.to_owned(),
            _ if AMOUNTS.contains(&key) && !has_formulas && value.contains(':') => {
                inline_table(value)
            }
            _ if FLAGS.contains(&key) => true.to_string(),
            _ if !PROSE.contains(&key) && u32::read(value).write() == value => value.to_owned(),
            _ => value.to_toml_value(),
        };
        text.extend([key, " = ", &value]);
        if let Some((_, comment)) = COMMENTS.iter().find(|(commented, _)| *commented == key) {
            text.extend([" # ", comment]);
        }
        text.push('\n');
    }
}

/// `red:3,blue:2` as `{ red = 3, blue = 2 }`.
fn inline_table(amounts: &str) -> String {
    let entries = amounts.split(',').filter_map(|entry| entry.split_once(':'));
    let entries: Vec<_> =
        entries.map(|(name, count)| format!("{} = {count}", name.to_toml_key())).collect();
    format!("{{ {} }}", entries.join(", "))
}

/// An array with one row a line, in columns.
fn rows(board: &Board) -> String {
    let plain = board.to_string();
    let width = plain.split([',', '/']).map(str::len).max().unwrap_or(1);
    let mut text = "[\n".to_owned();
    for row in plain.split('/') {
        let cells: Vec<_> = row.split(',').map(|cell| format!("{cell:>width$}")).collect();
        text.extend(["  [", &cells.join(", "), "],\n"]);
    }
    text + "]"
}
