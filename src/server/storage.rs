//! The data folder and its database, as ranked play and classes share them.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

use super::store::{Folder, SecretError, Store, StoreError};

pub struct Storage {
    pub folder: Folder,
    pub store: Store,
    /// What the operator has been told since something was last stored.
    warnings: Mutex<Vec<String>>,
}

impl Storage {
    pub fn new(folder: Folder) -> Storage {
        Storage { store: Store::new(&folder), folder, warnings: Mutex::default() }
    }

    /// Tells the operator of a bad database at once, without making the lessons wait.
    pub fn check_in_background(self: &Arc<Self>) {
        let storage = Arc::clone(self);
        std::thread::spawn(move || {
            storage.store.check().inspect_err(|error| storage.report(error))
        });
    }

    /// Tells the operator of trouble with the database.
    pub fn report(&self, error: &StoreError) {
        self.warn(format!("{}: {error}. {}", self.store.path().display(), error.remedy()));
    }

    /// A write has worked, so the same trouble would be news again.
    pub fn forget_warnings(&self) {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    /// Trouble with the folder, as a line for the operator.
    pub fn describe(&self, error: &SecretError) -> String {
        let remedy = match error {
            SecretError::Damaged => "Restore it, or delete it and lose only the runs in play",
            _ => "Choose another folder with --data, or use --no-leaderboard",
        };
        format!("{}: {error}. {remedy}", self.folder.0.display())
    }

    /// Prints `line` unless it would only repeat itself.
    pub fn warn(&self, line: String) {
        let mut warnings = self.warnings.lock().unwrap_or_else(PoisonError::into_inner);
        if !warnings.contains(&line) {
            _ = writeln!(
                io::stderr(),
                "warning: {line}. Only ranked play and classes are affected."
            );
            warnings.push(line);
        }
    }
}
