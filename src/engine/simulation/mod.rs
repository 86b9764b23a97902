//! Many seeded games played by a fixed [`Policy`], and their statistics.
//!
//! A result depends on the seed, and never on the machine or the number of threads.
//!
//! ```
//! use tilelab::simulation::{Policy, Simulation};
//!
//! let simulation = Simulation::new(Policy::Random, 42);
//! let summary = simulation.run(200, |_| ());
//! assert_eq!(summary, (0..200).map(|index| simulation.game(index)).collect());
//!
//! let (low, high) = summary.interval_95().unwrap();
//! assert!(900.0 < low && high < 1300.0);
//! ```

mod choice;
pub(crate) mod coach;
mod expectimax;
#[cfg(target_arch = "x86_64")]
mod lanes;
mod packed;
mod play;
mod policy;
mod position;
mod rating;
mod run;
mod seeds;
mod setup;
mod summary;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use play::GameResult;
pub use policy::{ParsePolicyError, Policy};
pub use setup::{BoardTooLarge, Simulation};
pub use summary::Summary;
pub(crate) use summary::student_95;
