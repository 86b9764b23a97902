//! Names: those generated for guests and seats, and what a typed one may hold.

use std::str::FromStr;

use super::GuestKey;

const ADJECTIVES: [&str; 32] = [
    "Amber", "Bold", "Brave", "Bright", "Brisk", "Calm", "Clever", "Coral", "Daring", "Deft",
    "Eager", "Gentle", "Golden", "Hardy", "Jade", "Jolly", "Keen", "Kind", "Lively", "Lucky",
    "Merry", "Nimble", "Noble", "Patient", "Plucky", "Quick", "Quiet", "Silver", "Steady", "Sunny",
    "Swift", "Wise",
];
const ANIMALS: [&str; 32] = [
    "Badger", "Bison", "Crane", "Dolphin", "Eagle", "Falcon", "Finch", "Gecko", "Hare", "Heron",
    "Ibex", "Jaguar", "Kestrel", "Koala", "Lark", "Lemur", "Lynx", "Marten", "Moose", "Newt",
    "Orca", "Otter", "Owl", "Panda", "Puffin", "Raven", "Robin", "Seal", "Stoat", "Tapir", "Tiger",
    "Wren",
];

/// A typed name that is fit to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("A name needs at least one letter or digit.")]
    Blank,
    #[error("A name has at most {max} characters. That one has {0}.", max = Name::MAX_CHARS)]
    TooLong(usize),
    #[error("Character {place} is an invisible one (U+{code:04X}). Type the name without it.")]
    Invisible { place: usize, code: u32 },
}

impl Name {
    pub const MAX_CHARS: usize = 24;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Name, NameError> {
        let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some((index, letter)) = name.chars().enumerate().find(|&(_, it)| is_invisible(it)) {
            return Err(NameError::Invisible { place: index + 1, code: letter.into() });
        }
        match name.chars().count() {
            count if count > Name::MAX_CHARS => Err(NameError::TooLong(count)),
            _ if !name.chars().any(char::is_alphanumeric) => Err(NameError::Blank),
            _ => Ok(Name(name)),
        }
    }
}

/// Controls, direction marks, fillers and tags. The two joiners pass: Persian and emoji need them.
fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || matches!(letter,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180E}' | '\u{200B}'
            | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{206F}'
            | '\u{3164}' | '\u{FEFF}' | '\u{FFA0}' | '\u{FFF9}'..='\u{FFFB}'
            | '\u{E0000}'..='\u{E007F}')
}

/// Such as "Nimble Heron 42".
pub(super) fn generated(GuestKey([first, second, third, ..]): GuestKey) -> String {
    let pick = |words: [&'static str; 32], byte: u8| words[usize::from(byte) % words.len()];
    format!("{} {} {}", pick(ADJECTIVES, first), pick(ANIMALS, second), 10 + third % 50)
}

/// Such as "Nimble Heron". Its animal is not among `taken` while another is free, so that "Heron"
/// is enough to call on a pupil.
pub(super) fn for_seat(taken: &[String]) -> String {
    let uses = |animal: &str| taken.iter().filter(|name| name.ends_with(animal)).count();
    let (mut animals, mut adjectives) = (ANIMALS, ADJECTIVES);
    fastrand::shuffle(&mut animals);
    fastrand::shuffle(&mut adjectives);
    let animal = animals.into_iter().min_by_key(|animal| uses(animal)).unwrap_or_default();
    let mut names = adjectives.into_iter().map(|adjective| format!("{adjective} {animal}"));
    names.find(|name| !taken.contains(name)).unwrap_or_else(|| animal.to_owned())
}

/// A stored name is checked again, because anyone with the file could have edited it.
pub(super) fn harmless(stored: &str) -> String {
    let safe = |letter| if is_invisible(letter) { char::REPLACEMENT_CHARACTER } else { letter };
    stored.chars().take(Name::MAX_CHARS).map(safe).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_tidied_and_may_be_in_any_script() {
        for (typed, kept) in
            [("  Zoë \t\n O’Neil ", "Zoë O’Neil"), ("ليلى", "ليلى"), ("<b>", "<b>")]
        {
            assert_eq!(typed.parse::<Name>().unwrap().as_str(), kept);
        }
    }

    #[test]
    fn a_name_that_is_long_blank_or_invisible_is_refused() {
        assert!("é".repeat(24).parse::<Name>().is_ok());
        assert_eq!("é".repeat(25).parse::<Name>(), Err(NameError::TooLong(25)));
        assert_eq!(" \u{200D} ".parse::<Name>(), Err(NameError::Blank));
        for (typed, code) in [("a\x1b[2J", 0x1B), ("a\u{202E}b", 0x202E), ("a\u{9B}", 0x9B)] {
            assert_eq!(typed.parse::<Name>(), Err(NameError::Invisible { place: 2, code }));
        }
    }

    #[test]
    fn a_name_edited_into_the_file_cannot_drive_a_terminal() {
        assert_eq!(harmless("a\x1b[2J\u{202E}"), "a\u{FFFD}[2J\u{FFFD}");
    }
}
