//! Where a student's results in puzzles are kept: on the device by consent, and otherwise in the tab.

use crate::form::wire::Wire;
use crate::teaching::puzzles::PuzzleLog;
use crate::ui::storage::Storage;

const KEY: &str = "tilelab-puzzles";

#[derive(Clone, Debug, Default)]
pub struct KeptPuzzles {
    pub log: PuzzleLog,
    /// What the next [`KeptPuzzles::sync`] is to do to the stored log, which other tabs share.
    changes: Vec<Change>,
}

#[derive(Clone, Debug)]
enum Change {
    Record(u32, bool),
    Join(PuzzleLog),
    Erase,
}

impl Change {
    fn apply(&self, log: &mut PuzzleLog) {
        match self {
            Change::Record(number, is_solved) => log.record(*number, *is_solved),
            Change::Join(other) => log.join(other),
            Change::Erase => *log = PuzzleLog::default(),
        }
    }
}

impl KeptPuzzles {
    pub fn record(&mut self, number: u32, is_solved: bool) {
        self.change(Change::Record(number, is_solved));
    }

    pub(super) fn join(&mut self, other: PuzzleLog) {
        self.change(Change::Join(other));
    }

    pub(super) fn erase(&mut self) {
        self.change(Change::Erase);
    }

    fn change(&mut self, change: Change) {
        change.apply(&mut self.log);
        self.changes.push(change);
    }

    /// Moves the log to `home`. One from a newer Tilelab is left there until the student erases it.
    pub(super) fn sync(&mut self, home: &mut dyn Storage, other: &mut dyn Storage) {
        let stored = |storage: &dyn Storage| {
            storage.get(KEY).ok().flatten().map(|text| PuzzleLog::read(&text))
        };
        let (at_home, elsewhere) = (stored(home), stored(other));
        let is_erased = self.changes.iter().any(|it| matches!(it, Change::Erase));
        self.log = at_home.clone().flatten().unwrap_or_default();
        self.log.join(&elsewhere.clone().flatten().unwrap_or_default());
        self.changes.iter().for_each(|change| change.apply(&mut self.log));
        let written = match at_home {
            Some(None) if !is_erased => return,
            _ if self.log.is_empty() => home.remove(KEY),
            Some(Some(log)) if log == self.log => Ok(()),
            _ => home.set(KEY, &self.log.write()),
        };
        if written.is_ok() {
            self.changes.clear();
            if is_erased || matches!(elsewhere, Some(Some(_))) {
                _ = other.remove(KEY);
            }
        }
    }
}
