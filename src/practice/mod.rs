//! Endless practice: fresh questions, a tally, and the return of the kinds that were missed.

mod device;
mod progress;
mod state;
#[cfg(test)]
mod tests;
mod turn;

pub use device::Device;
#[cfg(any(test, fuzzing))]
pub use progress::Progress;
pub use progress::Tally;
pub use state::{MIX, Practice};
pub use turn::Turn;
