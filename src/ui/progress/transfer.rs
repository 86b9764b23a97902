//! Progress as text for another device: the end of a link, or the contents of a file.

use super::{LessonRecord, Progress};
use crate::form::Fields;
use crate::form::wire::Wire;
use crate::teaching::puzzles::PuzzleLog;
use crate::teaching::sets::checksum;

/// The field that holds the version.
const PROGRESS: &str = "progress";
const VERSION: &str = "1";
const LESSON: &str = "lesson.";
const PUZZLES: &str = "puzzles";
/// It comes last and covers the rest, so that a text that was cut short is noticed.
const CHECK: &str = "check";
const MAX_LESSONS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transfer {
    pub progress: Progress,
    pub lessons: Vec<LessonRecord>,
    pub puzzles: PuzzleLog,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TransferError {
    #[error("That is not progress from Tilelab. Choose the file that you saved from this page.")]
    Foreign,
    #[error("That progress is from a newer Tilelab.")]
    Newer,
    #[error("That progress is damaged or cut short. Copy all of it again, or use the file.")]
    Damaged,
    #[error("That progress has more than {MAX_LESSONS} lessons.")]
    TooLarge,
}

impl Transfer {
    /// Whether an address means to hold progress.
    pub fn is_in(fields: &Fields) -> bool {
        fields.get(PROGRESS).is_some()
    }

    pub fn to_fields(&self) -> Fields {
        let mut fields = Fields::one(PROGRESS, VERSION);
        self.progress.save_rows(&mut fields);
        for LessonRecord { slug, text, .. } in &self.lessons {
            fields.push(&format!("{LESSON}{slug}"), text);
        }
        if !self.puzzles.is_empty() {
            fields.push(PUZZLES, &self.puzzles.write());
        }
        let check = checksum(fields.to_string().as_bytes());
        fields.push(CHECK, &check.to_string());
        fields
    }

    pub fn from_fields(fields: &Fields) -> Result<Transfer, TransferError> {
        match fields.get(PROGRESS).ok_or(TransferError::Foreign)? {
            VERSION => {}
            later if later.parse::<u32>().is_ok_and(|it| it > 1) => {
                return Err(TransferError::Newer);
            }
            _ => return Err(TransferError::Damaged),
        }
        let named =
            || fields.iter().filter_map(|(name, text)| Some((name.strip_prefix(LESSON)?, text)));
        if named().count() > MAX_LESSONS {
            return Err(TransferError::TooLarge);
        }
        let lessons = named().map(|(slug, text)| LessonRecord::read(slug, text)).collect();
        let puzzles = fields.get(PUZZLES).and_then(PuzzleLog::read).unwrap_or_default();
        let read = Progress::restore(fields).zip(lessons);
        read.map(|(progress, lessons)| Transfer { progress, lessons, puzzles })
            .filter(|transfer| transfer.to_fields().get(CHECK) == fields.get(CHECK))
            .ok_or(TransferError::Damaged)
    }

    /// A saved file, or one that a link was pasted into. An editor may have wrapped its one line.
    pub fn from_text(text: &str) -> Result<Transfer, TransferError> {
        let after_address = text.rsplit('#').next().unwrap_or_default();
        Transfer::from_fields(&Fields::parse(&after_address.split_whitespace().collect::<String>()))
    }
}
