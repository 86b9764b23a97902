//! The teacher's secret, the join code and the slips' codes. The database holds only their hashes.
//!
//! A teacher must be able to see the codes again. So they are made from a seed, and the seed is
//! stored encrypted under the teacher's secret.

use data_encoding::HEXLOWER;
use hmac::{Hmac, Mac};
use sha2::{Digest, Sha256};

use super::{ClassError, Outcome};
use crate::server::store::classes::Key;

/// With no vowel it spells no word, and nothing in it looks like anything else.
const ALPHABET: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXYZ";
const JOIN_CODE_LETTERS: usize = 6;
const SLIP_CODE_LETTERS: usize = 12;

/// What proves who someone is, as a cookie holds it.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret(String);

/// What a class's codes are made from.
#[derive(Clone, Copy)]
pub struct Seed([u8; 32]);

/// A code as a pupil enters it.
pub enum Code {
    Join(Secret),
    Slip(Secret),
}

pub fn random() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes
}

/// Text that no other page has had.
pub fn nonce() -> String {
    HEXLOWER.encode(&random()[..16])
}

pub fn digest(text: &str) -> String {
    HEXLOWER.encode(&Sha256::digest(text)[..16])
}

fn mac(key: &[u8], message: &str) -> [u8; 32] {
    let mac = Hmac::<Sha256>::new_from_slice(key).expect("a key may have any length");
    mac.chain_update(message).finalize().into_bytes().into()
}

impl Secret {
    pub fn given(text: &str) -> Secret {
        Secret(text.to_owned())
    }

    /// A new secret. The same arguments give the same one, so a form sent twice makes one.
    pub fn derived(key: &[u8], message: &str) -> Secret {
        Secret(HEXLOWER.encode(&mac(key, message)[..16]))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> Key {
        Sha256::digest(&self.0).into()
    }

    /// What its holder's forms carry. Another site can neither read it nor work it out.
    pub fn form_token(&self) -> String {
        Secret::derived(self.0.as_bytes(), "form").0
    }

    /// Hashes are compared, so the time taken says nothing of the token.
    pub fn accepts(&self, token: &str) -> bool {
        Sha256::digest(token) == Sha256::digest(self.form_token())
    }

    /// Each secret encrypts one seed once, so a pad will do. Doing it again decrypts.
    fn padded(&self, bytes: [u8; 32]) -> [u8; 32] {
        let pad = mac(self.0.as_bytes(), "seed");
        std::array::from_fn(|at| bytes[at] ^ pad[at])
    }

    /// A code in groups, to be read aloud or typed.
    pub fn grouped(&self) -> String {
        let size = if self.0.len() == JOIN_CODE_LETTERS { 3 } else { 4 };
        Vec::from_iter(self.0.as_bytes().chunks(size).map(String::from_utf8_lossy)).join(" ")
    }
}

impl Seed {
    pub fn new() -> Seed {
        Seed(random())
    }

    pub fn unseal(sealed: [u8; 32], teacher: &Secret) -> Seed {
        Seed(teacher.padded(sealed))
    }

    pub fn seal(self, teacher: &Secret) -> [u8; 32] {
        teacher.padded(self.0)
    }

    pub fn join_code(self, issue: u32) -> Secret {
        self.code(&format!("join {issue}"), JOIN_CODE_LETTERS)
    }

    pub fn slip_code(self, seat: u32, issue: u32) -> Secret {
        self.code(&format!("slip {seat} {issue}"), SLIP_CODE_LETTERS)
    }

    fn code(self, purpose: &str, letters: usize) -> Secret {
        let letter = |pair: &[u8]| {
            let number = usize::from(u16::from_be_bytes([pair[0], pair[1]]));
            char::from(ALPHABET[number % ALPHABET.len()])
        };
        Secret(mac(&self.0, purpose).chunks(2).take(letters).map(letter).collect())
    }
}

impl Code {
    /// Case, spaces and dashes do not matter, and the whole address of a QR code will do.
    pub fn read(typed: &str) -> Outcome<Code> {
        let typed = typed.rsplit("code=").next().unwrap_or_default();
        let code: String = typed.to_uppercase().matches(char::is_alphanumeric).collect();
        let is_stray = |it: &char| !u8::try_from(*it).is_ok_and(|byte| ALPHABET.contains(&byte));
        match (code.chars().count(), code.chars().find(is_stray)) {
            (JOIN_CODE_LETTERS, None) => Ok(Code::Join(Secret(code))),
            (SLIP_CODE_LETTERS, None) => Ok(Code::Slip(Secret(code))),
            (JOIN_CODE_LETTERS | SLIP_CODE_LETTERS, Some(stray)) => Err(ClassError::entry(
                format!("No code has “{stray}” in it. Check that one again."),
            )),
            (length, _) => Err(ClassError::entry(format!(
                "A class’s code has {JOIN_CODE_LETTERS} letters and digits, and a slip’s has \
                 {SLIP_CODE_LETTERS}. That one has {length}."
            ))),
        }
    }
}
