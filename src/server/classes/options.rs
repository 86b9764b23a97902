//! The operator's flags for classes, and the deleting of those that have gone unused.

use std::num::NonZeroU32;
use std::sync::{Arc, Weak};
use std::time::Duration;

use clap::{Args, value_parser};

use super::{ClassError, Classes, Outcome, Writer, secrets};
use crate::server::address::Proxies;
use crate::server::allowance::{Allowance, DAY, MINUTE};
use crate::server::blocking_pool::BlockingPool;
use crate::server::now;
use crate::server::storage::Storage;
use crate::server::store::classes::ClassDb;

const WORKERS: usize = 16;
/// How many requests may be running or waiting. After a restart, every pupil asks at once.
const SLOTS: usize = 8_192;
const LONGEST_WAIT: Duration = Duration::from_secs(5);
const NEW_CLASSES_A_DAY: NonZeroU32 = NonZeroU32::new(200).unwrap();
/// From one seat, or from one class's teacher. Each tap on a board is one.
const POSTS_A_MINUTE: NonZeroU32 = NonZeroU32::new(600).unwrap();
const BETWEEN_PRUNINGS: Duration = Duration::from_secs(3_600);

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Classes")]
pub struct ClassOptions {
    /// Delete a class after this many days without use
    #[arg(long, env = "TILELAB_CLASS_DAYS", value_name = "N", default_value = "120")]
    #[arg(value_parser = value_parser!(u32).range(1..=3650))]
    pub(super) class_days: u32,

    /// The most classes on this server
    #[arg(long, env = "TILELAB_MAX_CLASSES", value_name = "N", default_value = "5000")]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(super) max_classes: u32,

    /// Classes store nothing more once the database has this many megabytes
    #[arg(long, env = "TILELAB_CLASS_STORAGE", value_name = "MB", default_value = "5000")]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    class_storage: u32,
}

impl ClassOptions {
    pub fn open(self, storage: &Arc<Storage>, proxies: Proxies) -> Classes {
        let watched = Arc::downgrade(storage);
        std::thread::spawn(move || prune_regularly(&watched, self.class_days));
        Classes {
            storage: Arc::clone(storage),
            options: self,
            proxies,
            pool: BlockingPool::new(WORKERS, SLOTS, LONGEST_WAIT),
            writer: Writer::start(Arc::clone(storage)),
            plans: Default::default(),
            updates: Default::default(),
            guesses: Default::default(),
            new_classes: Allowance::new(DAY, NEW_CLASSES_A_DAY),
            posts: Allowance::new(MINUTE, POSTS_A_MINUTE),
            salt: secrets::random(),
        }
    }

    pub(super) fn check_server_room(self, db: ClassDb<'_>) -> Outcome<()> {
        let has_room = db.database_bytes()? < i64::from(self.class_storage) * 1_000_000;
        has_room.then_some(()).ok_or(ClassError::ServerFull)
    }
}

/// Each class holds its own time, so that `tilelab classes prune` goes by the same one.
fn prune_regularly(storage: &Weak<Storage>, days: u32) {
    while let Some(storage) = storage.upgrade() {
        let unused = |db: ClassDb<'_>| {
            db.keep_all_for(days)?;
            db.unused_classes(now(), None)
        };
        _ = storage.store.delete_classes(unused).inspect_err(|error| storage.report(error));
        drop(storage);
        std::thread::sleep(BETWEEN_PRUNINGS);
    }
}
