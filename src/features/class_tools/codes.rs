//! Hand-in codes with their names taken out, before they go to the server.

use serde::Serialize;

use super::names::Identity;
use super::register::{Pupil, Register};
use crate::teaching::sets::hand_in::HandIn;
use crate::teaching::sets::inbox::{Inbox, Received, Room};

const ROOM: Room = Room { codes: 500, unpacked_bytes: 10_000_000 };

#[derive(Debug, Default, Serialize)]
pub struct Placed {
    /// A code a line, each named after its seat.
    pub placed: String,
    /// A code a line, as it came.
    pub unplaced: String,
    /// A sentence for each code that is not placed.
    pub notes: Vec<String>,
}

/// `chosen` is the seat that the teacher gave for a single code.
pub fn place(register: &Register, text: &str, chosen: Option<u32>) -> Result<Placed, String> {
    let inbox = Inbox::read(&[text], ROOM)
        .map_err(|_| format!("Add at most {} codes at a time.", ROOM.codes))?;
    if inbox.codes.is_empty() {
        return Err("There is no code in that. A code starts with TLCODE.".to_owned());
    }
    let (known, mut result) = (register.identities(), Placed::default());
    let line = |code: &HandIn| code.to_code().unwrap_or_default() + "\n";
    for (index, Received { code, origin }) in inbox.codes.iter().enumerate() {
        let Ok(code) = code else {
            result.notes.push(format!(
                "The code on {} is damaged or cut short. Ask for it again.",
                origin.place()
            ));
            continue;
        };
        let address =
            origin.sender.split(['<', '>']).find(|it| it.contains('@')).map(str::to_owned);
        let seat_of = |name: &str, ids| {
            let found =
                Identity::of(&Pupil { seat: 0, name: name.to_owned(), ids }).find_in(&known)?;
            Some(register.pupils[found].seat)
        };
        let seat = (chosen.filter(|_| index == 0))
            .or_else(|| code.nickname.strip_prefix("Seat ")?.parse().ok())
            .or_else(|| seat_of(&code.nickname, Vec::new()))
            .or_else(|| seat_of(origin.sender_name(), Vec::from_iter(address)));
        match seat {
            Some(seat) => {
                result.placed +=
                    &line(&HandIn { nickname: format!("Seat {seat}"), ..code.clone() });
            }
            None => {
                let name = [code.nickname.as_str(), origin.sender_name(), "no name"]
                    .into_iter()
                    .find(|it| !it.is_empty());
                result.unplaced += &line(&HandIn {
                    nickname: name.unwrap_or_default().to_owned(),
                    ..code.clone()
                });
                result.notes.push(format!(
                    "The code from “{}” matches nobody in your register.",
                    name.unwrap_or_default()
                ));
            }
        }
    }
    if !result.unplaced.is_empty() {
        result.notes.push(
            "Those codes are still in the box. Choose whose the first one is, and press Add."
                .to_owned(),
        );
    }
    Ok(result)
}
