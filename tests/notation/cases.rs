//! Texts with their right board, or with what their refusal must mention.

use serde::Deserialize;
use tilelab::Board;
use tilelab::notation::{MAX_CHARS, Numbers, read};

pub const TYPED_BOARDS: &str = include_str!("typed-boards.json");
pub const KIN: &str = include_str!("kin.json");
pub const REFUSALS: &str = include_str!("refusals.json");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    why: String,
    pub text: String,
    #[serde(default)]
    exponents: bool,
    board: Option<String>,
    note_mentions: Option<String>,
    error_mentions: Option<String>,
}

impl Case {
    pub fn all_in(json: &str) -> Vec<Case> {
        serde_json::from_str(json).unwrap()
    }

    fn failure(&self) -> Option<String> {
        let numbers = if self.exponents { Numbers::Exponents } else { Numbers::Values };
        let result = read(&self.text, numbers);
        let passes = match &result {
            Ok(reading) => {
                let is_noted = |words| reading.notes.iter().any(|n| n.to_string().contains(words));
                self.board == Some(reading.board.to_string())
                    && self.note_mentions.as_deref().is_none_or(is_noted)
            }
            Err(error) => {
                self.error_mentions.as_ref().is_some_and(|words| error.to_string().contains(words))
            }
        };
        (!passes).then(|| format!("{}: {result:?}", self.why))
    }
}

fn check(json: &str) {
    let failures: Vec<String> = Case::all_in(json).iter().filter_map(Case::failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_basic_forms_are_read() {
    check(TYPED_BOARDS);
}

#[test]
fn their_kin_are_read() {
    check(KIN);
}

#[test]
fn unclear_texts_are_refused_with_the_cause() {
    check(REFUSALS);
}

#[test]
fn plain_boards_need_no_notes() {
    for text in ["2,0/0,4", "2 .\n. 4\n", "2\t\r\n\t4\r\n", "[[2,0],[0,4]]", "|2| |\n| |4|"] {
        assert_eq!(read(text, Numbers::Values).unwrap().notes, [], "{text}");
    }
}

#[test]
fn one_slip_does_not_suggest_exponents() {
    let error = "2 0\n6 4".parse::<Board>().unwrap_err();
    assert_eq!((error.cell(), error.suggests_exponents()), ("R2C1".parse().ok(), false));
}

#[test]
fn the_limit_counts_characters() {
    let longest = format!("2 4{}", "\u{3000}".repeat(MAX_CHARS - 3));
    assert!(longest.parse::<Board>().is_ok());
    assert!((longest + " ").parse::<Board>().unwrap_err().to_string().contains("8000"));
}

#[test]
fn each_limit_of_a_board_refuses_just_past_it() {
    let nested = |depth| format!("{}2,4{}", "[".repeat(depth), "]".repeat(depth));
    let tall = |lines: usize| format!("|2|4|\n{}|4|2|", "+-+-+\n".repeat(lines - 2));
    for (within, past, cause) in [
        ("2,2\n".repeat(6), "2,2\n".repeat(7), "1 to 6 rows"),
        ("2 2 2 2 2 2\n".repeat(2), "2 2 2 2 2 2 2\n".repeat(2), "2 to 6 columns"),
        ("2 1073741824".into(), "2 2147483648".into(), "too large"),
        (nested(16), nested(17), "nested too deeply"),
        (tall(200), tall(201), "more than 200 lines"),
    ] {
        let refusal = |text: &str| text.parse::<Board>().err().map(|it| it.to_string());
        assert!(!refusal(&within).unwrap_or_default().contains(cause), "{within}");
        assert!(refusal(&past).is_some_and(|it| it.contains(cause)), "{:?}", refusal(&past));
    }
}
