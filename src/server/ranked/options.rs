//! The operator's flags for ranked play.

use std::num::NonZeroU32;
use std::sync::Arc;

use clap::Args;

use super::{AsyncStore, Ranked, RateLimits, patient_pool};
use crate::server::address::Proxies;
use crate::server::blocking_pool::cores;
use crate::server::storage::Storage;

#[derive(Args)]
#[command(next_help_heading = "Leaderboard")]
pub struct RankedOptions {
    /// How many posts one address may send a minute, and as many reads
    #[arg(long, env = "TILELAB_RATE_LIMIT", value_name = "N", default_value = "600")]
    rate_limit: NonZeroU32,

    /// How many megabytes of runs one address may store a day
    #[arg(long, env = "TILELAB_DAILY_STORAGE", value_name = "MB", default_value = "20")]
    #[arg(value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    daily_storage: u32,
}

impl RankedOptions {
    pub fn open(self, storage: &Arc<Storage>, proxies: Proxies) -> Ranked {
        Ranked {
            storage: Arc::new(AsyncStore::new(Arc::clone(storage))),
            limits: RateLimits::new(self.rate_limit, self.daily_storage, proxies),
            validators: patient_pool(cores()),
        }
    }
}
