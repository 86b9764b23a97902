//! Progress, and where it is kept: in the tab always, and on the device by consent.

use super::puzzles::KeptPuzzles;
use super::{LessonRecord, Persistence, Progress, Transfer, lessons};
use crate::form::Fields;
use crate::teaching::exercise::Kind;
use crate::ui::storage::{Refused, Storage};

/// The same key in both storages. Its presence on the device is the student's consent.
pub const STORAGE_KEY: &str = "tilelab-practice";
/// The tab holds it once the offer to keep has been made, in practice or in a lesson.
const OFFERED_KEY: &str = "tilelab-offered";
const UNSTORED: &str = "unstored";
const ON_DEVICE: &str = "on-device";

#[derive(Clone, Debug)]
pub struct KeptProgress {
    pub progress: Progress,
    pub lessons: Vec<LessonRecord>,
    pub puzzles: KeptPuzzles,
    pub persistence: Persistence,
    offer: Offer,
    /// What the next [`KeptProgress::sync`] is to do to the lessons' records.
    lesson_change: Option<LessonChange>,
    /// The answers that only this tab knows of. They join whatever another tab stores.
    unstored: Progress,
    /// What the device held when this tab last looked, once it has.
    seen: Option<Option<String>>,
    /// Whether this page has changed the tally. Back then brings an old question, not an old tally.
    is_own: bool,
    /// Whether the tab's storage holds it, so that no history entry needs to.
    is_in_tab: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Offer {
    ToCome,
    Standing,
    Made,
}

#[derive(Clone, Debug)]
enum LessonChange {
    Add(Vec<LessonRecord>),
    Erase,
}

impl KeptProgress {
    pub fn new(progress: Progress) -> KeptProgress {
        let (unstored, persistence) = (Progress::default(), Persistence::Unknown);
        KeptProgress {
            progress,
            lessons: Vec::new(),
            puzzles: KeptPuzzles::default(),
            persistence,
            offer: Offer::ToCome,
            lesson_change: None,
            unstored,
            seen: None,
            is_own: false,
            is_in_tab: false,
        }
    }

    /// Takes the tally of an address, unless there is a later one.
    pub fn reopen(&mut self, from_address: KeptProgress) {
        if !self.is_own && !self.is_in_tab {
            self.progress = from_address.progress;
        }
    }

    pub fn save(&self, saved: &mut Fields) {
        if !self.is_in_tab {
            self.progress.save(saved);
        }
    }

