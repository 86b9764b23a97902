//! What a student has done, in practice, lessons and puzzles, and the one consent to keep it on a device.

mod kept;
mod lessons;
mod persistence;
mod puzzles;
mod tally;
#[cfg(test)]
mod tests;
mod transfer;
pub mod view;

pub use kept::KeptProgress;
#[cfg(test)]
pub use kept::STORAGE_KEY;
#[cfg(feature = "hydrate")]
pub use lessons::ANSWERS_PREFIX;
pub use lessons::LessonRecord;
pub use persistence::Persistence;
pub use tally::{Progress, RIGHT_FOR_MASTERY, Tally};
pub use transfer::Transfer;

/// The offer that follows a first success, and its two replies.
pub const OFFER: &str = "Keep your progress on this device?";
pub const OFFER_KEEP: &str = "Keep it";
pub const OFFER_PASS: &str = "Not now";
