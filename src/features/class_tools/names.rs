//! Telling whether two lists mean the same pupil. Any doubt is no match.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::register::Pupil;

/// The words of a name in one order, without case, accents or punctuation, so that "Ó'Neill, Zoë"
/// is "zoe oneill".
fn words(name: &str) -> Vec<String> {
    let is_kept = |it: &char| !is_combining_mark(*it) && !"'’".contains(*it);
    let bare = name.nfd().filter(is_kept).collect::<String>().to_lowercase();
    let words = bare.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let mut words = Vec::from_iter(words.map(str::to_owned));
    words.sort();
    words
}

/// A pupil, ready to be compared.
pub struct Identity {
    words: Vec<String>,
    ids: Vec<String>,
}

impl Identity {
    pub fn of(pupil: &Pupil) -> Identity {
        // A bare address in a list of names is an id too.
        let address = Some(&pupil.name).filter(|it| it.contains('@'));
        let ids = pupil.ids.iter().chain(address).map(|id| id.to_lowercase()).collect();
        Identity { words: words(&pupil.name), ids }
    }

    pub fn shares_id(&self, other: &Identity) -> bool {
        self.ids.iter().any(|id| other.ids.contains(id))
    }

    /// Two email addresses that differ make two pupils, whatever their names.
    pub fn shares_name(&self, other: &Identity) -> bool {
        let has_address = |it: &Identity| it.ids.iter().any(|id| id.contains('@'));
        let differ = has_address(self) && has_address(other) && !self.shares_id(other);
        !self.words.is_empty() && self.words == other.words && !differ
    }

    /// The index of the one among `others` that this is: by an id, or else by name.
    pub fn find_in(&self, others: &[Identity]) -> Option<usize> {
        let all = |test: fn(&Identity, &Identity) -> bool| {
            Vec::from_iter((0..others.len()).filter(|&at| test(self, &others[at])))
        };
        match (&all(Identity::shares_id)[..], &all(Identity::shares_name)[..]) {
            (&[only], _) | ([], &[only]) => Some(only),
            _ => None,
        }
    }
}