    /// Counts a first try, unless this question has been counted before.
    pub fn record(&mut self, kind: Kind, question: u32, is_right: bool) {
        if !self.progress.has_counted(question) {
            self.progress.record(kind, question, is_right);
            self.unstored.record(kind, question, is_right);
            self.is_own = true;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.progress.rows().is_empty() && self.lessons.is_empty() && self.puzzles.log.is_empty()
    }

    /// Follows a success. Only the first in a tab brings the offer.
    pub fn offer_to_keep(&mut self) {
        if (self.offer, self.persistence) == (Offer::ToCome, Persistence::Unused) {
            self.offer = Offer::Standing;
        }
    }

    pub fn is_offering(&self) -> bool {
        (self.offer, self.persistence) == (Offer::Standing, Persistence::Unused)
    }

    pub fn close_offer(&mut self) {
        if self.offer == Offer::Standing {
            self.offer = Offer::Made;
        }
    }

    pub fn to_transfer(&self) -> Transfer {
        Transfer {
            progress: self.progress.clone(),
            lessons: self.lessons.clone(),
            puzzles: self.puzzles.log.clone(),
        }
    }

    /// Joins progress from another device to this one's, and keeps it. Doing it again changes nothing.
    pub fn take(&mut self, Transfer { progress, lessons, puzzles }: Transfer) {
        self.puzzles.join(puzzles);
        self.progress.take_fuller(&progress);
        (self.lesson_change, self.is_own) = (Some(LessonChange::Add(lessons)), true);
        self.keep();
    }

    pub(super) fn keep(&mut self) {
        if self.persistence.can_keep() {
            self.persistence = Persistence::Keeping;
        }
    }

    pub(super) fn toggle(&mut self) -> Option<Persistence> {
        self.persistence = match self.persistence {
            Persistence::Keeping => Persistence::Unused,
            Persistence::Unused | Persistence::Unreadable => Persistence::Keeping,
            Persistence::Unknown | Persistence::Unavailable => return None,
        };
        Some(self.persistence)
    }

    pub(super) fn erase(&mut self) {
        self.lesson_change = Some(LessonChange::Erase);
        self.puzzles.erase();
        (self.progress, self.unstored, self.is_own) =
            (Progress::default(), Progress::default(), true);
        if self.persistence.can_keep() {
            self.persistence = Persistence::Unused;
        }
    }

    /// Brings the progress and both storages into step. Returns whether the page has anything new to show.
    #[cfg_attr(not(feature = "hydrate"), allow(dead_code))]
    pub fn sync(&mut self, device: &mut dyn Storage, tab: &mut dyn Storage) -> bool {
        let before = (self.to_transfer(), self.persistence);
        if self.persistence == Persistence::Unknown {
            self.arrive(device, tab);
        }
        match self.lesson_change.take() {
            Some(LessonChange::Add(records)) => records.iter().for_each(|it| _ = it.store(tab)),
            Some(LessonChange::Erase) => {
                lessons::erase_all(device);
                lessons::erase_all(tab);
            }
            None => {}
        }
        if self.persistence != Persistence::Unavailable && self.sync_device(device, tab).is_err() {
            self.persistence = Persistence::Unavailable;
        }
        match self.persistence {
            Persistence::Keeping | Persistence::Unreadable => self.puzzles.sync(device, tab),
            _ => self.puzzles.sync(tab, device),
        }
        self.lessons = lessons::read_all(tab);
        self.lessons.extend(lessons::read_all(device));
        if self.offer == Offer::Standing {
            _ = tab.set(OFFERED_KEY, "1");
        }
        let is_unused = !self.is_own && self.progress == Progress::default();
        let mut record = Fields::parse(&self.progress.to_stored());
        record.push(UNSTORED, &self.unstored.to_stored());
        record.push_flag(ON_DEVICE, self.persistence == Persistence::Keeping);
        // Looking stores nothing.
        self.is_in_tab = !is_unused && tab.set(STORAGE_KEY, &record.to_string()).is_ok();
        before != (self.to_transfer(), self.persistence)
    }

    fn arrive(&mut self, device: &dyn Storage, tab: &dyn Storage) {
        self.persistence = Persistence::Unused;
        if tab.get(OFFERED_KEY).is_ok_and(|made| made.is_some()) {
            self.offer = Offer::Made;
        }
        let text = tab.get(STORAGE_KEY).ok().flatten().unwrap_or_default();
        let record = Fields::parse(&text);
        if let Some(progress) = Progress::from_stored(&text) {
            self.unstored =
                record.get(UNSTORED).and_then(Progress::from_stored).unwrap_or_default();
            (self.progress, self.is_own) = (progress, true);
            if record.is_on(ON_DEVICE) {
                self.persistence = Persistence::Keeping;
            }
        } else if device.get(STORAGE_KEY) == Ok(None) {
            self.unstored = self.progress.clone();
        }
    }

    fn sync_device(
        &mut self,
        device: &mut dyn Storage,
        tab: &mut dyn Storage,
    ) -> Result<(), Refused> {
        let stored = device.get(STORAGE_KEY)?;
        if self.seen.as_ref() != Some(&stored) {
            self.take_up(stored.as_deref());
        }
        let wanted = match self.persistence {
            Persistence::Keeping => Some(self.progress.to_stored()),
            Persistence::Unused => None,
            _ => stored.clone(),
        };
        match &wanted {
            _ if wanted == stored => {}
            Some(text) => device.set(STORAGE_KEY, text)?,
            None => {
                lessons::move_all(device, tab)?;
                device.remove(STORAGE_KEY)?;
            }
        }
        if self.persistence == Persistence::Keeping {
            self.unstored = Progress::default();
            lessons::move_all(tab, device)?;
        }
        self.seen = Some(wanted);
        Ok(())
    }

    /// Follows what another tab, or an earlier visit, has left on the device.
    fn take_up(&mut self, stored: Option<&str>) {
        let (base, persistence) = match stored.map(Progress::from_stored) {
            Some(Some(kept)) => (Some(kept), Persistence::Keeping),
            Some(None) => (None, Persistence::Unreadable),
            // It was erased, so this tab's copy goes too.
            None if self.persistence == Persistence::Keeping => {
                (Some(Progress::default()), Persistence::Unused)
            }
            None => (None, Persistence::Unused),
        };
        if let Some(base) = base {
            (self.progress, self.is_own) = (base.with(&self.unstored), true);
        }
        self.persistence = persistence;
    }
}
