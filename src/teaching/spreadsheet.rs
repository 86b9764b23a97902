//! CSV files that a spreadsheet opens as they were meant.

use csv::{Terminator, WriterBuilder};

/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// What can start a formula, with the full-width and small forms that some spreadsheets fold.
const FORMULA_STARTS: &str = "=+-@\t\r＝＋－＠﹦﹢﹣﹫−";

pub fn to_csv(rows: impl IntoIterator<Item = Vec<String>>, delimiter: u8) -> String {
    let mut format = WriterBuilder::new();
    format.terminator(Terminator::CRLF).delimiter(delimiter).flexible(true);
    let mut file = format.from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    // Writing text to memory cannot fail.
    rows.into_iter().for_each(|row| _ = file.write_record(row));
    String::from_utf8(file.into_inner().unwrap_or_default()).unwrap_or_default()
}

/// Puts an apostrophe before whatever could start a formula. That includes the place after a
/// separator, because many spreadsheets split a row at semicolons.
pub fn as_text(typed: &str) -> String {
    let (mut text, mut may_start_cell) = (String::new(), true);
    for letter in typed.chars() {
        if may_start_cell && FORMULA_STARTS.contains(letter) {
            text.push('\'');
        }
        text.push(letter);
        may_start_cell =
            matches!(letter, ',' | ';') || may_start_cell && matches!(letter, ' ' | '"');
    }
    text
}
