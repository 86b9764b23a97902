//! The data folder: the secret that signs tokens, and the SQLite database of ranked runs
//! and classes.
//!
//! Every call blocks. Times come in as arguments, in seconds since 1970.

mod backup;
pub mod classes;
mod database;
mod error;
mod folder;
mod guests;
mod names;
mod review;
mod runs;
mod standings;
mod submit;
#[cfg(test)]
pub mod tests;

pub use backup::{BackupError, Contents, Restored};
pub use database::Store;
pub use error::StoreError;
pub use folder::{Folder, SecretError};
pub use guests::{GuestKey, OWN_RUNS_A_PAGE, Profile};
pub use names::Name;
pub use runs::{Figures, RunId, RunStatus, StoredRun};
pub use standings::{LEADERS_A_PAGE, Leader, Period, Standings};
pub use submit::{NewRun, Receipt, TokenId, TokenUsed};
